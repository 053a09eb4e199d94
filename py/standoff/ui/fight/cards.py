"""The referee's board: every card, token and place on it can be tapped."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import htpy as h
from htpy import Node
from markupsafe import Markup
from msgspec.structs import replace

from standoff.engine.play.acquaintance import players_label
from standoff.engine.saying.card import Card, Fact
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.lineup import squads
from standoff.engine.state.scene import Place
from standoff.engine.views.players import Seen, full_card, lined_up
from standoff.ui.app import App
from standoff.ui.fight.arrivals import arrival_words
from standoff.ui.kit.board import Board, place_title
from standoff.ui.kit.parts import frame, part
from standoff.ui.kit.people import card_body, card_classes, token
from standoff.ui.kit.widgets import button, html
from standoff.ui.panel.actions import Panel


@lru_cache(maxsize=256)
def _face(who: int, name: str, picture: Markup) -> Markup:
    label = f"Edit {name}"
    return html(button(picture, "ask", "who", who, style="face", aria_label=label, data_drag=who))


@lru_cache(maxsize=512)
def _card(who: int, seen: Seen, aimed: bool | None, small: bool) -> Markup:
    """`aimed` is None if they cannot be targeted now."""
    inside = card_body(seen.name, seen.side, seen.card, seen.standing)
    looks = card_classes(seen) + [it for it, true in (("aimed", aimed), ("small", small)) if true]
    more: dict[str, Any] = {"style": "body", "pressed": aimed}
    if small:
        content: Node = [button([token(seen), inside], "card", "", who, data_drag=who, **more)]
    else:
        content = [_face(who, seen.name, token(seen)), button(inside, "card", "", who, **more)]
    return part(frame(h.li, html(content), id=f"card-{who}", class_=" ".join(looks)))


def _with_marks(fight: AnyFight, me: Combatant, card: Card) -> Card:
    known = me.alias or players_label(fight, me.id, me.name)
    marks = (
        (me.real_dice, "Real dice"),
        (me.hidden, "Unseen"),
        (known != me.name, f"Known as {known}"),
        (bool(me.arrives) and fight.phase == "setup", f"Arrives in round {me.arrives}"),
        (me.bystander, "Bystander"),
        (bool(me.notes), "Notes"),
    )
    extra = [Fact(words) for true, words in marks if true]
    return replace(card, facts=(*card.facts, *extra)) if extra else card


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
    def __init__(self, app: App, panel: Panel | None) -> None:
        fight, game = self.fight, self.game = app.fight, app.game
        self.actor = panel.actor if panel else None
        self.targets = panel.tappable("target") if panel else {}
        self.places = panel.tappable("place") if panel else {}
        cards = {
            c.id: _with_marks(fight, c, full_card(game, fight, c))
            for c in fight.combatants.values()
        }
        up = self.actor or (fight.current() if fight.phase == "fight" else None)
        super().__init__(lined_up(fight, cards, [up.id] if up else []), fight.scene)

    def card(self, who: int, small: bool) -> Markup:
        target = self.targets.get(who)
        return _card(who, self.people[who], target[1].chosen if target else None, small)

    def squad_label(self, members: Sequence[int], words: str) -> Node:
        subject = ",".join(map(str, members))
        return button(words, "ask", "who", subject, style="squad-name", aria_label=f"Edit {words}")

    def place_head(self, place: Place) -> Markup:
        reach, choice = "", self.places.get(place.id)
        if self.actor and self.actor.place == place.id:
            reach = "Here"
        elif self.actor:
            span = self.scene.span(self.actor.place, place.id)
            reach = (
                self.game.screens.range_words(self.fight, span.feet)
                if span.sight
                else "Out of sight"
            )
        return _place_head(place, reach, choice[1].chosen if choice else None)

    def place_foot(self, place: int) -> Node:
        coming = (c for c in self.fight.waiting.values() if c.place == place)
        return [
            button(
                arrival_words(it),
                "ask",
                "arrivals",
                ",".join(str(c.id) for c in it),
                style="coming",
            )
            for it in squads(coming)
        ]

    def slot(self, who: int, content: Markup, seen: Seen) -> Markup:
        name = f"{seen.name}, of the {seen.squad}" if seen.squad else seen.name
        return _turn(who, content, name, seen.acted, seen.current)
