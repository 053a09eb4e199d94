"""Compiles a tree of modules and notes what each imports. Runs in Pyodide, under Node."""

import ast
import importlib.util
import json
import marshal
import sys
from collections.abc import Iterator
from pathlib import Path

# Flags, then a source date and size, which are not checked where there is no source.
PYC_HEADER = importlib.util.MAGIC_NUMBER + bytes(12)
NEVER_TRUE = {"__name__ == '__main__'", "TYPE_CHECKING", "typing.TYPE_CHECKING"}


def imports_in(node: ast.AST, package: str, eager: bool = True) -> Iterator[tuple[str, str, bool]]:
    """Each import as (module, name taken from it or "", whether it always runs on import)."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, "", eager) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
        yield from ((module, alias.name, eager) for alias in node.names)
    elif isinstance(node, ast.If) and ast.unparse(node.test) in NEVER_TRUE:
        for child in node.orelse:
            yield from imports_in(child, package, eager)
    elif not isinstance(node, ast.expr):
        eager = eager and isinstance(node, ast.Module | ast.ClassDef)
        for inner in ast.iter_child_nodes(node):
            yield from imports_in(inner, package, eager)


def compile_tree(source: Path, out: Path) -> None:
    """Write a .pyc for each .py under `source`, and modules.json to describe them."""
    modules = {}
    for path in sorted(source.rglob("*.py")):
        file = path.relative_to(source)
        tree = ast.parse(path.read_bytes(), str(file))
        code = compile(tree, str(file), "exec", dont_inherit=True, optimize=2)
        target = out / file.with_suffix(".pyc")
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(PYC_HEADER + marshal.dumps(code))
        name = ".".join(file.with_suffix("").parts).removesuffix(".__init__")
        modules[name] = {
            "file": str(file.with_suffix(".pyc")),
            "imports": sorted(set(imports_in(tree, ".".join(file.parent.parts)))),
        }
    listing = {"modules": modules, "built_in": sys.builtin_module_names}
    (out / "modules.json").write_text(json.dumps(listing), encoding="utf-8")
