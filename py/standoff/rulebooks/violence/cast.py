"""Ready-made people: the sample fight and the enemy templates."""

from msgspec.structs import replace

from standoff.rulebooks.violence.rules.blast import Blast
from standoff.rulebooks.violence.rules.melee.charge import Charge
from standoff.rulebooks.violence.rules.state import SUPPRESSES, Gunfight, Gunhand, Skill, firearm
from standoff.sdk import lineup
from standoff.sdk.data import Role, Tale
from standoff.sdk.dice import Stake
from standoff.sdk.gear import BLADES, GUNS, STOCK
from standoff.sdk.scene import LAYOUTS

STORY = (
    "Silas Crow came to Dry Fork for the mine's payroll, and found four people in his way. "
    "The street has emptied, and a shutter bangs in the wind."
)
COLT = "Colt Single Action Army"


def person(name: str, role: Role, *weapons: str, trained: bool = True) -> Gunhand:
    return Gunhand(
        name=name,
        role=role,
        side="Posse" if role == "pc" else "Enemies",
        guns=tuple(firearm(GUNS[it], trained) for it in weapons if it in GUNS),
        blades=tuple(BLADES[it] for it in weapons if it not in GUNS),
    )


def templates() -> list[Gunhand]:
    dynamite = STOCK.explosives[:1] * 2
    return [
        replace(person("Bandit", "goon", COLT, "Knife", trained=False), morale=6),
        replace(person("Drunk cowhand", "goon", "Schofield", trained=False), morale=4),
        replace(person("Deputy", "goon", "Winchester 1873", COLT), training=True),
        replace(person("Stage guard", "goon", "Coach gun"), morale=6),
        replace(person("Saloon bruiser", "goon"), experience=True, morale=5),
        replace(
            person("Infantryman", "goon", "Krag-Jørgensen", "Fixed bayonet"),
            training=True,
            morale=8,
        ),
        replace(person("Powder man", "goon", "Webley", trained=False), explosives=dynamite),
        replace(person("Maxim gunner", "goon", "Maxim"), morale=8),
        replace(person("Hide hunter", "named", "Sharps", "Knife"), experience=True),
        replace(
            person("Gang boss", "named", "Schofield", "Saber"),
            leader=True,
            armor=1,
            experience=True,
            morale=8,
        ),
    ]


def sample() -> Gunfight:
    ada = person("Ada Quill", "pc", "Winchester 1873", "Knife")
    ben = person("Ben Tallow", "pc", COLT, "Coach gun")
    cruz = person("Inez Cruz", "pc", "Mauser 1893", "Bolo")
    doc = person("Doc Marrow", "pc", "Schofield", trained=False)
    bandit, *_, boss = templates()
    return lineup(
        Gunfight(name="Trouble at Dry Fork", scene=LAYOUTS["Street"], tale=Tale(STORY)),
        (replace(ada, hat=1, place=2, experience=True, skills=(Skill("Tracking", 2),)), 1),
        (replace(ben, hat=2, place=4, armor=1, training=True, experience=True), 1),
        (replace(cruz, hat=3, place=4, training=True, explosives=STOCK.explosives[:1]), 1),
        (replace(doc, hat=4, place=1, skills=(Skill("Medicine", 2), Skill("Cards", 1))), 1),
        (replace(boss, name="Silas Crow", hat=5, place=6, side="Crow gang", morale=7), 1),
        (replace(bandit, side="Crow gang", morale=7, place=6), 3),
        (replace(bandit, side="Crow gang", morale=7, place=5), 2),
    )


def rehearsal() -> list[Stake[Gunfight]]:
    fight = sample().change(2, armor=3)
    for shooter in fight.others(fight[2]):
        fight = fight.bind(SUPPRESSES, shooter.id, 2, 1)
    blast = Blast(zones=((2, "shrapnel"), (6, "shrapnel")))
    return [*Charge(actor=2, target=6, answer="pointed").stakes(fight), *blast.stakes(fight)]
