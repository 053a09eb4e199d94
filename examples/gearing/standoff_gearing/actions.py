"""G2, G3, G5, G6: what can be done on a turn."""

from collections.abc import Iterator
from functools import partial

from standoff.sdk import (
    SUM,
    Action,
    AtLeast,
    Count,
    Cue,
    Ending,
    Roll,
    Table,
    Term,
    at_oneself,
    no_target,
    total,
)
from standoff.sdk.dice import Faces, Reading, Rolled, Stake, plain_stakes
from standoff.sdk.gear import STOCK
from standoff.sdk.scene import (
    FEET_IN_A_METRE,
    adjoining,
    lie,
    not_adjoining,
    not_beside,
    out_of_sight,
    put_in,
)
from standoff.sdk.turns import MOVES
from standoff.sdk.words import plural
from standoff_gearing.harm import goes_down, injure, put_down
from standoff_gearing.people import Fighter, Violence

HIT = Cue[bool]("G2", "hit", "hit roll")
BULLETS = Cue[int]("G3", "bullets", "bullets that strike")
EXCHANGE = Cue[int]("G5", "exchange", "melee")
WOUNDS = Cue[int]("G6", "injuries", "Injuries")
MISSED = Ending("miss", "{} is missed")
CLOSE, MEDIUM, FAR = 50, 300, 600
"""In metres."""
DYNAMITE = STOCK.explosives[0]


class Lower(Reading[int], frozen=True):
    def read(self, faces: Faces) -> int:
        return min(faces)

    def marked(self, faces: Faces) -> list[int]:
        return [faces.index(min(faces))]


def _metres(fight: Violence, me: Fighter, other: Fighter) -> float:
    return (lie(fight, me, other).feet or 0) / FEET_IN_A_METRE


def _lethality(gun: str, metres: float) -> Term:
    """G4."""
    if gun != "shotgun":
        return Term(gun, 4 if gun == "rifle" else 2)
    if metres <= CLOSE:
        return Term("shotgun, close", 5)
    return Term("shotgun", 2 if metres <= MEDIUM else 0)


class Shoot(Action[Violence], frozen=True, kw_only=True):
    naming = ("target",)

    target: int
    shots: Count = 1

    def label(self, fight: Violence) -> str:
        shots = plural(self.shots, "shot")
        return f"{fight[self.actor].name} fires {shots} at {fight[self.target].name}"

    def flaw(self, fight: Violence) -> str:
        if not 1 <= self.shots <= fight[self.actor].most_shots:
            return "They cannot fire that many shots."
        return at_oneself(self.actor, self.target)

    def objection(self, fight: Violence) -> str:
        me, target = fight[self.actor], fight[self.target]
        if me.gun == "none":
            return f"{me.name} has no gun."
        if _metres(fight, me, target) > FAR:
            return f"{target.name} is more than {FAR} m off."
        return no_target(fight, me.id, target.id) or out_of_sight(fight, me, target)

    def _hits(self, fight: Violence, table: Table) -> bool:
        """G2."""
        me, target = fight[self.actor], fight[self.target]
        terms = [Term("shots after the first", self.shots - 1)] if self.shots > 1 else []
        if me.trained:
            terms.append(Term("training", 2))
        if fight.turns.round == 0 and not fight.ambushing(target):
            terms.append(Term("surprise", 2))
        dice = (20, 20) if lie(fight, me, target).cover else (20,)
        reading = AtLeast(16, measure=Lower(), plus=total(terms), yes="Hit", no="Miss")
        return table.roll(Roll(HIT, me, dice, reading, on=target, modifiers=terms, public=True))

    def resolve(self, fight: Violence, table: Table) -> Violence:
        me, target = fight[self.actor], fight[self.target]
        if not self._hits(fight, table):
            table.tell("G2", "{} misses {}.", me, target, outcome=MISSED(target, me))
            return fight
        bullets = 1
        if self.shots > 1:
            bullets = table.roll(Roll(BULLETS, me, (self.shots,), SUM, on=target, public=True))
        for _ in range(bullets):
            if goes_down(fight[target.id], _lethality(me.gun, _metres(fight, me, target)), table):
                return put_down(fight, target.id, me, table)
            fight = injure(fight, target.id, me, table)
        return fight


def _score(me: Fighter, other: Fighter, table: Table) -> int:
    terms = [Term("modifier", me.melee_modifier)] if me.melee_modifier else []
    roll = Roll(EXCHANGE, me, (12,), SUM, on=other, modifiers=terms, public=True)
    return table.roll(roll) + total(terms)


class Melee(Action[Violence], frozen=True, kw_only=True):
    """G5."""

    naming = ("target",)

    target: int

    def label(self, fight: Violence) -> str:
        return f"{fight[self.actor].name} fights {fight[self.target].name} hand to hand"

    def flaw(self, fight: Violence) -> str:
        return at_oneself(self.actor, self.target)

    def objection(self, fight: Violence) -> str:
        me, target = fight[self.actor], fight[self.target]
        return no_target(fight, me.id, target.id) or not_beside(fight, me, target)

    def resolve(self, fight: Violence, table: Table) -> Violence:
        me, target = fight[self.actor], fight[self.target]
        lead = _score(me, target, table) - _score(target, me, table)
        higher, lower = (me, target) if lead >= 0 else (target, me)
        fight = put_down(injure(fight, lower.id, higher, table), lower.id, higher, table)
        if abs(lead) <= 6:
            fight = injure(fight, higher.id, lower, table)
        return put_down(fight, higher.id, lower, table) if abs(lead) <= 4 else fight

    def stakes(self, fight: Violence) -> list[Stake[Violence]]:
        ends = [f"{fight[who].name} is Down" for who in (self.target, self.actor)]

        def judge(after: Violence, rolled: Rolled) -> str:
            if after[self.actor].standing:
                return ends[0]
            return ends[1] if after[self.target].standing else "both are Down"

        return [Stake("Melee", (*ends, "both are Down"), partial(self.resolve, fight), judge)]


class Move(Action[Violence], frozen=True, kw_only=True):
    placing = ("to",)

    to: Count

    def label(self, fight: Violence) -> str:
        return f"{fight[self.actor].name} moves to {fight.scene[self.to].name}"

    def flaw(self, fight: Violence) -> str:
        return "" if self.to else "A move needs a place."

    def objection(self, fight: Violence) -> str:
        return not_adjoining(fight, fight[self.actor], self.to)

    def resolve(self, fight: Violence, table: Table) -> Violence:
        me = fight[self.actor]
        table.tell("S5", "{} moves to {}.", me, fight.scene[self.to].name, outcome=MOVES(me))
        return put_in(fight, [me.id], self.to)


class Explosive(Action[Violence], frozen=True, kw_only=True):
    """G6. It goes off at someone's feet."""

    indirect = True
    naming = ("target",)

    target: int

    def label(self, fight: Violence) -> str:
        return f"{fight[self.actor].name} throws an explosive at {fight[self.target].name}"

    def objection(self, fight: Violence) -> str:
        me, target = fight[self.actor], fight[self.target]
        if not me.explosives:
            return f"{me.name} has no explosive."
        if _metres(fight, me, target) > CLOSE:
            return f"{target.name} is too far off for a throw."
        seen = not me.place or fight.scene.span(me.place, target.place).sight
        return "" if seen else out_of_sight(fight, me, target)

    def _zones(self, fight: Violence) -> dict[int, str]:
        """With no places, it catches only its target."""
        target, zones = fight[self.target], {self.target: "kill"}
        radii = {"kill": DYNAMITE.kill, "shrapnel": DYNAMITE.shrapnel, "outer": DYNAMITE.tertiary}
        for me in fight.others(target) if target.place else ():
            within = [zone for zone in radii if _metres(fight, target, me) <= radii[zone]]
            if within:
                zones[me.id] = within[0]
        return zones

    def _caught(self, fight: Violence, who: int, zone: str, table: Table) -> Violence:
        by, added = fight[self.actor], {"kill": 8, "shrapnel": 4, "outer": 0}[zone]
        down = goes_down(fight[who], Term(f"{zone} zone", added), table)
        injuries = 0 if down else 1
        if zone != "outer":
            terms = [Term("shrapnel", -2)] if zone == "shrapnel" else []
            roll = Roll(WOUNDS, fight[who], (6,), SUM, modifiers=terms, public=True)
            injuries = table.roll(roll) + total(terms)
        if injuries > 0:
            fight = injure(fight, who, by, table, injuries)
        return put_down(fight, who, by, table) if down else fight

    def resolve(self, fight: Violence, table: Table) -> Violence:
        me = fight[self.actor]
        table.tell("G6", "{} throws an explosive at {}.", me, fight[self.target])
        for who, zone in self._zones(fight).items():
            fight = self._caught(fight, who, zone, table)
        return fight.change(me.id, explosives=max(me.explosives - 1, 0))

    def stakes(self, fight: Violence) -> list[Stake[Violence]]:
        """One at a time, or the paths would multiply."""
        return [
            stake
            for who, zone in self._zones(fight).items()
            for stake in plain_stakes([fight[who]], partial(self._caught, fight, who, zone))
        ]


def moves(fight: Violence, me: Fighter) -> Iterator[Action[Violence]]:
    foes = fight.foes(me)
    for shots in range(me.most_shots, 0, -1) if me.gun != "none" else ():
        yield from (Shoot(actor=me.id, target=it.id, shots=shots) for it in foes)
    yield from (Melee(actor=me.id, target=it.id) for it in foes)
    yield from (Move(actor=me.id, to=place) for place in adjoining(fight, me))
    if me.explosives:
        yield from (Explosive(actor=me.id, target=it.id) for it in foes)
