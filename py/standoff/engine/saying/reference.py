"""The rules as the reference shows them, and the search through them."""

import re

from msgspec import Struct

HOUSE = "house"
ORIGINS = {
    "text": "The original says so.",
    "site": "Another page by the same author says so.",
    "ruling": "The original is silent or unclear, and this is our reading.",
    "setting": "A ruling that tables disagree on. Switch it in the fight's settings.",
    "stand-in": "Our own numbers in place of a table that could not be recovered. Editable.",
    HOUSE: "Your table has changed this from the book.",
}

# What a referee may type for something that the games have other words for.
SYNONYMS = {
    "nonlethal": ("subdue", "knockout"),
    "search": ("hidden", "hide"),
}


class Rule(Struct, frozen=True):
    id: str
    title: str
    parts: tuple[tuple[str, str], ...]
    """Each with its origin."""


def rule(key: str, title: str, **parts: str) -> Rule:
    return Rule(key, title, tuple((name.replace("_", "-"), text) for name, text in parts.items()))


def _words(text: str) -> list[str]:
    """Without their hyphens, so that "non-lethal" is "nonlethal"."""
    return re.findall(r"\w+", text.casefold().replace("-", ""))


def _stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(ing|ed|es|e|s)$", "", word)


def matches(rule: Rule, query: str) -> bool:
    """Each word of the query is the rule's id, or begins one of its words, endings aside."""
    text = " ".join([rule.title, *(" ".join(part) for part in rule.parts)])
    written = {*_words(text), *_words(text.replace("-", " "))}

    def found(word: str) -> bool:
        if word[-1].isdigit():  # R1 is not the beginning of R15, but 2d6 does hold a d6
            return word in {rule.id.casefold(), *written, *re.findall(r"d\d+", text)}
        stem = _stem(word)
        beginnings = (stem, *map(_stem, SYNONYMS.get(stem, ())))
        return any(it.startswith(beginnings) for it in written)

    return all(map(found, _words(re.sub(r"(?i)\bnon\s+", "non", query))))
