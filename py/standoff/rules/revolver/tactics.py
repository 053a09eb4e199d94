"""How a forecast plays Revolver."""

from functools import lru_cache

from standoff.engine.action import Action
from standoff.engine.table import Table
from standoff.engine.tactics import Plan, Tactics
from standoff.engine.turns import Pass
from standoff.rules.revolver.attack import Attack
from standoff.rules.revolver.state import BANDS, GRAPPLES, HIDDEN, Combat, Figure, Weapon

STEPS = {"Nearby": 1, "Close": 0, "Far": 2, "Distant": 3}


def _rounds_to_close(arm: Weapon, distance: str) -> int:
    """R6: a move to Nearby is free, and each band beyond it takes a turn."""
    return max(STEPS[distance] - max(STEPS[BANDS[arm.range]], 1), 0)


@lru_cache(maxsize=512)
def _best(arms: tuple[Weapon, ...], distance: str, rounds: int, grappled: bool) -> int | None:
    usable = [
        (arm.dice * (arm.die + 1), -at)
        for at, arm in enumerate(arms)
        if rounds >= _rounds_to_close(arm, distance) and (arm.melee or not grappled)
    ]
    return -max(usable)[1] if usable else None


def act(fight: Combat, me: Figure, plan: Plan, table: Table) -> Action[Combat]:
    held = fight.partners(me.id, GRAPPLES) if fight.bonds else []
    weapon = _best(me.arms, plan.range, plan.rounds_closing(fight), bool(held))
    if weapon is None:
        return Pass(actor=me.id)
    foes = fight.foes(me)
    if held:
        foes = [c for c in foes if c.id in held] or foes
    target = plan.target(foes, table)
    return Attack(
        actor=me.id,
        target=target.id,
        weapon=weapon,
        impaired=target.id in plan.cover and not me.arms[weapon].melee,
        boosted=bool(fight.bonds and fight.bond(HIDDEN, me.id, target.id)),
    )


TACTICS = Tactics[Combat, Figure](
    words=(
        "Everyone attacks with the best weapon that reaches. Cover Impairs ranged Attacks.",
        "Those who cannot reach close in, a round for each band beyond Nearby.",
        "Nobody hides, grapples, tends or tries a Gambit, and hiders are found by moving.",
        "Critical Damage counts as Down, and 0 Brawn as dead.",
    ),
    ranges={name: name for name in STEPS},
    act=act,
    covered=lambda me: me.in_cover,
)
