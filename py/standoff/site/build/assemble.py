"""Puts the site together."""

import html
import json
import shutil
import tomllib
from pathlib import Path

from standoff.site.build.assets import Assets
from standoff.site.build.cache import cached, fingerprint
from standoff.site.build.licences import licences
from standoff.site.build.python import PACKAGE, WHEEL_LOCK, add_python
from standoff.site.build.scripts import add_scripts, write_service_worker
from standoff.site.build.styles import add_styles
from standoff.site.build.tools import HERE, NPM_LOCK, ROOT, STATIC, install_npm_packages, node
from standoff.site.cli import export

PAGE = ROOT / "index.html"
CONFIG = ROOT / "pyscript.toml"
ENTRY = STATIC / "entry" / "page.py"
MARK = STATIC / "mark.svg"


def build_site() -> Path:
    """A folder in the build cache that holds the site as the checkout now stands."""
    install_npm_packages()
    return cached("site", [PAGE, CONFIG, STATIC, PACKAGE, NPM_LOCK, WHEEL_LOCK], _assemble)


def publish(site: Path, folder: Path) -> None:
    """Copy `site` to `folder`, in place of an earlier build but of nothing else."""
    page = folder / "index.html"
    if page.is_file() and b'name="standoff-version"' in page.read_bytes():
        for built in site.iterdir():
            earlier = folder / built.name
            if earlier.is_dir():
                shutil.rmtree(earlier)
        shutil.copytree(site, folder, dirs_exist_ok=True)
    else:
        export(site, folder)


def _assemble(site: Path) -> None:
    config = tomllib.loads(CONFIG.read_text(encoding="utf-8"))
    assets = Assets(site)
    add_python(assets)
    add_scripts(assets)
    add_styles(assets)

    icons = cached(
        "icons",
        [MARK, HERE / "node", NPM_LOCK],
        lambda out: node("icons.mjs", {"mark": MARK, "out": out}),
    )
    shutil.copytree(icons, site / "icons")
    shutil.copy(STATIC / "manifest.webmanifest", site)
    (site / "licences.txt").write_bytes(licences().encode())

    # Inline, the configuration and the entry script cost no request and no TOML parser at start-up.
    page = PAGE.read_text(encoding="utf-8").replace("{config}", html.escape(json.dumps(config)))
    page = assets.link(page).replace("{entry}", ENTRY.read_text(encoding="utf-8"))
    version = fingerprint(site, page)
    (site / "index.html").write_bytes(page.replace("{version}", version).encode())
    write_service_worker(site, version)
