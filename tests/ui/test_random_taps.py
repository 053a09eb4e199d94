"""Taps anywhere, in every screen and dialog."""

from random import Random

import pytest

from standoff.ui.app import UNEXPECTED
from tests.desk import sample
from tests.soak import many

TYPED = ["3", "0", "", "-2", "Wagon", "<b>x</b>", "1000000"]


def plays(button):
    """It is in the panel, or it picks a target."""
    picks = "body" in button.get("class", ()) and button.has_attr("aria-pressed")
    return picks or any(it.get("id") == "panel" for it in button.parents)


@pytest.mark.ready_made
@pytest.mark.parametrize("seed", range(1, many(2, 4)))
def test_random_taps_meet_no_error_and_a_reload_gives_the_same_screen(rules, seed, caplog):
    desk, random = sample(rules), Random(seed)
    for _ in range(many(80, 1500)):
        buttons = desk.buttons()
        assert buttons, "a dead end"
        fields = desk.soup.find_all(["input", "textarea"])
        inputs = [it for it in fields if it.has_attr("data-do") and it.get("type") != "file"]
        close = [it for it in buttons if plays(it)]
        if desk.app.view.screen == "players" and inputs:
            desk.slide()
        elif inputs and random.random() < 0.1:
            field = random.choice(inputs)
            desk.send(field["data-do"], field.get("data-name", ""), random.choice(TYPED))
        elif desk.app.view.screen != "fight" and desk.app.open and random.random() < 0.1:
            desk.send("go", "fight")
        else:
            desk.press(
                random.choice(close if close and random.random() < 0.8 else buttons), wait=False
            )
        while desk.host.work:
            desk.host.work.pop().close()
        assert UNEXPECTED not in desk.text
        assert not [it for it in caplog.records if it.name.startswith("standoff")]
        if (
            desk.app.nav.held is desk.app.inviting is None
            and not desk.app.notices.current
            and desk.app.view.screen != "players"
        ):
            again = desk.reloaded()
            assert (again.page.body, again.page.dialog) == (desk.page.body, desk.page.dialog)
            again.random = random
            desk = again
