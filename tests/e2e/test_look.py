"""Every screen and dialog: accessible in both themes, and fit for a phone."""

from importlib import import_module

import pytest

from standoff.ui.app import DIALOGS, SCREENS
from standoff.ui.rooms import ON_DEMAND
from tests.browsers.profiles import PHONE, TABLET
from tests.browsers.shell import axe_violations
from tests.soak import in_each_game

TOO_SMALL = """() => {
  const scope = document.querySelector("dialog[open]") ?? document.querySelector("#app");
  const small = [...scope.querySelectorAll("button, a, input, textarea, summary")]
    .filter((it) => it.checkVisibility())
    .filter((it) => Math.min(it.offsetWidth, it.offsetHeight) < 44)
    .map((it) => `small: ${it.outerHTML.slice(0, 90)}`);
  const wide = [...document.querySelectorAll("html, .dialog-body, .panel-body, #log")]
    .filter((it) => it.scrollWidth > it.clientWidth)
    .map((it) => `scrolls sideways: ${it.id || it.tagName}`);
  return [...small, ...wide];
}"""
WHERE = (
    """[location.hash.slice(2) || "home", document.querySelector(".dialog-body")?.id.slice(7)]"""
)
MAIN = object()


def tour(seat):
    """Stops at each screen and dialog."""
    page = seat.page
    stops = [
        [],
        ["Dice tray", "Roll"],
        ["Close", "Display"],
        ["Close", "Share this app"],
        ["Close", "Third-party licences"],
        ["Close", "Rules"],
        ["Home", "Armory", "Sharps"],
        ["Home", "House rules"],
        ["New pack: A Life", "Skill roll V32", "A skill roll succeeds on: less"],
        ["Compare forecasts"],
        ["Close", "Home", "Back up"],
        ["Home", "New fight: Pigs"],
        ["Add combatants"],
        ["New PC"],
        ["Whole sheet", "Add to Traits"],
        ["Add Stranger", "One more Hired gun", "Done", "Scene"],
        ["Bank", "Vault", "Kind"],
        ["Goals", "Get away", "Add to Clocks", "The safe"],
        ["Done", "Done with the scene", "Home", "Encounters: Pigs"],
        ["Set up A bad hand"],
        ["Start with the standoff"],
        ["Home", "Sample fight: Pigs", "Edit Hired gun 1", "Act now", "Luz", "More", "Reload"],
        ["Home", "Sample fight: Revolver", "Act as Big Amos", "Rustler 1", "Adjust", "Gambit"],
        ["Home", "Sample fight: A Life", "Edit Doc", "Act now", "Bandit 1"],
        ["Rules behind: Shoot"],
        ["Close", "Call the dice", MAIN],
        ["Match", "The working"],
        ["Close", "Match", "Edit Ada", "Add to Injuries"],
        ["Place and whole sheet"],
        ["Close", "Edit Bandit 4", "Place and whole sheet", "Arrives in round: more", "Close"],
        ["Bandit 4 arrives"],
        ["Close", "Menu"],
        ["Fight settings"],
        ["Close", "Menu", "Rules and help"],
        ["Back to the fight", "Menu", "Log"],
        ["As Markdown"],
        ["Close", "Menu", "End the fight", "Accept into"],
        ["Dismiss", "Recap"],
        ["Home", "Roster", "New character: Pigs", "Whole sheet", "Add to Wounds"],
        ["Done"],
        ["See a doctor"],
        ["Roll", "Time passes"],
        ["Close", "The party Posse"],
        ["Close", "Ada"],
        ["Print"],
        ["Roster", "Share Posse"],
    ]
    for taps in stops:
        for name in taps:
            seat.press(page.locator("#act") if name is MAIN else seat.button(name))
        yield
    link = page.input_value("#shared-text")
    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(new Error()); }")
    seat.tap("Copy the link").sees("Copy it by hand")
    yield
    yield seat.tap("Close", "Paste a link")
    page.fill("#pasted", link)
    yield seat.tap("Open it")
    seat.tap("Close", "Home", "The ford", "Menu", "How does this go?").sees("1,000 of 1,000 runs")
    yield
    yield seat.tap("Close", "Menu", "Players' devices")
    page.evaluate("() => { navigator.mediaDevices.getUserMedia = () => new Promise(() => {}); }")
    yield seat.tap("Close", "Home", "Scan a code")
    seat.tap("Close").page.evaluate("location.hash = '#/seat'")
    seat.sees("invite you again")
    yield
    seat.tap("Leave", "The ford", "Menu", "Players' devices")
    yield seat.tap("Turn this screen", "Referee…")


# What a theme or a size can change. The other rules are checked once, as axe is slow.
OF_THE_LOOK = ["color-contrast", "scrollable-region-focusable", "target-size"]


@pytest.mark.own_page
def test_every_screen_passes_axe_and_fits_in_both_themes(seat):
    page, faults, visited = seat.plain().page, [], set()
    for _ in tour(seat):
        where = page.evaluate(WHERE)
        visited.add(where[1] or where[0])
        for theme, size, only in (("dark", PHONE, OF_THE_LOOK), ("light", TABLET, ())):
            page.emulate_media(color_scheme=theme)
            page.set_viewport_size(size)
            found = axe_violations(page, only) + page.evaluate(TOO_SMALL)
            faults += [f"{where}, {theme}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)
    for module in ("page", *ON_DEMAND):
        import_module(f"standoff.ui.{module}")
    assert visited == SCREENS.keys() | DIALOGS.keys()


@in_each_game(usually=("pigs",))
def test_the_theme_and_text_size_are_kept_and_large_text_fits_a_phone(seat, rules):
    seat.page.set_viewport_size(PHONE)
    seat.tap("Display", "Dark", "Largest", "Close", f"Sample fight: {rules.title}").reload()
    style = "((it) => [it.backgroundColor, it.fontSize])(getComputedStyle(document.body))"
    assert seat.page.evaluate(style) == ["rgb(27, 22, 18)", "20.8px"]
    assert seat.page.evaluate(TOO_SMALL) == []
