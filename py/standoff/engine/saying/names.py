"""What people are called for short."""

import re
from collections import Counter
from functools import lru_cache

from standoff.engine.state.lineup import stem_and_number
from standoff.engine.words import capitalised, in_words, many_of

NOT_NAMES = {
    *("the", "a", "an", "big", "little", "long", "mad", "old", "young", "black", "red", "ma"),
    *("pa", "mr", "mrs", "miss", "don", "doña", "sister", "brother", "father", "padre", "judge"),
    *("captain", "major", "colonel", "sergeant", "lieutenant", "sheriff", "marshal", "deputy"),
    *(
        "widow",
        "reverend",
        "officer",
        "agent",
        "el",
        "la",
        "uncle",
        "clerk",
        "maestra",
        "quiet",
        "faro",
        "aunt",
    ),
}


def _short(name: str) -> str:
    words = name.split()
    if not all(word[0].isupper() for word in words):  # "Bandit 2" and "A man in black" are whole
        return name
    return next((it for it in words if it.casefold().removesuffix(".") not in NOT_NAMES), name)


@lru_cache(maxsize=16)
def short_names(names: tuple[str, ...]) -> dict[str, str]:
    """Two who would have the same keep their own."""
    short = {name: _short(name) for name in names}
    uses = Counter(short.values())
    return {name: it if uses[it] == 1 else name for name, it in short.items()}


def _counted(text: str, stem: str) -> str:
    one = rf"{re.escape(stem)} [0-9]+"

    def crowd(found: re.Match[str]) -> str:
        words = f"{in_words(found[0].count(stem))} {many_of(stem)}"
        if found[1]:  # it ends a longer list
            return f" and {words}"
        return capitalised(words) if text[: found.start()][-2:] in ("", ". ", "! ") else words

    return re.sub(rf"(, )?{one}(?:, {one})+ and {one}", crowd, text)


def briefly(text: str, names: tuple[str, ...]) -> str:
    """With a crowd of a kind counted, and each person's short name after their first mention."""
    for stem in {stem_and_number(it)[0] for it in names} if " and " in text else ():
        text = _counted(text, stem) if text.count(stem) > 2 else text
    for name, short in short_names(names).items():
        if short != name and text.count(name) > 1 and not any(name in it != name for it in names):
            first, _, rest = text.partition(name)
            text = first + name + rest.replace(name, short)
    return text
