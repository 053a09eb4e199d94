"""Names as they stand in a sentence."""

from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.scene import Place
from standoff.engine.state.terrain import suggested

ADVERBS = (
    "behind",
    "under",
    "inside",
    "outside",
    "upstairs",
    "downstairs",
    "out",
    "up",
    "down",
    "trackside",
)
"""A name that starts with one takes no "the" and no "to"."""
ON = ("roof", "balcony", "ridge", "tracks", "highway", "street")
AMONG = ("brush", "wall", "graves", "rocks")
AT = ("ground", "yard", "bar", "wall", "graves", "rocks")


def _first_word(name: str) -> str:
    return name.partition(" ")[0].casefold()


def the(name: str) -> str:
    """Of a weapon or a group, whose capitals are its own."""
    if _first_word(name) == "the":
        return f"the{name[3:]}"
    return name if "'" in name or "’" in name else f"the {name}"


def the_place(name: str) -> str:
    """A second capital, an owner, or one word that is no kind of place marks a proper name."""
    lowered = name[:1].lower() + name[1:]
    if _first_word(name) in ADVERBS:
        return lowered
    if any(letter.isdigit() for letter in name):
        return name
    if lowered.startswith(("a ", "an ")):
        return lowered
    if lowered.startswith(("water's ", "river's ", "cliff's ")):
        return f"the {lowered}"
    if lowered.startswith("the "):
        return lowered
    proper = name[1:] != name[1:].lower() or "'" in name or "’" in name
    common = " " in name or name.endswith("s") or suggested(name)
    return f"the {lowered}" if common and not proper else name


def towards(name: str, preposition: str = "to") -> str:
    place = the_place(name)
    return place if _first_word(name) in ADVERBS else f"{preposition} {place}"


def whence(fight: AnyFight, me: Combatant) -> str:
    """With a space before it, or nothing in a fight with no places."""
    return f" from {the_place(fight.scene[me.place].name)}" if me.place else ""


def _preposition(place: Place) -> str:
    if place.name.casefold().endswith(("yard", "lot")):
        return "in"
    if place.name.casefold().endswith("block"):
        return "at"
    if place.looks in AMONG and place.name.endswith("s"):
        return "among"
    if place.looks in ON:
        return "on"
    return "at" if place.looks in AT else "in"


def within(fight: AnyFight, place: int) -> str:
    """As " on the roof", or nothing in a fight with no places."""
    if not place:
        return ""
    return f" {towards(fight.scene[place].name, _preposition(fight.scene[place]))}"
