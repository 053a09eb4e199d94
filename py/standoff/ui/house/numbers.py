"""A game's numbers, each beside what changing it does to the odds."""

import htpy as h
from htpy import Node
from msgspec import inspect
from msgspec.structs import replace

from standoff.engine.forms.form import Form
from standoff.engine.forms.plain import bounds, label_of
from standoff.engine.house.numbers import Leaf, changed, leaves, with_values
from standoff.engine.state.data import LINE_LENGTH
from standoff.packs.describing import telling_odds
from standoff.packs.opening import spec_of_house
from standoff.ui.app import App, command
from standoff.ui.house.subject import Editing, editing, keep
from standoff.ui.kit.controls import controls
from standoff.ui.kit.widgets import button, hint, icon, labelled


def _control(leaf: Leaf, value: object, form: Form) -> object:
    match leaf.kind:
        case inspect.BoolType() if not leaf.labels:
            return form.toggle(leaf.name, leaf.title, bool(value))
        case inspect.BoolType():
            return form.pick(leaf.name, leaf.title, leaf.labels, value)
        case inspect.IntType() if isinstance(value, int):
            return form.number(leaf.name, leaf.title, *bounds(leaf.kind), value)
        case inspect.LiteralType(values=values):
            options = leaf.labels or {it: label_of(str(it)) for it in values}
            return form.pick(leaf.name, leaf.title, options, value)
        case inspect.StrType():
            most, required = leaf.kind.max_length or LINE_LENGTH, bool(leaf.kind.min_length)
            return form.text(leaf.name, leaf.title, str(value), most=most, required=required)
    return value


def _line(app: App, it: Editing, leaf: Leaf) -> Node:
    value, book = leaf.of(it.house), leaf.of(type(it.house)())
    _control(leaf, value, form := Form(app.view.form))
    if value == book:
        return h.li[controls(form.fields, "number")]
    back = labelled(
        "rotate-ccw", f"Book: {leaf.worded(book)}", "put-back", leaf.name,
        aria_label=f"Book: {leaf.worded(book)}. Put back {leaf.title}",
    )  # fmt: skip
    odds = [h.p(class_="consequence")[words] for words in telling_odds(it.game, it.house, leaf)]
    return h.li(class_="changed")[controls(form.fields, "number"), back, odds]


def _topic(app: App, it: Editing, rule: str, title: str, its: list[Leaf]) -> Node:
    """One that has a change shows that, even while it is folded."""
    unfolded, altered = it.topic == (rule or "other"), changed(it.house)
    shown = [leaf for leaf in its if unfolded or leaf in altered]
    fold = button(
        [icon("chevron-down" if unfolded else "chevron-right"), title, " ", h.small[rule]],
        "ask", "house", it.subject("numbers", "" if unfolded else rule or "other"),
        style="fold", aria_expanded=str(unfolded).lower(),
    )  # fmt: skip
    lines = bool(shown) and h.ul(class_="numbers")[[_line(app, it, leaf) for leaf in shown]]
    return h.li(id=f"topic-{rule}", class_={"wide": shown})[fold, lines]


def numbers(app: App, it: Editing) -> Node:
    titles = {rule.id: rule.title for rule in it.game.reference}
    by_rule: dict[str, list[Leaf]] = {rule: [] for rule in titles}
    for leaf in leaves(type(it.house)):
        by_rule.setdefault(leaf.rule, []).append(leaf)
    topics = [
        _topic(app, it, rule, titles.get(rule, "Others"), its)
        for rule, its in by_rule.items()
        if its
    ]
    return h.ul(class_="topics")[topics] if topics else hint("This game has no numbers to change.")


def _leaf(it: Editing, name: str) -> Leaf:
    return next(leaf for leaf in leaves(type(it.house)) if leaf.name == name)


def _set(app: App, it: Editing, leaf: Leaf, value: object, form: Form) -> None:
    house = with_values(it.house, {leaf.path: value})
    keep(app, it, replace(it.pack, house=spec_of_house(house)), form)


@command("number")
def change(app: App, name: str, value: str) -> None:
    it = editing(app)
    leaf = _leaf(it, name)
    form, new = app.nav.fill("form", name, value, lambda f: _control(leaf, leaf.of(it.house), f))
    _set(app, it, leaf, new, form)


@command("put-back")
def put_back(app: App, name: str, value: str) -> None:
    it, form = editing(app), Form()
    leaf = _leaf(it, name)
    form.changes.append(f"{leaf.title} is put back")
    _set(app, it, leaf, leaf.of(type(it.house)()), form)
    app.nav.show(form={})
