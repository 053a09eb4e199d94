"""The map while the scene is being built: every tile shows, and places can be dragged."""

from itertools import product

import htpy as h
from markupsafe import Markup

from standoff.engine.state.building import free_tiles
from standoff.engine.state.scene import COLUMNS, ROWS, Place
from standoff.ui.app import App
from standoff.ui.fight.cards import RefereesBoard
from standoff.ui.kit.parts import frame
from standoff.ui.kit.widgets import button, html, icon
from standoff.ui.map.scenery import place_title


class BuildersBoard(RefereesBoard):
    whole_grid = True
    squad_command = "card"

    def __init__(self, app: App) -> None:
        super().__init__(app, None)
        self._in_hand = app.view.building

    def place_head(self, place: Place) -> Markup:
        return html(
            button(
                place_title(place), "build-scene", "", place.id,
                style="place-head", pressed=place.id == self._in_hand,
                data_drag=f"move-place {place.id} tile",
            )
        )  # fmt: skip

    def over(self, place: Place) -> Markup | None:
        if place.id != self._in_hand:
            return None
        drag = f"stretch-place {place.id} tile"
        return frame(h.span, icon("move-diagonal-2"), class_="stretch", data_drag=drag)

    def under(self) -> list[Markup]:
        free, tiles = free_tiles(self.scene), []
        for y, x in product(range(ROWS), range(COLUMNS)):
            at, looks, key = f"{x},{y}", f"x{x} y{y}", f"grid-{x}-{y}"
            label = f"Add a place in row {y + 1}, column {x + 1}"
            tile = h.span(id=key, class_=looks, data_tile=at)
            if (x, y) in free:
                tile = button(
                    icon("plus"), "add-place", "", at,
                    id=key, style=f"tile {looks}", aria_label=label, data_tile=at,
                )  # fmt: skip
            tiles.append(html(tile))
        return tiles
