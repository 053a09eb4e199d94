"""Ready-made people: the sample fight and the enemy templates."""

from msgspec.structs import replace

from standoff.rulebooks.revolver.rules.holds import Grapple
from standoff.rulebooks.revolver.rules.state import NEARBY, Combat, Figure, Weapon
from standoff.rulebooks.revolver.rules.weapons import weapons_in
from standoff.sdk import lineup
from standoff.sdk.data import Role, Tale
from standoff.sdk.dice import Stake
from standoff.sdk.gear import STOCK
from standoff.sdk.scene import Place, Scene

STORY = (
    "The wagon went over at the water's edge, and that was no accident. "
    "Mad Odessa sits her horse under the hanging tree, and her riders are already in the ford."
)
BEASTLY = {"Bite": Weapon("Bite", 6, 5, True), "Claws": Weapon("Claws", 10, 5, True)}


FORD = Scene(
    (
        Place(1, "Overturned wagon", y=2, width=2, cover=True),
        Place(2, "Reeds", x=2, y=2, obscured=True),
        Place(3, "The ford", y=1, width=3),
        Place(4, "Hanging tree", x=2, cover=True),
        Place(5, "Far bank", width=2),
    ),
    scale=NEARBY // 2,
)


def person(name: str, role: Role, scores: tuple[int, int, int, int], *weapons: str) -> Figure:
    brawn, agility, mind, grit = scores
    known = weapons_in(STOCK) | BEASTLY
    return Figure(
        name=name,
        role=role,
        side="Posse" if role == "pc" else "Enemies",
        brawn=brawn,
        agility=agility,
        mind=mind,
        grit=grit,
        weapons=tuple(known[weapon] for weapon in weapons),
    )


def templates() -> list[Figure]:
    return [
        person("Rustler", "goon", (10, 10, 8, 3), "Schofield"),
        person("Claim jumper", "goon", (11, 9, 8, 3), "Coach gun"),
        person("Train robber", "goon", (10, 12, 10, 5), "Winchester 1873", "Knife"),
        person("Company detective", "goon", (10, 11, 13, 6), "Webley"),
        person("Tent preacher", "goon", (8, 9, 14, 3), "Remington derringer"),
        person("Starving wolf", "goon", (9, 14, 6, 3), "Bite"),
        person("Risen miner", "goon", (14, 6, 3, 7), "Axe"),
        person("Ridge sniper", "named", (9, 14, 12, 5), "Sharps"),
        person("Grizzly", "named", (17, 9, 5, 14), "Claws"),
        person("Outlaw queen", "named", (11, 15, 13, 7), "Colt Single Action Army", "Saber"),
    ]


def sample() -> Combat:
    rustler, *_, queen = templates()
    return lineup(
        Combat(name="The ford at Gallows Creek", scene=FORD, tale=Tale(STORY)),
        (
            replace(
                person("June Harlow", "pc", (10, 14, 12, 6), "Winchester 1873", "Knife"),
                hat=1,
                place=1,
            ),
            1,
        ),
        (replace(person("Big Amos", "pc", (15, 9, 9, 8), "Coach gun", "Axe"), hat=7, place=1), 1),
        (replace(person("Sister Wren", "pc", (9, 11, 15, 5), "Schofield"), hat=6, place=2), 1),
        (
            replace(
                person("Eli Stroud", "pc", (12, 12, 10, 6), "Colt Single Action Army", "Saber"),
                hat=2,
                place=2,
            ),
            1,
        ),
        (replace(rustler, side="Odessa's riders", place=3), 2),
        (replace(rustler, side="Odessa's riders", place=5), 3),
        (replace(queen, name="Mad Odessa", side="Odessa's riders", hat=5, place=4), 1),
    )


def rehearsal() -> list[Stake[Combat]]:
    return Grapple(actor=1, target=2).stakes(sample())
