"""Naming a record that will not open. It may be cut off, so its text is scanned, not decoded."""

import re

import msgspec

from standoff.engine.state.data import NAME_LENGTH

STRING = r'"(?:[^"\\]++|\\.)*+"?'
TOKEN = re.compile(rf"({STRING})\s*+(?::\s*+({STRING}|\{{)?)?|[\[\]{{}}]", re.DOTALL)
"""A bracket, a string, or a key with the string or the brace that follows it."""

OWNERS = ('"who"', '"sheet"', '"fight"')
"""The keys that hold the person or the fight. Guns, traits and parties have names too."""
OWN_PATHS = [[*envelope, owner] for envelope in ([""], ["", '"data"']) for owner in OWNERS]
PACK_PATHS = [[""], ["", '"data"']]


def _own_name(text: str) -> str:
    """Still in JSON's quotes."""
    path: list[str] = []
    for token in TOKEN.finditer(text):
        key, value = token.groups()
        if value == "{":
            path.append(key)
        elif token[0] in ("{", "["):
            path.append("")
        elif token[0] in ("}", "]"):
            del path[-1:]
        elif value and key == '"name"' and path in (*OWN_PATHS, *PACK_PATHS):
            return value
    return ""


def titled(kind: str, text: str) -> str:
    """`text` is a roster entry or a fight, with or without its envelope."""
    try:
        name = msgspec.json.decode(_own_name(text), type=str)
    except ValueError:
        return kind
    return f"{kind}, “{name[:NAME_LENGTH]}”" if name else kind
