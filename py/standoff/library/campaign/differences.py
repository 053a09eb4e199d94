"""How two copies of a person differ, in the words of their sheet."""

from collections import Counter

from standoff.catalog import game_of
from standoff.engine.forms.fields import Field
from standoff.engine.forms.form import Form
from standoff.engine.rules.past import without_ids
from standoff.engine.state.armory import Armory
from standoff.engine.state.combatant import Combatant


def _fields(me: Combatant) -> dict[str, Field]:
    game, form = game_of(me), Form()
    game.screens.condition(me, form)
    game.screens.sheet(me, form, Armory())
    return {field.label: field for field in form.fields if field.name}


def _rows(field: Field | None) -> Counter[str]:
    return Counter(row.label for row in field.children) if field else Counter()


def _changes(old: Field | None, new: Field) -> list[str]:
    if new.kind == "rows":
        gained, lost = _rows(new) - _rows(old), _rows(old) - _rows(new)
        return [
            f"{verb} {row} ×{count}" if count > 1 else f"{verb} {row}"
            for verb, rows in (("loses", lost), ("gains", gained))
            for row, count in rows.items()
        ]
    was, now = old.summary() if old else "", new.summary()
    if was == now or (old is None and new.kind != "text"):
        return []
    return [f"{new.label}: {was} → {now or 'none'}" if was else f"{new.label}: {now}"]


def differences(old: Combatant, new: Combatant) -> list[str]:
    if without_ids(old) == without_ids(new):
        return []
    if type(old) is not type(new):
        return [f"becomes a character of {game_of(new).title}"]
    found = [f"Name: {old.name} → {new.name}"] if old.name != new.name else []
    before = _fields(old)
    for label, field in _fields(new).items():
        found += _changes(before.get(label), field)
    had, has = (Counter(tag.name for tag in me.tags) for me in (old, new))
    found += [f"is no longer {it}" for it in had - has] + [f"is {it}" for it in has - had]
    if old.notes != new.notes:
        found.append("notes change")
    return found or ["small details change"]
