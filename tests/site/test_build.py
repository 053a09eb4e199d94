import json
import re
import shutil

import pytest

from standoff.site.build import cache
from standoff.site.build.assemble import build_site, publish
from standoff.site.build.assets import Assets
from standoff.site.build.cache import cached
from standoff.site.build.styles import icon_rule
from standoff.site.build.tools import NPM_LOCK
from standoff.site.errors import SiteError
from standoff.site.hashing import files_in


@pytest.fixture(scope="module")
def site():
    return build_site()


def test_the_service_worker_lists_every_other_file(site):
    listed = re.findall(r'"url": "([^"]+)"', (site / "sw.js").read_text())
    assert {*listed, "sw.js"} == files_in(site).keys()


def test_all_webassembly_has_a_name_that_hosts_compress(site):
    native = [name for name, it in files_in(site).items() if it.read_bytes().startswith(b"\0asm")]
    assert [name.rpartition(".")[2] for name in native] == ["wasm", "wasm"]


def test_the_licences_cover_what_ships(site):
    text = (site / "licences.txt").read_text(encoding="utf-8")
    titles = {title.split()[0] for title in re.findall(r"^=+\n(.+)\n=+\n\n\S", text, re.MULTILINE)}
    assert titles >= {
        "@fontsource/atkinson-hyperlegible", "@fontsource/rye", "@pyscript/core", "Pyodide",
        "Python", "htpy", "icepool", "idiomorph", "lucide-static", "markupsafe",
        "msgspec", "segno", "workbox-precaching",
    }  # fmt: skip
    assert "Mozilla Public License Version 2.0" in text


def test_the_npm_lock_suits_any_registry():
    assert [
        p for p in json.loads(NPM_LOCK.read_bytes())["packages"].values() if "resolved" in p
    ] == []


@pytest.mark.usefixtures("site")
def test_an_icon_is_a_rule_and_an_unknown_one_is_named():
    assert re.fullmatch(
        r'\.i-x\{--icon:url\("data:image/svg\+xml,%3Csvg [^"]+"\)\}', icon_rule("x")
    )
    with pytest.raises(SiteError, match="'six-shooter'"):
        icon_rule("six-shooter")


def test_an_asset_is_named_by_its_content(tmp_path):
    assets = Assets(tmp_path)
    first, second = (assets.add("app.zip", content) for content in (b"1", b"2"))
    assert first != second
    assert assets.link('src="./assets/app.zip"') == f'src="./assets/{second}"'
    with pytest.raises(SiteError, match=r"assets/other\.zip"):
        assets.link("./assets/other.zip")


def test_a_step_runs_again_only_after_a_change_or_a_failure(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path / "cache")
    source, runs = tmp_path / "source", []
    source.write_text("1")
    with pytest.raises(ZeroDivisionError):
        cached("step", [source], lambda _: 1 / 0)
    first = cached("step", [source], runs.append)
    assert cached("step", [source], runs.append) == first
    assert len(runs) == 1
    source.write_text("2")
    assert cached("step", [source], runs.append) != first


def test_a_build_replaces_an_earlier_one_and_nothing_else(small_site, tmp_path):
    dist = shutil.copytree(small_site, tmp_path / "dist")
    (dist / "assets" / "python-0.wasm").touch()
    (dist / "CNAME").touch()
    publish(small_site, dist)
    assert files_in(dist).keys() == {"CNAME", *files_in(small_site)}

    (dist / "index.html").write_text("My own page")
    with pytest.raises(SiteError, match="not empty"):
        publish(small_site, dist)
    assert (dist / "index.html").read_text() == "My own page"
