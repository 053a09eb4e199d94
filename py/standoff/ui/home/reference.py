"""The rules reference."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from standoff.catalog import GAMES
from standoff.common import scene_reference
from standoff.engine.house.numbers import changed, quoted
from standoff.engine.rules.game import AnyGame
from standoff.engine.saying.reference import HOUSE, ORIGINS, Rule, matches
from standoff.engine.state.fight import AnyFight
from standoff.packs.describing import reference_under
from standoff.ui.app import App, dialog, screen
from standoff.ui.home.help import how_to_use
from standoff.ui.kit.widgets import (
    button,
    definitions,
    hint,
    html,
    row,
    search_box,
    section,
    top_bar,
)
from standoff.ui.registry import Dialog


@lru_cache(maxsize=128)
def _rule(rule: Rule) -> Markup:
    parts = [
        h.p(class_={"house": origin == HOUSE})[h.span(class_="origin")[origin], " ", text]
        for origin, text in rule.parts
    ]
    return html(
        h.article(class_="rule")[h.h3[h.span(class_="rule-id")[rule.id], " ", rule.title], parts]
    )


def _ruling(app: App, game: AnyGame) -> AnyFight:
    """The open fight if it is of this game, and otherwise a new one."""
    if app.open and app.game is game:
        return app.fight
    fight: AnyFight = app.shelves.ruled(game, game.fight())
    return fight


def _credit(game: AnyGame, fight: AnyFight) -> str:
    if not (changed(fight.house) or fight.custom.moves or fight.custom.conditions):
        return game.credit
    return f"{game.credit} It is shown under {fight.custom.pack or 'your house rules'}."


def _round(game: AnyGame, fight: AnyFight) -> Node:
    beats = [
        h.li[
            h.h3[it.title],
            h.p[
                quoted(it.text, fight.house),
                " ",
                h.span(class_="rule-id")[it.rules.replace(",", " ")],
            ],
        ]
        for it in game.campaign().round
    ]
    return beats and section(f"How a round of {game.title} goes", h.ol(class_="beats")[beats])


@screen("rules")
def rules_screen(app: App) -> Node:
    query, only = app.view.page.get("query", ""), app.view.page.get("rules", "")
    games = {GAMES[key]: _ruling(app, GAMES[key]) for key in GAMES.titles() if only in ("", key)}
    books = [
        (it.title, _credit(it, fight), reference_under(it, fight)) for it, fight in games.items()
    ]
    books.append((scene_reference.TITLE, scene_reference.CREDIT, [*scene_reference.REFERENCE]))
    found = [
        section(title, hint(credit), h.div(class_="rules")[matching])
        for title, credit, reference in books
        if (matching := [_rule(rule) for rule in reference if matches(rule, query)]) or not query
    ]
    return [
        top_bar("Rules and help", bool(app.open) and button("Back to the fight", "go", "fight")),
        h.main(class_="page")[
            row(search_box("Search the rules", "page", query), rule_set_filter(only)),
            not query and [_round(it, fight) for it, fight in games.items() if only],
            not query and how_to_use(),
            found or hint("No rule says that. Try fewer words, or an id such as V8."),
            section(
                "Where a rule comes from",
                definitions(ORIGINS.items()),
                hint("Standoff is unofficial. It states the games' mechanics in its own words."),
            ),
        ],
    ]


def rule_set_filter(only: str) -> Node:
    titles = {"": "All"} | GAMES.titles()
    return [
        button(title, "page", "rules", key, style="chip", pressed=key == only)
        for key, title in titles.items()
    ]


@dialog("rule")
def rule_dialog(app: App) -> Dialog:
    known = {
        rule.id: rule
        for rule in (*reference_under(app.game, app.fight), *scene_reference.REFERENCE)
    }
    cited = dict.fromkeys(app.view.subject.split(","))
    rules = [_rule(known[key]) for key in cited if key in known]
    return Dialog(app.game.title, [rules, button("All the rules", "go", "rules", app.game.key)])
