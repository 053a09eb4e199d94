"""The board and the turn order, for the referee and for the players."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from standoff.engine.state.scene import Place, Scene
from standoff.engine.views.players import Seen
from standoff.ui.kit.parts import frame, part
from standoff.ui.kit.people import card_body, card_classes, token
from standoff.ui.kit.widgets import html, icon

CROWD = 12
"""With more than this many on the board, squads fold into rows of tokens."""

TO_A_TILE = 3
"""They also fold in a place that holds more than this many for its width."""

People = Mapping[int, Seen]
FEATURES = (("cover", "shield"), ("high", "chevrons-up"), ("obscured", "cloud-fog"))


def _together(people: People) -> list[list[int]]:
    squads: dict[object, list[int]] = {}
    for who, seen in people.items():
        squads.setdefault((seen.squad, seen.side) if seen.squad else who, []).append(who)
    return list(squads.values())


class Board:
    """It only shows. The referee's adds what can be tapped."""

    def __init__(self, people: People, scene: Scene) -> None:
        self.people, self.scene = people, scene

    def card(self, who: int, small: bool) -> Markup:
        seen = self.people[who]
        state = "Acting now. " if seen.current else ""
        body = card_body(seen.name, seen.side, seen.card, seen.standing)
        return html(
            h.li(class_=[*card_classes(seen), {"small": small}])[
                token(seen), h.span(class_="body")[h.span(class_="unseen")[state], body]
            ]
        )

    def squad_label(self, members: Sequence[int], words: str) -> Node:
        return h.span(class_="squad-name")[words]

    def place_head(self, place: Place) -> Markup:
        return html(h.div(class_="place-head")[place_title(place)])

    def place_foot(self, place: int) -> Node:
        return None

    def slot(self, who: int, content: Markup, seen: Seen) -> Markup:
        return html(h.span(class_="turn")[content])

    def _cards(self, place: int) -> Markup:
        here = {who: it for who, it in sorted(self.people.items()) if it.place == place}
        drawn: list[Markup] = []
        packed = bool(place) and len(here) > self.scene[place].width * TO_A_TILE
        for members in _together(here):
            first = here[members[0]]
            if members[1:] and (packed or first.bystander or len(self.people) > CROWD):
                up = len([who for who in members if here[who].standing])
                tokens = h.ul[[self.card(who, small=True) for who in members]]
                label = self.squad_label(members, f"{first.squad} ×{up}")
                drawn.append(html(h.li(class_="squad")[label, tokens]))
            else:
                drawn += [self.card(who, small=False) for who in members]
        cards = frame(h.ul, *drawn, class_="cards") if drawn else Markup()
        foot = self.place_foot(place)
        return cards + html(foot) if foot else cards

    def drawn(self) -> Markup:
        places = sorted(self.scene.places, key=lambda it: (it.y, it.x))
        if not places:
            return self._cards(0)
        columns = max(it.x + it.width for it in places)
        rows = {y: row for row, y in enumerate(dict.fromkeys(it.y for it in places))}
        tiles = [_place(it, rows[it.y], self.place_head(it), self._cards(it.id)) for it in places]
        return frame(h.div, *tiles, class_=f"places columns{columns}")

    def order(self) -> Markup:
        """One row, in which a squad takes one slot: that of its next member to act."""
        people = {who: it for who, it in self.people.items() if it.standing and not it.bystander}
        turn, slots = list(people), []
        for members in _together(people):
            who = min(members, key=lambda one: (not people[one].current, people[one].acted))
            slots.append((turn.index(who), self._slot(who, len(members))))
        in_turn = [it for _, it in sorted(slots)]
        return frame(h.ol, *in_turn, id="order", aria_label="Turn order", tabindex="0")

    def _slot(self, who: int, size: int) -> Markup:
        seen = self.people[who]
        content = _slot_content(
            token(seen, f"×{size}" if size > 1 else None),
            seen.squad if size > 1 else seen.name,
            seen.card.initiative,
        )
        return _in_the_order(who, self.slot(who, content, seen), seen.current, seen.acted)


@lru_cache(maxsize=64)
def _place(place: Place, row: int, head: Markup, cards: Markup) -> Markup:
    looks = f"place x{place.x} w{place.width} y{row}"
    return part(
        frame(
            h.div, head, cards,
            id=f"tile-{place.id}", class_=looks, role="group", aria_label=place.name,
            data_place=place.id,
        )
    )  # fmt: skip


@lru_cache(maxsize=256)
def _in_the_order(who: int, slot: Markup, current: bool, acted: bool) -> Markup:
    return part(h.li(id=f"turn-{who}", class_={"current": current, "acted": acted})[slot])


@lru_cache(maxsize=256)
def _slot_content(picture: Markup, name: str, initiative: str) -> Markup:
    return html(picture, initiative and h.i(data_mark=initiative), h.span(class_="who")[name])


@lru_cache(maxsize=64)
def place_title(place: Place) -> Markup:
    marks = [
        h.span(role="img", aria_label=word, title=word)[icon(picture)]
        for word, picture in FEATURES
        if getattr(place, word)
    ]
    return html(h.span(class_="place-name")[place.name], " ", marks)
