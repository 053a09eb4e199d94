"""People and things in their places, and the turn order."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import groupby

import htpy as h
from htpy import Node
from markupsafe import Markup

from standoff.engine.saying.card import Die
from standoff.engine.saying.names import short_names
from standoff.engine.state.lineup import stem_and_number
from standoff.engine.state.scene import Place, Scene
from standoff.engine.views.players import Seen
from standoff.engine.views.plot import Lying
from standoff.ui.kit.dice import dice
from standoff.ui.kit.parts import frame, part
from standoff.ui.kit.people import card_classes, plate, token
from standoff.ui.kit.widgets import html
from standoff.ui.map.scenery import ground, place_title

MOST_SLOTS = 14
"""With no more in the order, each pool shows, and so does each break in a squad's turns."""
People = Mapping[int, Seen]


@lru_cache(maxsize=512)
def figure(who: int, seen: Seen, body: Markup, under: Markup, aimed: bool = False) -> Markup:
    looks = " ".join([*card_classes(seen), *(["aimed"] if aimed else [])])
    return part(frame(h.li, body, under, id=f"card-{who}", class_=looks))


class Board:
    """It only shows. The referee's and a player's add what can be tapped."""

    whole_grid = False

    def __init__(self, people: People, scene: Scene, things: Sequence[Lying] = ()) -> None:
        self.people, self.scene, self.things = people, scene, things
        self._in_a_squad: set[int] = set()
        self.short = short_names(tuple(it.name for it in people.values()))

    def plate(self, who: int, whole: bool) -> Markup:
        seen = self.people[who]
        if whole:
            return plate(seen, seen.name, whole=True)
        short = (
            str(stem_and_number(seen.name)[1]) if who in self._in_a_squad else self.short[seen.name]
        )
        return plate(seen, short, whole=False)

    def card(self, who: int, whole: bool = False) -> Markup:
        """`whole`: there is room on the plate for everything."""
        seen = self.people[who]
        state = frame(h.span, "Acting now. ", class_="unseen") if seen.current else None
        body = frame(h.span, token(seen), state, class_="body")
        return figure(who, seen, body, frame(h.span, self.plate(who, whole), class_="plate"))

    def squad_label(self, members: Sequence[int], words: str) -> Markup:
        return frame(h.span, frame(h.span, words), class_="squad-name")

    def place_head(self, place: Place) -> Markup:
        return frame(h.div, place_title(place), class_="place-head")

    def also_in(self, place: int) -> list[Markup]:
        """Beside its people. Each needs an id, or painting may take it for someone who moves in."""
        return [_lying(at, it) for at, it in enumerate(self.things) if it.place == place]

    def over(self, place: Place) -> Markup | None:
        return None

    def under(self) -> list[Markup]:
        return []

    def slot(self, who: int, content: Markup, seen: Seen) -> Markup:
        return frame(h.span, content, class_="turn")

    def wave(self, who: int) -> object:
        """What parts a squad's members, although they stand in one place."""
        return None

    def _together(self, people: People) -> list[list[int]]:
        squads: dict[object, list[int]] = {}
        for who, seen in people.items():
            key = (seen.squad, seen.side, self.wave(who)) if seen.squad else who
            squads.setdefault(key, []).append(who)
        return list(squads.values())

    def _figures(self, here: People) -> list[Markup]:
        """Riders are on their ride, and those of a squad who are on their feet stand together."""
        riders: dict[int, list[int]] = {}
        for who, it in here.items():
            if it.ride in here:
                riders.setdefault(it.ride, []).append(who)
        drawn = [
            frame(
                h.li,
                frame(h.ul, *map(self.card, [ride, *aboard])),
                id=f"ridden-{ride}",
                class_="ridden",
            )
            for ride, aboard in riders.items()
        ]
        afoot = {who: it for who, it in here.items() if who not in riders and it.ride not in here}
        for members in self._together({who: it for who, it in afoot.items() if it.standing}):
            if members[1:] and not here[members[0]].seats:
                self._in_a_squad.update(members)
                label = self.squad_label(members, here[members[0]].squad)
                tokens = frame(h.ul, *map(self.card, members))
                drawn.append(frame(h.li, tokens, label, id=f"squad-{members[0]}", class_="squad"))
            else:
                drawn += map(self.card, members)
        return drawn + [self.card(who) for who, it in afoot.items() if not it.standing]

    def _place(self, place: Place, looks: str, here: People) -> Markup:
        inside = [*self._figures(here), *self.also_in(place.id)]
        if place.way_out:
            inside.append(frame(h.li, "Way out", id=f"way-{place.id}", class_="way-out"))
        cards = frame(h.ul, *inside, class_="cards") if inside else None
        return _place(place, looks, self.place_head(place), cards, self.over(place))

    def _facing(self) -> Markup:
        """With no places, the sides face each other across open ground."""
        sides: dict[object, list[Markup]] = {}
        for who, it in sorted(self.people.items(), key=lambda it: (-it[1].colour, it[0])):
            sides.setdefault(it.bystander or it.side, []).append(self.card(who, whole=True))
        rows = [frame(h.ul, *it, class_="cards") for it in (*sides.values(), self.also_in(0)) if it]
        return frame(h.div, *rows, class_="sides")

    def drawn(self, lines: Markup | None = None) -> Markup:
        if not (self.scene.places or self.whole_grid):
            return frame(h.div, self._facing(), lines, class_="places columns1 rows1")
        laid, where = ground(self.scene, self.whole_grid), dict[int, dict[int, Seen]]()
        for who, it in sorted(self.people.items()):
            if not it.gone:
                where.setdefault(it.place, {})[who] = it
        places = [
            self._place(self.scene[it], looks, where.get(it, {}))
            for it, looks in laid.places.items()
        ]
        return frame(h.div, *self.under(), *places, lines, class_=laid.grid)

    def region(self, lines: Markup | None = None) -> Markup:
        looks = "map building" if self.whole_grid else "map"
        inside = self.drawn(lines)
        return frame(h.section, inside, id="board", class_=looks, aria_label="Scene", tabindex="0")

    def order(self) -> Markup:
        """One row, in which those of a squad share a slot: that of the next to act."""
        people = {who: it for who, it in self.people.items() if it.standing and not it.bystander}
        runs = groupby(people, key=lambda who: (people[who].squad or who, people[who].side))
        groups = [list(members) for _, members in runs]
        if len(groups) > MOST_SLOTS:
            groups = self._together(people)
        if len(people) <= MOST_SLOTS and any(it.card.dice for it in people.values()):
            groups = [[who] for who in people]
        turn, slots = list(people), []
        for members in groups:
            who = min(members, key=lambda one: (not people[one].current, people[one].acted))
            slots.append((turn.index(who), self._slot(who, len(members))))
        in_turn = [it for _, it in sorted(slots)]
        return frame(h.ol, *in_turn, id="order", aria_label="Turn order", tabindex="0")

    def _slot(self, who: int, size: int) -> Markup:
        seen = self.people[who]
        content = _slot_content(
            token(seen, f"×{size}" if size > 1 else None),
            seen.squad if size > 1 else self.short[seen.name],
            seen.card.initiative,
        )
        return _in_the_order(
            who, self.slot(who, content, seen), seen.card.dice, seen.current, seen.acted
        )


@lru_cache(maxsize=32)
def _lying(at: int, thing: Lying) -> Markup:
    name: Node = [thing.name, ", not yet free" if thing.locked else None]
    return html(h.li(id=f"lying-{at}", class_="lying")[h.span[name]])


@lru_cache(maxsize=64)
def _place(place: Place, looks: str, *inside: Markup | None) -> Markup:
    return part(
        frame(
            h.div, *inside,
            id=f"tile-{place.id}", class_=looks, role="group", aria_label=place.name,
            data_place=place.id,
        )
    )  # fmt: skip


@lru_cache(maxsize=256)
def _in_the_order(
    who: int, slot: Markup, pool: tuple[Die, ...], current: bool, acted: bool
) -> Markup:
    return part(
        h.li(id=f"turn-{who}", class_={"current": current, "acted": acted})[slot, dice(pool)]
    )


@lru_cache(maxsize=256)
def _slot_content(picture: Markup, name: str, initiative: str) -> Markup:
    mark = initiative and h.i(data_mark=initiative)
    return html(picture, mark, h.span(class_="who")[name])
