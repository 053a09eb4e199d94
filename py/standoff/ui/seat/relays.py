"""Choosing the relay that new invitations go through. Choosing contacts nothing."""

from functools import partial

from htpy import Node

from standoff.engine.forms.form import Form
from standoff.engine.state.data import LINE_LENGTH
from standoff.library.storage.seats import broker_flaw, may_hold_login
from standoff.ui.app import App, command
from standoff.ui.kit.controls import controls
from standoff.ui.kit.widgets import button, hint, row
from standoff.ui.seat.serving import store_seats, stored_seats

PUBLIC = "wss://broker.emqx.io:8084/mqtt"
WHOSE = (
    "EMQX's is a free public broker, run by the company EMQ for testing. It sees only sealed "
    "messages and your network addresses, and it promises nothing."
)
DIRECT = "New invitations pair over Wi-Fi, with no internet. A relay suits phones that lock."
RELAYED = "New invitations go through this relay, and their seats come back by themselves."
LOGIN = "Every invitation carries this whole address, so players can read any login in it."


def _address(app: App, form: Form) -> str:
    def flaw(address: str) -> str:
        return address and broker_flaw(address)

    now = stored_seats(app).broker
    return form.text("broker", "Relay address, as wss://…", now, most=LINE_LENGTH, flaw=flaw)


def relay_controls(app: App) -> Node:
    now = _address(app, form := Form(app.view.form))
    own = {"This site's relay": app.host.site_relay} if app.host.site_relay else {}
    choices = {"Wi-Fi only": "", **own, "EMQX's public relay": PUBLIC}
    chips = [
        button(name, "broker", "broker", address, style="chip", pressed=address == now)
        for name, address in choices.items()
    ]
    return [
        row(chips),
        hint(RELAYED if now else DIRECT, " ", WHOSE),
        controls(form.fields, "broker"),
        hint(LOGIN) if may_hold_login(now) else None,
    ]


@command("broker")
def set_broker(app: App, name: str, value: str) -> None:
    form, address = app.nav.fill("form", name, value, partial(_address, app))
    if form.changes:
        store_seats(app, broker=address)
