"""The players' board. Whoever can be targeted, and any place that can be gone to, takes a tap."""

import htpy as h
from markupsafe import Markup

from standoff.engine.forms.fields import Kind, Option
from standoff.engine.state.scene import Place
from standoff.engine.views.players import PlayerView
from standoff.match.seat import Ask
from standoff.ui.kit.board import Board, place_title
from standoff.ui.kit.people import card_body, card_classes, token
from standoff.ui.kit.widgets import button, html
from standoff.ui.panel.actions import MOVE


def _tappable(ask: Ask, kind: Kind) -> dict[int, tuple[str, Option]]:
    fields = (field for field in ask.fields if field.kind == kind)
    return {option.who: (field.name, option) for field in fields for option in field.options}


class PlayersBoard(Board):
    def __init__(self, view: PlayerView, ask: Ask) -> None:
        # A link of an older format has no ids.
        super().__init__({it.id or -nth: it for nth, it in enumerate(view.people)}, view.scene)
        self._targets, self._places = _tappable(ask, "target"), _tappable(ask, "place")
        self._can_move = MOVE in dict(ask.offers)

    def card(self, who: int, small: bool) -> Markup:
        if who not in self._targets:
            return super().card(who, small)
        seen, (field, option) = self.people[who], self._targets[who]
        inside = [token(seen), card_body(seen.name, seen.side, seen.card, seen.standing)]
        looks = {"target": True, "small": small, "aimed": option.chosen}
        tap = button(inside, "seat", field, option.value, style="body", pressed=option.chosen)
        return html(h.li(class_=[*card_classes(seen), looks])[tap])

    def place_head(self, place: Place) -> Markup:
        choice = self._places.get(place.id)
        if not (choice or (self._can_move and not self._places)):
            return super().place_head(place)
        chosen = choice[1].chosen if choice else None
        title = place_title(place)
        return html(button(title, "seat-place", "", place.id, style="place-head", pressed=chosen))
