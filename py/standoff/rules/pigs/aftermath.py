"""P18–P21: after the fight."""

from collections import Counter
from collections.abc import Callable

from msgspec.structs import replace

from standoff.engine.action import Action
from standoff.engine.card import Fate
from standoff.engine.dice import Roll
from standoff.engine.readings import ACE, SUM, AtLeast, Faces, Reading
from standoff.engine.stake import Rolled, Stake
from standoff.engine.table import Table
from standoff.engine.words import notation
from standoff.rules.pigs.state import Desperado, Firefight, Status
from standoff.rules.pigs.testing import endure

MORTAL = 17
HEALS = AtLeast(9, ACE, yes="Mends in a few days", no="Two weeks or more in bed")
NO_SHOCK = AtLeast(10, ACE, yes="No shock", no="Shock and infection")
ENDS: dict[Status, str] = {"dead": "Dead", "dying": "Dying"}


class Place(Reading[str], frozen=True):
    places: tuple[str, ...]
    """Those that are possible, out of the ten of the table."""
    table: tuple[str, ...]

    def read(self, faces: Faces) -> str:
        return self.places[faces[0] - 1]

    def weigh(self, sides: tuple[int, ...]) -> dict[str, int]:
        return Counter(self.places)

    def asks(self) -> str:
        rows = (
            f"{at} {it if it in self.places else 'again'}" for at, it in enumerate(self.table, 1)
        )
        return f"Roll a d10: {', '.join(rows)}."


def banked_dice(me: Desperado) -> tuple[int, ...]:
    return tuple(sorted([sides for banked in me.banked for sides in banked.sides]))


def is_mortal(fight: Firefight, me: Desperado, table: Table) -> bool:
    """P18."""
    reading = AtLeast(
        MORTAL, ACE if fight.house.two_highest else SUM, 0, "Dying or dead", "Injured"
    )
    return table.roll(Roll("P18", "damage roll", me, banked_dice(me), reading, public=True))


def _places(fight: Firefight, me: Desperado, mortal: bool, table: Table) -> list[str]:
    """P21."""
    places = fight.house.places
    if not mortal:
        places = tuple(place for place in places if place.casefold() != "head") or places
    roll = Roll(
        "P21",
        "where the bullet struck",
        me,
        (len(places),),
        Place(places, fight.house.places),
        public=True,
    )
    return [f"shot in the {table.roll(roll)}" for it in me.banked if it.cause == "gunshot"]


def roll_damage(fight: Firefight, me: Desperado, table: Table) -> Desperado:
    mortal, status, wounds = is_mortal(fight, me, table), me.status, ["injured"]
    if mortal:
        status = table.choose("P18", f"Is {me.name} dying or dead?", ENDS, "dead")
    if fight.house.injury_rules and table.watched:
        was_shot = any(it.cause == "gunshot" for it in me.banked)
        shock = was_shot and not mortal and not endure(table, "P20", "shock", me, NO_SHOCK)
        wounds = (_places(fight, me, mortal, table) or wounds) + ["shock and infection"] * shock
    return replace(me, status=status, banked=(), wounds=(*me.wounds, *wounds), recovery="")


def owes_damage(me: Desperado) -> bool:
    return bool(me.banked) and me.status != "dead"


def roll_all_damage(fight: Firefight, table: Table) -> Firefight:
    for me in fight.combatants.values():
        if owes_damage(me):
            fight = fight.put(roll_damage(fight, me, table))
    return fight


def death_stake(me: Desperado, first: Callable[[Table], Firefight]) -> Stake[Firefight]:
    """The damage roll, if the fight ended after `first`."""

    def play(table: Table) -> Firefight:
        fight = first(table)
        return fight.put(roll_damage(fight, fight[me.id], table))

    def judge(after: Firefight, rolled: Rolled) -> str:
        if "P18" not in rolled:
            return ""
        return "dying or dead" if after[me.id].status in ENDS else "lives"

    return Stake(f"{me.name}'s banked damage", ("lives", "dying or dead"), play, judge)


class DamageRoll(Action[Firefight], frozen=True):
    timing = "free"

    def label(self, fight: Firefight) -> str:
        return "Banked damage is rolled"

    def resolve(self, fight: Firefight, table: Table) -> Firefight:
        return roll_all_damage(fight, table)

    def stakes(self, fight: Firefight) -> list[Stake[Firefight]]:
        owing = filter(owes_damage, fight.combatants.values())
        return [death_stake(me, lambda table: fight) for me in owing]


class Treat(Action[Firefight], frozen=True):
    """P19."""

    timing = "free"

    def label(self, fight: Firefight) -> str:
        return f"{fight[self.actor].name} is treated"

    def resolve(self, fight: Firefight, table: Table) -> Firefight:
        me = fight[self.actor]
        recovery = HEALS.word(endure(table, "P19", "healing", me, HEALS))
        status = "down" if me.status == "dying" else me.status
        return fight.change(me.id, status=status, recovery=recovery)

    def stakes(self, fight: Firefight) -> list[Stake[Firefight]]:
        def judge(after: Firefight, rolled: Rolled) -> str:
            return "a few days" if rolled["P19"] else "two weeks or more"

        outcomes = ("a few days", "two weeks or more")
        return [Stake("Healing", outcomes, lambda table: self.resolve(fight, table), judge)]


def care(fight: Firefight) -> list[tuple[str, Action[Firefight]]]:
    everyone = fight.combatants.values()
    if any(map(owes_damage, everyone)):
        return [("Roll the banked damage", DamageRoll())]
    patients = (c for c in everyone if c.wounds and not c.recovery and c.status != "dead")
    return [("See a doctor", Treat(actor=c.id)) for c in patients]


def fate(fight: Firefight, me: Desperado) -> Fate:
    if me.status == "dead":
        return Fate("dead")
    banked = f"banked {notation(banked_dice(me))}" if me.banked else ""
    doctor = me.recovery or ("needs a doctor" if me.wounds else "")
    words = "; ".join(filter(None, ["fled" * (me.status == "fled"), banked, *me.wounds, doctor]))
    if me.status == "dying" or me.status == "down":
        return Fate(me.status, words)
    return Fate("hurt" if me.banked or me.wounds else "unhurt", words)


def between_fights(me: Desperado) -> Desperado:
    me = me.reset("ace", "pool", "held", "cover_dice", "aimed", "gun", "suppressing_gun")
    me = me.reset("exposed", "declares_melee", "shot", "shaken")
    return me if me.status in ENDS else me.reset("status")


def healed(me: Desperado) -> Desperado:
    guns = tuple(replace(gun, loaded=gun.gun.capacity) for gun in me.guns)
    return replace(me, status="standing", banked=(), wounds=(), recovery="", guns=guns)
