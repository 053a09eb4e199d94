"""How people play themselves in Pigs in the Graveyard."""

from collections.abc import Iterator
from functools import lru_cache

from standoff.engine.card import Die
from standoff.engine.cues import Cue
from standoff.engine.dice import Roll
from standoff.engine.ground import in_sight
from standoff.engine.table import Table
from standoff.engine.tactics import Intent, Tactics, cover_beside, sees_any, step_towards, whim
from standoff.rules.pigs.advice import cheapest_raise
from standoff.rules.pigs.aftermath import roll_all_damage
from standoff.rules.pigs.dealing import dealt
from standoff.rules.pigs.pool import dice_left, lowest, unspent
from standoff.rules.pigs.raising import Plain, Raise, Reload, TakeAim, owed_cover_dice
from standoff.rules.pigs.state import MELEE, SUPPRESSES, Desperado, Firefight
from standoff.rules.pigs.suppression import BreakOut, Move, Suppress, break_out
from standoff.rules.rounds import emptiest, in_hand

Intents = Iterator[Intent[Firefight]]
Pair = tuple[int, int]

KEPT_FOR_DEFENCE = 2
"""By the wary. In mirror fights, spending every die does better."""
USUAL_FACE = 3.5
AFRESH = Cue[tuple[int, ...]]("P4", "afresh")


def prepare(fight: Firefight, table: Table) -> Firefight:
    for me in fight.standing():
        if me.held:
            sides = (me.held.sides + (6,) * me.held.left)[: me.held.left]
            faces = table.roll(Roll(AFRESH, None, sides, Plain()))
            pool = dealt(sides, faces)
            fight = fight.change(me.id, held=None, pool=pool)
    return fight


def _guard(foe: Desperado, blind: bool) -> int:
    """The most that they can Call. Of a pool that is hidden, only the count is known."""
    if foe.held:
        return int(foe.held.left * USUAL_FACE)
    count = most = 0
    for die in foe.pool:
        if not die.spent:
            count, most = count + 1, most + die.face
    return int(count * USUAL_FACE) if blind and foe.role != "pc" else most


@lru_cache(maxsize=1024)
def _keys(dice: tuple[int, ...]) -> str:
    return ",".join(map(str, dice))


def _raising(me: Desperado, foe: int, gun: int | None, pair: Pair, why: str) -> Intent[Firefight]:
    raised = Raise(actor=me.id, target=foe, gun=gun, dice=pair)
    draft = {"target": foe, "gun": gun, "dice": _keys(pair)}
    return Intent(raised, why, "melee" if gun is None else "raise", draft)


def _in_play(fight: Firefight, me: Desperado, foe: int, gun: int | None) -> dict[int, Die]:
    cover = bool(me.cover_dice) and gun is not None and fight.exposed(fight[foe], me)
    return unspent(me, cover)


def _raises(fight: Firefight, me: Desperado, marks: list[Desperado], gun: int | None) -> Intents:
    acted = () if me.temper == "reckless" else fight.acted
    blind = me.pc and not fight.house.open_pools
    ranked = [(foe.id in acted, _guard(foe, blind), whim(fight, me, foe), foe.id) for foe in marks]
    ranked.sort()
    best = sum(sorted([die.face for die in me.pool + me.cover_dice if not die.spent])[-2:])
    for _, guard, _, foe in ranked:
        if guard < best and (pair := cheapest_raise(_in_play(fight, me, foe, gun), guard)):
            yield _raising(me, foe, gun, pair, "It should be more than they can Call")
    keeps = (
        me.temper == "wary"
        and dice_left(me) < 2 + KEPT_FOR_DEFENCE <= len(me.pool)
        and any(c.id not in fight.acted for c in fight.foes(me))
    )
    for _, _, _, foe in ranked:
        # Cover dice cannot Call, so there is no use in keeping them.
        dice = _in_play(fight, me, foe, gun)
        mine = {key: die.face for key, die in dice.items() if key < 0 or not keeps}
        if len(mine) > 1:
            high, second = sorted(mine, key=mine.__getitem__, reverse=True)[:2]
            yield _raising(me, foe, gun, (high, second), "It wears down the weakest pool")


def _move(fight: Firefight, me: Desperado, to: int, why: str) -> Intents:
    if to:
        going = Move(actor=me.id, to=to, exposed=not fight.scene[to].cover)
        yield Intent(going, why, "move", {"to": to})


def _suppressing(fight: Firefight, me: Desperado, marks: list[Desperado], gun: int) -> Intents:
    ranked = lowest(me, len(me.pool))
    alone = not any(c.side == me.side and c.id != me.id for c in fight.fighters())
    if alone or len(ranked) < 4 or any(bond.kind == SUPPRESSES for bond in fight.bonds):
        return
    dice = (*ranked[:2], *ranked[-2:])
    for foe in sorted(marks, key=lambda it: (-dice_left(it), whim(fight, me, it))):
        if foe.id not in fight.acted and dice_left(foe) > len(ranked):
            fire = Suppress(actor=me.id, target=foe.id, gun=gun, dice=dice)
            draft = {"target": foe.id, "gun": gun, "four": _keys(dice)}
            yield Intent(fire, "That one is too dangerous to leave free", "suppress", draft)


def _with_a_gun(fight: Firefight, me: Desperado, foes: list[Desperado], gun: int) -> Intents:
    marks = in_sight(fight, me, foes)
    if not marks:
        to = step_towards(fight, me, lambda place: sees_any(fight, place, foes))
        yield from _move(fight, me, to, "Nobody is in sight from here")
        return
    if me.temper == "reckless" and me.place not in (places := {foe.place for foe in foes}):
        to = step_towards(fight, me, places.__contains__)
        yield from _move(fight, me, to, "Cover is no use at close quarters")
    elif me.temper != "reckless" and me.exposed:
        yield from _move(fight, me, cover_beside(fight, me, foes), "There is cover there")
    for foe in () if me.aimed else marks:
        if owed_cover_dice(fight, me, foe):
            aiming = TakeAim(actor=me.id)
            yield Intent(aiming, "That one is out of cover", "raise", {"target": foe.id})
    if me.temper == "wary":
        yield from _suppressing(fight, me, marks, gun)
    yield from _raises(fight, me, marks, gun)


def intents(fight: Firefight, me: Desperado, foes: list[Desperado]) -> Intents:
    if fight.bonds and fight.bonds_on(me.id, SUPPRESSES):
        if me.temper == "reckless" or break_out(fight, me.id, Table())[me.id].banked == me.banked:
            yield Intent(
                BreakOut(actor=me.id),
                "Nothing can be done while Suppressed",
                "raise" if me.guns else "melee",
            )
        return
    if me.shaken:
        return
    partners = []
    if fight.bonds:
        locked = fight.partners(me.id, MELEE)
        partners = [foe for foe in foes if foe.id in locked and foe.place == me.place]
    if me.guns and not partners:
        gun = in_hand(me.guns, me.gun)
        if me.guns[gun].loaded:
            yield from _with_a_gun(fight, me, foes, gun)
            return
        empty = emptiest(me.guns)
        cost = 2 * me.guns[empty].reload_raises
        if not me.guns[empty].cannot_reload() and cost <= len(me.pool):
            filling = Reload(actor=me.id, gun=empty, dice=lowest(me, cost))
            yield Intent(filling, "Every gun is empty", "reload", {"gun": empty})
            return
    if near := partners or [foe for foe in foes if foe.place == me.place]:
        yield from _raises(fight, me, near, None)
    else:
        to = step_towards(fight, me, {foe.place for foe in foes}.__contains__)
        yield from _move(fight, me, to, "Nobody is in reach")


TACTICS = Tactics[Firefight, Desperado](
    words=(
        "Everyone makes the cheapest Raise that should put someone Down, if they have one.",
        "If not, they put their best dice against the weakest pool that has yet to act.",
        "Of a hidden pool, a PC knows only how many dice are left.",
        "The steady take cover. The wary keep two dice too, and suppress. The reckless close in.",
        "They make the best Call, reload when empty, and unless reckless break out only if safe.",
        "Real dice on the table are rolled afresh. A damage roll of 17 or more counts as dead.",
    ),
    intents=intents,
    can_play=lambda me: me.held is None,
    prepare=prepare,
    conclude=roll_all_damage,
)
