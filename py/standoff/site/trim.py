"""Chooses the library modules to ship, by following imports from the app."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from standoff.site.errors import SiteError

# (module, name taken from it or "", whether it runs whenever the importer is imported)
Import = tuple[str, str, bool]
Imports = Mapping[str, Sequence[Import]]

# Imported from C, from JavaScript or by a computed name, where no import statement shows it.
UNSEEN = (
    "_pylong", "_strptime", "_sysconfigdata__emscripten_wasm32-emscripten", "copyreg", "datetime",
    "decimal", "importlib.abc", "importlib.metadata", "pyscript", "site", "string.templatelib",
    "traceback", "uuid", "warnings", "zipimport",
)  # fmt: skip
# Likewise, by the start of their names.
UNSEEN_FAMILIES = (
    "_pyodide", "encodings.ascii", "encodings.cp437", "encodings.cp1252", "encodings.idna",
    "encodings.iso8859_1", "encodings.latin_1", "encodings.raw_unicode_escape",
    "encodings.shift_jis", "encodings.unicode_escape", "encodings.utf_", "msgspec._", "pyodide._",
    "pyodide.code", "pyodide.ffi", "pyodide.webloop",
)  # fmt: skip

# The library reaches these only from debuggers, self-tests, command lines, other processes, other
# systems, and stand-ins for C modules that Pyodide has. They ship if something needs them outright.
SIDE_ROADS = (
    "_pydatetime", "_pydecimal", "_pyrepl", "argparse", "concurrent.futures.interpreter",
    "concurrent.futures.process", "ctypes", "doctest", "ftplib", "multiprocessing", "pdb",
    "pickle", "plistlib", "pydoc", "statistics", "tracemalloc", "unittest",
)  # fmt: skip

# It comes with the first outside game, so that no other start-up pays for it.
INSTALLER = "micropip"
# Made by Pyodide and PyScript at run time.
FROM_JAVASCRIPT = frozenset({"js", "pyodide_js", "pyscript.js_modules"})


def is_there(module: str, *places: Collection[str]) -> bool:
    return any(module in it for it in (*places, FROM_JAVASCRIPT, ("os.path", "collections.abc")))


def modules_to_ship(app: Imports, library: Imports, built_in: Collection[str]) -> set[str]:
    """Every module of `library` that `app` can reach. Fails if the app imports what is nowhere."""
    wanted = [*UNSEEN, *(name for name in library if name.startswith(UNSEEN_FAMILIES))]
    for importer, imports in app.items():
        for module, name, _ in imports:
            # The app ships whole, and mypy checks its imports of itself.
            if not is_there(module, app, library, built_in) and not module.startswith("standoff."):
                raise SiteError(f"{importer} imports {module}, which the browser does not have.")
            if module != INSTALLER:
                wanted += [module, f"{module}.{name}"]

    return reachable(wanted, library)


def reachable(start: Iterable[str], library: Imports) -> set[str]:
    shipped, wanted = set[str](), list(start)
    while wanted:
        current = wanted.pop()
        if current in shipped or current not in library:
            continue
        shipped.add(current)
        wanted.append(current.rpartition(".")[0])
        for module, name, eager in library[current]:
            needed = eager or current.startswith(SIDE_ROADS)
            targets = (module, f"{module}.{name}")
            wanted += [it for it in targets if needed or not it.startswith(SIDE_ROADS)]
    return shipped
