"""Finding games among Python distributions. The browser is given the result, and not this."""

import re
from collections.abc import Iterable
from importlib.metadata import Distribution, entry_points

from msgspec.structs import replace
from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from standoff.listing import OWN, Listing
from standoff.version import VERSION

GROUP = "standoff.games"
KEY = re.compile("[a-z][a-z0-9]{0,15}")
"""It begins the ids of a game's templates and sample characters."""


def _too_new(distribution: Distribution) -> str:
    try:
        needs = [Requirement(it) for it in distribution.requires or ()]
    except InvalidRequirement as error:
        return f"Its requirements cannot be read: {error}"
    for need in needs:
        if canonicalize_name(need.name) == OWN and VERSION not in need.specifier:
            return f"It needs Standoff {need.specifier}, and this is {VERSION}."
    return ""


def listings_in(distribution: Distribution) -> list[Listing]:
    name, trouble = canonicalize_name(distribution.name), _too_new(distribution)
    points = distribution.entry_points.select(group=GROUP)
    return [Listing(it.name, it.value, name, trouble=trouble) for it in points]


def with_keys_settled(listings: Iterable[Listing]) -> list[Listing]:
    """Standoff's own keep theirs, and of two others the one that came first."""
    owners: dict[str, str] = {}
    settled = []
    for it in sorted(listings, key=lambda it: not it.own):
        trouble = it.trouble
        if not KEY.fullmatch(it.key):
            trouble = "A key is up to 16 small letters and digits, and starts with a letter."
        elif owners.setdefault(it.key, it.distribution) != it.distribution:
            trouble = f"Its key is taken by {owners[it.key]}."
        settled.append(replace(it, trouble=trouble))
    return settled


def installed() -> list[Listing]:
    having_games = {it.dist.name: it.dist for it in entry_points(group=GROUP) if it.dist}
    in_order = (having_games[name] for name in sorted(having_games))
    return with_keys_settled(it for one in in_order for it in listings_in(one))
