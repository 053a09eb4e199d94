"""How a forecast plays A Life of Violence."""

from standoff.engine.action import Action
from standoff.engine.table import Table
from standoff.engine.tactics import Plan, Tactics
from standoff.engine.turns import Pass
from standoff.rules.rounds import emptiest, in_hand
from standoff.rules.violence.charge import Charge
from standoff.rules.violence.defending import usual_answer
from standoff.rules.violence.holds import Choke
from standoff.rules.violence.melee import Melee
from standoff.rules.violence.reloading import Reload
from standoff.rules.violence.shooting import Shoot
from standoff.rules.violence.skills import Move
from standoff.rules.violence.state import CHOKES, MELEE, PINS, RANGES, Aim, Gunfight, Gunhand, Range

RANGE_NAMED: dict[str, Range] = {distance: distance for distance in RANGES}
ROUNDS_TO_CLOSE = {"close": 0, "medium": 1, "far": 2}


def act(fight: Gunfight, me: Gunhand, plan: Plan, table: Table) -> Action[Gunfight]:
    if fight.bonds:
        if chokes := fight.bonds_from(me.id, CHOKES):
            return Choke(actor=me.id, target=chokes[0].whom)
        if held := fight.partners(me.id, MELEE) + fight.partners(me.id, PINS):
            other = fight[held[0]]
            return Melee(actor=me.id, target=other.id, mine=me.stance, theirs=other.stance)
    if me.disarmed:
        return Move(actor=me.id)
    target, distance = plan.target(fight.foes(me), table), RANGE_NAMED[plan.range]
    if me.guns:
        gun = in_hand(me.guns, me.aim.gun)
        if me.guns[gun].loaded:
            cover = -1 if target.id in plan.cover else 0
            aim = Aim(gun, distance, me.guns[gun].most_shots, dice=cover)
            return Shoot(actor=me.id, target=target.id, aim=aim, unaware=target.unaware)
        if not me.guns[gun := emptiest(me.guns)].cannot_reload():
            return Reload(actor=me.id, gun=gun, exposed=False)
    if plan.rounds_closing(fight) < ROUNDS_TO_CLOSE[distance]:
        return Pass(actor=me.id)
    gun = in_hand(target.guns, target.aim.gun)
    return Charge(
        actor=me.id,
        target=target.id,
        mine=me.stance,
        theirs=target.stance,
        answer=usual_answer(fight, target, gun),
        gun=gun,
    )


TACTICS = Tactics[Gunfight, Gunhand](
    words=(
        "Everyone fires all the shots allowed, changes gun when empty, and reloads when all are.",
        "Cover takes one die off the hit roll. Nobody suppresses, grapples or uses explosives.",
        "Those without a gun close in, in one round from medium range or two from far, and charge.",
        "The one charged shoots if they can.",
        "Enemies roll morale and flee when it breaks. PCs never fold. The dying count as Down.",
    ),
    ranges={str(key): name for key, name in RANGES.items()},
    act=act,
)
