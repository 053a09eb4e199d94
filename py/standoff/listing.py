"""What is known of a game before it is imported."""

from msgspec import Struct

OWN = "standoff"


class Listing(Struct, frozen=True, omit_defaults=True):
    key: str
    entry: str
    """As "module:name"."""
    distribution: str
    title: str = ""
    blurb: str = ""
    has_encounters: bool = False
    has_round: bool = False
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
