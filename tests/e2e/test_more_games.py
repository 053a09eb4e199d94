"""Games that micropip installs."""

import shutil

import pytest
from playwright.sync_api import expect

from standoff.site.cli import SPARE
from standoff.site.outside_games import add_games
from tests.browsers.profiles import Profiles
from tests.browsers.shell import Server, run_python, wait_offline_ready
from tests.browsers.table import take_seat
from tests.wheels import NOON, wheel

LOADED = """
import sys
names = {it.split(".")[2] if it.startswith("standoff.rulebooks.") else it for it in sys.modules}
" ".join(sorted(names & {"violence", "pigs", "revolver", "standoff_gearing", "micropip"}))
"""


@pytest.mark.own_page
def test_start_up_loads_only_the_game_in_use(seat):
    assert run_python(seat.page, LOADED) == ""
    seat.tap("Sample fight: Violence, first edition").sees("Round 1")
    seat.play_until(".aftermath-phase")
    seat.tap("Accept").reload().sees("Aftermath")
    assert run_python(seat.page, LOADED) == "micropip standoff_gearing"
    seat.tap("Home", "Sample fight: Revolver").reload()
    assert run_python(seat.page, LOADED) == "revolver"
    seat.tap("Home").reload().sees("Violence, first edition · Aftermath")
    assert run_python(seat.page, LOADED) == "revolver"  # its fight is still the open one


def test_a_wheel_is_played_offline_forecast_and_shared(site, browser, seat, tmp_path):
    source = f"import graphlib, importlib.resources, xml.dom.minidom\n{NOON}"
    folder = shutil.copytree(site, tmp_path / "site")
    add_games(folder, [wheel(tmp_path, source=source)], site.with_name(SPARE))
    server = Server(folder)
    profiles = Profiles(browser, server.url)
    own = take_seat(profiles.new(), server.url)
    wait_offline_ready(own.page)
    server.stop()
    own.page.context.new_cdp_session(own.page).send("Network.clearBrowserCache")
    own.reload().tap("Sample fight: High Noon", "Bandit 1").hit("#act")
    own.tap("Menu", "How does this go?")
    own.sees("Posse win")
    own.tap("Close", "Menu", "Fight settings", "Share this fight")
    fragment = "#" + own.page.input_value("#shared-text").partition("#")[2]
    own.tap("Close").play_until(".aftermath-phase")
    profiles.close()
    seat.page.evaluate("(it) => location.hash = it", fragment)
    expect(seat.page.locator("#notice")).to_contain_text("This needs the game “noon”")
