"""A seat on a player's own device."""

from urllib.parse import urlsplit

import htpy as h
from htpy import Node

from standoff.engine.data import Refusal
from standoff.library.campaign.abridging import to_fit, without_history, without_notes
from standoff.library.campaign.homecoming import Character, come_home
from standoff.library.format import to_text
from standoff.library.links import INVITATION, REPLY, to_link
from standoff.library.pairing import Code, End, read_code
from standoff.library.roster import Entry
from standoff.library.shelves import entry_changes
from standoff.match.protocol import LONGEST_WISH, Shown
from standoff.rules.registry import rules_of
from standoff.ui.app import App
from standoff.ui.campaign.people import ailments
from standoff.ui.campaign.sending import copy_text
from standoff.ui.kit.qr import qr_code
from standoff.ui.kit.widgets import button, hint, labelled, primary, row
from standoff.ui.navigation import SEAT
from standoff.ui.registry import command, screen
from standoff.ui.seat.panel import seat_panel
from standoff.ui.seat.serving import serving, store_seats, stored_seats
from standoff.ui.seat.sitting import Sitting, sitting
from standoff.ui.seat.table import table_view

MOST_TO_BRING = 30


def _unseated(words: str) -> Node:
    scan = labelled("qr-code", "Scan a code", "scan", "import", style="primary")
    return [h.p[words], row(scan, labelled("link", "Paste a link", "ask", "paste"))]


def _joining(seat: Sitting) -> Node:
    if seat.code.relay and not seat.link:
        host = urlsplit(seat.code.relay.broker).hostname
        said = f"This seat goes through {host}, which sees your address but cannot read the fight."
        return [h.p[said], primary("Join", "join-relay", id="act")]
    if not seat.reply:
        return h.p(role="status")["Joining…"]
    return [
        h.h2["Show this to the referee"],
        qr_code(seat.reply),
        h.p(class_="code", data_reply=True, tabindex="0")[seat.reply],
        labelled("copy", "Copy the reply", "copy-reply"),
        hint("Be on the same Wi-Fi. If nothing follows their scan, try a phone's hotspot."),
    ]


def _luggage(app: App, shown: Shown) -> Node:
    if shown.home:
        return button(f"Take {shown.home.entry.sheet.name} home to my roster", "take-home")
    living = (it for it in app.shelves.entries().items() if it[1].who.status != "dead")
    own = [
        (uid, it.who.name)
        for uid, it in living
        if not it.template and rules_of(it.sheet).key == shown.game
    ]
    bring = [button(f"Bring {name}", "bring", uid) for uid, name in own[:MOST_TO_BRING]]
    return row(bring) if bring and shown.vacant else None


def _content(app: App, seat: Sitting | None) -> Node:
    if seat is None:
        return _unseated("A direct link ends at a reload. Ask the referee to invite you again.")
    if seat.sitter.shown.ended:
        return _unseated("The referee has ended this seat.")
    if seat.heard_at is None:
        return _joining(seat)
    return [
        hint("The fight shows here when the referee opens one."),
        _luggage(app, seat.sitter.shown),
    ]


@screen(SEAT)
def seat_screen(app: App) -> Node:
    seat = sitting(app)
    shown, trouble = (seat.sitter.shown, seat.trouble()) if seat else (Shown(), "")
    title: Node = [shown.name or "Standoff", " ", h.small[shown.view.stage] if shown.view else None]
    top = [
        h.header(class_=["bar", {"wanted": shown.ask.wanted}])[
            h.h1(tabindex="-1")[title], button("Leave", "leave-seat")
        ],
        trouble and h.p(class_="banner", role="alert")[trouble],
    ]
    if not (seat and shown.view):
        return [top, h.main(class_="page empty")[_content(app, seat)]]
    ask = seat.sitter.ask
    panel = None if shown.vacant else seat_panel(ask, seat.sitter.wish.draft, shown.said)
    return [top, table_view(shown.view, ask, [panel, _luggage(app, shown)])]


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


@command("join")
def join(app: App, name: str, text: str) -> None:
    code = read_code(text, INVITATION)
    _stand_up(app)
    app.nav.go(SEAT)
    app.sitting = seat = Sitting(app, code)
    if code.end:
        store_seats(app, own=None)
        app.host.spawn(_answer(app, seat, code.end))
    elif code.relay == stored_seats(app).own:
        join_relay(app, "", "")


@command("join-relay")
def join_relay(app: App, name: str, value: str) -> None:
    seat = app.sitting
    if isinstance(seat, Sitting) and seat.code.relay and not seat.link:
        store_seats(app, own=seat.code.relay)
        seat.connect(app.host.relay(seat.code.relay, seat.hear, referee=False))


@command("resume-seats")
def resume(app: App, name: str, value: str) -> None:
    """At start-up, on either side."""
    stored = stored_seats(app)
    if stored.seats:
        serving(app)
    if stored.own and app.view.screen == SEAT:
        app.sitting = Sitting(app, Code(relay=stored.own))
        join_relay(app, "", "")


@command("leave-seat")
def leave(app: App, name: str, value: str) -> None:
    _stand_up(app)
    store_seats(app, own=None)
    app.nav.go("home")


@command("copy-reply")
def copy_reply(app: App, name: str, value: str) -> None:
    if seat := sitting(app):
        copy_text(app, seat.reply)


@command("bring")
def bring(app: App, uid: str, value: str) -> None:
    def fits(entries: dict[str, Entry]) -> bool:
        return len(to_text(entries)) < LONGEST_WISH // 2

    seat, entry = sitting(app), app.shelves.entry(uid)
    if seat and entry:
        light = to_fit({uid: without_history(without_notes(entry))}, fits)
        if not fits(light):
            raise Refusal(f"{entry.who.name}'s sheet is too big to bring. Share it as a file.")
        seat.sitter.want({}, brings=Character(uid, light[uid]))
        seat.send()
        app.notices.say(f"The referee can now add {entry.who.name}, under Players' devices.")


@command("take-home")
def take_home(app: App, name: str, value: str) -> None:
    seat = sitting(app)
    if not (seat and (home := seat.sitter.shown.home)):
        return
    mine, who = app.shelves.entry(home.uid), home.entry.who
    if mine and type(mine.sheet) is not type(who):
        raise Refusal(f"Your roster has someone of another game in the place of {who.name}.")
    entry = come_home(mine, home)
    how = "Dead" if entry.who.status == "dead" else "; ".join(ailments(entry.who)) or "Unhurt"
    words = f"{entry.who.name} is in your roster. {how}."
    app.keeper.write_undoably(words, entry_changes({home.uid: entry}))
