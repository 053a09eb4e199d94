"""S10: when the tactics keep down, and what they do about foes who keep down."""

from standoff.rulebooks.pigs.rules.pool import dice_left, for_suppressing
from standoff.rulebooks.pigs.rules.state import SUPPRESSES, Desperado, Firefight
from standoff.rulebooks.pigs.rules.suppression import Move, Suppress
from standoff.rulebooks.pigs.tactics.marks import Mark
from standoff.rulebooks.pigs.tactics.targeting import Intents
from standoff.sdk.scene import KeepDown
from standoff.sdk.tactics import Intent, whim


def _could(me: Desperado) -> bool:
    return bool(me.place) and not (me.fired or me.keeping_down or me.temper == "reckless")


def under_fire(me: Desperado, marks: list[Mark]) -> Intents:
    """One more hit might be mortal, so the wounded shoot only to some purpose."""
    if not _could(me) or any(it.falls or it.foe.place == me.place for it in marks):
        return
    if any(it.threat for it in marks):
        why = "They are shot, a foe has yet to fire, and no Raise should put anyone Down"
        yield Intent(KeepDown(actor=me.id), why)


def with_nothing_to_do(me: Desperado, seen: list[Desperado]) -> Intents:
    if _could(me) and any(foe.place != me.place for foe in seen):
        yield Intent(KeepDown(actor=me.id), "They have no Raise to make, and a foe is in sight")


def lying_low(fight: Firefight, me: Desperado, foes: list[Desperado]) -> list[Desperado]:
    """Those who keep down in a place that is in sight."""
    return [it for it in foes if it.keeping_down and fight.scene.span(me.place, it.place).sight]


def flushing(fight: Firefight, me: Desperado, low: list[Desperado], gun: int) -> Intents:
    """Their dice cannot be seen, so any of them who is not yet pinned will do."""
    raises = fight.house.suppress_raises
    free = [it for it in low if not fight.bonds_on(it.id, SUPPRESSES)]
    if free and dice_left(me) >= 2 * raises:
        foe = min(free, key=lambda it: whim(fight, me, it))
        fire = Suppress(actor=me.id, target=foe.id, gun=gun, dice=for_suppressing(me, raises))
        yield Intent(fire, "Nobody is in sight, and that one is keeping down")


def getting_up(me: Desperado) -> Intents:
    """Or two who cannot reach each other would both keep down for ever."""
    if me.keeping_down:
        why = "Every foe is out of sight, and no way leads to them"
        yield Intent(Move(actor=me.id, exposed=me.exposed), why)
