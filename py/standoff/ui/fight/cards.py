"""The referee's map: every token, plate and place on it can be tapped."""

from collections.abc import Sequence
from functools import lru_cache

import htpy as h
from markupsafe import Markup
from msgspec.structs import replace

from standoff.engine.play.acquaintance import players_label
from standoff.engine.rules.game import AnyGame
from standoff.engine.saying.card import Card, Fact
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.lineup import squads
from standoff.engine.state.scene import Place
from standoff.engine.views.players import LEFT, Seen, full_card, lined_up
from standoff.engine.views.plot import stakes_of
from standoff.ui.app import App
from standoff.ui.fight.arrivals import arrival_words, wave_of, when_words
from standoff.ui.kit.parts import frame, part
from standoff.ui.kit.people import token
from standoff.ui.kit.widgets import button, html
from standoff.ui.map.board import Board, figure
from standoff.ui.map.scenery import place_title
from standoff.ui.panel.actions import Panel

EDIT = frame(h.span, "Edit ", class_="unseen")


@lru_cache(maxsize=512)
def _body(who: int, name: str, picture: Markup, aimed: bool | None) -> Markup:
    """`aimed` is None if they cannot be targeted now."""
    return html(
        button(
            picture, "card", "", who,
            style="body", pressed=aimed, aria_label=name, data_drag=f"put {who} place",
        )
    )  # fmt: skip


@lru_cache(maxsize=512)
def _plate(who: int, inside: Markup) -> Markup:
    return html(button([EDIT, inside], "ask", "who", who, style="plate"))


@lru_cache(maxsize=64)
def _squad_label(people: str, words: str, do: str) -> Markup:
    return html(
        button(
            h.span[words], do, "who", people,
            style="squad-name", aria_label=f"All {words}", data_drag=f"put {people} place",
        )
    )  # fmt: skip


def referees_card(game: AnyGame, fight: AnyFight, me: Combatant, in_a_wave: bool = False) -> Card:
    """`in_a_wave`: their squad's label says when they arrive."""
    card, known = full_card(game, fight, me), me.alias or players_label(fight, me.id, me.name)
    marks = (
        (me.real_dice, "Real dice"),
        (known != me.name, f"Known as {known}"),
        (me.bystander and not me.seats, "Bystander"),
        (bool(me.notes), "Notes"),
    )
    extra = [Fact(words) for true, words in marks if true]
    if me.hidden:
        extra.append(Fact("Unseen", "hold"))
    if fight.phase == "setup" and (me.arrives or fight.plot.holds_back(me)):
        extra.append(Fact(f"Arrives {when_words(fight, me)}", "hold", drawn=in_a_wave))
    return replace(card, facts=(*card.facts, *extra)) if extra else card


def _in_waves(fight: AnyFight) -> set[int]:
    together = squads(fight.standing(), lambda c: (c.place, wave_of(c)))
    return {c.id for it in together if it[1:] for c in it}


@lru_cache(maxsize=128)
def _place_head(place: Place, reach: str, chosen: bool | None) -> Markup:
    content = [place_title(place), " ", h.span(class_="reach")[reach]]
    key = f"place-{place.id}"
    return part(button(content, "place", "", place.id, id=key, style="place-head", pressed=chosen))


@lru_cache(maxsize=256)
def _turn(who: int, content: Markup, name: str, acted: bool, now: bool) -> Markup:
    label = f"Act as {name}: {'has acted' if acted else 'yet to act'}"
    return html(button(content, "actor", "", who, style="turn", pressed=now, aria_label=label))


class RefereesBoard(Board):
    squad_command = "ask"

    def __init__(self, app: App, panel: Panel | None) -> None:
        fight, game = self.fight, self.game = app.fight, app.game
        self.actor = panel.actor if panel else None
        self.targets = panel.tappable("target") if panel else {}
        self.places = panel.tappable("place") if panel else {}
        self.stakes = stakes_of(fight)
        waves = _in_waves(fight) if fight.phase == "setup" else set()
        cards = {
            c.id: referees_card(game, fight, c, c.id in waves) for c in fight.combatants.values()
        }
        up = self.actor or (fight.current() if fight.phase == "fight" else None)
        people = lined_up(fight, cards, [up.id] if up else [])
        super().__init__(people, fight.scene, self.stakes.things)

    def card(self, who: int, whole: bool = False) -> Markup:
        seen, target = self.people[who], self.targets.get(who)
        aimed = target[1].chosen if target else None
        body = _body(who, seen.name, token(seen), aimed)
        return figure(who, seen, body, _plate(who, self.plate(who, whole)), aimed=bool(aimed))

    def wave(self, who: int) -> object:
        return wave_of(self.fight[who]) if self.fight.phase == "setup" else None

    def squad_label(self, members: Sequence[int], words: str) -> Markup:
        first = self.fight[members[0]]
        if self.fight.phase == "setup" and (first.arrives or self.fight.plot.holds_back(first)):
            words = f"{words}, {when_words(self.fight, first)}"
        return _squad_label(",".join(map(str, members)), words, self.squad_command)

    def place_head(self, place: Place) -> Markup:
        reach, choice = "", self.places.get(place.id)
        if self.actor and self.actor.place != place.id:
            span = self.scene.span(self.actor.place, place.id)
            words = self.game.screens.range_words
            reach = words(self.fight, span.feet) if span.sight else "Out of sight"
        return _place_head(place, reach, choice[1].chosen if choice else None)

    def also_in(self, place: int) -> list[Markup]:
        absent = [c for c in self.fight.waiting.values() if c.place == place]
        gone = [[c for c in absent if c.left == how] for how in LEFT]
        groups = [
            *squads((c for c in absent if not (c.left or self.fight.plot.has_ended(c))), wave_of),
            *filter(None, gone),
        ]
        return [*super().also_in(place), *map(self._absent, groups)]

    def _absent(self, people: list[Combatant]) -> Markup:
        words, subject = arrival_words(self.fight, people), ",".join(str(c.id) for c in people)
        return html(
            h.li(id=f"absent-{people[0].id}")[
                button(words, "ask", "arrivals", subject, style="coming")
            ]
        )

    def slot(self, who: int, content: Markup, seen: Seen) -> Markup:
        name = f"{seen.name}, of the {seen.squad}" if seen.squad else seen.name
        return _turn(who, content, name, seen.acted, seen.current)
