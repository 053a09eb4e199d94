"""What someone might do on their turn."""

from collections.abc import Iterator

from standoff.rulebooks.violence.rules.blast import Bomb
from standoff.rulebooks.violence.rules.melee.charge import Charge
from standoff.rulebooks.violence.rules.melee.exchange import Melee
from standoff.rulebooks.violence.rules.melee.holds import Choke, PullOff, Release
from standoff.rulebooks.violence.rules.reloading import Reload
from standoff.rulebooks.violence.rules.shooting import Shoot
from standoff.rulebooks.violence.rules.sightline import sightline
from standoff.rulebooks.violence.rules.skills import Move
from standoff.rulebooks.violence.rules.state import CHOKES, MELEE, Gunfight, Gunhand
from standoff.rulebooks.violence.rules.suppression import Suppress
from standoff.rulebooks.violence.rules.tending import Outcome, Tend
from standoff.sdk import Action
from standoff.sdk.gear import in_hand
from standoff.sdk.scene import adjoining


def moves(fight: Gunfight, me: Gunhand) -> Iterator[Action[Gunfight]]:
    who, stance = me.id, me.stance.unjudged()
    yield from (Choke(actor=who, target=bond.whom) for bond in fight.bonds_from(who, CHOKES))
    for foe in fight.foes(me):
        for gun, firearm in enumerate(me.guns):
            for shots in range(1, min(firearm.most(fight.house), firearm.loaded) + 1):
                yield Shoot.at(fight, me, foe, gun, shots)
        if me.guns:
            gun, distance = in_hand(me.guns, me.aim.gun), sightline(fight, me, foe).range
            yield Suppress(actor=who, targets=(foe.id,), gun=gun, range=distance)
        if me.explosives and not foe.place:
            yield Bomb(actor=who, zones=((foe.id, "kill"),), explosive=0)
        locked = foe.id in fight.partners(who, MELEE)
        closing = Melee if locked else Charge
        yield closing(actor=who, target=foe.id, mine=stance, asks=True, exposed=not locked)
        yield PullOff(actor=who, target=foe.id)
    yield from (Reload(actor=who, gun=gun, exposed=False) for gun in range(len(me.guns)))
    yield from (Tend(actor=who, target=patient.id) for patient in Outcome.patients(fight))
    yield Release(actor=who)
    for place in fight.scene.places if me.explosives else ():
        yield Bomb(actor=who, zones=(), explosive=0, place=place.id)
    yield from (Move(actor=who, to=place) for place in (0, *adjoining(fight, me)))
    hiding_places = (it for it in adjoining(fight, me) if fight.scene[it].conceals)
    yield from (Move(actor=who, to=place, down=True) for place in hiding_places)
