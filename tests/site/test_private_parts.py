"""The build notices when Pyodide changes under static/interpreter.js."""

import pytest

from standoff.site.build import scripts
from standoff.site.build.assets import Assets
from standoff.site.build.tools import install_npm_packages
from standoff.site.errors import SiteError


@pytest.mark.parametrize(
    ("file", "part"),
    [
        ("pyodide.asm.mjs", "_api"),
        ("pyodide.asm.mjs", "on_fatal"),
        ("pyodide.mjs", "instantiateStreaming"),
    ],
)
def test_a_private_part_that_is_gone_fails_the_build(file, part, tmp_path, monkeypatch):
    install_npm_packages()
    for name in ("pyodide.asm.mjs", "pyodide.mjs"):
        source = (scripts.PYODIDE / name).read_bytes()
        changed = source.replace(part.encode(), b"renamed") if name == file else source
        (tmp_path / name).write_bytes(changed)
    monkeypatch.setattr(scripts, "PYODIDE", tmp_path)
    with pytest.raises(SiteError, match=f"leans on .*{part}"):
        scripts.add_scripts(Assets(tmp_path))
