"""Small pieces of wording."""

from standoff.engine.saying.places import the, the_place, towards, whence, within
from standoff.engine.words import DAY, HOUR, duration, listed, notation, plural, signed

__all__ = [
    "DAY",
    "HOUR",
    "duration",
    "listed",
    "notation",
    "plural",
    "signed",
    "the",
    "the_place",
    "towards",
    "whence",
    "within",
]
