"""Getting text off the device, by file or clipboard, and saying whether it left."""

from collections.abc import Callable
from typing import NamedTuple

import htpy as h
from htpy import Node

from standoff.ui.app import App, dialog
from standoff.ui.registry import Dialog

NOT_SAVED = "The file was not saved. Try again and choose Save to Files, or copy it as text."


class Uncopied(NamedTuple):
    text: str


def _nothing() -> None:
    pass


def save_file(app: App, name: str, text: str, then: Callable[[], None] = _nothing) -> None:
    saving = app.host.download(name, text)

    async def tell() -> None:
        if await saving:
            app.guarded(then)
        else:
            app.notices.warn(NOT_SAVED)

    app.host.spawn(tell())


def copy_text(app: App, text: str, then: Callable[[], None] = _nothing) -> None:
    copying = app.host.copy(text)

    async def tell() -> None:
        if await copying:
            app.notices.say("Copied.")
            app.guarded(then)
        else:
            app.nav.ask("by-hand", held=Uncopied(text))

    app.host.spawn(tell())


def text_box(label: str, text: str, rows: int) -> Node:
    box = h.textarea(id="shared-text", rows=rows, readonly=True)[text]
    return h.label(class_="field text-field")[h.span(class_="label")[label], box]


@dialog("by-hand")
def by_hand(app: App) -> Dialog:
    label = "This browser would not copy it. Select it all and copy it"
    return Dialog(
        "Copy it by hand", text_box(label, (app.nav.holding(Uncopied) or Uncopied("")).text, 8)
    )
