"""V1–V3: the order of turns."""

from itertools import groupby

from msgspec.structs import replace

from standoff.rulebooks.violence.rules.edges import INITIATIVE_EDGE
from standoff.rulebooks.violence.rules.morale import raise_morale, take_stock
from standoff.rulebooks.violence.rules.reloading import quick_reloads
from standoff.rulebooks.violence.rules.state import Gunfight, Gunhand
from standoff.sdk import SUM, Cue, Roll, Table, total
from standoff.sdk.dice import Lot
from standoff.sdk.turns import Opening, RoundOpening, ambush_round, begin, next_round, placed
from standoff.sdk.words import listed

INITIATIVE = Cue[int]("V1", "initiative", "initiative{}")
ROLL_OFF = Cue[int]("V2", "roll-off", "roll-off")
LOTS = Cue[int]("V2", "lots", "Lots")


def _unit(fight: Gunfight, me: Gunhand) -> object:
    """V1: whom they roll with."""
    alone = not me.group if me.role == "pc" else fight.house.enemies_singly
    return me.id if alone else (me.side, me.group)


def _roll(fight: Gunfight, me: Gunhand, table: Table) -> int:
    alone = not table.watched or _unit(fight, me) == me.id
    die, about = fight.house.initiative_die, ("" if alone else f" for {me.band}",)
    edges = me.edges_on(INITIATIVE_EDGE)
    # An enemy's roll would tell who is grouped with whom. Players see the result on the board.
    face = table.roll(Roll(INITIATIVE, me, (die,), SUM, modifiers=edges, about=about))
    # A result that the die cannot show would give an enemy's edge away.
    return max(min(face + total(edges), die), 1) if edges else face


def _roll_off(tied: list[Gunhand], die: int, table: Table) -> list[str]:
    """V2: a die for each side. Those still tied draw lots, so that it always ends."""
    first = {c.side: c for c in reversed(tied)}
    sides = list(dict.fromkeys(c.side for c in tied))
    faces = {
        side: table.roll(Roll(ROLL_OFF, first[side], (die,), SUM, secret=True)) for side in sides
    }
    order = []
    for _, level in groupby(sorted(sides, key=lambda side: -faces[side]), faces.get):
        left = list(level)
        while len(left) > 1:
            lot = Lot(len(left), tuple(left) if table.watched else ())
            order.append(left.pop(table.roll(Roll(LOTS, None, (len(left),), lot))))
        order += left
    return order


def _untied(fight: Gunfight, tied: list[Gunhand], table: Table) -> list[Gunhand]:
    """V2."""
    sides = list(dict.fromkeys(c.side for c in tied))
    why = "in the order they joined"
    if len(sides) > 1 and fight.house.roll_off:
        sides, why = _roll_off(tied, fight.house.initiative_die, table), "by the roll-off"
    elif len(sides) > 1 and (players := {c.side for c in tied if c.pc}):
        sides, why = sorted(sides, key=lambda side: side not in players), "PCs first"
    tied = sorted(tied, key=lambda c: sides.index(c.side))
    if table.watched:
        units = {_unit(fight, c): c.name if _unit(fight, c) == c.id else c.band for c in tied}
        if len(units) > 1:
            table.confide(None, "V2", "A tie, settled {}: {}.", why, listed(units.values()))
    return tied


def roll_round(fight: Gunfight, table: Table) -> Gunfight:
    fight = next_round(fight, table)
    faces: dict[object, int] = {}
    levels: dict[int, list[Gunhand]] = {}
    everyone = dict(fight.combatants)
    for me in fight.fighters():
        unit = _unit(fight, me)
        if unit not in faces:
            faces[unit] = _roll(fight, me, table)
        levels.setdefault(faces[unit], []).append(me)
        everyone[me.id] = replace(me, initiative=faces[unit])
    order = [c.id for face in sorted(levels)[::-1] for c in _untied(fight, levels[face], table)]
    for me in fight.combatants.values():
        if me.bystander or not me.standing:
            order.append(me.id)
            everyone[me.id] = replace(me, initiative=0)
    return fight.having(combatants=everyone, order=tuple(order))


class Start(Opening[Gunfight], frozen=True):
    def new_round(self) -> "NewRound":
        return NewRound()

    def resolve(self, fight: Gunfight, table: Table) -> Gunfight:
        fight = begin(fight)
        if not fight.turns.ambushers:
            return roll_round(fight, table)
        table.confide(None, "V3", "Ambush: {} take a turn each.", fight.turns.ambushers)
        first = sorted(fight.combatants.values(), key=lambda c: not fight.ambushing(c))
        return ambush_round(fight, (c.id for c in first))


class NewRound(RoundOpening[Gunfight], frozen=True):
    def resolve(self, fight: Gunfight, table: Table) -> Gunfight:
        return roll_round(quick_reloads(fight, table), table)


def _join(fight: Gunfight, me: Gunhand, table: Table) -> Gunfight:
    """A latecomer takes their group's initiative, or rolls their own."""
    if me.bystander:
        return fight.having(order=(*fight.turns.order, me.id))
    if fight.turns.round == 0:
        fight = fight.having(order=(*fight.turns.order, me.id))
        return fight if fight.ambushing(me) else fight.end_turn(me.id)
    mates = (
        fight[who] for who in fight.turns.order if _unit(fight, fight[who]) == _unit(fight, me)
    )
    face = next((c.initiative for c in mates if c.initiative), 0) or _roll(fight, me, table)
    joined = fight.change(me.id, initiative=face)
    return placed(joined, me.id, lambda who: (-joined[who].initiative, not joined[who].pc))


def settle(fight: Gunfight, table: Table) -> Gunfight:
    fight = take_stock(fight)
    for me in fight.latecomers():
        fight = _join(fight, me, table)
    fight = raise_morale(fight, table)
    while (up := fight.current()) and (up.forfeits or (fight.bonds and fight.helpless(up.id))):
        if up.forfeits:
            table.tell("V19", "{} gave up this turn to shoot a charger.", up)
        else:
            table.tell("V29", "{} is held and cannot act.", up)
        fight = fight.end_turn(up.id)
    return fight
