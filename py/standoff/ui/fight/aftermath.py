"""The aftermath: who won, who is dead, dying or hurt, and what carries to the roster."""

from collections import Counter

import htpy as h
from htpy import Node
from msgspec.structs import replace

from standoff.engine.card import Harm
from standoff.engine.chronicle import result_words, victors
from standoff.engine.fight import AnyFight, Combatant
from standoff.library.carrying import Carry, accepted, carries
from standoff.library.chapters import chapters
from standoff.library.drawing import identified_in
from standoff.library.roster import Chapter
from standoff.ui.app import App
from standoff.ui.fight.hints import hint_for
from standoff.ui.fight.panel import call_dice, heading, panel_foot, shown_odds
from standoff.ui.kit.board import Board
from standoff.ui.kit.widgets import button, hint, labelled, primary, row
from standoff.ui.registry import command

GRAVEST_FIRST: tuple[Harm, ...] = ("dying", "down", "hurt", "unhurt", "dead")
GOONS = "goons"


def _folded(app: App, me: Combatant) -> bool:
    return me.role == "goon" and not me.origin and app.view.page.get(GOONS) != "1"


def _cards(title: str, people: list[Combatant], board: Board) -> Node:
    cards = [board.card(c.id, small=False) for c in people]
    return bool(people) and h.ul(class_="cards fates", aria_label=title)[cards]


def aftermath_board(app: App, board: Board) -> Node:
    fight = app.fight
    harms = {c.id: app.rules.fate(fight, c).harm for c in fight.combatants.values()}
    people = sorted(fight.combatants.values(), key=lambda c: GRAVEST_FIRST.index(harms[c.id]))
    goons = [c for c in people if c.role == "goon" and not c.origin]
    pcs, others = [c for c in people if c.pc], [c for c in people if not c.pc and c not in goons]
    tally = ", ".join(f"{n} {harm}" for harm, n in Counter(harms[c.id] for c in goons).items())
    unfolded = app.view.page.get(GOONS) == "1"
    fold = labelled(
        "chevron-down" if unfolded else "chevron-right", f"The rest: {tally}",
        "page", GOONS, int(not unfolded), style="fold", aria_expanded=str(unfolded).lower(),
    )  # fmt: skip
    return h.div(class_="aftermath")[
        h.h2(class_="victory")[result_words(fight, victors(fight))],
        [
            [h.h3[title], _cards(title, group, board)]
            for title, group in (("The PCs", pcs), ("Those with names", others))
            if group
        ],
        bool(goons) and row(fold),
        unfolded and _cards("The rest", goons, board),
    ]


def _care(app: App) -> Node:
    fight, care = app.fight, app.rules.care(app.fight)
    people: dict[int, list[Node]] = {}
    for at, (label, action) in enumerate(care):
        if action.actor and _folded(app, fight[action.actor]):
            continue
        name = f"{label}: {fight[action.actor].name}" if action.actor else None
        tap = button(label, "care", label, at, aria_label=name)
        if not action.actor and at == 0:
            tap = primary(label, "care", label, at)
        people.setdefault(action.actor, []).extend([tap, shown_odds(app, action)])
    return [
        h.div(class_="care")[
            bool(who) and h.p[h.b[fight[who].name], " ", app.rules.fate(fight, fight[who]).words],
            people[who],
        ]
        for who in sorted(people, key=lambda who: bool(who) and not fight[who].pc)
    ]


def _chapters(app: App, fight: AnyFight) -> dict[int, Chapter]:
    return chapters(replace(app.session, fight=fight), app.view.fight, app.host.minutes())


def _carriers(app: App, fight: AnyFight) -> list[Combatant]:
    """PCs, and anyone else who came from the roster."""
    return [c for c in fight.combatants.values() if c.pc or app.shelves.entry(c.origin)]


def _changes(waiting: list[Carry]) -> Node:
    lines = [h.li[h.b[it.new.who.name], " ", "; ".join(it.words())] for it in waiting]
    return bool(waiting) and [h.h3["Accepting changes the roster"], h.ul(class_="changes")[lines]]


def aftermath_panel(app: App) -> Node:
    fight, report = app.fight, labelled("newspaper", "Recap", "go", "recap")
    if fight.phase == "finished":
        return [
            heading("A finished fight"),
            panel_foot(row(report, button("Reopen", "phase", "aftermath"))),
        ]
    fight = identified_in(app.view.fight, fight)
    waiting = carries(fight, _carriers(app, fight), app.shelves.entry, _chapters(app, fight))
    accept, away = "Accept into the roster", "Put it away, roster untouched"
    if fight.carried:
        accept, away = "Accept again", "Put it away without these changes"
    return [
        heading("Aftermath", call_dice(app)),
        h.div(class_="panel-body", id="panel-body")[
            _care(app) or hint("Nobody needs a roll."),
            _changes(waiting) or hint("The roster is up to date."),
            hint_for(app, "aftermath"),
        ],
        panel_foot(
            labelled("users", accept, "carry", style="primary" if waiting else ""),
            row(
                report,
                button("Fight on", "phase", "fight"),
                button(away if waiting else "Put it away", "phase", "finished"),
            ),
        ),
    ]


@command("care")
def care(app: App, label: str, at: str) -> None:
    app.play.act(app.rules.care(app.fight)[int(at)][1])


@command("carry")
def carry(app: App, name: str, value: str) -> None:
    fight = identified_in(app.view.fight, app.fight)
    fight, writes = accepted(fight, _carriers(app, fight), app.shelves.entry, _chapters(app, fight))
    app.notices.say("The roster is up to date.")
    if writes or not fight.carried:
        app.play.edit("The aftermath is accepted", replace(fight, carried=True), writes=writes)
