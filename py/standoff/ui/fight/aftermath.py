"""The aftermath: who is dead, dying or hurt, and what carries to the roster."""

import htpy as h
from htpy import Node
from msgspec.structs import replace

from standoff.engine.card import Harm
from standoff.engine.fight import AnyFight, Combatant
from standoff.library.carrying import Carry, accepted, carries
from standoff.library.drawing import identified_in
from standoff.ui.app import App
from standoff.ui.fight.panel import call_dice, heading, shown_odds
from standoff.ui.kit.board import Board
from standoff.ui.kit.widgets import button, hint, labelled, primary, row
from standoff.ui.registry import command

HEADINGS: dict[Harm, str] = {
    "dying": "Dying",
    "down": "Down",
    "hurt": "Hurt",
    "unhurt": "Unhurt",
    "dead": "Dead",
}


def aftermath_board(app: App, board: Board) -> Node:
    fight = app.fight
    harms = [(c, app.rules.fate(fight, c).harm) for c in fight.combatants.values()]
    groups = {title: [c for c, its in harms if its == harm] for harm, title in HEADINGS.items()}
    return [
        [
            h.h2[title],
            h.ul(class_="cards fates", aria_label=title)[
                [board.card(c.id, small=False) for c in group]
            ],
        ]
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


def _carriers(app: App, fight: AnyFight) -> list[Combatant]:
    """PCs, and anyone else who came from the roster."""
    return [c for c in fight.combatants.values() if c.pc or app.shelves.entry(c.origin)]


def _changes(waiting: list[Carry]) -> Node:
    lines = [h.li[h.b[it.new.who.name], " ", "; ".join(it.words())] for it in waiting]
    return bool(waiting) and [h.h3["Accepting changes the roster"], h.ul(class_="changes")[lines]]


def aftermath_panel(app: App) -> Node:
    fight, report = app.fight, labelled("file-text", "Play report", "ask", "report")
    if fight.phase == "finished":
        return [
            heading("A finished fight"),
            h.div(class_="panel-foot")[row(report, button("Reopen", "phase", "aftermath"))],
        ]
    fight = identified_in(app.view.fight, fight)
    waiting = carries(fight, _carriers(app, fight), app.shelves.entry)
    accept, away = "Accept into the roster", "Put it away, roster untouched"
    if fight.carried:
        accept, away = "Accept again", "Put it away without these changes"
    return [
        heading("Aftermath", call_dice(app)),
        h.div(class_="panel-body", id="panel-body")[
            _care(app) or hint("Nobody needs a roll."),
            _changes(waiting) or hint("The roster is up to date."),
        ],
        h.div(class_="panel-foot")[
            labelled("users", accept, "carry", style="primary" if waiting else ""),
            row(
                report,
                button("Fight on", "phase", "fight"),
                button(away if waiting else "Put it away", "phase", "finished"),
            ),
        ],
    ]


@command("care")
def care(app: App, label: str, at: str) -> None:
    app.play.act(app.rules.care(app.fight)[int(at)][1])


@command("carry")
def carry(app: App, name: str, value: str) -> None:
    fight = identified_in(app.view.fight, app.fight)
    fight, writes = accepted(fight, _carriers(app, fight), app.shelves.entry)
    app.notices.say("The roster is up to date.")
    if writes or not fight.carried:
        app.play.edit("The aftermath is accepted", replace(fight, carried=True), writes=writes)
