"""What is measured, and how much of it is allowed."""

from typing import Literal, NamedTuple

Unit = Literal["stock", "ratio", "MB"]
"""A time is given as a share of the stock page's start-up."""


class Limit(NamedTuple):
    title: str
    unit: Unit
    must: float
    aim: float = 0


class Reading(NamedTuple):
    row: str
    value: float
    """Of a time, in milliseconds."""
    case: str = ""


LIMITS = {
    "reload": Limit("Return visit by reload", "stock", 0.31, 0.24),
    "new tab": Limit("Return visit in a new tab", "stock", 0.38, 0.24),
    "last view": Limit("Last view visible", "stock", 0.15, 0.05),
    "tap": Limit("A tap on the map, 95th percentile", "stock", 0.008, 0.003),
    "odds": Limit("Slowest odds, with edges", "stock", 0.009, 0.003),
    "squad": Limit("A squad of twelve, without its pauses", "stock", 0.04, 0.01),
    "runs": Limit("1,000 runs of a fixed sample", "stock", 0.30, 0.10),
    "verdict": Limit("Largest encounter: first verdict", "stock", 0.15, 0.05),
    "balanced": Limit("Largest encounter: balanced", "stock", 2.0, 0.5),
    "outside": Limit("First opening of an outside game in a visit", "stock", 0.25, 0.10),
    "full": Limit("Slowest tap with storage full", "stock", 0.10, 0.02),
    "facts": Limit("A character with 1,000 facts, over a new one", "ratio", 1.5, 1.1),
    "people": Limit("A roster of 200 people, over 20", "ratio", 10, 5),
    "seat": Limit("A seat's tap, over a local one", "ratio", 3),
    "six seats": Limit("The referee's tap, six seats over none", "ratio", 1.3),
    "download": Limit("Download at Brotli quality 5, everything in", "MB", 6.5, 5),
}
