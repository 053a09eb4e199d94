"""S1: the referee's own move, which costs nothing."""

from collections.abc import Sequence

from standoff.engine.saying.card import names_in_brief
from standoff.engine.state.ground import put_in
from standoff.ui.app import App, command


def put(app: App, people: Sequence[int], place: int) -> None:
    fight = app.fight
    if moving := [fight[who] for who in people if fight[who].place != place]:
        label = f"{names_in_brief([c.name for c in moving])} put in {fight.scene[place].name}"
        app.play.edit(label, put_in(fight, people, place))


@command("put")
def drop(app: App, people: str, place: str) -> None:
    put(app, [int(who) for who in people.split(",")], int(place))
