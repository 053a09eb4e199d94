"""What befalls someone. These lines name nobody else, so they stand when the doer is unseen."""

from typing import NamedTuple

from msgspec.structs import replace

from standoff.rulebooks.violence.rules.state import Gunhand
from standoff.rulebooks.violence.rules.tables import Wound
from standoff.sdk import Ending
from standoff.sdk.turns import Outcome


class Cause(NamedTuple):
    """How harm of one kind is told."""

    hurt: tuple[str, ...]
    down: tuple[str, ...]
    dead: tuple[str, ...]
    quiet: bool = False
    """The caller sums it up."""
    blast: bool = False

    def summed_up(self) -> "Cause":
        return self._replace(quiet=True)

    def outcome(self, ending: Ending, whom: Gunhand, by: Gunhand | None) -> Outcome:
        return replace(ending(whom, by), quiet=self.quiet, shown="blast" if self.blast else "")


BULLET = Cause(
    hurt=(
        "{} is hit, but stays up.",
        "{} takes a bullet, and is still standing.",
        "A bullet finds {}, who keeps going.",
        "{} is wounded, but not stopped.",
    ),
    down=("{} is hit, and falls.", "A bullet brings {} down.", "{} takes a bullet, and goes down."),
    dead=(
        "{} falls dead.",
        "{} is hit, and does not get up again.",
        "{} is shot dead.",
        "A bullet kills {} on the spot.",
    ),
)
BLOW = Cause(
    hurt=("{} is hurt.", "It leaves {} hurt.", "{} comes out of it hurt."),
    down=("{} goes down.", "{} falls.", "It puts {} down."),
    dead=("{} falls dead.", "It is the end of {}.", "{} does not survive it."),
)
BLAST = Cause(
    hurt=("{} is hurt by the blast.",),
    down=("The blast brings {} down.",),
    dead=("The blast kills {}.",),
    quiet=True,
    blast=True,
)

MISSES = (
    "The {1} wide of {0}.",
    "{} is not hit.",
    "The lead flies past {}.",
    "{} comes through untouched.",
)

WOUNDS = {
    "head, grazed": "It only grazed the head",
    "head": "The wound is to the head",
    "arm severed": "An arm is gone",
    "torso, fatal": "The wound is deep in the body",
    "leg": "The wound is in the leg",
    "leg, foot lost or worse": "It will cost a foot, or more",
    "arm": "The wound is in the arm",
    "torso, not vital": "The wound is in the side",
}
OUTLOOKS = {
    "dead": ("{1}, and {0} is dead.", "{1}: no doctor can help {0}.", "{1}, and it kills {0}."),
    "stable": ("{1}, and {0} will live.",),
    "dying": (
        "{1}, and {0} has {2} to find a doctor.",
        "{1}: untended, {0} has {2} to live.",
        "{1}, and {0} needs help within {2}.",
    ),
}


def wound_words(wound: Wound) -> str:
    """A table's own wounds are given as they wrote them."""
    return WOUNDS.get(wound.words, f"The wound ({wound.words}) is plain to see")


def wound_title(words: str) -> str:
    """The book names some wounds by their place alone, which says too little on a plate."""
    return f"{words} wound" if words in ("head", "arm", "leg") else words
