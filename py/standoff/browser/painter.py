"""Putting a rendered page on the screen, without disturbing focus or scroll."""

import re
from typing import Any

from js import Function, document, window
from pyodide.ffi import to_js
from pyscript.js_modules import idiomorph

from standoff.browser.lines import Lines
from standoff.ui.kit.parts import SAME, changes_only
from standoff.ui.page import Page

# Called for every node, so it must not cross into Python.
DIFFERS = f"return !(fresh.hasAttribute?.('{SAME}') || old.isEqualNode(fresh))"
REVEAL = "data-reveal"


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
            typing: to_js(
                {"morphStyle": "innerHTML", "callbacks": callbacks, "ignoreActiveValue": typing}
            )
            for typing in (False, True)
        }
        self._dialog.setAttribute("aria-labelledby", "dialog-title")
        self._revealed, self._lines = "", Lines()
        self.shown = Page("", "", "", "", "", "", False)

    def paint(self, page: Page, typing: bool = False) -> None:
        old, self.shown = self.shown, page
        had_focus = document.activeElement
        if page.route != old.route:
            self._app.innerHTML = page.body
            window.scrollTo(0, 0)
        elif page.body != old.body:
            self._morph(self._app, changes_only(old.body, page.body), typing)
        self._lines.painted(page.body)
        if page.dialog != old.dialog:
            self._paint_dialog(page.dialog, bool(old.dialog), typing)
        if page.announcement != old.announcement:
            self._announce.textContent = page.announcement
        if (page.theme, page.text) != (old.theme, old.text):
            self._root.dataset.theme, self._root.dataset.text = page.theme, page.text
        # Scrolling lays the page out, so it comes after every change.
        if _top(page.body) != _top(old.body) and (body := document.getElementById("panel-body")):
            body.scrollTop = 0
        if REVEAL in page.body or REVEAL in page.dialog or self._revealed:
            self._reveal()
        if old.route and not had_focus.isConnected:
            self._find_focus()

    def _morph(self, element: Any, html: str, typing: bool) -> None:
        # Given text, idiomorph would make a whole new document to parse it in.
        self._template.innerHTML = html
        idiomorph.Idiomorph.morph(element, self._template.content, self._options[typing])

    def rehearse(self, body: str) -> None:
        """Paint where nobody sees, so that the first real tap does not run cold code."""
        self._morph(self._backstage, body, typing=False)

    def _paint_dialog(self, html: str, was_open: bool, typing: bool) -> None:
        if not html:
            self._dialog.close()
            self._dialog.replaceChildren()
        elif was_open:
            self._morph(self._dialog, html, typing)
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
