"""The editor of house rules, for the open fight or for a pack."""

from functools import partial

import htpy as h
from htpy import Node
from msgspec.structs import replace

from standoff.engine.forms.form import Form
from standoff.library.storage.packs import BOOK
from standoff.ui.app import App, command, dialog
from standoff.ui.house import forms
from standoff.ui.house.numbers import numbers
from standoff.ui.house.packs import store_new
from standoff.ui.house.subject import Editing, editing, keep
from standoff.ui.kit.controls import controls
from standoff.ui.kit.widgets import button, hint, labelled, primary
from standoff.ui.registry import Dialog

TABS = {"numbers": "Numbers", "moves": "Moves", "gear": "Weapons", "contents": "Name and contents"}
FORMS = {"moves": forms.moves, "gear": forms.gear, "contents": forms.contents}


def _tabs(it: Editing) -> list[str]:
    if not it.uid:
        return ["numbers", "moves"]
    return [*TABS] if it.pack.game else ["gear", "contents"]


def _tab(it: Editing) -> str:
    return it.tab if it.tab in _tabs(it) else _tabs(it)[0]


def _packs_to_take(app: App) -> Node:
    packs = {uid: it.pack for uid, it in app.shelves.packs_for(app.game).items()}
    names = {BOOK: "The book"} | {uid: it.name for uid, it in packs.items() if it.has_rules}
    chips = [
        button(
            name, "rule-by", uid,
            style="chip", pressed=app.shelves.ruled(app.game, app.fight, pack=uid) == app.fight,
        )
        for uid, name in names.items()
    ]  # fmt: skip
    label = h.span(class_="label")["Play by"]
    return h.div(class_="field", role="group", aria_label="Play by")[label, chips]


@dialog("house")
def house_dialog(app: App) -> Dialog:
    it = editing(app)
    tab = _tab(it)
    tabs = [
        button(TABS[name], "ask", "house", it.subject(name), style="tab", pressed=name == tab)
        for name in _tabs(it)
    ]
    if tab in FORMS:
        FORMS[tab](app, it, form := Form(app.view.form))
        body: Node = controls(form.fields, "house")
    else:
        body = numbers(app, it)
    compare = labelled("chart-column", "Compare forecasts", "compare", off=not it.pack.house)
    if it.uid:
        share = labelled("share-2", "Share", "ask", "share", f"pack:{it.uid}")
        title, head, foot = it.pack.name, None, [compare, share, primary("Done", "ask")]
    else:
        title = "This fight's rules"
        head = [hint("Changes here are for this fight alone."), _packs_to_take(app)]
        make = labelled("bookmark", "Keep as a pack", "keep-rules", off=not it.pack.has_rules)
        foot = [compare, make, primary("Done", "ask")]
    return Dialog(
        title, [head, h.div(class_="tabs", role="group", aria_label="Parts")[tabs], body], foot
    )


@command("house")
def change(app: App, name: str, value: str) -> None:
    it = editing(app)
    form, pack = app.nav.fill("form", name, value, partial(FORMS[_tab(it)], app, it))
    keep(app, it, pack, form)


@command("rule-by")
def rule_by(app: App, uid: str, value: str) -> None:
    fight = app.shelves.ruled(app.game, app.fight, pack=uid)
    if fight != app.fight:
        app.play.edit(f"Played by {fight.custom.pack or 'the book'}", fight)


@command("keep-rules")
def keep_rules(app: App, name: str, value: str) -> None:
    pack = store_new(app, editing(app).pack)
    fight = app.fight
    app.play.edit(
        f"Played by {pack.name}", replace(fight, custom=replace(fight.custom, pack=pack.name))
    )
    app.notices.say(f"It is kept as “{pack.name}”, and new fights play by it.")
