"""The app taking people's turns, one ordinary step after another."""

from collections import Counter
from collections.abc import Collection, Iterable

from standoff.engine.play.pending import AppsTurn
from standoff.engine.play.session import Session
from standoff.engine.play.table import Thrower
from standoff.engine.rules.game import AnyGame
from standoff.engine.rules.performing import MOST_STEPS_IN_A_TURN, intent
from standoff.engine.rules.turns import Pass
from standoff.engine.saying.card import names_in_brief
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.lineup import squad_name, squads


def next_of(game: AnyGame, fight: AnyFight, people: Collection[int]) -> Combatant | None:
    """One of these whose turn the app can take now."""
    if fight.phase != "fight" or fight.decided():
        return None
    return next((c for c in fight.next_up() if c.id in people and game.tactics.can_play(c)), None)


def _is_the_apps(fight: AnyFight, me: Combatant) -> bool:
    return me.id in fight.turns.playing or (me.side in fight.turns.self_playing and not me.pc)


def left_to_the_app(fight: AnyFight) -> tuple[int, ...]:
    if not (fight.turns.playing or fight.turns.self_playing):
        return ()
    return tuple(
        c.id for c in fight.fighters() if c.id not in fight.turns.acted and _is_the_apps(fight, c)
    )


def waited_for(game: AnyGame, fight: AnyFight) -> Combatant | None:
    """Someone with a part of their turn left, who would lose it if the app went on."""
    if not fight.turns.acted or not fight.may_still_act(fight.turns.acted[-1]):
        return None
    me: Combatant = fight[fight.turns.acted[-1]]
    if _is_the_apps(fight, me) or next_of(game, fight, left_to_the_app(fight)) is None:
        return None
    return me


def turns_of(fight: AnyFight, people: Iterable[int], *, unasked: bool) -> AppsTurn:
    everyone = [fight[who] for who in people]
    title = f"The turn of {names_in_brief([squad_name(it) for it in squads(everyone)])}"
    return AppsTurn(title, tuple(c.id for c in everyone), unasked=unasked)


def played_on(session: Session, turns: AppsTurn, thrower: Thrower, *, goes_on: bool) -> Session:
    """Until someone else is up, or a question is asked."""
    steps = Counter[int]()
    while not session.prompt:
        fight = session.fight
        me = next_of(session.game, fight, {*turns.people, *left_to_the_app(fight)})
        if me is None:
            break
        steps[me.id] += 1
        chosen = intent(session.game, fight, me)
        action, why = chosen.action, chosen.why
        if steps[me.id] > MOST_STEPS_IN_A_TURN:
            action, why = Pass(actor=me.id), "Their turn has gone on long enough"
        apps = AppsTurn(turns.title, turns.people, why, turns.unasked)
        session, goes_on = session.act(action, thrower, apps=apps, goes_on=goes_on), True
    return session
