"""What house rules and packs change, in words and in odds."""

from contextlib import suppress
from functools import lru_cache
from typing import Any

from standoff.engine.house.edges import edge_words
from standoff.engine.house.numbers import Leaf, changed, quoted, with_values
from standoff.engine.play.chances import action_odds
from standoff.engine.rules.customs import Yardstick
from standoff.engine.rules.deeds.own_moves import move_words
from standoff.engine.rules.game import AnyGame
from standoff.engine.saying.reference import HOUSE, Rule
from standoff.engine.state.combatant import Tag
from standoff.engine.state.data import Data, Refusal
from standoff.engine.state.fight import AnyFight
from standoff.engine.words import listed, percent, plural
from standoff.packs.opening import Opened

MOST_ODDS = 3


def change_words(leaf: Leaf, house: Data) -> str:
    book = leaf.worded(leaf.of(type(house)()))
    return f"{leaf.title}: {leaf.worded(leaf.of(house))}, where the book has {book}"


def _from_the_sample(game: AnyGame) -> list[Yardstick]:
    """For a game that names none: the first move of its sample's first fighter."""
    fight = game.sample().having(phase="fight", round=1)
    found = []
    for move in [*game.moves(fight, fight.fighters()[0])][:1]:
        for at, stake in enumerate(move.stakes(fight)):
            odds = next(
                (odds for it, odds in action_odds(fight, move) if it.title == stake.title), {}
            )
            found += [
                Yardstick(f"{move.label(fight)}, for “{it}”", fight, move, [it], at) for it in odds
            ]
    return found


@lru_cache(maxsize=4)
def _yardsticks(game: AnyGame) -> list[Yardstick]:
    return [*game.customs.yardsticks()] or _from_the_sample(game)


@lru_cache(maxsize=64)
def _chances(game: AnyGame, house: Any) -> list[Any]:
    return [it.chance(house) for it in _yardsticks(game)]


def telling_odds(game: AnyGame, house: Data, leaf: Leaf | None = None) -> list[str]:
    """From the book's to the house's. With a leaf, only those that it has a part in."""
    book = type(house)()
    without = book
    if leaf:
        with suppress(Refusal):  # it cannot go back by itself
            without = with_values(house, {leaf.path: leaf.of(book)})
    rows = zip(
        _yardsticks(game), *(_chances(game, it) for it in (book, house, without)), strict=True
    )
    moved = [
        f"{it.title}: {percent(was)} → {percent(now)}" for it, was, now, bar in rows if now != bar
    ]
    return moved[:MOST_ODDS] if leaf else moved


def condition_words(game: AnyGame, tag: Tag) -> str:
    lasts = f"for {plural(tag.rounds, 'turn')}" if tag.rounds else "until removed"
    return "; ".join(
        [f"{tag.name}, {lasts}", *(edge_words(it, game.customs.edged) for it in tag.edges)]
    )


def weapon_words(game: AnyGame, weapon: Any) -> str:
    edges = (edge_words(it, game.customs.edged) for it in getattr(weapon, "edges", ()))
    return "; ".join([weapon.name, *edges])


def what_it_changes(it: Opened) -> list[str]:
    game, pack, fight = it.game, it.pack, it.game.fight()
    things = {
        "Weapons": [weapon_words(game, weapon) for weapon in it.armory.everything()],
        "Templates": [me.name for me in it.templates],
        "Layouts": [scene.name for scene in it.layouts],
        "Encounters": [encounter.fight.name for encounter in it.encounters],
    }
    return [
        *(f"{change_words(leaf, it.house)}." for leaf in changed(it.house)),
        *(f"{odds}." for odds in (telling_odds(game, it.house) if pack.house else ())),
        *(f"The move {move.name}. {move_words(fight, move)}" for move in pack.moves),
        *(f"The condition {condition_words(game, tag)}." for tag in pack.conditions),
        *(f"{what}: {listed(names)}." for what, names in things.items() if names),
    ]


def reference_under(game: AnyGame, fight: AnyFight) -> list[Rule]:
    """Quoting its numbers, and marking each that differs from the book."""
    marks: dict[str, list[tuple[str, str]]] = {}
    for leaf in changed(fight.house):
        marks.setdefault(leaf.rule, []).append((HOUSE, f"{change_words(leaf, fight.house)}."))
    rules = []
    for it in game.reference:
        parts = [(origin, quoted(text, fight.house)) for origin, text in it.parts]
        rules.append(Rule(it.id, it.title, (*parts, *marks.pop(it.id, ()))))
    own = [Rule("", "Other house rules", tuple(it)) for it in marks.values()]
    own += [Rule("", it.name, ((HOUSE, move_words(fight, it)),)) for it in fight.custom.moves]
    conditions = fight.custom.conditions
    own += [Rule("", it.name, ((HOUSE, f"{condition_words(game, it)}."),)) for it in conditions]
    return rules + own
