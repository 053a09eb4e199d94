"""Panels described by ordinary code.

Each call adds a control and returns its value: what the draft holds for it if that is valid,
else the value passed in. So one function both lays out a panel and reads it back.
"""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TypeVar

from msgspec.structs import replace

from standoff.engine.forms.fields import Field, Kind, Option
from standoff.engine.saying.card import Die
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import MOST_ROWS, NAME_LENGTH, NOTES_LENGTH
from standoff.engine.state.scene import Place
from standoff.engine.state.terms import Term

T = TypeVar("T")
C = TypeVar("C", bound=Combatant)

OPEN = "open"
"""The draft's key for the one row or list that is unfolded."""
ADJUST = "adjust"
"""Its key for whether the seldom-wanted controls are."""


class Form:
    def __init__(self, draft: Mapping[str, str] | None = None, referee: bool = True) -> None:
        self.draft = draft or {}
        self.referee = referee
        """It is the referee's form, and not a player's."""
        self.fields: list[Field] = []
        self.errors: dict[str, str] = {}
        self.changes: list[str] = []
        """What the draft changed, in words."""
        self.wanted = ""
        """What must still be done before the panel can be sent."""
        self.button = ""
        self._prefix = ""

    @property
    def ready(self) -> bool:
        return not self.wanted and not self.errors

    def misread(self) -> bool:
        """The draft gives a one-tap choice an answer that is not among its buttons."""
        return any(
            field.kind == "buttons"
            and field.name in self.draft
            and all(option.value != self.draft[field.name] for option in field.options)
            for field in self.fields
        )

    def want(self, what: str) -> None:
        self.wanted = self.wanted or what

    @contextmanager
    def adjusting(self) -> Iterator[None]:
        """The controls in here stay out of sight until they are wanted."""
        first = len(self.fields)
        yield
        self.fields[first:] = [replace(field, folded=True) for field in self.fields[first:]]

    @contextmanager
    def referees(self) -> Iterator[None]:
        """The controls in here are the referee's. For a player they keep their usual values."""
        if self.referee:
            yield
            return
        draft, fields = self.draft, self.fields
        self.draft, self.fields = {}, []
        yield
        self.draft, self.fields = draft, fields

    @contextmanager
    def judging(self) -> Iterator[None]:
        """The referee's seldom-wanted controls."""
        with self.referees(), self.adjusting():
            yield

    def note(self, text: str) -> None:
        self.fields.append(Field("note", "", text))

    def heading(self, text: str, reveal: bool = False) -> None:
        """`reveal`: what follows has just been asked for, so scroll to it."""
        self.fields.append(Field("heading", "", text, open=reveal))

    def working(self, label: str, dice: int, terms: Sequence[Term]) -> None:
        """The sum behind a pool of d6 that is about to be rolled."""
        self.fields.append(Field("working", "", label, f"{dice}d6", terms=tuple(terms)))

    def suggest(self, name: str, options: Mapping[str, str], label: str) -> None:
        """Buttons that fill in another field."""
        chips = tuple(Option(value, label) for value, label in options.items())
        self.fields.append(Field("pick", self._prefix + name, label, options=chips))

    def toggle(self, name: str, label: str, value: bool = False, hint: str = "") -> bool:
        name = self._prefix + name
        new = self.draft.get(name, str(int(value))) == "1"
        if new != value:
            self.changes.append(f"{label} {'on' if new else 'off'}")
        self.fields.append(Field("toggle", name, label, str(int(new)), hint=hint))
        return new

    def pick(
        self, name: str, label: str, options: Mapping[T, str], value: T, kind: Kind = "pick"
    ) -> T:
        """One of the options. With kind "buttons", tapping one also sends the panel."""
        name = self._prefix + name
        new = next((key for key in options if str(key) == self.draft.get(name)), value)
        if new != value:
            self.changes.append(f"{label} → {options[new]}")
        chips = tuple(Option(str(key), text, key == new) for key, text in options.items())
        self.fields.append(Field(kind, name, label, options=chips))
        return new

    def cycle(self, name: str, label: str, options: Mapping[T, str], value: T) -> T:
        """One of the options, on a single button that steps through them."""
        keys = list(options)
        new = next((key for key in keys if str(key) == self.draft.get(name)), value)
        after = keys[(keys.index(new) + 1) % len(keys)]
        self.fields.append(Field("cycle", name, label, options[new], (Option(str(after), label),)))
        return new

    def place(self, name: str, label: str, places: Iterable[Place], value: int = 0) -> int:
        """One of these places, which can also be chosen by tapping it on the board."""
        names = {place.id: place.name for place in places}
        new = next((key for key in names if str(key) == self.draft.get(name)), value)
        chips = tuple(Option(str(key), text, key == new, who=key) for key, text in names.items())
        self.fields.append(Field("place", name, label, options=chips))
        return new

    def picks(
        self, name: str, label: str, options: Mapping[int, str], value: Collection[int] = ()
    ) -> tuple[int, ...]:
        new = self._several(name, options, value)
        if set(new) != set(value):
            self.changes.append(f"{label} → {', '.join(options[key] for key in new) or 'none'}")
        chips = tuple(
            Option(toggled(new, key), text, key in new, key=key) for key, text in options.items()
        )
        self.fields.append(Field("pick", self._prefix + name, label, options=chips))
        return new

    def target(
        self,
        label: str,
        candidates: Sequence[C],
        default: C | None = None,
        foes: Iterable[C] | None = None,
    ) -> C | None:
        """One combatant, who can also be tapped on the map. Any but `foes` are set apart."""
        chosen = next((c for c in candidates if str(c.id) == self.draft.get("target")), default)
        likely = {c.id for c in (candidates if foes is None else foes)}
        options = (
            Option(str(c.id), c.name, c is chosen, who=c.id, spared=c.id not in likely)
            for c in candidates
        )
        chips = tuple(sorted(options, key=lambda it: it.spared))
        self.fields.append(Field("target", "target", label, options=chips))
        if chosen is None:
            self.want("Tap whom to target" if candidates else "There is nobody to target")
        return chosen

    def targets(
        self,
        label: str,
        candidates: Sequence[C],
        value: Collection[int] = (),
        name: str = "targets",
        *,
        may_be_none: bool = False,
    ) -> tuple[int, ...]:
        new = self._several(name, [c.id for c in candidates], value)
        chips = tuple(
            Option(toggled(new, c.id), c.name, c.id in new, who=c.id, key=c.id) for c in candidates
        )
        self.fields.append(Field("target", name, label, options=chips))
        if not (new or may_be_none):
            self.want("Tap everyone it affects")
        return new

    def dice(
        self, name: str, label: str, dice: Mapping[int, Die], value: Collection[int], most: int
    ) -> tuple[int, ...]:
        """Some of these dice. One past the most lets go of the one picked first."""
        new = self._several(name, dice, value)[-most:]
        chips = tuple(
            Option(toggled(new, key, most), str(die.face), key in new, die, key=key)
            for key, die in dice.items()
        )
        self.fields.append(Field("dice", self._prefix + name, label, options=chips, high=most))
        return new

    def number(self, name: str, label: str, low: int, high: int, value: int, hint: str = "") -> int:
        name = self._prefix + name
        typed = self.draft.get(name, str(value))
        digits = unicodedata.normalize("NFKC", typed).strip().replace("−", "-")
        new = value
        if name in self.draft:
            if re.fullmatch(r"[+-]?[0-9]{1,9}", digits) and low <= int(digits) <= high:
                new = int(digits)
            else:
                self.errors[name] = f"Enter a whole number from {low} to {high}."
        if new != value:
            self.changes.append(f"{label} {value} → {new}")
        error = self.errors.get(name, "")
        shown = typed if error else str(new)
        self.fields.append(Field("number", name, label, shown, (), low, high, hint, error))
        return new

    def text(
        self,
        name: str,
        label: str,
        value: str,
        *,
        most: int = NAME_LENGTH,
        required: bool = False,
        suggestions: Iterable[str] = (),
        flaw: Callable[[str], str] | None = None,
    ) -> str:
        name = self._prefix + name
        kind: Kind = "notes" if most == NOTES_LENGTH else "text"
        new, error = value, ""
        if name in self.draft:
            new = self.draft[name].strip()
            if len(new) > most:
                error = f"That is {len(new):,} characters; the most is {most:,}."
            elif required and not new:
                error = f"{label} cannot be empty."
            elif flaw and new != value:
                error = flaw(new)
        if error:
            self.errors[name], new = error, value
        elif new != value:
            self.changes.append(f"{label} changed" if kind == "notes" else f"{label} → {new}")
        chips = tuple(Option(text, text, text == new) for text in suggestions if text)
        shown = self.draft[name] if error else new
        self.fields.append(Field(kind, name, label, shown, chips, error=error))
        return new

    def rows(
        self,
        name: str,
        label: str,
        items: Sequence[T],
        edit: Callable[[T, "Form"], T],
        title: Callable[[T], str],
        new: Mapping[str, T],
        most: int = MOST_ROWS,
    ) -> tuple[T, ...]:
        """A list whose rows unfold for editing, with the ready-made rows that can be added."""
        name = self._prefix + name
        kept = list(items)
        if (added := self.draft.get(f"{name}.add", "")) in new and len(kept) < most:
            kept.append(new[added])
            self.changes.append(f"added {title(new[added])}")
        if (removed := self.draft.get(f"{name}.remove", "")) in map(str, range(len(kept))):
            self.changes.append(f"removed {title(kept.pop(int(removed)))}")
        outer, prefix, rows = self.fields, self._prefix, []
        for at, item in enumerate(kept):
            self.fields, self._prefix = [], f"{name}.{at}."
            # A row stays open while one inside it is.
            unfolded = f"{self.draft.get(OPEN)}.".startswith(self._prefix)
            # A folded row is skipped: laying out every row of a long list is slow.
            if unfolded or any(key.startswith(self._prefix) for key in self.draft):
                kept[at] = edit(item, self)
            children = tuple(self.fields)
            rows.append(
                Field("row", name, title(kept[at]), str(at), open=unfolded, children=children)
            )
        self.fields, self._prefix = outer, prefix
        unfolded = self.draft.get(OPEN) == f"{name}.add"
        offered = tuple(Option(key, title(it) if unfolded else key) for key, it in new.items())
        if len(kept) >= most:
            offered = ()
        self.fields.append(
            Field("rows", name, label, options=offered, open=unfolded, children=tuple(rows))
        )
        return tuple(kept)

    def _several(self, name: str, keys: Collection[int], value: Collection[int]) -> tuple[int, ...]:
        typed = self.draft.get(self._prefix + name)
        wanted = [str(key) for key in value] if typed is None else typed.split(",")
        known = {str(key): key for key in keys}
        return tuple(known[key] for key in dict.fromkeys(wanted) if key in known)


def toggled(chosen: tuple[int, ...], key: int, most: int = 0) -> str:
    after = [other for other in chosen if other != key] if key in chosen else [*chosen, key]
    return ",".join(map(str, after[-most:]))
