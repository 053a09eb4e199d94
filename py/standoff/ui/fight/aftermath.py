"""The aftermath: who won, who is dead, dying or hurt, and what carries to the roster."""

from collections import Counter
from functools import partial

import htpy as h
from htpy import Node

from standoff.engine.forms.form import Form
from standoff.engine.saying.card import Harm
from standoff.engine.state.combatant import YIELDED, Combatant
from standoff.engine.state.data import NOTES_LENGTH
from standoff.engine.state.fight import AnyFight
from standoff.engine.views.chronicle import result_words, victors
from standoff.engine.views.players import LEFT
from standoff.library.campaign.differences import differences
from standoff.library.campaign.roster import Entry
from standoff.library.fights.carrying import Entries
from standoff.library.fights.drawing import identified_in
from standoff.ui.app import App, command
from standoff.ui.fight.accepting import accept, if_accepted
from standoff.ui.kit.controls import controls
from standoff.ui.kit.widgets import button, hint, labelled, primary, row
from standoff.ui.map.board import Board
from standoff.ui.panel.actions import call_dice, heading, panel_foot, shown_odds
from standoff.ui.panel.hints import hint_for

GRAVEST_FIRST: tuple[Harm, ...] = ("dying", "down", "hurt", "unhurt", "dead")
GOONS = "goons"


def _folded(app: App, me: Combatant) -> bool:
    return me.role == "goon" and not me.origin and app.view.page.get(GOONS) != "1"


def _cards(title: str, people: list[Combatant], board: Board) -> Node:
    cards = [board.card(c.id, whole=True) for c in people]
    return bool(people) and h.ul(class_="cards fates", aria_label=title)[cards]


def _end_of(app: App, me: Combatant) -> str:
    harm = app.game.aftermath.fate(app.fight, me).harm
    if me.status in YIELDED:
        return me.status
    return LEFT[me.left].lower() if me.left and me.standing else harm


def _companies(fight: AnyFight) -> dict[str, list[Combatant]]:
    friends = {it for c in fight.combatants.values() if c.pc for it in fight.friends_of(c.side)}
    found: dict[str, list[Combatant]] = {"The PCs": [], "Allies": [], "Enemies": []}
    for c in fight.combatants.values():
        if c.pc:
            title = "The PCs"
        elif c.bystander:
            title = "Rides" if c.seats else "Bystanders"
        elif not friends:
            title = c.side
        else:
            title = "Allies" if c.side in friends else "Enemies"
        found.setdefault(title, []).append(c)
    return {title: people for title, people in found.items() if people}


def _company(app: App, board: Board, title: str, people: list[Combatant]) -> Node:
    people.sort(key=lambda c: GRAVEST_FIRST.index(app.game.aftermath.fate(app.fight, c).harm))
    tally = ", ".join(f"{n} {end}" for end, n in Counter(_end_of(app, c) for c in people).items())
    shown = [c for c in people if not _folded(app, c)]
    return [h.h3[title, " ", h.small[tally]], _cards(title, shown, board)]


def aftermath_board(app: App, board: Board) -> Node:
    fight, unfolded = app.fight, app.view.page.get(GOONS) == "1"
    fold = labelled(
        "chevron-down" if unfolded else "chevron-right", "The rest, one by one",
        "page", GOONS, int(not unfolded), style="fold", aria_expanded=str(unfolded).lower(),
    )  # fmt: skip
    _last_word(fight, form := Form(app.view.form))
    return h.div(class_="aftermath")[
        h.h2(class_="victory")[result_words(fight, victors(fight))],
        fight.phase == "aftermath" and controls(form.fields, "last-word"),
        fight.phase == "finished" and h.p(class_="story")[fight.tale.ending],
        [_company(app, board, title, people) for title, people in _companies(fight).items()],
        any(c.role == "goon" and not c.origin for c in fight.combatants.values()) and row(fold),
    ]


def _last_word(fight: AnyFight, form: Form) -> AnyFight:
    sides, won = dict(enumerate(fight.sides())), victors(fight)
    was = [at for at, side in sides.items() if side in won]
    if {*(named := form.picks("victors", "Who won", sides, was))} != {*was}:
        fight = fight.having(victors=tuple(sides[at] for at in sorted(named)), ruled=True)
    return fight.having(
        ending=form.text("ending", "How it ends", fight.tale.ending, most=NOTES_LENGTH)
    )


@command("last-word")
def last_word(app: App, name: str, value: str) -> None:
    form, fight = app.nav.fill("form", name, value, partial(_last_word, app.fight))
    if form.changes:
        app.play.edit(", ".join(form.changes), fight)


def _care(app: App) -> Node:
    fight, care = app.fight, app.game.aftermath.care(app.fight)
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
            bool(who)
            and h.p[h.b[fight[who].name], " ", app.game.aftermath.fate(fight, fight[who]).words],
            people[who],
        ]
        for who in sorted(people, key=lambda who: bool(who) and not fight[who].pc)
    ]


def _carriers(app: App, fight: AnyFight, form: Form) -> list[Combatant]:
    """PCs, and anyone else who came from the roster. Those deleted from it come only if asked."""
    people = []
    for me in fight.combatants.values():
        if app.shelves.deleted(me.origin):
            why = "They were deleted from it, with their history"
            if form.toggle(f"back{me.id}", f"Bring {me.name} back into the roster", hint=why):
                people.append(me)
        elif me.pc or app.shelves.entry(me.origin):
            people.append(me)
    return people


def _words(old: Entry | None, new: Entry, fighter: Combatant | None) -> list[str]:
    if old is None:
        return [f"joins {new.party_name or 'the roster'}"]
    if old.who.status == new.who.status == "dead" and fighter and fighter.status != "dead":
        return ["is dead in the roster and stays so, with this fight in their history"]
    return differences(old.who, new.who) or ["adds this fight to their history"]


def _changes(app: App, waiting: Entries) -> Node:
    fighters = {c.origin: c for c in app.fight.combatants.values()}
    lines = [
        h.li[
            h.b[new.who.name],
            " ",
            "; ".join(_words(app.shelves.entry(uid), new, fighters.get(uid))),
        ]
        for uid, new in waiting.items()
        if new
    ]
    return bool(waiting) and [h.h3["Accepting changes the roster"], h.ul(class_="changes")[lines]]


def aftermath_panel(app: App) -> Node:
    fight, report = app.fight, labelled("newspaper", "Recap", "go", "recap")
    if fight.phase == "finished":
        return [
            heading("A finished fight"),
            panel_foot(row(report, button("Reopen", "phase", "aftermath"))),
        ]
    fight = identified_in(app.view.fight, fight)
    people = _carriers(app, fight, form := Form(app.view.page))
    _, waiting = if_accepted(app, fight, people, told=True)
    take, away = "Accept into the roster", "Put it away, roster untouched"
    if fight.tie.carried:
        take, away = "Accept again", "Put it away without these changes"
    return [
        heading("Aftermath", call_dice(app)),
        h.div(class_="panel-body", id="panel-body")[
            _care(app) or hint("Nobody needs a roll."),
            bool(form.fields) and controls(form.fields, "page"),
            _changes(app, waiting) or hint("The roster is up to date."),
            hint_for(app, "aftermath"),
        ],
        panel_foot(
            labelled("users", take, "carry", style="primary" if waiting else ""),
            row(
                report,
                button("Fight on", "phase", "fight"),
                button(away if waiting else "Put it away", "phase", "finished"),
            ),
        ),
    ]


@command("care")
def care(app: App, label: str, at: str) -> None:
    app.play.act(app.game.aftermath.care(app.fight)[int(at)][1])


@command("carry")
def carry(app: App, name: str, value: str) -> None:
    fight = identified_in(app.view.fight, app.fight)
    people = _carriers(app, fight, Form(app.view.page))
    app.notices.say("The roster is up to date.")
    accept(app, "The aftermath is accepted", fight.having(carried=True), people, told=True)
