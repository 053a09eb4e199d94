"""A form's fields as HTML controls. Each sends its name and new value to one command."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

import htpy as h
from htpy import Node
from markupsafe import Markup

from standoff.engine.forms.fields import Field, Kind, Option
from standoff.engine.forms.form import ADJUST, OPEN
from standoff.ui.kit.dice import die, die_name, working
from standoff.ui.kit.parts import frame
from standoff.ui.kit.people import hat_token
from standoff.ui.kit.widgets import button, html, icon, tool

KEYS = "1234567890"


def folding(
    fields: Sequence[Field], draft: Mapping[str, str], do: str, label: str = "Adjust"
) -> Node:
    """With the seldom-wanted ones under "Adjust", unless one of them has been touched."""
    usual, seldom = [it for it in fields if not it.folded], [it for it in fields if it.folded]
    if not seldom:
        return controls(usual, do)
    unfolded = draft.get(ADJUST, str(int(any(it.name in draft for it in seldom)))) == "1"
    shown = [_control(it, do) for it in usual]
    drawn = frame(h.div, *shown, _adjust(do, unfolded, label), class_="controls")
    if not unfolded:
        return drawn
    more = h.div(class_="controls", data_reveal=ADJUST)[[_control(it, do) for it in seldom]]
    return [drawn, more]


@cache
def _adjust(do: str, unfolded: bool, label: str) -> Markup:
    state = str(unfolded).lower()
    return html(button(label, do, ADJUST, int(not unfolded), style="adjust", aria_expanded=state))


def controls(fields: Iterable[Field], do: str) -> Markup:
    return frame(h.div, *[_control(field, do) for field in fields], class_="controls")


@lru_cache(maxsize=512)
def _control(field: Field, do: str) -> Markup:
    match field.kind:
        case "note":
            return html(h.p(class_="note")[field.label])
        case "heading":
            return html(h.h3(data_reveal=field.label if field.open else None)[field.label])
        case "working":
            return html(h.p(class_="note")[field.label, ": ", working(field.terms, field.value)])
        case "toggle":
            return html(_toggle(field, do))
        case "cycle":
            content: Node = [field.label, " ", h.b[field.value], icon("repeat")]
            step = field.options[0].value
            return html(button(content, do, field.name, step, style="cycle", repeats=True))
        case "number":
            return html(_number(field, do))
        case "text" | "notes":
            return html(_text(field, do))
        case "rows":
            return html(_rows(field, do))
        case _:
            return html(_chips(field, do))


def _key(field: Field, do: str) -> str:
    return f"{do}-{field.name}"


def _hint(field: Field) -> Node:
    return h.small[field.hint] if field.hint else None


def _error(field: Field, do: str) -> Node:
    if not field.error:
        return None
    return h.p(id=f"{_key(field, do)}-error", class_="error", role="alert")[field.error]


def _input(field: Field, do: str) -> dict[str, str | None]:
    return {
        "id": _key(field, do),
        "data-do": do,
        "data-name": field.name,
        "autocomplete": "off",
        "aria-invalid": "true" if field.error else None,
        "aria-describedby": f"{_key(field, do)}-error" if field.error else None,
    }


def _toggle(field: Field, do: str) -> Node:
    on = field.value == "1"
    content: Node = [icon("square-check" if on else "square"), h.span[field.label, _hint(field)]]
    return button(
        content, do, field.name, int(not on),
        style="toggle", pressed=on, repeats=True, id=_key(field, do),
    )  # fmt: skip


@lru_cache(maxsize=1024)
def _chip(option: Option, name: str, do: str, kind: Kind, key: str | None = None) -> Markup:
    if option.die:
        label = die_name(option.die)
        return html(
            button(
                die(option.die), do, name, option.value,
                style="pick-die", pressed=option.chosen, repeats=True, aria_label=label,
            )
        )  # fmt: skip
    if kind == "hat":
        picture = hat_token("", int(option.value), "side0", "")
        more: dict[str, Any] = {"pressed": option.chosen, "aria_label": option.label}
        return html(button(picture, do, name, option.value, style="hat", **more))
    if kind == "buttons":
        return html(button(option.label, f"{do}-choose", name, option.value, style="big"))
    return html(
        button(
            option.label, do, name, option.value, style="chip", pressed=option.chosen, data_key=key
        )
    )


def _chips(field: Field, do: str) -> Node:
    sends = field.kind == "buttons"
    keys = iter(KEYS if field.kind == "target" else "")
    chips = [_chip(it, field.name, do, field.kind, next(keys, None)) for it in field.options]
    if spared := [at for at, it in enumerate(field.options) if it.spared]:
        words = "Not foes" if spared[0] else "No foe is in view. These are not foes:"
        chips.insert(spared[0], frame(h.span, words, class_="label spared"))
    label = None if sends else frame(h.span, field.label, class_="label", aria_hidden="true")
    looks = f"field {field.kind}-field"
    return frame(h.div, label, *chips, class_=looks, role="group", aria_label=field.label)


def _number(field: Field, do: str) -> Node:
    now = field.low if field.error else int(field.value)
    less, more = max(min(now - 1, field.high), field.low), min(max(now + 1, field.low), field.high)
    keys = "numeric" if field.low >= 0 else "text"

    def step(picture: str, way: str, to: int, off: bool) -> Node:
        return tool(picture, f"{field.label}: {way}", do, field.name, to, off=off, repeats=True)

    return h.div(class_="field number-field")[
        h.label(class_="label", for_=_key(field, do))[field.label, _hint(field)],
        h.span(class_="stepper")[
            step("minus", "less", less, off=now <= field.low),
            h.input(_input(field, do), type="text", inputmode=keys, value=field.value),
            step("plus", "more", more, off=now >= field.high),
        ],
        _error(field, do),
    ]


def _text(field: Field, do: str) -> Node:
    box: Node = h.input(_input(field, do), type="text", value=field.value)
    if field.kind == "notes":
        box = h.textarea(_input(field, do), rows=3)[field.value]
    return h.div(class_="field text-field")[
        h.label(class_="label", for_=_key(field, do))[field.label],
        box,
        [_chip(option, field.name, do, field.kind) for option in field.options],
        _error(field, do),
    ]


def _row(item: Field, do: str) -> Node:
    fold = "" if item.open else f"{item.name}.{item.value}"
    title: Node = [icon("chevron-down" if item.open else "chevron-right"), item.label]
    return h.li(data_reveal=f"{item.name}.{item.value}" if item.open else None)[
        button(title, do, OPEN, fold, style="fold", aria_expanded=str(item.open).lower()),
        tool("trash-2", f"Remove {item.label}", do, f"{item.name}.remove", item.value),
        controls(item.children, do) if item.open else None,
    ]


def _rows(field: Field, do: str) -> Node:
    add, content = f"{field.name}.add", (icon("plus"), "Add")
    label, adder, offered = f"Add to {field.label}", None, None
    if len(field.options) == 1:
        adder = button(content, do, add, field.options[0].value, aria_label=label)
    elif field.options:
        expanded = str(field.open).lower()
        fold = "" if field.open else add
        adder = button(content, do, OPEN, fold, aria_label=label, aria_expanded=expanded)
    if field.open:
        offered = h.div(class_="row")[
            [button(it.label, do, add, it.value, style="chip") for it in field.options]
        ]
    return h.div(
        id=_key(field, do), class_="field rows-field", role="group", aria_label=field.label
    )[
        h.div(class_="rows-head")[h.span(class_="label")[field.label], adder],
        offered,
        h.ul[[_row(item, do) for item in field.children]] if field.children else None,
    ]
