"""Adding combatants from the roster, in a dialog that stays open."""

import htpy as h
from htpy import Node
from msgspec.structs import replace

from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import NAME_LENGTH
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.lineup import labels_used, removed, stem_and_number
from standoff.engine.words import plural
from standoff.library.campaign.parties import musters
from standoff.library.campaign.roster import Entry
from standoff.ui.app import App, command, dialog
from standoff.ui.kit.widgets import button, hint, labelled, primary, row, search_box, tool
from standoff.ui.registry import Dialog
from standoff.ui.shared.joining import brought_in, by_their_rules, peers, sided, with_party
from standoff.ui.shared.people import in_brief

MOST_LISTED = 30


def _of_this_game(app: App) -> dict[str, Entry]:
    return app.shelves.roster(app.game, app.party)


def _absent(app: App) -> dict[str, Entry]:
    present = {c.origin for c in app.fight.everyone().values()}
    return {uid: it for uid, it in _of_this_game(app).items() if uid not in present}


def _here(fight: AnyFight, uid: str, entry: Entry) -> list[Combatant]:
    """The character, or the template's copies who are still standing."""
    if not entry.template:
        return [c for c in fight.everyone().values() if c.origin == uid]
    return [
        c
        for c in fight.standing()
        if c.template == uid
        or (
            not (c.origin or c.template or uid.startswith("pack-"))
            and stem_and_number(c.name)[0] == entry.who.name
        )
    ]


def _line(app: App, uid: str, entry: Entry) -> Node:
    fight, pack = app.fight, app.shelves.pack_with(uid)
    source = pack and [" ", h.small[app.shelves.packs()[pack].name]]
    name, here = entry.who.name, _here(fight, uid, entry)
    full = bool(here) and not entry.template
    none = not any(c.id in fight.combatants for c in here)
    return h.li(id=f"addable-{uid}")[
        button(
            in_brief(entry.who, fight.house, source), "newcomer", uid, style="item person", off=full
        ),
        h.span(class_="stepper")[
            tool("minus", f"One fewer {name}", "one-fewer", uid, off=none, repeats=True),
            h.b(class_="count")[len(here)],
            tool("plus", f"One more {name}", "one-more", uid, off=full, repeats=entry.template),
        ],
    ]


def _listing(title: str, app: App, found: list[tuple[str, Entry]]) -> Node:
    lines = [_line(app, uid, entry) for uid, entry in found[:MOST_LISTED]]
    more = len(found) > MOST_LISTED and hint(f"Search to find {len(found) - MOST_LISTED} more.")
    return bool(found) and [h.h3[title], h.ul(class_="items")[lines], more]


@dialog("add")
def add_dialog(app: App) -> Dialog:
    fight, query = app.fight, app.view.form.get("query", "")
    found = sorted(
        ((uid, entry) for uid, entry in _of_this_game(app).items() if entry.matches(query)),
        key=lambda item: item[1].who.name.casefold(),
    )
    waiting = {uid for uid, it in musters(_absent(app)).items() if it.fit_to_fight()}
    whole = [
        labelled("users", it.party.name, "add-party", uid, off=uid not in waiting)
        for uid, it in list(musters(dict(found)).items())[:MOST_LISTED]
    ]
    return Dialog(
        "Add combatants",
        [
            row(
                labelled("user-plus", "New PC", "new-entry", app.game.key),
                labelled("dices", "Roll me a stranger", "roll-stranger", app.game.key),
                button("New enemy", "newcomer", "", "goon"),
                button("Bystanders", "newcomer", "", "bystander"),
                button("A ride", "newcomer", "", "ride"),
            ),
            row(search_box("Search", "field", query), whole),
            _listing("Characters", app, [it for it in found if not it[1].template]),
            _listing("Enemies", app, [it for it in found if it[1].template]),
        ],
        primary(f"Done: {plural(len(fight.everyone()), 'combatant')}", "ask"),
    )


def _renamed(fight: AnyFight, me: Combatant, name: str) -> AnyFight:
    """Nobody has seen a set-up's labels, so the first of a kind can gain or lose a number."""
    free = name.casefold() not in labels_used(fight) and len(name) <= NAME_LENGTH
    return fight.change(me.id, name=name) if free and fight.unopened else fight


@command("one-more")
def one_more(app: App, uid: str, value: str) -> None:
    fight, entry = app.fight, app.shelves[uid]
    newcomer, here = sided(app, fight, entry.fighter(uid)), _here(fight, uid, entry)
    if here and not entry.template:
        return
    if squad := peers(fight, newcomer, here):
        last = squad[-1]
        newcomer = replace(newcomer, side=last.side, group=last.group)
        newcomer = replace(newcomer, place=newcomer.place or last.place)
    if [c.name for c in here] == [newcomer.name]:
        fight = _renamed(fight, here[0], f"{newcomer.name} 1")
    app.play.edit(f"Added {newcomer.name}", brought_in(app, fight, newcomer))


@command("one-fewer")
def one_fewer(app: App, uid: str, value: str) -> None:
    entry = app.shelves[uid]
    if here := _here(app.fight, uid, entry):
        *rest, last = here
        fight = removed(app.fight, last.id)
        if [c.name for c in rest] == [f"{entry.who.name} 1"]:
            fight = _renamed(fight, rest[0], entry.who.name)
        app.play.edit(f"{last.name} is removed", fight)


@command("add-party")
def add_party(app: App, party: str, value: str) -> None:
    if (muster := musters(_absent(app)).get(party)) and (members := muster.fit_to_fight()):
        label = f"Added {muster.party.name}: {plural(len(members), 'character')}"
        fight = with_party(app, app.fight, members)
        app.play.edit(label, by_their_rules(app, fight, muster.party))
