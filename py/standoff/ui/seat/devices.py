"""Players' devices, as the referee sees them: inviting, pairing and ending."""

import secrets
from dataclasses import dataclass
from functools import partial
from itertools import count

import htpy as h
from htpy import Node
from msgspec.structs import replace

from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import Refusal
from standoff.library.sharing.links import INVITATION, REPLY, to_link
from standoff.library.sharing.pairing import Code, End, read_code
from standoff.library.storage.seats import MOST_SEATS, Relay, Seat
from standoff.library.storage.shelves import new_uid
from standoff.ui.app import App, command, dialog
from standoff.ui.host import Direct
from standoff.ui.kit.qr import qr_code
from standoff.ui.kit.widgets import button, hint, labelled, row
from standoff.ui.registry import Dialog
from standoff.ui.seat.relays import relay_controls
from standoff.ui.seat.serving import Serving, serving, stored_seats
from standoff.ui.seat.welcoming import arrivals
from standoff.ui.shared.sending import copy_text

APART_SECONDS = 8
APART = (
    "No contact. Guest Wi-Fi often keeps devices apart: put both on a phone's hotspot and "
    "invite again, or use a relay."
)


@dataclass
class Inviting:
    uid: str
    """The seat's."""
    pairing: str
    link: Direct | None = None
    text: str = ""
    replied_at: float | None = None


def _inviting(app: App) -> Inviting | None:
    return app.inviting if isinstance(app.inviting, Inviting) else None


def _seat_of(app: App, me: Combatant) -> str | None:
    return next((uid for uid, it in stored_seats(app).seats.items() if it.plays(me)), None)


def _state(seats: Serving, uid: str) -> str:
    presence, link = seats.presence(uid), seats.links.get(uid)
    if link and link.trouble:
        return link.trouble
    if presence == "relay down":
        return "the relay does not answer. Check its address and the network; it keeps trying"
    return presence


def _seat(seats: Serving, uid: str) -> Node:
    title = seats.seats[uid].title
    again = button("Invite again", "invite", uid, aria_label=f"Invite {title} again")
    return h.li(class_={"here": seats.here(uid)})[
        h.span[h.b[title], f": {_state(seats, uid)}"],
        None if seats.here(uid) else again,
        button("End", "end-seat", uid, aria_label=f"End the seat of {title}"),
    ]


def _arrived(seats: Serving, inviting: Inviting) -> bool:
    if inviting.link is None:
        return seats.here(inviting.uid)
    return inviting.replied_at is not None and seats.served[inviting.uid].heard_at is not None


def _invitation(app: App, seats: Serving, inviting: Inviting) -> Node:
    if inviting.uid not in seats.seats or _arrived(seats, inviting):
        return None
    if inviting.replied_at is not None:
        late = app.host.seconds() - inviting.replied_at > APART_SECONDS
        return h.p(role="status")[APART if late else "Connecting…"]
    if not inviting.text:
        return h.p(role="status")["Making the invitation. Allow the camera if you are asked."]
    box = h.input(id="reply", type="text", data_do="reply", value="", autocomplete="off")
    return h.section(class_="invitation")[
        qr_code(inviting.text),
        h.div[
            h.h3[seats.seats[inviting.uid].title],
            h.p["The player scans this, with their camera or with Scan a code in Standoff."],
            h.p(class_="code", data_invitation=True, tabindex="0")[inviting.text],
            row(
                labelled("copy", "Copy it", "copy-invitation"),
                inviting.link is not None
                and labelled(
                    "qr-code", "Scan their reply", "scan", "reply", "devices", style="primary"
                ),
            ),
            inviting.link is not None
            and h.label(class_="field text-field")[h.span(class_="label")["Paste the reply"], box],
        ],
    ]


def _way(title: str, about: str, *content: Node) -> Node:
    return h.section(class_="way")[h.h3[title], hint(about), content]


def _tablet() -> Node:
    return _way(
        "Pass this tablet",
        "Whoever is up takes their turn on it. It shows no secrets.",
        row(labelled("tablet", "Turn this screen to the players", "players", "show")),
    )


def _tv(app: App) -> Node:
    windows = app.host.keeping != "home screen"
    window = labelled("monitor", "Open it in a second window", "second-window")
    return _way(
        "A TV",
        "A second window or a watcher's device follows the fight. A link shows it as it is now.",
        row(
            window if windows else None,
            labelled("eye", "Invite a watcher", "invite"),
            labelled("link", "Make a players' link", "ask", "share", "players:"),
        ),
        None if windows else hint("An app on the Home Screen cannot open a second window."),
    )


def _phones(app: App) -> Node:
    unseated = [c for c in app.fight.combatants.values() if c.pc and not _seat_of(app, c)]
    return _way(
        "Phones",
        "Each player takes their own turns. A newcomer brings a character from their own roster.",
        row(
            [button(f"Invite {c.name}", "invite", "", c.id) for c in unseated],
            button("Invite a newcomer", "invite"),
        ),
        relay_controls(app),
    )


def _seated(app: App) -> Node:
    seats, inviting = serving(app), _inviting(app)
    rows = [_seat(seats, uid) for uid in seats.seats]
    return [
        _invitation(app, seats, inviting) if inviting else None,
        arrivals(app),
        h.ul(class_="seats", aria_label="Seats")[rows] if rows else None,
    ]


@dialog("devices")
def devices_dialog(app: App) -> Dialog:
    seated = _seated(app) if app.seats else None
    return Dialog("Players' devices", [seated, _tablet(), _tv(app), _phones(app)])


async def _invite(app: App, inviting: Inviting, relay: Relay | None) -> None:
    try:
        end = await inviting.link.offer() if inviting.link else None
    except Exception as error:
        app.inviting = None
        app.notices.warn(
            str(error) if isinstance(error, Refusal) else "No invitation could be made."
        )
        return
    inviting.text = to_link(app.host.url, INVITATION, Code(inviting.pairing, end, relay))


def _new_seat(app: App, who: str) -> tuple[str, Seat]:
    seats = stored_seats(app).seats
    if not who:
        taken = {it.number for it in seats.values() if not it.name}
        return new_uid(), Seat(number=next(it for it in count(1) if it not in taken))
    me = app.fight[int(who)]
    uid = _seat_of(app, me) or new_uid()
    return uid, seats.get(uid, Seat(me.name, me.origin))


@command("invite")
def invite(app: App, uid: str, who: str) -> None:
    """To a seat that there is already, or to a character's, or with neither to a watcher's."""
    seats, stored = serving(app), stored_seats(app)
    uid, seat = (uid, stored.seats[uid]) if uid else _new_seat(app, who)
    if uid not in stored.seats and len(stored.seats) >= MOST_SEATS:
        raise Refusal(f"There are {MOST_SEATS} seats already. End one first.")
    if (earlier := _inviting(app)) and earlier.link and earlier.replied_at is None:
        earlier.link.close()
    relay = seat.relay
    if relay is None or relay.broker != stored.broker:
        relay = Relay(stored.broker, secrets.token_hex(32)) if stored.broker else None
    seats.keep(uid, replace(seat, relay=relay))
    link = None if relay else app.host.direct(partial(seats.hear, uid))
    app.inviting = inviting = Inviting(uid, new_uid(), link)
    app.host.spawn(_invite(app, inviting, relay))
    app.host.scroll_to_top()


async def _accept(app: App, link: Direct, end: End) -> None:
    try:
        await link.accept(end)
    except Refusal as refusal:
        app.inviting = None
        app.notices.warn(str(refusal))


@command("reply")
def take_reply(app: App, name: str, text: str) -> None:
    if not text.strip():
        return
    code, inviting = read_code(text, REPLY), _inviting(app)
    fresh = inviting and inviting.pairing == code.pairing and inviting.replied_at is None
    if not (inviting and fresh and inviting.link and code.end):
        raise Refusal("That reply has been used, or is to another invitation. Invite them again.")
    inviting.replied_at = app.host.seconds()
    serving(app).connect(inviting.uid, inviting.link)
    app.host.spawn(_accept(app, inviting.link, code.end))


@command("copy-invitation")
def copy_invitation(app: App, name: str, value: str) -> None:
    if inviting := _inviting(app):
        copy_text(app, inviting.text)


@command("end-seat")
def end_seat(app: App, uid: str, value: str) -> None:
    serving(app).end(uid)
    if (inviting := _inviting(app)) and inviting.uid == uid:
        app.inviting = None
