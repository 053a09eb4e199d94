"""How people play themselves in Pigs in the Graveyard."""

from msgspec.structs import replace

from standoff.rulebooks.pigs.rules.aftermath import roll_all_damage
from standoff.rulebooks.pigs.rules.dealing import dealt
from standoff.rulebooks.pigs.rules.fleeing import Flee
from standoff.rulebooks.pigs.rules.pool import lowest
from standoff.rulebooks.pigs.rules.raising import Plain, Reload, TakeAim, owed_cover_dice
from standoff.rulebooks.pigs.rules.state import SUPPRESSES, Desperado, Firefight
from standoff.rulebooks.pigs.rules.suppression import BreakOut
from standoff.rulebooks.pigs.tactics import ducking
from standoff.rulebooks.pigs.tactics.footwork import (
    COVER_TO_SHOOT_FROM,
    FOE,
    OVERLOOK,
    SIGHT,
    can_reach,
    dares_break_out,
    going,
    step_for,
)
from standoff.rulebooks.pigs.tactics.marks import sized_up
from standoff.rulebooks.pigs.tactics.targeting import (
    Intents,
    best_raise,
    suppressions,
    worth_suppressing,
)
from standoff.sdk import Cue, Roll, Table
from standoff.sdk.gear import emptiest, in_hand
from standoff.sdk.scene import in_sight
from standoff.sdk.tactics import Intent, Tactics

AFRESH = Cue[tuple[int, ...]]("P4", "afresh")


def prepare(fight: Firefight, table: Table) -> Firefight:
    for me in fight.standing():
        if me.held:
            sides = (me.held.sides + (6,) * me.held.left)[: me.held.left]
            faces = table.roll(Roll(AFRESH, None, sides, Plain()))
            pool = dealt(sides, faces)
            fight = fight.change(me.id, held=None, pool=pool)
    return fight


def _fleeing(me: Desperado, why: str) -> Intent[Firefight]:
    """It needs the dice that a step needs, so nobody flees only for want of dice to walk with."""
    return Intent(Flee(actor=me.id), why)


def _with_nobody_in_sight(
    fight: Firefight, me: Desperado, foes: list[Desperado], gun: int
) -> Intents:
    low = ducking.lying_low(fight, me, foes)
    yield from ducking.flushing(fight, me, low, gun)
    if can_reach(fight, me, foes, SIGHT):
        return
    risen = [replace(it, keeping_down=False) for it in foes]
    if low:
        yield from ducking.getting_up(me)
    elif can_reach(fight, me, risen, SIGHT):
        if step := step_for(fight, me, risen, (OVERLOOK,)):
            yield step
    else:
        yield _fleeing(me, "No way leads to a place with a foe in sight")


def _with_a_gun(fight: Firefight, me: Desperado, foes: list[Desperado], gun: int) -> Intents:
    goals = (FOE, SIGHT) if me.temper == "reckless" else (COVER_TO_SHOOT_FROM, SIGHT)
    if step := step_for(fight, me, foes, goals):
        yield step
    seen = in_sight(fight, me, foes)
    if not seen:
        yield from _with_nobody_in_sight(fight, me, foes, gun)
        return
    if owed_cover_dice(fight, me, seen):
        yield Intent(TakeAim(actor=me.id), "A foe in sight has no cover from here")
    marks = sized_up(fight, me, seen, shooting=True)
    if me.shot:
        yield from ducking.under_fire(me, marks)
    if worth := worth_suppressing(fight, me, marks):
        yield from suppressions(fight, me, worth, gun)
    if shot := best_raise(fight, me, marks, gun):
        yield shot
    yield from ducking.with_nothing_to_do(me, seen)


def _reloading(fight: Firefight, me: Desperado) -> Intent[Firefight] | None:
    if not me.guns:
        return None
    gun = emptiest(me.guns)
    cost = 2 * me.guns[gun].raises_under(fight.house)
    if me.guns[gun].cannot_reload() or cost > len(me.pool):
        return None
    filling = Reload(actor=me.id, gun=gun, dice=lowest(me, cost))
    return Intent(filling, "Every gun is empty")


def _without_a_shot(fight: Firefight, me: Desperado, foes: list[Desperado]) -> Intents:
    near = [foe for foe in foes if foe.place == me.place]
    marks = sized_up(fight, me, near, shooting=False)
    reloading = _reloading(fight, me)
    if reloading and not any(it.threat or it.falls for it in marks):
        yield reloading
    elif near:
        if blow := best_raise(fight, me, marks, None):
            yield blow
    else:
        if step := step_for(fight, me, foes, (FOE,)):
            yield step
        if not can_reach(fight, me, foes, FOE):
            yield _fleeing(me, "No way leads to a foe, and they have nothing to shoot with")
    yield from ducking.with_nothing_to_do(me, in_sight(fight, me, foes))


def _breaking_out(fight: Firefight, me: Desperado, foes: list[Desperado]) -> Intents:
    if dares_break_out(fight, me):
        why = "They cannot attack or move while Suppressed"
        yield Intent(BreakOut(actor=me.id), why)
    yield from ducking.with_nothing_to_do(me, in_sight(fight, me, foes))


def intents(fight: Firefight, me: Desperado, foes: list[Desperado]) -> Intents:
    if fight.bonds and fight.bonds_on(me.id, SUPPRESSES):
        return _breaking_out(fight, me, foes)
    if me.shaken:
        return ducking.with_nothing_to_do(me, in_sight(fight, me, foes))
    gun = in_hand(me.guns, me.gun)
    if me.guns and me.guns[gun].loaded:
        return _with_a_gun(fight, me, foes, gun)
    return _without_a_shot(fight, me, foes)


TACTICS = Tactics[Firefight, Desperado](
    words=(
        "They weigh each foe, first by whether they can Raise before a friend steps in.",
        "Raises knocked out of a pool count too, as do a Down, a first hit and the pool's size.",
        "The reckless go for someone whom a Raise should put Down, and then for the biggest pool.",
        "They use the cheapest dice that should put the target Down, or else drain them most.",
        "Of a hidden pool, a PC knows only how many dice were thrown and how many are left.",
        "The reckless close in, and the others take cover. A turn's move reaches one place.",
        "All but the reckless keep down if they have no Raise to make, or are shot and outgunned.",
        "With nobody in sight they come forward, and suppress a foe who is keeping down.",
        "The steady suppress a big pool that they can pin but not outspend, if no help is sooner.",
        "The wary suppress a bigger pool than their own if they have a friend, and keep two dice.",
        "With an empty gun they strike a foe in reach who is a threat or should fall, or reload.",
        "With no gun they close in. Whoever has no way to a foe or a shot flees.",
        "They make the best Call, and unless reckless break out only if safe.",
        "Real dice on the table are rolled afresh. A mortal damage roll counts as dead.",
    ),
    intents=intents,
    going=going,
    can_play=lambda me: me.held is None,
    prepare=prepare,
    conclude=roll_all_damage,
)
