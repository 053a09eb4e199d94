"""The aftermath: who is dead, dying or hurt, and what carries to the roster."""

from collections.abc import Callable

import htpy as h
from htpy import Node
from msgspec.structs import replace

from standoff.engine.card import Harm
from standoff.engine.fight import Combatant
from standoff.engine.words import listed
from standoff.library.format import to_text
from standoff.library.roster import Entry, after_the_fight, entry_for, off_duty
from standoff.library.shelves import ENTRY, new_uid
from standoff.ui.app import App
from standoff.ui.panel import call_dice, heading, shown_odds
from standoff.ui.registry import command
from standoff.ui.widgets import button, hint, labelled, primary, row

HEADINGS: dict[Harm, str] = {
    "dying": "Dying",
    "down": "Down",
    "hurt": "Hurt",
    "unhurt": "Unhurt",
    "dead": "Dead",
}


def aftermath_board(app: App, card: Callable[[Combatant], Node]) -> Node:
    fight = app.fight
    harms = [(c, app.rules.fate(fight, c).harm) for c in fight.combatants.values()]
    groups = {title: [c for c, its in harms if its == harm] for harm, title in HEADINGS.items()}
    return [
        [h.h2[title], h.ul(class_="cards fates", aria_label=title)[[card(c) for c in group]]]
        for title, group in groups.items()
        if group
    ]


def _care(app: App) -> Node:
    fight, care = app.fight, app.rules.care(app.fight)
    people: dict[int, list[Node]] = {}
    for at, (label, action) in enumerate(care):
        name = f"{label}: {fight[action.actor].name}" if action.actor else None
        tap = button(label, "care", label, at, aria_label=name)
        if not action.actor and at == 0:
            tap = primary(label, "care", label, at)
        people.setdefault(action.actor, []).extend([tap, shown_odds(app, action)])
    return [
        h.div(class_="care")[
            h.p[h.b[fight[who].name], " ", app.rules.fate(fight, fight[who]).words]
            if who
            else None,
            nodes,
        ]
        for who, nodes in people.items()
    ]


def _to_carry(app: App) -> list[Combatant]:
    """PCs, and anyone else who came from the roster."""
    return [c for c in app.fight.combatants.values() if c.pc or c.origin]


def aftermath_panel(app: App) -> Node:
    fight, report = app.fight, labelled("file-text", "Play report", "ask", "report")
    if fight.phase == "finished":
        return [
            heading("A finished fight"),
            h.div(class_="panel-foot")[row(report, button("Reopen", "phase", "aftermath"))],
        ]
    names = listed(c.name for c in _to_carry(app))
    carry = f"Accepting writes wounds, ammunition and deaths to the roster for {names}."
    waiting = bool(names) and not fight.carried
    accept = "Accept again" if fight.carried else "Accept into the roster"
    return [
        heading("Aftermath", call_dice(app)),
        h.div(class_="panel-body", id="panel-body")[_care(app) or hint("Nobody needs a roll.")],
        h.div(class_="panel-foot")[
            names and hint(carry),
            names and labelled("users", accept, "carry", style="primary" * waiting),
            row(
                report,
                button("Fight on", "phase", "fight"),
                button("Put it away" + ", roster untouched" * waiting, "phase", "finished"),
            ),
        ],
    ]


@command("care")
def care(app: App, label: str, at: str) -> None:
    app.act(app.rules.care(app.fight)[int(at)][1])


@command("carry")
def carry(app: App, name: str, value: str) -> None:
    fight, roster, entries = app.fight, app.shelves.roster(), {}
    for fighter in _to_carry(app):
        if entry := entry_for(fighter, roster):
            entries[fighter.origin] = after_the_fight(entry, fighter)
        else:
            entries[uid := new_uid()] = Entry(off_duty(fighter), party=fighter.side)
            fight = fight.change(fighter.id, origin=uid)
    changes = {ENTRY + uid: to_text(entry) for uid, entry in entries.items()}
    app.write_undoably("The roster is up to date.", changes)
    app.edit("The aftermath is accepted", replace(fight, carried=True))
