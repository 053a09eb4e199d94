"""The rules as the reference shows them."""

from msgspec import Struct

ORIGINS = {
    "text": "The original says so.",
    "site": "Another page by the same author says so.",
    "ruling": "The original is silent or unclear, and this is our reading.",
    "setting": "A ruling that tables disagree on. Switch it in the fight's settings.",
    "stand-in": "Our own numbers in place of a table that could not be recovered. Editable.",
}


class Rule(Struct, frozen=True):
    id: str
    title: str
    parts: tuple[tuple[str, str], ...]
    """Each with its origin."""


def rule(key: str, title: str, **parts: str) -> Rule:
    return Rule(key, title, tuple((name.replace("_", "-"), text) for name, text in parts.items()))
