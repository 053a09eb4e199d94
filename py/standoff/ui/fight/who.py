"""The referee's controls for one combatant. Each change is a step that can be undone."""

from functools import partial

import htpy as h
from htpy import Node
from msgspec.structs import replace

from standoff.engine.fight import AnyFight, Bond, Combatant
from standoff.engine.form import Form
from standoff.engine.lineup import labels_used, moved, removed
from standoff.engine.odds import odds
from standoff.library.carrying import accepted
from standoff.library.format import to_text
from standoff.library.roster import Entry, off_duty
from standoff.library.shelves import ENTRY, new_uid
from standoff.ui.app import App
from standoff.ui.campaign import identity
from standoff.ui.kit.bars import odds_bars
from standoff.ui.kit.controls import controls
from standoff.ui.kit.widgets import button, labelled, row
from standoff.ui.registry import Dialog, command, dialog


def _subject(app: App) -> Combatant:
    me: Combatant = app.rules.for_editing(app.fight, app.fight[int(app.view.subject)])
    return me


def _edited(app: App, form: Form) -> Combatant:
    old, rules = _subject(app), app.rules

    def taken(name: str) -> str:
        used = name.casefold() in labels_used(app.fight) - {old.name.casefold()}
        return "That name is already used in this fight." if used else ""

    def now(me: Combatant) -> Combatant:
        form.heading("Now")
        return identity.tags(rules.condition(me, form), form)

    def sheet(me: Combatant) -> Combatant:
        form.heading("Sheet")
        me = rules.sheet(identity.name_and_role(me, form, taken), form, app.shelves.weapons)
        return identity.notes(identity.allegiance(me, form, app.fight.combatants.values()), form)

    return now(sheet(old)) if app.fight.phase == "setup" else sheet(now(old))


def _bond_words(app: App, bond: Bond, me: Combatant) -> str:
    mine = bond.who == me.id
    words = app.rules.bonds.get(bond.kind, ("", ""))[not mine]
    return words and f"{words} {app.fight[bond.whom if mine else bond.who].name}"


def _turn_buttons(fight: AnyFight, me: Combatant) -> Node:
    if fight.phase != "fight" or me.id not in fight.order:
        return None
    at, last = fight.order.index(me.id), len(fight.order) - 1
    return row(
        button("Give the turn back" if me.id in fight.acted else "Skip the turn", "turn"),
        labelled("arrow-up", "Earlier", "reorder", "earlier", at - 1, off=at == 0),
        labelled("arrow-down", "Later", "reorder", "later", at + 1, off=at == last),
        labelled("hourglass", "Delay to last", "reorder", "last", last, off=at == last),
    )


@dialog("who")
def who_dialog(app: App) -> Dialog:
    fight, me = app.fight, _subject(app)
    _edited(app, form := Form(app.view.form))
    stakes = app.rules.outlook(fight, me) if app.shelves.preferences.odds else ()
    bonds = [
        labelled("unlink", f"End: {words}", "unbind", "", at)
        for at, bond in enumerate(fight.bonds)
        if me.id in (bond.who, bond.whom) and (words := _bond_words(app, bond, me))
    ]
    return Dialog(
        me.name,
        [
            _turn_buttons(fight, me),
            me.alias and labelled("eye", f"Reveal who {me.alias} is", "who", "alias", ""),
            row(bonds) if bonds else None,
            odds_bars((stake, odds(stake)) for stake in stakes),
            controls(form.fields, "who"),
            h.hr,
            row(
                labelled("users", "Copy to the roster", "enlist"),
                labelled("trash-2", "Remove from the fight", "remove"),
            ),
        ],
    )


@command("who")
def change(app: App, name: str, value: str) -> None:
    old = _subject(app)
    form, new = app.nav.fill("form", name, value, partial(_edited, app))
    if new != old:
        fight = app.rules.edited(app.fight, old, new)
        if new.name.casefold() != old.name.casefold() and fight.phase != "setup":
            fight = replace(fight, labels=(*fight.labels, old.name))
        app.play.edit(f"{old.name}: {', '.join(form.changes)}", fight)


@command("turn")
def toggle_turn(app: App, name: str, value: str) -> None:
    fight, me = app.fight, _subject(app)
    if me.id in fight.acted:
        acted = tuple(who for who in fight.acted if who != me.id)
        app.play.edit(f"{me.name} gets their turn back", replace(fight, acted=acted))
    else:
        app.play.edit(f"{me.name} skips their turn", fight.end_turn(me.id))


@command("reorder")
def reorder(app: App, how: str, to: str) -> None:
    me = _subject(app)
    app.play.edit(f"{me.name} goes {how}", moved(app.fight, me.id, int(to)))


@command("unbind")
def unbind(app: App, name: str, at: str) -> None:
    me, ended = _subject(app), app.fight.bonds[int(at)]
    label = f"{me.name}: ended “{_bond_words(app, ended, me)}”"
    app.play.edit(label, app.fight.ending(ended))


@command("remove")
def remove(app: App, name: str, value: str) -> None:
    me = _subject(app)
    app.play.edit(f"{me.name} is removed", removed(app.fight, me.id))
    app.nav.ask("")


@command("enlist")
def enlist(app: App, name: str, value: str) -> None:
    me = _subject(app)
    if me.role == "goon" and not me.origin:
        entry = Entry(off_duty(me), template=True)
        app.keeper.write_undoably(
            f"{me.name} is now a template.", {ENTRY + new_uid(): to_text(entry)}
        )
        return
    fight = app.fight.change(me.id, origin=me.origin or new_uid(), template="")
    fight, writes = accepted(fight, [fight[me.id]], app.shelves.entry)
    app.notices.say(f"{me.name} is in the roster.")
    if writes:
        app.play.edit(f"{me.name} is copied to the roster", fight, writes=writes)
