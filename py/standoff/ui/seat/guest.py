"""A seat on a player's own device."""

from urllib.parse import urlsplit

import htpy as h
from htpy import Node

from standoff.engine.state.data import Refusal
from standoff.library.sharing.links import INVITATION, REPLY, to_link
from standoff.library.sharing.pairing import Code, End, read_code
from standoff.match.protocol import Shown
from standoff.ui.app import App, command, screen
from standoff.ui.kit.qr import qr_code
from standoff.ui.kit.widgets import button, hint, labelled, primary, row
from standoff.ui.navigation import SEAT
from standoff.ui.seat.luggage import luggage
from standoff.ui.seat.panel import seat_panel
from standoff.ui.seat.serving import serving, store_seats, stored_seats
from standoff.ui.seat.sitting import Sitting, sitting
from standoff.ui.seat.table import table_view
from standoff.ui.shared.sending import copy_text

UNANSWERED = "Nobody answers. If the referee has Standoff open, this seat may have been ended."


class Guest(Sitting):
    """It is heard only while its screen is open, and it remembers being ended."""

    def send(self) -> None:
        app = self._app
        if app.view.screen == SEAT and app.lock.held:
            super().send()
        elif self.heard_at is not None:
            self.heard_at = app.host.seconds()  # this silence is not the referee's

    def hear(self, text: str) -> None:
        super().hear(text)
        if self.sitter.shown.ended and self._app.lock.held:
            self._app.guarded(lambda: store_seats(self._app, ended=True))


def way_back(app: App) -> Node:
    seat = app.sitting
    if not isinstance(seat, Sitting) or seat.sitter.shown.ended:
        return None
    return primary("Back to your seat", "back-to-seat")


def _unseated(words: str) -> Node:
    scan = labelled("qr-code", "Scan a code", "scan", "import", style="primary")
    return [h.p[words], row(scan, labelled("link", "Paste a link", "ask", "paste"))]


def _joining(seat: Sitting) -> Node:
    if seat.code.relay and not seat.link:
        host = urlsplit(seat.code.relay.broker).hostname
        said = f"This seat goes through {host}, which sees your address but cannot read the fight."
        return [h.p[said], primary("Join", "join-relay", id="act")]
    if seat.code.relay:
        unanswered = seat.link and seat.link.up and seat.trouble()
        return h.p(role="status")[UNANSWERED if unanswered else "Asking for the referee's device…"]
    if not seat.reply:
        return h.p(role="status")["Making the reply…"]
    if seat.trouble():
        return _unseated("This reply can no longer be used.")
    return [
        h.h2["Show this to the referee"],
        qr_code(seat.reply),
        h.p(class_="code", data_reply=True, tabindex="0")[seat.reply],
        labelled("copy", "Copy the reply", "copy-reply"),
        hint("Be on the same Wi-Fi. If nothing follows their scan, try a phone's hotspot."),
    ]


def _content(app: App, seat: Sitting | None) -> Node:
    if seat is None:
        return _unseated("A direct link ends at a reload. Ask the referee to invite you again.")
    if seat.sitter.shown.ended:
        return _unseated("The referee has ended this seat.")
    if seat.heard_at is None:
        return _joining(seat)
    return [
        hint("The fight shows here when the referee opens one."),
        luggage(app, seat.sitter.shown),
    ]


@screen(SEAT)
def seat_screen(app: App) -> Node:
    seat = sitting(app)
    shown, trouble = (seat.sitter.shown, seat.trouble()) if seat else (Shown(), "")
    title: Node = [shown.name or "Standoff", " ", h.small[shown.view.stage] if shown.view else None]
    watching = shown.view is not None and not any(it.own for it in shown.view.people)
    top = [
        h.header(class_=["bar", {"wanted": shown.ask.wanted, "watching": watching}])[
            h.h1(tabindex="-1")[title], button("Leave", "leave-seat")
        ],
        trouble and h.p(class_="banner", role="alert")[trouble],
    ]
    if not (seat and shown.view):
        return [top, h.main(class_="page empty")[_content(app, seat)]]
    ask = seat.sitter.ask
    panel: Node = shown.absent and hint(shown.absent)
    if not (shown.vacant or shown.absent):
        panel = seat_panel(ask, seat.sitter.wish.draft, shown.said)
    return [top, table_view(shown.view, ask, [panel, luggage(app, shown)])]


async def _answer(app: App, seat: Sitting, theirs: End) -> None:
    try:
        link = app.host.direct(seat.hear)
        seat.connect(link)
        own = await link.answer(theirs)
    except Exception as error:
        seat.close()
        app.sitting = None
        app.notices.warn(str(error) if isinstance(error, Refusal) else "No reply could be made.")
        return
    seat.reply = to_link("", REPLY, Code(seat.code.pairing, own))


def _stand_up(app: App) -> None:
    if isinstance(app.sitting, Sitting):
        app.sitting.close()
    app.sitting = None


def _sit_down(app: App) -> None:
    """In the seat that is stored. A relay is contacted only once the seat is looked at."""
    stored = stored_seats(app)
    _stand_up(app)
    app.sitting = seat = Guest(app, Code(relay=stored.own))
    if stored.ended:
        seat.sitter.shown = Shown(ended=True)
    elif app.view.screen == SEAT:
        join_relay(app, "", "")


@command("join")
def join(app: App, name: str, text: str) -> None:
    code, stored = read_code(text, INVITATION), stored_seats(app)
    app.nav.go(SEAT)
    if code.relay and code.relay == stored.own:
        _sit_down(app)
        return
    _stand_up(app)
    app.sitting = seat = Guest(app, code)
    if code.end or stored.ended:
        store_seats(app, own=None, ended=False)
    if code.end:
        app.host.spawn(_answer(app, seat, code.end))


@command("join-relay")
def join_relay(app: App, name: str, value: str) -> None:
    seat = app.sitting
    if isinstance(seat, Sitting) and seat.code.relay and not seat.link:
        store_seats(app, own=seat.code.relay)
        seat.connect(app.host.relay(seat.code.relay, seat.hear, referee=False))


@command("resume-seats")
def resume(app: App, name: str, value: str) -> None:
    """On either side, whenever this window becomes the one that writes."""
    stored = stored_seats(app)
    if app.seats:
        serving(app).take_up()
    elif stored.seats:
        serving(app)
    if stored.own or stored.ended:
        _sit_down(app)
    elif isinstance(app.sitting, Sitting) and app.sitting.code.relay:
        _stand_up(app)  # it was left in another window


@command("back-to-seat")
def back_to_seat(app: App, name: str, value: str) -> None:
    app.nav.go(SEAT)
    seat = sitting(app)
    if seat and seat.link:
        seat.send()
    elif seat and seat.code.relay == stored_seats(app).own:
        join_relay(app, "", "")


@command("leave-seat")
def leave(app: App, name: str, value: str) -> None:
    _stand_up(app)
    store_seats(app, own=None, ended=False)
    app.nav.go("home")


@command("copy-reply")
def copy_reply(app: App, name: str, value: str) -> None:
    if seat := sitting(app):
        copy_text(app, seat.reply)
