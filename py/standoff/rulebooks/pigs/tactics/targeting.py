"""Whom the tactics Raise at or suppress, and with which dice."""

from collections.abc import Callable, Iterator
from operator import attrgetter

from standoff.rulebooks.pigs.rules.advice import Hand, cheapest_raise
from standoff.rulebooks.pigs.rules.pool import dice_left, for_suppressing, hand_of
from standoff.rulebooks.pigs.rules.raising import Raise
from standoff.rulebooks.pigs.rules.state import SUPPRESSES, Desperado, Firefight
from standoff.rulebooks.pigs.rules.suppression import Suppress
from standoff.rulebooks.pigs.tactics.draining import draining_faces
from standoff.rulebooks.pigs.tactics.marks import Mark
from standoff.sdk.tactics import Choice, Criterion, Intent, ranked, weighed, whim

Intents = Iterator[Intent[Firefight]]

KEPT_FOR_DEFENCE = 2
"""By the wary. In mirror fights, spending every die does better."""


# What a Raise at someone is worth, in dice of their pool, as they did best in mirror fights. A
# round is a race: dice knocked out of a pool before its turn are Raises never made.
IF_URGENT = 6
FOR_A_RAISE_STRIPPED = 4
IF_THEY_FALL = 3
IF_WOUNDED = 2


def _worth(it: Mark) -> int:
    worth = it.thrown + FOR_A_RAISE_STRIPPED * it.stripped
    if it.urgent:
        worth += IF_URGENT
    if it.falls:
        worth += IF_THEY_FALL
    if it.wounded:
        worth += IF_WOUNDED
    return worth


def _weight(words: str, worth: Callable[[Mark], int]) -> Criterion[Mark]:
    """Weighing multiplies costs, so each point of worth halves one."""
    return Criterion(words, lambda it: 0.5 ** worth(it))


FALLS = _weight("One Raise should put that one Down", lambda it: IF_THEY_FALL if it.falls else 0)
BIGGEST = _weight("Of the best targets, that one throws the most dice", attrgetter("thrown"))
URGENT = _weight(
    "That one can Raise before any friend can step in", lambda it: IF_URGENT if it.urgent else 0
)
STRIPPED = _weight(
    "Of the best targets, that one stands to lose the most Raises",
    lambda it: FOR_A_RAISE_STRIPPED * it.stripped,
)
WOUNDED = _weight(
    "That one can be hit, and made to roll to stay up", lambda it: IF_WOUNDED if it.wounded else 0
)
WEAKEST = Criterion[Mark](
    "Of the best targets, that one should Call the least", attrgetter("guard")
)
MOST_LEFT = Criterion[Mark](
    "Of those worth suppressing, that one holds the most dice", lambda it: -it.left
)

WEIGHED = (URGENT, STRIPPED, FALLS, WOUNDED, BIGGEST)
RECKLESS = (FALLS, BIGGEST, WEAKEST)


def _pair(hand: Hand, mark: Mark, safe: int) -> tuple[int, int]:
    """The cheapest that put them Down, or else that drain them most. Blind, the best."""
    if len(hand) > 2 and mark.falls and (cheapest := cheapest_raise(hand, mark.guard)):
        return cheapest
    if mark.faces is None or len(hand) == 2:
        return hand[-1][1], hand[-2][1]
    faces = tuple([face for face, _ in hand])
    low, high = draining_faces(faces, tuple(mark.faces), safe)
    at = faces.index(low)
    return hand[faces.index(high, at + 1)][1], hand[at][1]


def _keeps_dice(fight: Firefight, me: Desperado) -> bool:
    return (
        me.temper == "wary"
        and dice_left(me) < 2 + KEPT_FOR_DEFENCE <= len(me.pool)
        and any(foe.id not in fight.turns.acted for foe in fight.foes(me))
    )


def _chosen(fight: Firefight, me: Desperado, marks: list[Mark], alone: str) -> Choice[Mark]:
    def toss(it: Mark) -> int:
        return whim(fight, me, it.foe)

    if me.temper == "reckless":
        return next(ranked(marks, RECKLESS, toss, alone))
    return weighed([(-_worth(it), it) for it in marks], WEIGHED, toss, alone)


def best_raise(
    fight: Firefight, me: Desperado, marks: list[Mark], gun: int | None
) -> Intent[Firefight] | None:
    alone, keeping = "There is nobody else to Raise at", _keeps_dice(fight, me)
    if keeping:
        # Cover dice cannot Call, so there is no use in keeping them.
        lent = gun is not None and len([die for die in me.cover_dice if not die.spent]) > 1
        marks = [it for it in marks if it.falls or (lent and fight.exposed(it.foe, me))]
        alone = "Any other Raise would spend dice kept for defence, and should put nobody Down"
    if not marks:
        return None
    choice = _chosen(fight, me, marks, alone)
    mark = choice.option
    hand = mark.hand
    if keeping and not mark.falls:
        hand = [(face, key) for face, key in hand if key < 0]
    pair = _pair(hand, mark, fight.house.safe_call)
    return Intent(Raise(actor=me.id, target=mark.foe.id, gun=gun, dice=pair), choice)


def worth_suppressing(fight: Firefight, me: Desperado, marks: list[Mark]) -> list[Mark]:
    cost = 2 * fight.house.suppress_raises
    if me.temper == "reckless" or len(me.pool) < cost:
        return []
    if me.temper == "steady":
        # They want the turn that they take away to be worth a Raise more than it costs.
        marks = [it for it in marks if it.urgent and it.left >= cost + 2]
    if not marks or len(own := [face for face, _ in hand_of(me)]) < cost:
        return []
    if me.temper == "steady":
        marks = [it for it in marks if it.guard >= sum(own) and it.ace < sum(own[-2:])]
    else:
        alone = not any(c.side == me.side and c.id != me.id for c in fight.fighters())
        if alone or any(bond.kind == SUPPRESSES for bond in fight.bonds):
            return []
        marks = [it for it in marks if it.threat and it.left > len(own)]
    return [it for it in marks if not fight.exposed(it.foe, me)]


def suppressions(fight: Firefight, me: Desperado, worth: list[Mark], gun: int) -> Intents:
    dice = for_suppressing(me, fight.house.suppress_raises)
    alone = "That one alone is worth suppressing"
    for choice in ranked(worth, (MOST_LEFT,), lambda it: whim(fight, me, it.foe), alone):
        foe = choice.option.foe.id
        fire = Suppress(actor=me.id, target=foe, gun=gun, dice=dice)
        yield Intent(fire, choice)
