"""Reading a wheel, and saying why it could not run in the browser."""

import ast
import zipfile
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from importlib.metadata import PathDistribution
from pathlib import Path, PurePosixPath

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import InvalidWheelFilename, canonicalize_name, parse_wheel_filename

from standoff.entry_points import listings_in
from standoff.listing import OWN
from standoff.site.bytecode import imports_in
from standoff.site.errors import SiteError
from standoff.site.spare import Spare
from standoff.site.trim import Import

NATIVE = (".so", ".pyd", ".dylib", ".dll")
MOST_BYTES = 20_000_000
IN_THE_BROWSER = {
    "sys_platform": "emscripten",
    "platform_system": "Emscripten",
    "platform_machine": "wasm32",
    "os_name": "posix",
    "python_version": "3.14",
    "python_full_version": "3.14.0",
    "extra": "",
}


class Wheel:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            with zipfile.ZipFile(path) as archive:
                self._read(archive)
        except OSError as error:
            raise self.refused(f"it cannot be read ({error.strerror})") from error
        except (zipfile.BadZipFile, InvalidWheelFilename, InvalidRequirement) as error:
            raise self.refused(f"it is not a whole wheel ({error})") from error

    def refused(self, why: str) -> SiteError:
        return SiteError(f"{self.path.name} cannot go on the site: {why}.")

    def _read(self, archive: zipfile.ZipFile) -> None:
        self.name, self.version, _, tags = parse_wheel_filename(self.path.name)
        files = archive.namelist()
        if any(it.platform != "any" for it in tags) or any(it.endswith(NATIVE) for it in files):
            raise self.refused("it has native code, and only pure Python runs in the browser")
        if sum(it.file_size for it in archive.infolist()) > MOST_BYTES:
            raise self.refused("it unpacks to more than the limit of 20 MB")
        if self.name == OWN or any(it.startswith(f"{OWN}/") for it in files):
            raise self.refused("it would replace part of Standoff")
        info = next((it for it in files if it.endswith(".dist-info/METADATA")), None)
        if info is None or archive.testzip():
            raise zipfile.BadZipFile("a file is missing or damaged")
        distribution = PathDistribution(zipfile.Path(archive, info).parent)  # type: ignore[arg-type]
        self.listings = listings_in(distribution)
        needs = map(Requirement, distribution.requires or ())
        self.needs = [it for it in needs if not it.marker or it.marker.evaluate(IN_THE_BROWSER)]
        self.imports = dict(_imports(archive))

    def with_dependencies(self, wheels: Mapping[str, "Wheel"], spare: Spare) -> list["Wheel"]:
        """Raises SiteError unless the site has all that it requires and imports."""
        have = spare.versions | {name: str(it.version) for name, it in wheels.items()}
        together = [self]
        for wheel in together:
            for need in wheel.needs:
                name = canonicalize_name(need.name)
                if name != OWN and not (name in have and need.specifier.contains(have[name], True)):
                    how = f"the site has {have[name]}" if name in have else "add its wheel too"
                    raise wheel.refused(f"it needs {name}{need.specifier}; {how}")
                if name in wheels and wheels[name] not in together:
                    together.append(wheels[name])
        self._check_imports({k: v for it in together for k, v in it.imports.items()}, spare)
        return together

    def _check_imports(self, modules: Mapping[str, Collection[Import]], spare: Spare) -> None:
        """Only those that are sure to run."""
        packages = {OWN, *(name.partition(".")[0] for name in modules)}
        reached = [it.entry.partition(":")[0] for it in self.listings]
        for importer in reached:
            for module, name, always in modules.get(importer, ()):
                if always and module.partition(".")[0] not in packages and not spare.has(module):
                    raise self.refused(f"it imports {module}, which the site does not have")
                inside = {module, f"{module}.{name}"} & modules.keys() if always else set()
                reached += sorted(inside - {*reached})


def _imports(archive: zipfile.ZipFile) -> Iterator[tuple[str, list[Import]]]:
    for file in map(PurePosixPath, archive.namelist()):
        if file.suffix == ".py":
            name = ".".join(file.with_suffix("").parts).removesuffix(".__init__")
            found: list[Import] = []
            with suppress(SyntaxError, ValueError, ImportError):  # importing it will say so
                tree = ast.parse(archive.read(str(file)))
                found = list(imports_in(tree, ".".join(file.parent.parts)))
            yield name, found
