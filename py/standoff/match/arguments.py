"""Checking the arguments of a script."""

from collections.abc import Iterable

from standoff.engine.rules.legality import Malformed

TYPE_WORDS: dict[type, str] = {
    bool: "True or False",
    int: "a whole number",
    str: "a string",
}


def unknown(what: str, name: object, known: Iterable[str]) -> Malformed:
    return Malformed(f"There is no {what} {name!r}. There are: {', '.join(known)}.")


def check_type(name: str, value: object, kind: type, *, optional: bool = False) -> None:
    """Python takes True for a whole number, which is never what was meant."""
    if value is None and optional:
        return
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise Malformed(f"{name} must be {TYPE_WORDS[kind]}, not {type(value).__name__}.")
