"""The players' map. Whoever can be targeted, and any place that can be gone to, takes a tap."""

import htpy as h
from markupsafe import Markup

from standoff.engine.forms.fields import Kind, Option
from standoff.engine.rules.action import MOVE
from standoff.engine.state.scene import Place
from standoff.engine.views.players import PlayerView
from standoff.match.seat import Ask
from standoff.ui.kit.parts import frame
from standoff.ui.kit.people import token
from standoff.ui.kit.widgets import button, html
from standoff.ui.map.board import Board, figure
from standoff.ui.map.scenery import place_title


def _tappable(ask: Ask, kind: Kind) -> dict[int, tuple[str, Option]]:
    fields = (field for field in ask.fields if field.kind == kind)
    return {option.who: (field.name, option) for field in fields for option in field.options}


class PlayersBoard(Board):
    def __init__(self, view: PlayerView, ask: Ask) -> None:
        # A link of an older format has no ids.
        people = {it.id or -nth: it for nth, it in enumerate(view.people, 1)}
        super().__init__(people, view.scene, view.stakes.things)
        self._targets, self._places = _tappable(ask, "target"), _tappable(ask, "place")
        self._can_move = MOVE in dict(ask.offers)

    def card(self, who: int, whole: bool = False) -> Markup:
        if who not in self._targets:
            return super().card(who, whole)
        seen, (field, option) = self.people[who], self._targets[who]
        tap = button(
            token(seen), "seat", field, option.value,
            style="body", pressed=option.chosen, aria_label=seen.name,
        )  # fmt: skip
        under = frame(h.span, self.plate(who, whole), class_="plate")
        return figure(who, seen, html(tap), under, aimed=option.chosen)

    def place_head(self, place: Place) -> Markup:
        choice = self._places.get(place.id)
        if not (choice or (self._can_move and not self._places)):
            return super().place_head(place)
        chosen = choice[1].chosen if choice else None
        title = place_title(place)
        return html(button(title, "seat-place", "", place.id, style="place-head", pressed=chosen))
