"""The fight screen: the bar, the map, a panel and the log."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup
from msgspec.structs import replace

from standoff.engine.play.timeline import stage
from standoff.engine.rules.arrivals import held_back
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.turns import Phase
from standoff.engine.views.headline import Headline
from standoff.engine.views.plot import ties_in
from standoff.match.match import Match
from standoff.ui.app import App, command, dialog, screen
from standoff.ui.fight.cards import RefereesBoard
from standoff.ui.kit.headline import headline_box
from standoff.ui.kit.parts import frame, part
from standoff.ui.kit.widgets import button, hint, html, icon, labelled, tool, top_bar
from standoff.ui.map.board import Board
from standoff.ui.map.lines import lines
from standoff.ui.map.stakes import stakes_strip
from standoff.ui.panel.actions import Panel, action_panel, aims, open_panel
from standoff.ui.panel.prompt import prompt_panel, prompt_title
from standoff.ui.panel.rounds import between_rounds
from standoff.ui.registry import Dialog
from standoff.ui.routes import go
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


def _board(app: App, board: Board, drawn: Markup) -> Markup:
    fight, inside = app.fight, None
    if fight.ended and not board.whole_grid:
        from standoff.ui.fight.aftermath import aftermath_board

        inside = aftermath_board(app, board)
    elif not (fight.combatants or fight.scene.places or board.whole_grid):
        inside = h.div(class_="empty")[
            hint("Nobody is here yet. Add the PCs, then their enemies."),
            labelled("user-plus", "Add the first combatant", "ask", "add", style="primary"),
        ]
    if inside is None:
        return board.region(drawn)
    return frame(h.section, html(inside), id="board", aria_label="Scene")


def _panel(app: App, panel: Panel | None) -> Node:
    if app.session.prompt:
        return prompt_panel(app, app.session.prompt)
    if panel:
        return action_panel(app, panel)
    if app.fight.unopened:
        from standoff.ui.fight.setup import setup_panel

        return setup_panel(app)
    if app.fight.phase == "setup":
        from standoff.ui.fight.standoff import standoff_panel

        return standoff_panel(app)
    if app.fight.phase == "fight":
        return between_rounds(app)
    from standoff.ui.fight.aftermath import aftermath_panel

    return aftermath_panel(app)


def _building(app: App) -> tuple[RefereesBoard, Node]:
    from standoff.ui.fight.builders_board import BuildersBoard
    from standoff.ui.scene.builder import builder_panel

    return BuildersBoard(app), builder_panel(app)


@screen("fight")
def fight_screen(app: App) -> Node:
    session, fight, building = app.session, app.fight, app.view.building is not None
    panel = None if building else open_panel(app)
    board, inside = _building(app) if building else (RefereesBoard(app, panel), _panel(app, panel))
    phase = "setup" if building or fight.unopened else fight.phase.replace("setup", "fight")
    lead = Headline() if phase == "setup" else referees_headline(session)
    working = WORKING if session.prompt or session.history.at else None
    controls = frame(h.section, html(inside), id="panel", aria_labelledby="panel-title")
    drawn = lines(ties_in(app.game, fight), lead, aims(app, panel))
    regions = [
        frame(h.div, lead.title and headline_box(lead, working), part(controls), class_="play"),
        stakes_strip(board.stakes, referees=True),
        _board(app, board, drawn),
        part(board.order()) if fight.phase == phase == "fight" else None,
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
            labelled("map", "Scene", "build-scene"),
            labelled("target", "Goals and story", "ask", "plot"),
            labelled("smartphone", "Players' devices", "ask", "devices"),
            labelled("scroll-text", "Log, recap and dice", "ask", "log"),
            labelled("sliders-horizontal", "Fight settings and sharing", "ask", "settings"),
            labelled("book-open", "Rules and help", "help"),
            labelled("flag", "End the fight", "phase", "aftermath") if fighting else None,
        ],
    )


@command("help")
def show_help(app: App, name: str, value: str) -> None:
    go(app, "rules", app.game.key if app.view.screen == "fight" else "")


@command("undo")
def undo(app: App, name: str, value: str) -> None:
    label = app.session.undo_label
    app.play.travel(Match.undo)
    app.notices.announcement = f"Undone: {label}."


@command("redo")
def redo(app: App, name: str, value: str) -> None:
    app.play.travel(Match.redo)


def _entering(fight: AnyFight, phase: Phase, label: str) -> tuple[str, AnyFight]:
    if fight.phase == "setup":
        here = held_back(fight, 1)  # whoever had yet to come never does
        return "It ends with no shot fired", here.having(phase=phase, victors=(), ruled=True)
    if phase != "fight":
        return label, replace(fight, phase=phase)
    fight = fight.having(ending="")
    if fight.turns.standoff:  # guns never came out
        everyone = dict(sorted(fight.everyone().items()))
        again = fight.having(phase="setup", ruled=False, combatants=everyone, waiting={})
        return "The standoff goes on", again
    return label, fight.having(phase=phase, fought_on=bool(fight.plot.won))


@command("phase")
def change_phase(app: App, name: str, value: str) -> None:
    phase, label = PHASES[name]
    before = app.session
    with app.play.moving_on() as match:
        if (before.fight.phase, phase) == ("fight", "aftermath"):
            match.end()
        else:
            match.cancel()
            match.edit(*_entering(app.fight, phase, label))
    if before.prompt and app.session.history.at == before.history.at + 1:
        app.notices.say(f"Left unfinished: {prompt_title(before)}.")
    elif before.prompt and app.fight.phase == "aftermath":
        app.notices.say(f"The dice had fallen, so it stands. {lead_of(app.session, -2).sentence}")
    elif before.fight.tale.ending != app.fight.tale.ending:
        app.notices.say("The ending that you wrote no longer holds. Undo brings it back.")
    app.nav.show(actor=0, building=None)
    app.nav.ask("")
