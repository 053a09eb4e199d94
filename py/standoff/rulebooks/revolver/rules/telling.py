"""How attacks and moves are put, to be read aloud."""

from standoff.rulebooks.revolver.rules.state import FISTS, Combat, Figure, Weapon
from standoff.sdk import Table
from standoff.sdk.words import the_place

Ways = tuple[str, ...]

NO_MAKER = ("coach", "derringer", "hunting", "pistol", "revolver", "rifle", "scoped", "shotgun")

FIRES = (
    "{0} fires {1}{2}.",
    "{0} sends a shot{2} with {1}.",
    "{0} opens up with {1}{2}.",
    "{0} levels {1}{2}, and fires.",
    "{0} gets off a shot with {1}{2}.",
)
STRIKES = (
    "{0} {2}strikes with {1}.",
    "{0} {2}lashes out with {1}.",
    "{0} {2}lays in with {1}.",
)
OF_THE_BODY: dict[str, Ways] = {
    FISTS.name: ("{0} {2}throws a punch.", "{0} {2}swings a fist.", "{0} {2}hits out, barehanded."),
    "Bite": (
        "{0} {2}snaps, snarling.",
        "{0} {2}lunges, jaws wide.",
        "{0} {2}springs, teeth bared.",
    ),
    "Claws": (
        "{0} {2}swipes with a paw.",
        "{0} {2}lashes out, claws bared.",
        "{0} {2}rears up to strike.",
    ),
}
HITS = (
    "{3} takes {1} Grit from {0}.",
    "{3} catches {0}{2}: {1} Grit.",
    "{0} loses {1} Grit, and stays up.",
    "{3} finds {0}{2}, for {1} Grit.",
)
GRAZES = (
    "{3} barely finds {0}{2}: {1} Grit.",
    "{3} only grazes {0}, for {1} Grit.",
    "{0} gets off lightly, and loses {1} Grit.",
    "{3} rattles {0}, but takes only {1} Grit.",
    "It is a near thing for {0}: {1} Grit.",
)
MISSES = ("{1} goes wide of {0}.", "{1} misses {0}.", "{1} never touches {0}.")
DIES = (
    "{} falls dead.",
    "{} is killed outright.",
    "{} drops, and does not get up.",
    "That is the end of {}.",
)
LIES_STILL = ("{} drops, dead once more.", "{} falls, and lies still.", "{} goes down for good.")
WALKS = ("{} moves to {}.", "{} crosses to {}.", "{} slips over to {}.", "{} goes on to {}.")
RUNS = ("{} runs to {}.", "{} dashes to {}.", "{} sprints to {}.")
SETS_OFF = ("{} heads for {}.", "{} is on the way to {}.", "{} runs for {}, with some way to go.")
HIDES = ("{} hides{}.", "{} ducks out of sight{}.", "{} goes to ground{}.")


def _weapon(arm: Weapon) -> str:
    """A maker's name keeps its capital."""
    name = arm.name or "weapon"
    common = arm.melee or name.partition(" ")[0].lower() in NO_MAKER
    return f"the {name.lower() if common and name[1:] == name[1:].lower() else name}"


def what_lands(arm: Weapon) -> str:
    if not arm.melee:
        return "The shot"
    return "The bite" if arm.name == "Bite" else "The blow"


def tell_attack(fight: Combat, me: Figure, arm: Weapon, closing: bool, table: Table) -> None:
    """It names no target, so that it is told even if they are unseen."""
    if arm.melee:
        ways = OF_THE_BODY.get(arm.name, STRIKES)
        table.narrate("R8", ways, me, _weapon(arm), "closes in and " if closing else "")
    else:
        place = f" from {the_place(fight.scene[me.place].name)}" if me.place else ""
        table.narrate("R8", FIRES, me, _weapon(arm), place)


def death_of(me: Figure) -> Ways:
    return LIES_STILL if me.shape == "undead" else DIES
