"""The fight screen: the bar, the board of cards, a panel and the log."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup
from msgspec.structs import replace

from standoff.engine.play.timeline import stage
from standoff.engine.state.turns import Phase
from standoff.match.match import Match
from standoff.ui.app import App, command, dialog, screen
from standoff.ui.fight.cards import RefereesBoard
from standoff.ui.kit.board import Board
from standoff.ui.kit.headline import headline_box
from standoff.ui.kit.parts import frame, part
from standoff.ui.kit.widgets import button, hint, html, icon, labelled, tool, top_bar
from standoff.ui.panel.actions import Panel, action_panel, between_rounds, open_panel
from standoff.ui.panel.prompt import prompt_panel, prompt_title
from standoff.ui.registry import Dialog
from standoff.ui.shared.log import lead_of, recent_log, referees_headline

PHASES: dict[str, tuple[Phase, str]] = {
    "aftermath": ("aftermath", "The fight is reopened"),
    "fight": ("fight", "The fight goes on"),
    "finished": ("finished", "The fight is put away"),
}


@lru_cache(maxsize=16)
def _step_button(word: str, label: str, key: str) -> Markup:
    content: Node = [
        icon(f"{word.lower()}-2"),
        h.span[word, " ", h.small[label] if label else None],
    ]
    name = f"{word}: {label}" if label else word
    return html(
        button(content, word.lower(), style="history", off=not label, aria_label=name, data_key=key)
    )


WORKING = html(button("The working", "ask", "working", style="link"))
TOOLS = html(
    tool("user-plus", "Add combatants", "ask", "add", data_key="a"),
    tool("menu", "Menu", "ask", "menu", data_key="m"),
)


@lru_cache(maxsize=4)
def _title(where: str, name: str) -> Markup:
    return html(h.span(class_="stage")[where], " ", h.small[name])


@lru_cache(maxsize=4)
def _bar(where: str, name: str, undo: str, redo: str, players: Markup) -> Markup:
    steps = _step_button("Undo", undo, "z") + _step_button("Redo", redo, "y")
    return part(top_bar(_title(where, name), steps, players, TOOLS))


def _head(app: App) -> Markup:
    session, players, brought = app.session, Markup(), Markup()
    if app.seats:
        from standoff.ui.seat.presence import presence_button
        from standoff.ui.seat.welcoming import arrivals

        players, brought = presence_button(app), arrivals(app)
    where = "Prepared encounter" if app.keeper.prepared else stage(session.fight)
    undo, redo = session.undo_label, session.redo_label
    return _bar(where, session.fight.name, undo=undo, redo=redo, players=players) + brought


def _board(app: App, board: Board) -> Markup | h.Element:
    fight = app.fight
    if fight.phase in ("aftermath", "finished"):
        from standoff.ui.fight.aftermath import aftermath_board

        return html(aftermath_board(app, board))
    if not fight.combatants and not fight.scene.places:
        return h.div(class_="empty")[
            hint("Nobody is here yet. Add the PCs, then their enemies."),
            labelled("user-plus", "Add the first combatant", "ask", "add", style="primary"),
        ]
    return board.drawn()


def _panel(app: App, panel: Panel | None) -> Node:
    if app.session.prompt:
        return prompt_panel(app, app.session.prompt)
    if panel:
        return action_panel(app, panel)
    if app.fight.phase == "setup":
        from standoff.ui.fight.setup import setup_panel

        return setup_panel(app)
    if app.fight.phase == "fight":
        return between_rounds(app)
    from standoff.ui.fight.aftermath import aftermath_panel

    return aftermath_panel(app)


@screen("fight")
def fight_screen(app: App) -> Node:
    session, panel = app.session, open_panel(app)
    board, phase = RefereesBoard(app, panel), session.fight.phase
    working = WORKING if session.prompt or session.history.at else None
    headline = None if phase == "setup" else headline_box(referees_headline(session), working)
    controls = frame(h.section, html(_panel(app, panel)), id="panel", aria_labelledby="panel-title")
    regions = [
        frame(h.div, headline, part(controls), class_="play"),
        part(board.order()) if phase == "fight" else None,
        frame(h.section, _board(app, board), id="board", aria_label="Scene"),
        part(recent_log(app)),
    ]
    return _head(app) + frame(h.main, *regions, id="fight", class_=f"fight {phase}-phase")


@dialog("menu")
def menu(app: App) -> Dialog:
    fighting = app.fight.phase == "fight"
    return Dialog(
        "Menu",
        h.div(class_="menu")[
            labelled("chart-column", "How does this go?", "forecast") if fighting else None,
            labelled("map", "Scene", "ask", "scene"),
            labelled("smartphone", "Players' devices", "ask", "devices"),
            labelled("dices", "Dice tray", "ask", "tray"),
            labelled("scroll-text", "Log and notes", "ask", "log"),
            labelled("feather", "Story and secrets", "ask", "story"),
            labelled("newspaper", "Recap", "go", "recap"),
            labelled("sliders-horizontal", "Fight settings", "ask", "settings"),
            labelled("share-2", "Share this fight", "ask", "share", f"fight:{app.view.fight}"),
            bool(app.game.campaign().round)
            and labelled("list-ordered", "How a round goes", "ask", "round", app.game.key),
            labelled("book-open", "Rules", "go", "rules", app.game.key),
            labelled("sun-moon", "Display", "ask", "display"),
            labelled("circle-help", "Help and keys", "ask", "help"),
            labelled("flag", "End the fight", "phase", "aftermath") if fighting else None,
        ],
    )


@command("undo")
def undo(app: App, name: str, value: str) -> None:
    label = app.session.undo_label
    app.play.travel(Match.undo)
    app.notices.announcement = f"Undone: {label}."


@command("redo")
def redo(app: App, name: str, value: str) -> None:
    app.play.travel(Match.redo)


@command("phase")
def change_phase(app: App, name: str, value: str) -> None:
    phase, label = PHASES[name]
    before = app.session
    with app.play.moving_on() as match:
        if (before.fight.phase, phase) == ("fight", "aftermath"):
            match.end()
        else:
            match.cancel()
            match.edit(label, replace(app.fight, phase=phase))
    if before.prompt and app.session.history.at == before.history.at + 1:
        app.notices.say(f"Left unfinished: {prompt_title(before)}.")
    elif before.prompt and app.fight.phase == "aftermath":
        app.notices.say(f"The dice had fallen, so it stands. {lead_of(app.session, -2).sentence}")
    app.nav.show(actor=0)
    app.nav.ask("")
