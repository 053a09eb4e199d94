"""What is known of a game before it is imported."""

from msgspec import Struct

from standoff.engine.state.fight import AnyFight
from standoff.engine.state.scene import Scene

OWN = "standoff"


class Bill(Struct, frozen=True, omit_defaults=True):
    """Enough of a ready fight to show its picture."""

    name: str
    grade: str
    scene: Scene
    figures: tuple[tuple[int, bool], ...]
    """The place of each who starts there, and whether they are a PC."""


def bill_of(fight: AnyFight, grade: str = "") -> Bill:
    here = (c for c in fight.fighters() if not (c.arrives or c.awaits))
    return Bill(fight.name, grade, Scene(fight.scene.places), tuple((c.place, c.pc) for c in here))


class Listing(Struct, frozen=True, omit_defaults=True):
    key: str
    entry: str
    """As "module:name"."""
    distribution: str
    title: str = ""
    blurb: str = ""
    bills: tuple[Bill, ...] = ()
    """Its sample, and then its encounters."""
    trouble: str = ""
    """Why it cannot be used."""
    wheels: tuple[str, ...] = ()
    """The site's files that must be installed first."""
    library: str = ""
    """With wheels: the site's file of micropip, and of the standard modules that only they need."""

    @property
    def complaint(self) -> str:
        return f"The game “{self.key}”, of {self.distribution}, cannot be used. {self.trouble}"

    @property
    def own(self) -> bool:
        return self.distribution == OWN
