"""Start-up, and one listener for each kind of event."""

import asyncio
import gc
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from js import document, window
from pyodide.ffi import create_proxy

from standoff.browser import typed
from standoff.browser.dragging import Dragging
from standoff.browser.icons import load_icons
from standoff.browser.lines import skip
from standoff.browser.painter import Painter
from standoff.browser.platform import Platform
from standoff.browser.storage import LocalStore
from standoff.browser.taps import DoubleTapGuard, Tap
from standoff.catalog import GAMES
from standoff.engine.play.packing import MOST_BYTES
from standoff.engine.rules.game import AnyGame
from standoff.ui import page, routes
from standoff.ui.app import App
from standoff.ui.rehearsal import rehearse

AFTER_PAINT = 0.05
FIELDS = "input, textarea"
BUTTON = "button[data-do]"


def _tap(event: Any) -> Tap | None:
    """None for a click made by a key, which has no spot."""
    if not event.detail:
        return None
    button = event.target.closest("[data-repeats]")
    repeats = f"{button.dataset.do} {button.getAttribute('data-name')}" if button else ""
    return Tap(event.timeStamp, (event.clientX, event.clientY), repeats)


class Window:
    def __init__(self) -> None:
        self.platform = Platform(self.paint_meanwhile)
        self.app = App(LocalStore(), self.platform)
        self.painter = Painter()
        self.guard = DoubleTapGuard()
        self.dragging = Dragging(self.drop)
        self._painting = False
        self._rehearsed: dict[str, asyncio.Task[None]] = {}

    @contextmanager
    def _own_doing(self) -> Iterator[None]:
        """Changes of focus in here are not the user's, so their events are ignored."""
        self._painting = True
        try:
            yield
        finally:
            self._painting = False

    def paint(self, typing: bool = False, arrived: bool = False) -> None:
        """`arrived`: the address has just changed, so mend it in place."""
        shown = page.shown(self.app)
        with self._own_doing():
            self.painter.paint(shown, typing)
        if (window.location.hash or "#/") != shown.route:
            change = window.history.replaceState if arrived else window.history.pushState
            change(None, "", shown.route)
        self.platform.stay_awake(shown.awake)

    def paint_meanwhile(self) -> None:
        # Only a field is spared: a heading or a button that has the focus must still change.
        self.paint(typing=document.activeElement.matches(FIELDS))

    def rehearse(self) -> None:
        """Warm the open game's code, in pieces small enough not to hold up a tap."""

        async def in_pieces(game: AnyGame) -> None:
            await asyncio.sleep(AFTER_PAINT)
            for body in rehearse(game, self.platform):
                if body:
                    self.painter.rehearse(body)
                await asyncio.sleep(0.001)
            gc.freeze()  # spares every later collection the modules that were just imported
            for _ in load_icons():
                await asyncio.sleep(0.001)

        if self.app.open and (game := self.app.game).key not in self._rehearsed:
            self._rehearsed[game.key] = asyncio.ensure_future(in_pieces(game))

    def send(self, element: Any, value: str | None = None) -> None:
        read = element.getAttribute
        value = read("data-value") or "" if value is None else value
        self.app.handle(read("data-do"), read("data-name") or "", value)

    def send_typed(self, leave: bool = True) -> None:
        """Send what is being typed, ahead of something that would lose it."""
        if field := typed.unsent_field():
            self.send(field, field.value)
            if leave:
                with self._own_doing():
                    field.blur()
            self.paint(typing=not leave)

    def stops(self, event: Any) -> bool:
        """Cancel the event if it belongs to the second half of a double tap."""
        tap = _tap(event)
        if tap and self.guard.stops(tap):
            event.preventDefault()
            return True
        return False

    def on_mousedown(self, event: Any) -> None:
        if not self.stops(event):
            typed.steer_focus(event)

    def drop(self, do: str, what: str, onto: str) -> None:
        self.app.handle(do, what, onto)
        self.paint()

    def on_click(self, event: Any) -> None:
        if self.stops(event) or (self.dragging.dragged and event.detail):
            return
        button = event.target.closest(BUTTON)
        # The backdrop closes a dialog, unless that would throw away something yet to be sent.
        closes = event.target.id == "dialog" and not document.querySelector(".dialog-foot")
        if (button or closes) and (tap := _tap(event)):
            self.guard.note(tap)
        if button:
            self.press(button)
        elif deed := event.target.closest("#headline .deed"):
            skip(deed)
        elif closes:
            self.close_dialog()
        elif event.target.closest(typed.TAPPABLE):
            self.send_typed()

    def press(self, button: Any) -> None:
        if field := typed.unsent_field():
            # The repaint may make the button into another, so keep it as it was when tapped.
            # A stepper's own buttons are the exception: they count on from the typed number.
            if button.parentElement != field.closest(".stepper"):
                button = button.cloneNode()
            self.send_typed()
        if button.hasAttribute("aria-disabled"):
            return
        source = button.getAttribute("data-from")
        self.send(button, document.getElementById(source).value if source else None)
        self.paint()
        self.rehearse()
        self.platform.tapped()

    def close_dialog(self) -> None:
        self.send_typed()
        self.app.handle("ask")
        self.paint()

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
        if not self._painting:
            typed.select_all(event.target)

    def on_input(self, event: Any) -> None:
        if event.target.hasAttribute("data-live"):
            self.send(event.target, event.target.value)
            self.paint(typing=True)

    async def read_file(self, field: Any) -> None:
        from standoff.ui.home.importing import import_file

        if field.files.length:
            file = field.files.item(0)  # Pyodide takes an empty file to be false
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
            self.app.handle("help")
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
            self.close_dialog()

    def on_popstate(self, event: Any) -> None:
        route = window.location.hash
        # No paint between the two, as that would put the old address back.
        if field := typed.unsent_field():
            self.send(field, field.value)
        stays = routes.go_back(self.app, route)
        self.paint(arrived=not stays)

    def on_storage(self, event: Any) -> None:
        if routes.heard(self.app, event.key or ""):
            self.paint()

    def on_pagehide(self, event: Any) -> None:
        self.send_typed(leave=False)

    def on_visibilitychange(self, event: Any) -> None:
        if document.hidden:
            self.send_typed(leave=False)
        else:
            self.platform.stay_awake(self.painter.shown.awake, again=True)


def start() -> None:
    GAMES.use(document.getElementById("games").textContent)
    it = Window()
    routes.start(it.app, window.location.hash)
    it.paint(arrived=True)
    for name in ("click", "change", "focusin", "input", "keydown", "mousedown", "visibilitychange"):
        document.addEventListener(name, create_proxy(getattr(it, f"on_{name}")))
    for name in ("pointerdown", "pointerup", "pointercancel"):
        document.addEventListener(name, create_proxy(getattr(it.dragging, f"on_{name}")))
    for name in ("pagehide", "popstate", "storage"):
        window.addEventListener(name, create_proxy(getattr(it, f"on_{name}")))
    document.getElementById("dialog").addEventListener("close", create_proxy(it.on_close))
    document.documentElement.setAttribute("data-ready", "")
    it.rehearse()
