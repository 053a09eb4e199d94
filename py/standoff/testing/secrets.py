"""Two fights that differ in an enemy's secret look the same, until it makes a difference."""

from typing import Any

import msgspec
from msgspec import inspect

from standoff.engine.forms.plain import bounds, kinds_in
from standoff.engine.play.session import Session
from standoff.engine.rules.game import AnyGame
from standoff.engine.rules.legality import flaw, objection
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.terms import Edge
from standoff.match.match import Match
from standoff.match.seat import asked_of
from standoff.match.viewers import player
from standoff.testing.trying import Tried, played, require

CHANGEABLE = (inspect.BoolType, inspect.IntType, inspect.LiteralType, inspect.StrType)


def _another(game: AnyGame, me: Combatant, field: str) -> object:
    value = getattr(me, field)
    if field == "edges":
        return () if value else tuple(Edge("Secret", it) for it in game.customs.edged)
    match kind := kinds_in(type(me))[field]:
        case inspect.BoolType():
            return not value
        case inspect.IntType():
            return value + 1 if value < bounds(kind)[1] else value - 1
        case inspect.LiteralType(values=values):
            return next((it for it in values if it != value), value)
    return "" if value else "x"


def _secrets(session: Session) -> list[str]:
    """Of the sheet, and of what has been lost."""
    person: type[Combatant] = session.game.combatant
    opened = {*session.game.secrets.open_fields(session.fight)}
    fields = (it for it in (*person.sheet_fields(), *person.tallies) if it not in opened)
    return [*(it for it in fields if isinstance(kinds_in(person)[it], CHANGEABLE)), "edges"]


def _with(fight: AnyFight, field: str, values: dict[int, object]) -> AnyFight:
    for who in values.keys() & fight.combatants.keys():
        fight = fight.change(who, **{field: values[who]})
    return fight


def _shown(session: Session) -> bytes:
    match = Match(session, lambda sides: 1)
    pcs = [player(c.id) for c in session.fight.combatants.values() if c.pc]
    return msgspec.json.encode([match.view(), *(asked_of(match, it, {})[0] for it in pcs)])


def _felt(tried: Tried, since: int, field: str, enemies: list[int]) -> object:
    """All that a step did, but for the secret itself and the words that it was told in."""
    history, fight = tried.session.history, tried.session.fight
    events = (it for at in range(since, history.at) for it in history[at].events)
    outcomes = [(it.outcome.end, it.outcome.whom) for it in events if it.outcome]
    return tried.dice, outcomes, _with(fight, field, dict.fromkeys(enemies)).having(luck=0)


def check_secrets(session: Session, action: Any, seed: int, nth: int) -> None:
    """Each call tries one secret, the nth."""
    secrets, fight = _secrets(session), session.fight
    field, enemies = secrets[nth % len(secrets)], [c.id for c in fight.standing() if not c.pc]
    other = _with(fight, field, {who: _another(session.game, fight[who], field) for who in enemies})
    twin, leak = msgspec.structs.replace(session, fight=other), f"An enemy's {field} leaks"
    require(_shown(session) == _shown(twin), f"{leak} to the players' screens.")
    if flaw(other, action) or objection(other, action):
        return
    one, two = (played(it, action, seed) for it in (session, twin))
    since = session.history.at
    if _felt(one, since, field, enemies) == _felt(two, since, field, enemies):
        same = _shown(one.session) == _shown(two.session)
        require(same, f"{leak} in the log of “{action.label(fight)}”.")
