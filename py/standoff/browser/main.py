"""Start-up, and one listener for each kind of event."""

import asyncio
import gc
from typing import Any

from js import document, window
from pyodide.ffi import create_proxy

from standoff.browser.painter import Painter
from standoff.browser.platform import Platform
from standoff.browser.storage import LocalStore
from standoff.engine.packing import MOST_BYTES
from standoff.engine.rehearsal import rehearse
from standoff.engine.ruleset import AnyRules
from standoff.ui import page, routes
from standoff.ui.app import App
from standoff.ui.importing import import_file

AFTER_PAINT = 0.05
FIELDS = "input, textarea"


class Window:
    def __init__(self) -> None:
        self.platform = Platform(self.paint_meanwhile)
        self.app = App(LocalStore(), self.platform)
        self.painter = Painter()
        self._painting = False
        self._rehearsed: dict[str, asyncio.Task[None]] = {}

    def paint(self, typing: bool = False, arrived: bool = False) -> None:
        """`arrived`: the address has just changed, so mend it in place."""
        shown, self._painting = page.render(self.app), True
        try:
            self.painter.paint(shown, typing)
        finally:
            self._painting = False
        if (window.location.hash or "#/") != shown.route:
            change = window.history.replaceState if arrived else window.history.pushState
            change(None, "", shown.route)
        self.platform.stay_awake(shown.awake)

    def paint_meanwhile(self) -> None:
        self.paint(typing=True)

    def rehearse(self) -> None:
        """Warm the open fight's odds, in pieces small enough not to hold up a tap."""

        async def in_pieces(rules: AnyRules) -> None:
            await asyncio.sleep(AFTER_PAINT)
            for _ in rehearse(rules):
                await asyncio.sleep(0.001)
            gc.freeze()  # spares every later collection the modules that were just imported

        if self.app.open and (rules := self.app.rules).key not in self._rehearsed:
            self._rehearsed[rules.key] = asyncio.ensure_future(in_pieces(rules))

    def send(self, element: Any, value: str | None = None) -> None:
        read = element.getAttribute
        value = read("data-value") or "" if value is None else value
        self.app.handle(read("data-do"), read("data-name") or "", value)

    def on_click(self, event: Any) -> None:
        # The backdrop closes a dialog, unless that would throw away something yet to be sent.
        if event.target.id == "dialog" and not document.querySelector(".dialog-foot"):
            self.app.handle("ask")
            self.paint()
        button = event.target.closest("button[data-do]")
        if not button or button.hasAttribute("aria-disabled"):
            return
        if event.detail > 1 and button.hasAttribute("data-once"):
            return  # the second half of a double tap
        # Safari leaves the focus in a field when a button is tapped, so its text is not yet sent.
        field = document.activeElement
        if (
            field.matches("[data-do]:is(textarea, [type=text])")
            and field.value != field.defaultValue
        ):
            self.send(field, field.value)
        source = button.getAttribute("data-from")
        self.send(button, document.getElementById(source).value if source else None)
        self.paint()
        self.rehearse()
        self.platform.tapped()

    def on_change(self, event: Any) -> None:
        field = event.target
        if self._painting or not field.matches("[data-do]:not([data-live])"):
            return
        if field.type == "file":
            self.platform.spawn(self.read_file(field))
            return
        self.send(field, field.value)
        self.paint()
        field.value = field.defaultValue

    def on_focusin(self, event: Any) -> None:
        if event.target.matches("input[type=text][data-do]") and not self._painting:
            event.target.select()  # so that typing replaces a placeholder name or a number

    def on_input(self, event: Any) -> None:
        if event.target.hasAttribute("data-live"):
            self.send(event.target, event.target.value)
            self.paint(typing=True)

    async def read_file(self, field: Any) -> None:
        if file := field.files.item(0):
            content = (await file.arrayBuffer()).to_bytes() if file.size <= MOST_BYTES else b""
            import_file(self.app, file.size, content)
        field.value = ""

    def on_keydown(self, event: Any) -> None:
        key, target = str(getattr(event, "key", "")).lower(), event.target
        if target.matches(FIELDS) or event.altKey or event.repeat:
            return
        chord = event.ctrlKey or event.metaKey
        if key == "enter" and target.matches("button, a, summary"):
            return
        if key not in ("z", "y") if chord else not self.app.shelves.preferences.shortcuts:
            return
        if key == "?":
            self.app.handle("ask", "help")
            self.paint()
        elif key.isalnum():
            key = "enter" if key == "f" else "y" if key == "z" and event.shiftKey else key
            scope = "#dialog" if self.painter.shown.dialog else "#app"
            if button := document.querySelector(f"{scope} [data-key='{key}']"):
                event.preventDefault()
                button.click()

    def on_close(self, event: Any) -> None:
        """Esc, or a phone's Back gesture, has closed the dialog."""
        if self.painter.shown.dialog and not event.target.open:
            self.app.handle("ask")
            self.paint()

    def on_popstate(self, event: Any) -> None:
        route = window.location.hash
        stays = routes.go_back(self.app, route)
        self.paint(arrived=not stays)

    def on_storage(self, event: Any) -> None:
        if routes.heard(self.app, event.key or ""):
            self.paint()

    def on_visibilitychange(self, event: Any) -> None:
        if not document.hidden:
            self.platform.stay_awake(self.painter.shown.awake, again=True)


def start() -> None:
    it = Window()
    routes.start(it.app, window.location.hash)
    it.paint(arrived=True)
    for name in ("click", "change", "focusin", "input", "keydown", "visibilitychange"):
        document.addEventListener(name, create_proxy(getattr(it, f"on_{name}")))
    for name in ("popstate", "storage"):
        window.addEventListener(name, create_proxy(getattr(it, f"on_{name}")))
    document.getElementById("dialog").addEventListener("close", create_proxy(it.on_close))
    document.documentElement.setAttribute("data-ready", "")
    it.rehearse()
