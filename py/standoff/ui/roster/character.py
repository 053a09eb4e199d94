"""A character's page: how they are, and what they have been through."""

from itertools import islice

import htpy as h
from htpy import Node

from standoff.engine.words import plural
from standoff.library.campaign.differences import differences
from standoff.library.campaign.living import Told
from standoff.library.campaign.roster import Entry
from standoff.ui.app import App, dialog
from standoff.ui.kit.widgets import button, hint, labelled, row
from standoff.ui.registry import Dialog
from standoff.ui.roster.care import care_buttons
from standoff.ui.roster.days import time_buttons
from standoff.ui.shared.people import ailments, house_of, in_brief

LATEST, PAGE = 6, 50


def _words(told: Told) -> str:
    if told.edit is None:
        return told.text
    words = "; ".join(differences(*told.edit))
    return words and f"{words[0].upper()}{words[1:]}."


def _history(app: App, entry: Entry) -> Node:
    history = entry.life.history
    most = int(app.view.form.get("most", LATEST))
    told = [*islice(((it, words) for it in reversed(history) if (words := _words(it))), most + 1)]
    chapters = [
        h.li[h.b[it.title], " ", h.small[app.host.date(it.when)], " ", h.p[words]]
        for it, words in told[:most]
    ]
    scars = [scar for it in history for scar in it.scars]
    if not (chapters or scars):
        return hint("Their history begins when a fight's aftermath is accepted.")
    fights = plural(len([it for it in history if it.fight]), "fight")
    felled = sum(it.felled for it in history)
    return [
        h.h3[f"{fights}, and {felled or 'nobody'} put down"],
        bool(scars) and h.p[h.b["Scars: "], "; ".join(scars)],
        h.ol(class_="chapters", aria_label="History")[chapters],
        len(told) > most and row(button("Earlier", "field", "most", most + PAGE)),
    ]


@dialog("character")
def character_dialog(app: App) -> Dialog:
    uid = app.view.subject
    entry, subject = app.shelves[uid], f"entry:{uid}"
    me = entry.who
    heal = "Bring back to life" if me.status == "dead" else "Heal"
    return Dialog(
        me.name,
        [
            h.div(class_="person poster")[in_brief(me, house_of(app, me, entry.party))],
            me.notes and h.p(class_="notes")[me.notes],
            [h.p(class_="ailment")[it] for it in ailments(me)],
            row(
                care_buttons(app, uid, entry),
                time_buttons(app, f"party:{entry.party.id}" if entry.party else subject),
                labelled("pencil", "Edit the sheet", "ask", "entry", uid),
                labelled("printer", "Print", "sheets", subject),
                labelled("share-2", "Share", "ask", "share", subject),
            ),
            _history(app, entry),
            h.hr,
            row(
                labelled("heart-pulse", heal, "heal", subject),
                labelled("copy", "Duplicate", "duplicate", uid),
                labelled("trash-2", "Delete", "delete-entry", uid),
            ),
        ],
    )
