"""Text with people in it by id, so that each viewer can be given the names that they know."""

import re
from collections.abc import Mapping, Sequence

from standoff.engine.state.combatant import Combatant

Phrase = tuple[str | int, ...]

Said = str | tuple[str, ...]
"""One way to say something, or several that take the same parts."""
SOMEONE = "someone"
BRACES = re.compile(r"\{([0-9]?)\}")


def _listed(people: Sequence[Combatant]) -> list[str | int]:
    words: list[str | int] = []
    for at, person in enumerate(people):
        if at:
            words.append(" and " if at == len(people) - 1 else ", ")
        words.append(person.id)
    return words


def phrase(text: str, parts: Sequence[object] = ()) -> Phrase:
    """The parts fill the braces, in turn or by number, as "{1}". One may be a list of people."""
    first, *rest = BRACES.split(text)
    words: list[str | int] = [first]
    for nth, (number, after) in enumerate(zip(rest[::2], rest[1::2], strict=True)):
        if (at := int(number or nth)) >= len(parts):
            break
        part = parts[at]
        if isinstance(part, Combatant):
            words += [part.id, after]
        elif isinstance(part, list):
            words += [*_listed(part), after]
        else:
            words[-1] = f"{words[-1]}{part}{after}"
    return tuple(word for word in words if word != "")


def people_in(words: Phrase) -> tuple[int, ...]:
    return tuple(word for word in words if isinstance(word, int))


def worded(words: Phrase, names: Mapping[int, str]) -> str:
    """Whoever has no name here is "someone"."""
    text = "".join(word if isinstance(word, str) else names.get(word, SOMEONE) for word in words)
    nameless_start = words and isinstance(words[0], int) and words[0] not in names
    return text[0].upper() + text[1:] if nameless_start else text
