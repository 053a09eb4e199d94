"""Names as they stand in a sentence."""

from standoff.rulebooks.violence.rules.state import Gunfight, Gunhand

ADVERBS = ("behind", "under", "inside", "outside", "upstairs", "downstairs", "out", "up", "down")
"""A name that starts with one takes no "the" and no "to"."""


def _first_word(name: str) -> str:
    return name.partition(" ")[0].casefold()


def the(name: str) -> str:
    """Of a weapon or a group, whose capitals are its own."""
    if _first_word(name) == "the":
        return f"the{name[3:]}"
    return name if "'" in name or "’" in name else f"the {name}"


def the_place(name: str) -> str:
    """A capital after the first, or an owner, marks a proper name."""
    lowered = name[:1].lower() + name[1:]
    if _first_word(name) in ADVERBS:
        return lowered
    proper = name[1:] != name[1:].lower() or "'" in name or "’" in name
    return the(name if proper else lowered)


def towards(name: str, preposition: str = "to") -> str:
    place = the_place(name)
    return place if _first_word(name) in ADVERBS else f"{preposition} {place}"


def whence(fight: Gunfight, me: Gunhand) -> str:
    """With a space before it, or nothing in a fight with no places."""
    return f" from {the_place(fight.scene[me.place].name)}" if me.place else ""
