"""Players' devices, as the referee sees them: inviting, pairing and ending."""

import secrets
from dataclasses import dataclass
from functools import partial

import htpy as h
from htpy import Node
from msgspec.structs import replace

from standoff.engine import lineup
from standoff.engine.data import LINE_LENGTH, Refusal
from standoff.engine.fight import Combatant
from standoff.engine.form import Form
from standoff.library.campaign.editing import joined
from standoff.library.campaign.homecoming import without_hearsay
from standoff.library.drawing import drawn_in
from standoff.library.links import INVITATION, REPLY, to_link
from standoff.library.pairing import Code, End, read_code
from standoff.library.roster import off_duty
from standoff.library.seats import MOST_SEATS, Relay, Seat, broker_flaw
from standoff.library.shelves import new_uid
from standoff.ui.app import App
from standoff.ui.campaign.identity import PLAYERS
from standoff.ui.campaign.sending import copy_text
from standoff.ui.host import Direct
from standoff.ui.kit.controls import controls
from standoff.ui.kit.qr import qr_code
from standoff.ui.kit.widgets import button, hint, labelled, row
from standoff.ui.registry import Dialog, command, dialog
from standoff.ui.seat.serving import Serving, serving, store_seats, stored_seats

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


def _title(seat: Seat) -> str:
    return seat.name or "A screen that watches"


def _seat_of(app: App, me: Combatant) -> str | None:
    seats = stored_seats(app).seats.items()
    own = (uid for uid, it in seats if it.name == me.name or (me.origin and it.origin == me.origin))
    return next(own, None)


def _state(seats: Serving, uid: str) -> str:
    link, relay = seats.links.get(uid), seats.served[uid].seat.relay
    if seats.here(uid):
        return "connected"
    if relay and link and not link.up:
        return "the relay does not answer. Check its address and the network; it keeps trying"
    return "away" if relay or (link and link.up) else "not paired"


def _seat(seats: Serving, uid: str) -> Node:
    served = seats.served[uid]
    title, brought = _title(served.seat), served.brings
    return h.li(class_="row")[
        h.span[h.b[title], f": {_state(seats, uid)}"],
        button(f"Add {brought.entry.sheet.name} to the fight", "welcome", uid) if brought else None,
        button("End", "end-seat", uid, aria_label=f"End the seat of {title}"),
    ]


def _invitation(app: App, seats: Serving, inviting: Inviting) -> Node:
    if inviting.uid not in seats.served or seats.here(inviting.uid):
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
            h.h3[_title(seats.served[inviting.uid].seat)],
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


def _broker(app: App, form: Form) -> str:
    def flaw(address: str) -> str:
        return address and broker_flaw(address)

    now = stored_seats(app).broker
    return form.text("broker", "Relay, if you want one", now, most=LINE_LENGTH, flaw=flaw)


@dialog("devices")
def devices_dialog(app: App) -> Dialog:
    seats, inviting = app.seats if isinstance(app.seats, Serving) else None, _inviting(app)
    _broker(app, form := Form(app.view.form))
    pcs = [c for c in app.fight.combatants.values() if c.pc]
    return Dialog(
        "Players' devices",
        [
            _invitation(app, seats, inviting) if seats and inviting else None,
            h.ul(class_="changes")[[_seat(seats, uid) for uid in seats.served]] if seats else None,
            row(
                [button(f"Invite {c.name}", "invite", "", c.id) for c in pcs],
                button("Invite a watcher or a newcomer", "invite"),
            ),
            controls(form.fields, "broker"),
            hint("With no relay, devices pair over the room's Wi-Fi, and need no internet."),
            hint("A relay is any MQTT broker, as wss://…. Seats then come back by themselves."),
        ],
    )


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


@command("invite")
def invite(app: App, name: str, who: str) -> None:
    seats, stored = serving(app), stored_seats(app)
    me = app.fight[int(who)] if who else None
    uid = (_seat_of(app, me) if me else None) or new_uid()
    if uid not in stored.seats and len(stored.seats) >= MOST_SEATS:
        raise Refusal(f"There are {MOST_SEATS} seats already. End one first.")
    if (earlier := _inviting(app)) and earlier.link and earlier.replied_at is None:
        earlier.link.close()
    relay = stored.seats.get(uid, Seat()).relay
    if relay is None or relay.broker != stored.broker:
        relay = Relay(stored.broker, secrets.token_hex(32)) if stored.broker else None
    seats.keep(uid, Seat(me.name, me.origin, relay) if me else Seat(relay=relay))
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


@command("broker")
def set_broker(app: App, name: str, value: str) -> None:
    form, address = app.nav.fill("form", name, value, partial(_broker, app))
    if form.changes:
        store_seats(app, broker=address)


@command("welcome")
def welcome(app: App, uid: str, value: str) -> None:
    """Add the character that a player has brought."""
    seats, fight = serving(app), app.fight
    brought = seats.served[uid].brings
    if brought is None or not isinstance(brought.entry.sheet, app.rules.combatant):
        raise Refusal(f"That is not a character for {app.rules.title}.")
    # The referee's own copy may know what the player's does not, such as that they are dead.
    mine = app.shelves.entry(brought.uid)
    theirs = without_hearsay(brought.entry, app.shelves)
    entry = replace(joined(mine, theirs) if mine else theirs, template=False)
    if any(c.origin == brought.uid for c in fight.everyone().values()):
        raise Refusal(f"{entry.who.name} is in the fight already.")
    if entry.who.status == "dead":
        raise Refusal(f"{entry.who.name} is dead.")
    side = next((c.side for c in fight.combatants.values() if c.pc), PLAYERS)
    me = replace(off_duty(entry.who), role="pc", side=side, origin=brought.uid)
    fight = lineup.joined(drawn_in(fight, brought.uid, entry), me)
    app.play.edit(f"Added {me.name}", fight)
    app.play.carry({brought.uid: entry} if mine else {})
    seat = replace(seats.served[uid].seat, name=fight[fight.last_id].name, origin=brought.uid)
    seats.keep(uid, seat)
    seats.served[uid].brings = None
