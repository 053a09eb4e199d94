"""Putting a rendered page on the screen, without disturbing focus or scroll."""

import re
from typing import Any

from js import Function, document, window
from pyodide.ffi import to_js
from pyscript.js_modules import idiomorph

from standoff.ui.kit.widgets import SEAM
from standoff.ui.page import Page

# Called for every node, so it must not cross into Python. It spares the cards that are unchanged.
DIFFERS = "return !old.isEqualNode(fresh)"
REVEAL = "data-reveal"


def _id_of(part: str) -> str:
    return part.split('"', 2)[1]


def _top(body: str) -> str:
    """What the panel is about. A new subject opens at the top."""
    found = re.search(r' data-top="([^"]*)"', body)
    return found[1] if found else ""


class Painter:
    def __init__(self) -> None:
        self._root = document.documentElement
        self._app = document.getElementById("app")
        self._dialog = document.getElementById("dialog")
        self._announce = document.getElementById("announce")
        self._template = document.createElement("template")
        self._backstage = document.createElement("div")
        callbacks = {"beforeNodeMorphed": Function.new("old", "fresh", DIFFERS)}
        self._options = {
            (style, typing): to_js(
                {"morphStyle": style, "callbacks": callbacks, "ignoreActiveValue": typing}
            )
            for style in ("innerHTML", "outerHTML")
            for typing in (False, True)
        }
        self._dialog.setAttribute("aria-labelledby", "dialog-title")
        self._revealed = ""
        self.shown = Page("", "", "", "", "", "", False)

    def paint(self, page: Page, typing: bool = False) -> None:
        old, self.shown = self.shown, page
        had_focus = document.activeElement
        if page.route != old.route:
            self._app.innerHTML = page.body
            window.scrollTo(0, 0)
        elif page.body != old.body:
            self._patch(old.body, page.body, typing)
        if page.dialog != old.dialog:
            self._paint_dialog(page.dialog, bool(old.dialog), self._options["innerHTML", typing])
        if page.announcement != old.announcement:
            self._announce.textContent = page.announcement
        if (page.theme, page.text) != (old.theme, old.text):
            self._root.dataset.theme, self._root.dataset.text = page.theme, page.text
        if _top(page.body) != _top(old.body) and (body := document.getElementById("panel-body")):
            body.scrollTop = 0
        if REVEAL in page.body or REVEAL in page.dialog or self._revealed:
            self._reveal()
        if old.route and not had_focus.isConnected:
            self._find_focus()

    def _patch(self, old: str, new: str, typing: bool) -> None:
        before, after = str.split(old, SEAM), str.split(new, SEAM)  # not Markup's, which escapes
        ids = [_id_of(part) for part in after[1::2]]
        if before[::2] != after[::2] or ids != [_id_of(part) for part in before[1::2]]:
            self._morph(self._app, new, self._options["innerHTML", typing])
            return
        for key, was, now in zip(ids, before[1::2], after[1::2], strict=True):
            if was != now:
                self._morph(document.getElementById(key), now, self._options["outerHTML", typing])

    def _morph(self, element: Any, html: str, options: Any) -> None:
        # Given text, idiomorph would make a whole new document to parse it in.
        self._template.innerHTML = html
        idiomorph.Idiomorph.morph(element, self._template.content, options)

    def rehearse(self, body: str) -> None:
        """Paint where nobody sees, so that the first real tap does not run cold code."""
        self._morph(self._backstage, body, self._options["innerHTML", False])

    def _paint_dialog(self, html: str, was_open: bool, options: Any) -> None:
        if not html:
            self._dialog.close()
            self._dialog.replaceChildren()
        elif was_open:
            self._morph(self._dialog, html, options)
        else:
            self._dialog.innerHTML = html
            self._dialog.showModal()
            document.getElementById("dialog-title").focus()

    def _reveal(self) -> None:
        """Scroll to controls that have just unfolded, once."""
        element = document.querySelector(f"dialog [{REVEAL}]") or document.querySelector(
            f"[{REVEAL}]"
        )
        key = element.getAttribute(REVEAL) if element else ""
        if key and key != self._revealed:
            element.scrollIntoView(to_js({"block": "nearest"}))
        self._revealed = key

    def _find_focus(self) -> None:
        """What had the focus is gone: give it to the nearest heading."""
        if document.activeElement == document.body:
            query = document.querySelector
            heading = query("#dialog-title") or query("#panel-title") or query("#app h1")
            if heading:
                heading.focus(to_js({"preventScroll": True}))
