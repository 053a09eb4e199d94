"""Puts the site together."""

import html
import json
import shutil
import tomllib
from functools import partial
from pathlib import Path
from typing import Any

from standoff.entry_points import GROUP
from standoff.listing import OWN, Listing
from standoff.site.build.assets import Assets
from standoff.site.build.cache import cached
from standoff.site.build.licences import licences
from standoff.site.build.projects import wheel_of
from standoff.site.build.python import PACKAGE, WHEEL_LOCK, add_python
from standoff.site.build.scripts import add_scripts, service_worker
from standoff.site.build.styles import add_styles
from standoff.site.build.tools import HERE, NPM_LOCK, ROOT, STATIC, install_npm_packages, node
from standoff.site.cli import SPARE, export, report
from standoff.site.errors import SiteError
from standoff.site.outside_games import add_games
from standoff.site.probing import described
from standoff.site.stamping import stamp

PAGE = ROOT / "index.html"
CONFIG = ROOT / "pyscript.toml"
PROJECT = ROOT / "pyproject.toml"
ENTRY = STATIC / "entry" / "page.py"
MARK = STATIC / "mark.svg"


def build_site() -> Path:
    """A folder in the build cache that holds the site as the checkout now stands.

    Beside it is the spare library.
    """
    install_npm_packages()
    wheels = [wheel_of(ROOT / it) for it in _config()["standoff"]["games"]]
    inputs = [PAGE, CONFIG, PROJECT, STATIC, PACKAGE, NPM_LOCK, WHEEL_LOCK, *wheels]
    return cached("site", inputs, partial(_assemble, wheels)) / "site"


def _config() -> dict[str, Any]:
    return tomllib.loads(CONFIG.read_text(encoding="utf-8"))


def _own_games() -> list[Listing]:
    points = tomllib.loads(PROJECT.read_text(encoding="utf-8"))["project"]["entry-points"][GROUP]
    games = described([Listing(key, entry, OWN) for key, entry in points.items()])
    for game in games:
        if game.trouble:
            raise SiteError(game.complaint)
    return games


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


def _assemble(wheels: list[Path], out: Path) -> None:
    config, site = _config(), out / "site"
    del config["standoff"]["games"]
    site.mkdir()
    assets = Assets(site)
    add_python(assets, out / SPARE)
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
    (site / "index.html").write_bytes(page.encode())
    (site / "sw.js").write_bytes(service_worker())
    stamp(site, _own_games())
    report(add_games(site, wheels, out / SPARE))
