"""Letting the app choose: a suggested move, a squad's turns, or a side left to itself."""

from functools import lru_cache

from markupsafe import Markup

from standoff.engine.play.autoplay import next_of
from standoff.engine.rules.performing import intent
from standoff.engine.rules.screens import Filled
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.lineup import squad_name, squads
from standoff.ui.app import App, command
from standoff.ui.kit.widgets import button, html


def _playable(app: App, me: Combatant) -> bool:
    return not me.pc and next_of(app.game, app.fight, [me.id]) is not None


def suggestion(app: App, me: Combatant) -> tuple[Filled, str] | None:
    """With its reason. It stands until the referee picks another action or another target."""
    if not _playable(app, me):
        return None
    wanted, view = intent(app.game, app.fight, me), app.view
    filled = app.game.opening(app.fight, wanted.action)
    target = str(filled.draft.get("target", ""))
    kept = view.offer in ("", filled.offer) and view.draft.get("target", target) == target
    return (filled, wanted.why) if kept else None


def play_buttons(app: App, me: Combatant, one_tap: bool, every: bool) -> list[Markup]:
    """`one_tap`: the main button plays their whole turn. Without `every`, only the narrowest."""
    if not _playable(app, me):
        return []
    fight = app.fight
    side = [c for c in fight.fighters() if c.side == me.side and c.id not in fight.turns.acted]
    side = [c for c in side if not c.pc]
    squad = next(it for it in squads(side) if me in it)
    groups: dict[str, list[Combatant]] = {}
    if squad[1:]:
        groups[f"Play all {len(squad)} {squad_name(squad)}"] = squad
    elif not one_tap:
        groups[f"Play {me.name}'s turn"] = squad
    if len(side) > len(squad):
        groups[f"Play {me.side}"] = side
    choices = [(words, ",".join(str(c.id) for c in people)) for words, people in groups.items()]
    return [_play(*it) for it in (choices if every else choices[:1])]


@lru_cache(maxsize=64)
def _play(words: str, people: str) -> Markup:
    return html(button(words, "play-through", "", people))


@command("play-through")
def play_through(app: App, name: str, people: str) -> None:
    with app.play.moving_on() as match:
        match.play_turns([int(who) for who in people.split(",")])
    app.host.scroll_to_top()
