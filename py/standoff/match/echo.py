"""A seat's panel as its latest taps leave it, before the referee's device has answered."""

import re

from msgspec.structs import replace

from standoff.engine.forms.fields import Field, Option
from standoff.engine.forms.form import toggled
from standoff.match.seat import ACTOR, FACES, OFFER, Ask, Draft

FOLDS = ("more", "adjust")
"""The draft's keys that only unfold part of the panel."""
ONE_MOMENT = "One moment…"


def _option(option: Option, field: Field, value: str) -> Option:
    if field.name == FACES and field.kind == "dice":
        return replace(option, value=f"{value} {option.label}")
    if option.key is None:
        return replace(option, chosen=option.value == value)
    chosen = tuple(int(it) for it in value.split(",") if it.isdecimal())
    return replace(
        option, value=toggled(chosen, option.key, field.high), chosen=option.key in chosen
    )


def _field(field: Field, value: str) -> Field:
    unread = field.kind == "number" and not re.fullmatch("-?[0-9]{1,9}", value)
    if unread or field.kind == "cycle":
        return field
    if field.kind in ("toggle", "number", "text", "notes"):
        return replace(field, value=value)
    return replace(field, options=tuple(_option(it, field, value) for it in field.options))


def _unfolded(draft: Draft) -> dict[str, str]:
    return {name: value for name, value in draft.items() if name not in FOLDS}


def answered(wished: Draft, shown: Draft) -> bool:
    """The panel that was sent is for these very taps."""
    return _unfolded(wished) == _unfolded(shown)


def echoed(ask: Ask, wished: Draft, shown: Draft) -> Ask:
    """It has no button that sends, since what that would now do is not yet known."""
    if answered(wished, shown):
        return ask
    ask = replace(ask, button=ONE_MOMENT, ready=False, odds="")
    if any(wished.get(it) != shown.get(it) for it in (ACTOR, OFFER)):
        return replace(ask, offer=wished.get(OFFER, ask.offer), fields=())
    fields = (
        _field(it, wished[it.name]) if it.name in wished else it
        for it in ask.fields
        if it.kind != "buttons"
    )
    return replace(ask, fields=tuple(fields))
