"""The telling chances by which house rules are compared with the book."""

from functools import cache

from msgspec.structs import replace

from standoff.rulebooks.violence.rules.blast import Blast
from standoff.rulebooks.violence.rules.melee.charge import Charge
from standoff.rulebooks.violence.rules.melee.exchange import Melee
from standoff.rulebooks.violence.rules.morale import Morale
from standoff.rulebooks.violence.rules.shooting import Shoot
from standoff.rulebooks.violence.rules.skills import Move, SkillRoll
from standoff.rulebooks.violence.rules.state import (
    SUPPRESSES,
    Aim,
    Gunfight,
    Gunhand,
    Injury,
    Skill,
    Stance,
    firearm,
)
from standoff.sdk import lineup
from standoff.sdk.gear import Blade, Gun
from standoff.sdk.house import Yardstick

DOWN = ("Down", "dead")
PISTOL = Gun("Pistol")
RIFLE = Gun("Rifle", "rifle", "rifle", working="single")
SHOTGUN = Gun("Shotgun", "shotgun", "buckshot", working="double")


def _fight(*people: Gunhand) -> Gunfight:
    fight = lineup(Gunfight().having(phase="fight", round=1), *((it, 1) for it in people))
    return fight.having(order=tuple(fight.combatants))


@cache
def yardsticks() -> list[Yardstick]:
    pc = Gunhand(name="Ada", role="pc", side="Posse", guns=(firearm(PISTOL),))
    goon = Gunhand(name="Bandit", role="goon", side="Gang", guns=pc.guns)
    hurt = (Injury(shooting=True, other=True),)
    duel, shot = _fight(pc, goon), Shoot(actor=1, target=2)
    gunman = replace(pc, guns=(firearm(PISTOL, trained=True),), injuries=hurt)
    sniper = replace(pc, guns=(firearm(RIFLE, trained=True),))
    veteran = replace(pc, training=True, experience=True, blades=(Blade("Knife"),))
    pinned = _fight(replace(goon, obscured=True, injuries=hurt), pc, pc, pc, pc)
    for shooter in pinned.others(pinned[1]):
        pinned = pinned.bind(SUPPRESSES, shooter.id, 1, 1)
    return [
        Yardstick("A pistol shot puts someone Down", duel, shot, DOWN),
        Yardstick("A pistol shot kills a PC outright", duel, Shoot(actor=2, target=1), ("dead",)),
        Yardstick(
            "An Injured gunhand's three shots put someone Down",
            _fight(gunman, goon),
            replace(shot, aim=Aim(shots=3)),
            DOWN,
        ),
        Yardstick(
            "A sniper puts someone in armor 2 Down",
            _fight(sniper, replace(goon, armor=2)),
            replace(shot, aim=Aim(range="far"), unaware=True),
            DOWN,
        ),
        Yardstick(
            "Buckshot, with advantage, puts someone in cover and armor 1 Down",
            _fight(replace(pc, guns=(firearm(SHOTGUN),)), replace(goon, armor=1)),
            replace(shot, aim=Aim(advantage=True), cover=True),
            DOWN,
        ),
        Yardstick(
            "Four pistols put someone hidden and Injured Down as they move",
            pinned,
            Move(actor=1),
            DOWN,
        ),
        Yardstick("Shrapnel puts someone Down", duel, Blast(zones=((2, "shrapnel"),)), DOWN),
        Yardstick(
            "A pointed pistol stops a charger",
            duel,
            Charge(actor=2, target=1, answer="pointed"),
            DOWN,
        ),
        Yardstick(
            "A veteran's knife puts a novice Down in one exchange",
            _fight(veteran, goon),
            Melee(actor=1, target=2),
            ("Bandit Down", "Bandit dead"),
        ),
        Yardstick(
            "An Injured brawler subdues a novice in one exchange",
            _fight(replace(veteran, blades=(), injuries=hurt), goon),
            Melee(actor=1, target=2, mine=Stance(subdue=True)),
            ("Bandit subdued",),
        ),
        Yardstick("Morale 7 breaks", duel, Morale(actor=2), ("breaks",)),
        Yardstick(
            "A skill of +1 succeeds", duel, SkillRoll(actor=1, skill=Skill("Skill")), ("success",)
        ),
    ]
