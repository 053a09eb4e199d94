"""Violence, by Luke Gearing, in its edition of spring 2021. He has since overhauled it."""

from msgspec.structs import replace

from standoff.sdk import Aftermath, Game, Secrets, lineup, rule
from standoff.sdk.gear import Blade, Gun
from standoff.sdk.gear import Explosive as Charge
from standoff.sdk.scene import LAYOUTS
from standoff.sdk.tactics import Tactics
from standoff_gearing import harm
from standoff_gearing.actions import Explosive, Melee, Move, Shoot, moves
from standoff_gearing.initiative import Start
from standoff_gearing.people import Fighter, Violence

REFERENCE = (
    rule(
        "G1",
        "Initiative",
        text="Every person or group throws a d20 each round, and the highest starts.",
        ruling="PCs win ties.",
    ),
    rule(
        "G2",
        "Shooting",
        text="Throw a d20 for 16 or more, or the lower of two against cover. Add 1 for "
        "every shot past the first.",
        stand_in="Training and surprise are worth 2 each. The sheet caps the shots.",
    ),
    rule(
        "G3",
        "Bullets",
        text="A die says how many of the shots struck. Each is checked alone.",
        ruling="Any number from one to all is as likely, and checks stop at Down.",
    ),
    rule(
        "G4",
        "Being shot",
        text="Throw a d20, with 2 for each earlier Injury, 2 for a pistol, 4 for a rifle, "
        "and 5 for a close shotgun or 2 at medium range. Ten or more is Down, and less is an "
        "Injury.",
        ruling="Close range ends at 50 m, medium at 300 m and far at 600 m.",
    ),
    rule(
        "G5",
        "Melee",
        text="Both throw a d12, with any modifier. The lower is Injured and Down. The higher "
        "is Injured too unless 7 ahead, and Down too unless 5 ahead.",
    ),
    rule(
        "G6",
        "Explosives",
        text="Everyone in the blast is as if shot. The kill zone adds 8 and deals 1d6 "
        "Injuries, the shrapnel zone 4 and 1d6−2, and the outer zone nothing.",
        ruling="Nothing is rolled to hit, and these Injuries count only after the roll. It can "
        "be thrown to close range.",
        stand_in="The zones reach 2, 5 and 15 m.",
    ),
    rule(
        "G7",
        "Afterwards",
        text="Whoever is Down throws a d20, with 2 for each Injury. Ten or more is death. On "
        "less they live only if they get medical attention.",
    ),
)


def templates() -> list[Fighter]:
    return [
        Fighter(name="Thug"),
        Fighter(name="Rifleman", gun="rifle", most_shots=1, trained=True),
        Fighter(name="Doorman", gun="shotgun", most_shots=2),
        Fighter(name="Brawler", gun="none", melee_modifier=2),
    ]


def sample() -> Violence:
    thug, rifleman, *_ = templates()
    pc = Fighter(name="Marta", role="pc", side="Posse", trained=True, place=1)
    return lineup(
        Violence(name="A short, bad morning", scene=LAYOUTS["Street"]),
        (pc, 1),
        (replace(pc, name="Joss", gun="shotgun", most_shots=2, explosives=1, place=4), 1),
        (replace(pc, name="Wen", gun="rifle", most_shots=1, place=2), 1),
        (replace(thug, place=5), 3),
        (rifleman, 1),
    )


def armed(me: Fighter, weapon: Gun | Blade | Charge) -> Fighter | None:
    if isinstance(weapon, Gun):
        return replace(
            me, gun={"handgun": "pistol", "shotgun": "shotgun"}.get(weapon.kind, "rifle")
        )
    return replace(me, explosives=me.explosives + 1) if isinstance(weapon, Charge) else None


GAME = Game[Violence, Fighter](
    title="Violence, first edition",
    blurb="Luke Gearing's d20 original of spring 2021, which he has since overhauled.",
    credit="Violence is by Luke Gearing (lukegearing.blot.im/violence). This is its short edition "
    "of spring 2021. He overhauled it in November 2024, and that text could not be had whole.",
    reference=REFERENCE,
    fight=Violence,
    combatant=Fighter,
    actions=(Shoot, Melee, Move, Explosive, harm.Afterwards, harm.Attention),
    moves=moves,
    start=Start(),
    templates=templates,
    sample=sample,
    armed=armed,
    secrets=Secrets(
        open_fields=lambda fight: ("gun", "injuries", "in_cover"),
        open_rolls=("G3", "G4", "G6", "G7"),
    ),
    aftermath=Aftermath(fate=harm.fate, care=harm.care, between_fights=harm.between_fights),
    tactics=Tactics(conclude=harm.conclude),
)
