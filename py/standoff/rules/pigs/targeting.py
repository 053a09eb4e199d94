"""Whom the tactics Raise at or suppress, and with which dice."""

from collections.abc import Iterator
from functools import lru_cache
from operator import attrgetter

from msgspec import Struct

from standoff.engine.ranking import Choice, Criterion, ranked
from standoff.engine.tactics import Intent, whim
from standoff.rules.pigs.advice import cheapest_raise
from standoff.rules.pigs.pool import lowest, unspent
from standoff.rules.pigs.raising import Raise
from standoff.rules.pigs.state import SUPPRESSES, Desperado, Firefight
from standoff.rules.pigs.suppression import Suppress

Intents = Iterator[Intent[Firefight]]

KEPT_FOR_DEFENCE = 2
"""By the wary. In mirror fights, spending every die does better."""
BIG_POOL = 6
"""Three Raises, so that taking its turn away is worth the two that suppressing costs."""
USUAL_FACE = 3.5
USUAL_ACE = 11
"""Of a big pool."""


class Mark(Struct, frozen=True, kw_only=True):
    """A foe, as far as the attacker knows them."""

    foe: Desperado
    thrown: int
    left: int
    guard: int
    """The most that they can Call."""
    threat: bool
    """They have a turn to come, two dice for it, and are not Suppressed."""
    falls: bool
    """The attacker has a Raise over their guard."""


FALLS = Criterion[Mark]("One Raise should put that one Down", lambda it: not it.falls)
THREAT = Criterion[Mark]("That one is free to Raise later this round", lambda it: not it.threat)
SPENT = Criterion[Mark](FALLS.words, lambda it: it.threat or not it.falls)
BIGGEST = Criterion[Mark](
    "Of the best targets, that one throws the most dice", lambda it: -it.thrown
)
WEAKEST = Criterion[Mark](
    "Of the best targets, that one should Call the least", attrgetter("guard")
)
MOST_LEFT = Criterion[Mark](
    "Of those worth suppressing, that one holds the most dice", lambda it: -it.left
)

# Dice knocked out of a pool that has yet to act are Raises never made. Whoever has acted can be
# finished off later, with the lowest dice.
DISARMING = (THREAT, SPENT, BIGGEST, WEAKEST)
FINISHING = (FALLS, THREAT, BIGGEST, WEAKEST)
RECKLESS = (FALLS, BIGGEST, WEAKEST)


def _faces(me: Desperado) -> list[int]:
    return sorted([die.face for die in me.pool if not die.spent])


def _blind(fight: Firefight, me: Desperado) -> bool:
    return me.pc and not fight.house.open_pools


def _ace(foe: Desperado, blind: bool) -> int:
    return USUAL_ACE if foe.held or (blind and not foe.pc) else sum(_faces(foe)[-2:])


def sized_up(fight: Firefight, me: Desperado, foes: list[Desperado], shooting: bool) -> list[Mark]:
    """Those at whom there are two dice to Raise. Of a hidden pool only the count is known."""
    blind, idle = _blind(fight, me), fight.acted
    if fight.bonds:
        idle += tuple([bond.whom for bond in fight.bonds if bond.kind == SUPPRESSES])
    own = _faces(me)
    lent = [die.face for die in me.cover_dice if not die.spent] if shooting else []
    marks = []
    for foe in foes:
        mine = sorted(own + lent) if lent and fight.exposed(foe, me) else own
        if len(mine) < 2:
            continue
        thrown, left, guard = len(foe.pool), 0, 0
        for die in foe.pool:
            if not die.spent:
                left, guard = left + 1, guard + die.face
        if foe.held:
            thrown, left = len(foe.held.sides), foe.held.left
        if foe.held or (blind and foe.role != "pc"):
            guard = int(left * USUAL_FACE)
        threat, falls = left > 1 and foe.id not in idle, mine[-1] + mine[-2] > guard
        marks.append(
            Mark(foe=foe, thrown=thrown, left=left, guard=guard, threat=threat, falls=falls)
        )
    return marks


@lru_cache(maxsize=1024)
def _keys(dice: tuple[int, ...]) -> str:
    return ",".join(map(str, dice))


def _raising(
    fight: Firefight, me: Desperado, choice: Choice[Mark], gun: int | None
) -> Intent[Firefight]:
    mark = choice.option
    dice = unspent(me, cover=gun is not None and fight.exposed(mark.foe, me))
    pair = cheapest_raise(dice, mark.guard) if mark.falls else None
    if pair is None:
        keys = [key for key in dice if key < 0] if _keeps_dice(fight, me) else dice
        *_, second, high = sorted(keys, key=lambda key: dice[key].face)
        pair = high, second
    raised = Raise(actor=me.id, target=mark.foe.id, gun=gun, dice=pair)
    draft = {"target": mark.foe.id, "gun": gun, "dice": _keys(pair)}
    return Intent(raised, choice, "melee" if gun is None else "raise", draft)


def _keeps_dice(fight: Firefight, me: Desperado) -> bool:
    return (
        me.temper == "wary"
        and len(_faces(me)) < 2 + KEPT_FOR_DEFENCE <= len(me.pool)
        and any(foe.id not in fight.acted for foe in fight.foes(me))
    )


def _criteria(me: Desperado) -> tuple[Criterion[Mark], ...]:
    if me.temper == "reckless":
        return RECKLESS
    last_raise = len([die for die in me.pool + me.cover_dice if not die.spent]) < 4
    return FINISHING if last_raise else DISARMING


def raises(fight: Firefight, me: Desperado, marks: list[Mark], gun: int | None) -> Intents:
    alone = "There is nobody else to Raise at"
    if _keeps_dice(fight, me):
        # Cover dice cannot Call, so there is no use in keeping them.
        lent = gun is not None and len([die for die in me.cover_dice if not die.spent]) > 1
        marks = [it for it in marks if it.falls or (lent and fight.exposed(it.foe, me))]
        alone = "Any other Raise would spend dice kept for defence, and should put nobody Down"
    for choice in ranked(marks, _criteria(me), lambda it: whim(fight, me, it.foe), alone):
        yield _raising(fight, me, choice, gun)


def _worth_suppressing(fight: Firefight, me: Desperado, marks: list[Mark]) -> list[Mark]:
    least = BIG_POOL if me.temper == "steady" else 0
    marks = [it for it in marks if it.threat and it.left >= least and not fight.exposed(it.foe, me)]
    if not marks or me.temper == "reckless" or len(own := _faces(me)) < 4:
        return []
    if me.temper == "steady":
        strong = [it for it in marks if it.guard >= sum(own)]
        return [it for it in strong if _ace(it.foe, _blind(fight, me)) < sum(own[-2:])]
    alone = not any(c.side == me.side and c.id != me.id for c in fight.fighters())
    if alone or any(bond.kind == SUPPRESSES for bond in fight.bonds):
        return []
    return [it for it in marks if it.left > len(own)]


def suppressions(fight: Firefight, me: Desperado, marks: list[Mark], gun: int) -> Intents:
    worth = _worth_suppressing(fight, me, marks)
    if not worth:
        return
    keys = lowest(me, len(me.pool))
    dice = (*keys[:2], *keys[-2:])
    alone = "That one alone is worth suppressing"
    for choice in ranked(worth, (MOST_LEFT,), lambda it: whim(fight, me, it.foe), alone):
        foe = choice.option.foe.id
        fire = Suppress(actor=me.id, target=foe, gun=gun, dice=dice)
        yield Intent(fire, choice, "suppress", {"target": foe, "gun": gun, "four": _keys(dice)})
