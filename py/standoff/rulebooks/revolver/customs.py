"""What a table needs in order to change Revolver: its rolls, its Action and its telling odds."""

from collections.abc import Callable
from functools import cache

from msgspec.structs import replace

from standoff.rulebooks.revolver.effort import (
    ACTION,
    FREE_MOVE,
    cannot_board,
    driving,
    ride_reaches,
)
from standoff.rulebooks.revolver.rules.attack import Attack
from standoff.rulebooks.revolver.rules.checks import CHECK, Check, MakeCheck
from standoff.rulebooks.revolver.rules.numbers import BOOK, Kind
from standoff.rulebooks.revolver.rules.state import BANDS, REACHES, Combat, Figure, HouseRules, Stat
from standoff.rulebooks.revolver.rules.weapons import arms_of, kind_of, weapons_in
from standoff.sdk import Table, lineup
from standoff.sdk.gear import STOCK
from standoff.sdk.house import Customs, Edged, Effort, Yardstick

RANGES: dict[str, str] = {slug: f"at {BANDS[it]} range" for slug, it in REACHES.items()}
EDGED = {
    "damage": Edged("to damage", dice=False, ranges=RANGES, by_weapon=True),
    "check": Edged("to the stat in any Check", dice=False),
    "to_hit": Edged("to the stat in a Check to hit", dice=False, ranges=RANGES, by_weapon=True),
    "gambit": Edged("to the stat in a Gambit", dice=False, ranges=RANGES, by_weapon=True),
    "initiative": Edged("to Mind for initiative", dice=False),
    "grapple": Edged("to Brawn in a grapple or shove", dice=False),
    "critical": Edged("to Brawn against Critical Damage", dice=False),
}
TESTS: dict[str, Stat] = {"brawn": "Brawn", "agility": "Agility", "mind": "Mind"}


def _passes(fight: Combat, me: Figure, test: str, modifier: int, table: Table) -> bool:
    return Check(TESTS[test], -modifier).passed(me, CHECK, fight.house, table)


def _duel(kind: Kind, grit: int, *, on_a_pc: bool = False) -> Combat:
    weapons = [it for it in weapons_in(STOCK).values() if kind_of(it) == kind]
    me = Figure(name="One", side="Ours", mind=12, weapons=tuple(weapons[:1]))
    foe = Figure(name="Other", role="pc" if on_a_pc else "goon", grit=grit, brawn=12)
    return lineup(Combat(), (me, 1), (foe, 1))


def _shot_at(feet: int) -> Callable[[Combat], Attack]:
    """With the Check that R8 suggests, if it is beyond Range."""

    def shot(fight: Combat) -> Attack:
        blow = Attack(actor=1, target=2, feet=feet)
        return replace(blow, to_hit=Check("Agility")) if blow.beyond_range(fight) else blow

    return shot


@cache
def yardsticks() -> tuple[Yardstick, ...]:
    blow = Attack(actor=1, target=2)
    pistol = _duel("pistol", 4)

    def kills(
        what: str, kind: Kind, grit: int, action: Attack | Callable[[Combat], Attack] = blow
    ) -> Yardstick:
        return Yardstick(
            f"{what} kills an enemy with {grit} Grit", _duel(kind, grit), action, ["dead"]
        )

    def passes(what: str, difficulty: Callable[[HouseRules], int]) -> Yardstick:
        def check(fight: Combat) -> MakeCheck:
            return MakeCheck(actor=1, check=Check("Mind", difficulty(fight.house)))

        return Yardstick(f"A {what} Check against 12 passes", pistol, check, ["success"])

    return (
        kills(f"A pistol at {BOOK.nearby_feet} ft", "pistol", 4, _shot_at(BOOK.nearby_feet)),
        kills("An Impaired shotgun", "shotgun", 2, replace(blow, impaired=True)),
        kills("A Boosted knife", "knife", 7, replace(blow, boosted=True)),
        Yardstick(
            "A rifle gives Critical Damage at 3 Grit and 12 Brawn",
            _duel("rifle", 3, on_a_pc=True),
            _shot_at(BOOK.far_feet),
            ["Critical Damage", "dead"],
        ),
        Yardstick(
            "A Nonlethal axe knocks out an enemy with 3 Grit",
            _duel("axe", 3),
            replace(blow, nonlethal=True),
            ["knocked out"],
        ),
        passes("hard", lambda house: house.hard),
        passes("very hard", lambda house: house.very_hard),
        kills("A derringer at 35 ft", "derringer", 3, _shot_at(35)),
        kills("A buffalo rifle at 100 ft", "buffalo_rifle", 6, _shot_at(100)),
        kills("A rifle at 100 ft", "rifle", 4, _shot_at(100)),
        kills("A punch", "fists", 3),
    )


def remarks(me: Figure, house: HouseRules) -> list[str]:
    """The sheet shows a weapon as it is stored, so this says where the house differs."""
    return [
        f"By the house rules, {now.name} deals {now.dice}d{now.die}, out to {BANDS[now.range]}."
        for stored, now in zip(me.arms, arms_of(me, house), strict=True)
        if stored != now
    ]


CUSTOMS = Customs[Combat, Figure](
    edged=EDGED,
    effort=Effort(
        action=ACTION,
        move=FREE_MOVE,
        driving=driving,
        ride_reaches=ride_reaches,
        cannot_board=cannot_board,
        keeping_down=None,
        tests={slug: f"{stat} Check" for slug, stat in TESTS.items()},
        passes=_passes,
    ),
    yardsticks=yardsticks,
    remarks=remarks,
)
