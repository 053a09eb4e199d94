"""Games as distributions, made outside the checkout."""

import re
import sys
import zipfile
from types import ModuleType

from standoff.site.build.tools import ROOT

MANUAL = (ROOT / "docs/games.md").read_text(encoding="utf-8")


def from_the_manual(language):
    return re.search(f"```{language}\n(.*?)```", MANUAL, re.DOTALL)[1]


NOON = from_the_manual("python")


def wheel(
    folder, name="noon", source=NOON, *, key="noon", needs=(), files=None, tag="py3-none-any"
):
    """With no key, it is only a library."""
    path, info = folder / f"{name}-1.0-{tag}.whl", f"{name}-1.0.dist-info"
    requires = "".join(f"Requires-Dist: {it}\n" for it in needs)
    contents = {
        f"{name}.py": source,
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n{requires}",
        f"{info}/WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n",
        f"{info}/entry_points.txt": key and f"[standoff.games]\n{key} = {name}:GAME\n",
        f"{info}/RECORD": "",
    }
    with zipfile.ZipFile(path, "w") as archive:
        for file, text in (contents | (files or {})).items():
            archive.writestr(file, text)
    return path


def noon(source=NOON):
    """The manual's game, not installed."""
    module = ModuleType("noon")
    sys.modules["noon"] = module
    try:
        exec(source, module.__dict__)
    finally:
        del sys.modules["noon"]
    return module.GAME
