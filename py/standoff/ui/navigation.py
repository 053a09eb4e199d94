"""Which screen and dialog are open, and what has been filled in on them."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Literal, TypeVar

from msgspec.structs import replace

from standoff.engine.forms.fields import Field
from standoff.engine.forms.form import ADJUST, OPEN, Form
from standoff.ui.view import View

T = TypeVar("T")

FOLDS = (OPEN, ADJUST)
PLAYERS, SEAT = "players", "seat"
WATCHING = "#/watch"
"""The address of a second window. With the passed tablet's, a reload could not tell them apart."""


def _within(fields: Iterable[Field]) -> Iterator[Field]:
    for field in fields:
        yield field
        yield from _within(field.children)


class Navigation:
    def __init__(self) -> None:
        self.view = View()
        self.held: object = None
        """What the screen or dialog holds that is not saved, such as a forecast under way."""
        self.address = ""
        """That of a link which is being shown. Such a view is the link's, and is never saved."""

    def holding(self, kind: type[T]) -> T | None:
        return self.held if isinstance(self.held, kind) else None

    def show(self, **fields: Any) -> None:
        self.view = replace(self.view, **fields)

    def go(self, screen: str) -> None:
        self.held, self.address = None, ""
        self.show(screen=screen, page={}, dialog="", subject="", form={}, building=None)

    def ask(self, dialog: str, subject: str = "", held: object = None) -> None:
        """Open a dialog, or close it with no name."""
        self.held = held
        self.show(dialog=dialog, subject=subject, form={})

    def fill(
        self, where: Literal["form", "page"], name: str, value: str, layout: Callable[[Form], T]
    ) -> tuple[Form, T]:
        """Run an editor's form with one field changed. Only bad values stay in its draft."""
        draft = {**getattr(self.view, where), name: value}
        result = layout(form := Form(draft))
        kept = {key: text for key, text in draft.items() if key in FOLDS or key in form.errors}
        if name.endswith((".add", ".remove")):
            kept = {key: text for key, text in kept.items() if key == ADJUST}
            kept[OPEN] = name.rpartition(".")[0].rpartition(".")[0]  # the row that it is in
        for field in _within(form.fields):
            # A blank row has just been added, and wants filling in.
            if field.kind == "rows" and name == f"{field.name}.add" and len(field.options) == 1:
                kept[OPEN] = f"{field.name}.{len(field.children) - 1}"
        self.show(**{where: kept})
        return form, result
