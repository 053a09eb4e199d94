"""Adding combatants: from the roster, from a template, or made on the spot."""

from functools import partial

import htpy as h
import msgspec
from htpy import Node
from msgspec.structs import replace

from standoff.engine.data import MOST_COMBATANTS, Refusal
from standoff.engine.fight import AnyFight, Combatant
from standoff.engine.form import Form
from standoff.engine.ground import usual_place
from standoff.engine.lineup import joined
from standoff.engine.words import plural
from standoff.library.drawing import drawn_in
from standoff.library.roster import Entry
from standoff.ui.app import App
from standoff.ui.campaign import identity
from standoff.ui.kit.controls import controls
from standoff.ui.kit.widgets import button, hint, labelled, primary, row, search_box
from standoff.ui.registry import Dialog, command, dialog

MOST_LISTED = 30

Draft = tuple[Combatant, int]


def _available(app: App) -> dict[str, Entry]:
    present = {c.origin for c in app.fight.everyone().values()}
    return {
        uid: entry
        for uid, entry in app.shelves.roster().items()
        if isinstance(entry.who, app.rules.combatant) and uid not in present
    }


def _sided(app: App, newcomer: Combatant) -> Combatant:
    """On the side of those like them who are already here."""
    alike = (
        c.side
        for c in app.fight.combatants.values()
        if (c.pc, c.bystander) == (newcomer.pc, newcomer.bystander)
    )
    usual = identity.PLAYERS if newcomer.pc else identity.ENEMIES
    side = next(alike, "Bystanders" if newcomer.bystander else usual)
    own_dice = newcomer.real_dice or (newcomer.pc and app.shelves.preferences.players_roll)
    return replace(newcomer, side=side, real_dice=own_dice)


@dialog("add")
def add_dialog(app: App) -> Dialog:
    query = app.view.form.get("query", "")
    available = _available(app)
    found = sorted(
        ((uid, entry) for uid, entry in available.items() if entry.matches(query)),
        key=lambda item: item[1].who.name.casefold(),
    )
    parties = dict.fromkeys(entry.party for _, entry in found if entry.party and not entry.template)

    def listing(title: str, chips: list[h.Element]) -> Node:
        more = hint(f"Search to find {len(chips) - MOST_LISTED} more.")
        return chips and [h.h3[title], row(chips[:MOST_LISTED]), len(chips) > MOST_LISTED and more]

    def people(template: bool) -> list[h.Element]:
        kind = ((uid, entry) for uid, entry in found if entry.template == template)
        return [button(entry.who.name, "newcomer", uid, style="chip") for uid, entry in kind]

    return Dialog(
        "Add combatants",
        [
            row(
                labelled("user-plus", "New PC", "newcomer", "", "pc"),
                labelled("user-plus", "New enemy", "newcomer", "", "goon"),
                labelled("user-plus", "Bystanders", "newcomer", "", "bystander"),
                search_box("Search", "field", query),
            ),
            listing(
                "Whole parties", [button(name, "add-party", name, style="chip") for name in parties]
            ),
            listing("Characters", people(template=False)),
            listing("Enemy templates", people(template=True)),
        ],
    )


def _hold(app: App, draft: Draft) -> None:
    app.nav.show(subject=msgspec.json.encode(draft).decode())


@command("newcomer")
def pick_newcomer(app: App, uid: str, role: str) -> None:
    if uid:
        newcomer = app.shelves.roster()[uid].fighter(uid)
    else:
        newcomer = identity.stranger(
            app.rules, "pc" if role == "pc" else "goon", app.shelves.weapons
        )
    if role == "bystander":
        newcomer = app.rules.combatant(name="Bystander", bystander=True)
    app.nav.ask("newcomer")
    _hold(app, (_sided(app, newcomer), 1))


def _drafted(app: App, form: Form) -> Draft:
    kind = tuple[app.rules.combatant, int]  # type: ignore[name-defined]
    me, count = msgspec.json.decode(app.view.subject, type=kind)
    me = identity.name_and_role(me, form)
    if not me.origin:
        count = form.number("count", "How many", 1, MOST_COMBATANTS, count)
    if places := app.fight.scene.places:
        usual = me.place or usual_place(app.fight, me)
        place = form.place("place", "Place", places, usual)
        me = me if place == usual else replace(me, place=place)
    me = app.rules.sheet(me, form, app.shelves.weapons)
    me = identity.allegiance(me, form, app.fight)
    return identity.notes(me, form), count


def _words(draft: Draft) -> str:
    return f"{draft[1]} × {draft[0].name}" if draft[1] > 1 else draft[0].name


@dialog("newcomer")
def newcomer_dialog(app: App) -> Dialog:
    draft = _drafted(app, form := Form(app.view.form))
    return Dialog(
        "Add a combatant",
        [
            controls(form.fields, "drafting"),
        ],
        [primary(f"Add {_words(draft)}", "add", off=not form.ready)],
    )


@command("drafting")
def change_draft(app: App, name: str, value: str) -> None:
    _hold(app, app.nav.fill("form", name, value, partial(_drafted, app))[1])


def _joined(app: App, fight: AnyFight, newcomer: Combatant, count: int = 1) -> AnyFight:
    uid = newcomer.origin or newcomer.template
    if entry := app.shelves.entry(uid):
        fight = drawn_in(fight, uid, entry)
    return joined(fight, newcomer, count)


def _added(app: App, words: str, fight: AnyFight) -> None:
    app.play.edit(f"Added {words}", fight)
    app.nav.ask("")


@command("add")
def add(app: App, name: str, value: str) -> None:
    draft = _drafted(app, form := Form(app.view.form))
    if form.ready:
        _added(app, _words(draft), _joined(app, app.fight, *draft))


@command("add-party")
def add_party(app: App, party: str, value: str) -> None:
    members = [
        entry.fighter(uid)
        for uid, entry in _available(app).items()
        if entry.party == party and not entry.template and entry.who.status != "dead"
    ]
    if not members:
        raise Refusal(f"Everyone left in {party} is dead.")
    fight = app.fight
    for member in sorted(members, key=lambda c: c.name.casefold()):
        fight = _joined(app, fight, _sided(app, member))
    _added(app, f"{party}: {plural(len(members), 'character')}", fight)
