"""Where to go, and when to keep down."""

from collections.abc import Callable, Iterator
from operator import attrgetter

from standoff.rulebooks.violence.rules.exposure import tickets_on
from standoff.rulebooks.violence.rules.morale import Fold
from standoff.rulebooks.violence.rules.sightline import band
from standoff.rulebooks.violence.rules.skills import Move
from standoff.rulebooks.violence.rules.state import (
    Gunfight,
    Gunhand,
)
from standoff.rulebooks.violence.tactics.targets import Intents, has_a_free_gun
from standoff.sdk.scene import KeepDown, Place, adjoining
from standoff.sdk.tactics import Criterion, Intent, ranked, steps_to
from standoff.sdk.turns import Pass

HIGH = Criterion[Place]("Of the cover they could take, only that is high", lambda it: not it.high)


def _move(fight: Gunfight, me: Gunhand, to: int) -> Move:
    """S10: keeping down at the end of it is free, and only the reckless scorn it."""
    return Move(actor=me.id, to=to, down=fight.scene[to].conceals and me.temper != "reckless")


def _has_a_shot(fight: Gunfight, place: int, foes: list[Gunhand]) -> bool:
    return _overlooks(fight, place, [it for it in foes if not it.keeping_down or it.place == place])


def _overlooks(fight: Gunfight, place: int, foes: list[Gunhand]) -> bool:
    spans = (fight.scene.span(place, foe.place) for foe in foes)
    return any(span.sight and band(fight.house, span.feet) for span in spans)


def taking_cover(fight: Gunfight, me: Gunhand, foes: list[Gunhand]) -> Intents:
    taken = {foe.place for foe in foes}
    free = (fight.scene[it] for it in adjoining(fight, me) if it not in taken)
    for choice in ranked(
        (it for it in free if it.cover and _has_a_shot(fight, it.id, foes)),
        (HIGH,),
        toss=attrgetter("id"),
        alone="It is the only free cover in reach with a shot",
        tied="It is a toss-up which cover to take",
    ):
        yield Intent(_move(fight, me, choice.option.id), choice)


def approaching(fight: Gunfight, me: Gunhand, goal: Callable[[int], bool], what: str) -> Intents:
    """S5 allows only a move to an adjoining place, so whoever has no way there leaves."""
    steps = steps_to(fight, goal)
    if me.place not in steps:
        yield Intent(Fold(actor=me.id, rout="fled"), f"There is no way to {what}")
        return
    criteria: tuple[Criterion[Place], ...] = (
        Criterion(f"It is the shortest way to {what}", lambda it: steps[it.id]),
        Criterion(f"Of the shortest ways to {what}, only it has cover", lambda it: not it.cover),
    )
    for choice in ranked(
        (fight.scene[it] for it in adjoining(fight, me)),
        criteria,
        toss=attrgetter("id"),
        alone=f"It is the only way to {what}",
        tied=f"It is a toss-up between the shortest ways to {what}",
    ):
        yield Intent(_move(fight, me, choice.option.id), choice)


def _keeps_the_height(fight: Gunfight, me: Gunhand) -> bool:
    if me.temper != "wary" or not (me.place and fight.scene[me.place].high):
        return False
    return any(c.side == me.side and not fight.scene[c.place].high for c in fight.fighters())


def coming_forward(fight: Gunfight, me: Gunhand, foes: list[Gunhand]) -> Intents:
    """With nobody to shoot at. One who keeps down where there is no way in must be waited for."""

    def has_a_shot(place: int) -> bool:
        return _has_a_shot(fight, place, foes)

    if _keeps_the_height(fight, me):
        yield Intent(Pass(actor=me.id), "They keep the high ground while a friend is below")
    elif me.place in steps_to(fight, has_a_shot) or not any(it.keeping_down for it in foes):
        yield from approaching(fight, me, has_a_shot, "a shot")
    elif _overlooks(fight, me.place, foes):
        # They wait in sight, or two who kept down would wait for ever.
        watch = Move(actor=me.id) if me.keeping_down else Pass(actor=me.id)
        yield Intent(watch, "There is no way to those who keep down, so they watch for them")
    else:
        steps = steps_to(fight, lambda it: _overlooks(fight, it, foes))
        if me.place not in steps:
            yield Intent(Fold(actor=me.id, rout="fled"), "There is no way to a shot")
            return
        to = min(adjoining(fight, me), key=steps.__getitem__)
        yield Intent(_move(fight, me, to), "There is no way to a shot, so they look for a view")


def under_fire(fight: Gunfight, me: Gunhand) -> Intents:
    shooters = len(tickets_on(fight, me.id))
    if not shooters or me.temper == "reckless" or not has_a_free_gun(fight, me):
        return
    why = "They stay down under fire while a friend is free to shoot"
    if me.temper == "wary" or shooters > 1:
        yield Intent(KeepDown(actor=me.id), why)
    if me.temper == "wary":
        yield Intent(Pass(actor=me.id), why)


def going(fight: Gunfight, me: Gunhand, place: int) -> Iterator[Move]:
    """By a shortest way: clear of foes if they can, and then out of sight."""
    steps = steps_to(fight, lambda it: it == place)
    if me.place not in steps:
        return
    taken = {foe.place for foe in fight.foes(me) if not (foe.hidden and me.pc)}
    nearer = [it for it in adjoining(fight, me) if steps[it] < steps[me.place]]
    for to in sorted(nearer, key=lambda it: (it in taken, not fight.scene[it].conceals)):
        yield _move(fight, me, to)
