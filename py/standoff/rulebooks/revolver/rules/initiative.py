"""R3, R4: the bands of the turn order."""

from msgspec.structs import replace

from standoff.rulebooks.revolver.rules.checks import Check
from standoff.rulebooks.revolver.rules.grisly import slowed_by
from standoff.rulebooks.revolver.rules.state import (
    AFTER,
    BEFORE,
    ENEMIES,
    Combat,
    Figure,
    HouseRules,
)
from standoff.sdk import Cue, Table
from standoff.sdk.turns import Opening, RoundOpening, begin, next_round, placed

MIND = Check("Mind")
INITIATIVE = Cue[bool]("R3", "initiative", "{} Check")


def goes_first(me: Figure, house: HouseRules, table: Table) -> bool:
    return MIND.passed(me, INITIATIVE, house, table, me.edges_on("initiative"))


def _banded(me: Figure, house: HouseRules, table: Table) -> Figure:
    """R3."""
    if me.bystander or not me.pc:
        return me if me.turn_band == ENEMIES else replace(me, turn_band=ENEMIES)
    if not me.standing:
        return replace(me, turn_band=ENEMIES, owes_mind_check=True)
    me = replace(me, owes_mind_check=False)
    if injury := slowed_by(me):
        table.tell("R16", "{} is {}, and acts after the enemies.", me, injury)
        return replace(me, turn_band=AFTER)
    return replace(me, turn_band=BEFORE if goes_first(me, house, table) else AFTER)


def in_bands(fight: Combat) -> Combat:
    return fight.having(
        order=tuple(sorted(fight.turns.order, key=lambda who: fight.rank(fight[who])))
    )


class Start(Opening[Combat], frozen=True):
    def new_round(self) -> "NewRound":
        return NewRound()

    def resolve(self, fight: Combat, table: Table) -> Combat:
        fight = next_round(begin(fight), table)
        everyone = {who: _banded(me, fight.house, table) for who, me in fight.combatants.items()}
        for me in everyone.values():
            if fight.turns.ambushers and not (fight.ambushing(me) or me.bystander):  # R4
                table.tell("R4", "{} is Surprised.", me)
                everyone[me.id] = replace(me, surprised=True)
        return in_bands(fight.having(combatants=everyone, order=tuple(everyone)))


class NewRound(RoundOpening[Combat], frozen=True):
    def resolve(self, fight: Combat, table: Table) -> Combat:
        fight, recovered = next_round(fight, table), False
        for me in fight.combatants.values():
            if me.moved or me.late_move != "none":
                fight = fight.change(me.id, moved=False, may_close=False, late_move="none")
            if me.surprised and not fight.house.surprise_lasts:  # R4
                fight, recovered = fight.change(me.id, surprised=False), True
        return in_bands(fight) if recovered else fight


def _arrived(fight: Combat, me: Figure, table: Table) -> Combat:
    others = tuple(who for who in fight.turns.order if who != me.id)
    fight = fight.having(order=others).put(_banded(me, fight.house, table))
    return placed(fight, me.id, lambda who: fight.rank(fight[who]))


def settle(fight: Combat, table: Table) -> Combat:
    """R3: latecomers roll, and so does an Adventurer who is up for the first time."""
    for me in fight.latecomers():
        fight = _arrived(fight, me, table)
    for me in fight.combatants.values():
        if me.owes_mind_check and me.pc and me.standing:
            fight = _arrived(fight, me, table)
    return fight
