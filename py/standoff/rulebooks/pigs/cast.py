"""Ready-made people: the sample fight and the enemy templates."""

from msgspec.structs import replace

from standoff.rulebooks.pigs.rules.state import Desperado, Firefight, Trait, piece
from standoff.sdk import lineup
from standoff.sdk.data import Role, Tale
from standoff.sdk.gear import GUNS
from standoff.sdk.scene import LAYOUTS

STORY = (
    "Captain Vidal has locked the town's rice in the chapel, and set a watch in the bell tower. "
    "You come over the wall at dusk, among the graves."
)


def person(name: str, role: Role, stats: str, gun: str, *traits: Trait) -> Desperado:
    acuity, body, will = map(int, stats)
    return Desperado(
        name=name,
        role=role,
        side="Posse" if role == "pc" else "Enemies",
        acuity=acuity,
        body=body,
        will=will,
        traits=traits,
        guns=(piece(GUNS[gun]),) if gun else (),
    )


def _shooting(name: str, dice: int) -> Trait:
    return Trait(name, dice, ("firefight",))


def _brawling(name: str, dice: int) -> Trait:
    return Trait(name, dice, ("melee",))


def _enduring(name: str, dice: int) -> Trait:
    return Trait(name, dice, ("endurance",))


def templates() -> list[Desperado]:
    return [
        person("Hired gun", "goon", "222", "Colt M1892"),
        person("Frightened conscript", "goon", "221", "Remington Rolling Block"),
        person("Constable", "goon", "223", "Krag-Jørgensen"),
        person("Estate guard", "goon", "232", "Winchester 1897"),
        person("Bolo man", "goon", "232", "", _brawling("cuts cane all day", 1)),
        person("River pirate", "goon", "322", "Webley"),
        person("Card sharp", "named", "412", "Remington derringer", _shooting("sleeve gun", 1)),
        person("Dock bruiser", "named", "143", "", _brawling("never lost a brawl", 2)),
        person("Old marksman", "named", "413", "Mauser 1893", _shooting("waits all day", 2)),
        person("Renegade captain", "named", "333", "Mauser C96", _shooting("cold as a ledger", 2)),
    ]


def sample() -> Firefight:
    pcs = [
        person(
            "Luz Amparo",
            "pc",
            "323",
            "Colt M1892",
            _shooting("draws first", 2),
            Trait("knows every road", 2),
        ),
        person(
            "Padre Simón",
            "pc",
            "224",
            "Winchester 1897",
            _enduring("will not fall", 3),
            _shooting("wrath", 1),
        ),
        person(
            "Teo Baluyot",
            "pc",
            "242",
            "Webley",
            _brawling("raised with a bolo", 3),
            _shooting("steady", 1),
        ),
        person(
            "Nena Ruiz",
            "pc",
            "422",
            "Mauser 1893",
            _shooting("hawk's eye", 2),
            Trait("smuggler", 2),
        ),
    ]
    gunman, *_, captain = templates()
    return lineup(
        Firefight(
            name="The churchyard at San Roque", scene=LAYOUTS["Churchyard"], tale=Tale(STORY)
        ),
        *(
            (replace(pc, hat=hat, place=place), 1)
            for pc, hat, place in zip(pcs, (3, 6, 7, 1), (1, 3, 3, 1), strict=True)
        ),
        (replace(captain, name="Captain Vidal", hat=8, place=2, side="Vidal's men"), 1),
        (replace(gunman, side="Vidal's men", place=6), 4),
        (replace(gunman, side="Vidal's men", place=5), 1),
    )
