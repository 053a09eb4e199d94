"""The kinds of place: what each is usually like, and which one a name suggests."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

Terrain = Literal[
    "", "ground", "room", "bar", "vault", "barn", "chapel", "mine", "balcony", "roof", "tower",
    "street", "yard", "corral", "wall", "brush", "crops", "rocks", "ridge", "water", "graves",
    "rail car", "tracks", "highway",
]  # fmt: skip
"""With none, a place is drawn as its name suggests."""


class Usual(NamedTuple):
    words: str
    """Those that suggest it."""
    cover: bool = False
    high: bool = False
    obscured: bool = False
    shut: bool = False


USUAL: dict[Terrain, Usual] = {
    "ground": Usual("ground open flat plain prairie meadow clearing desert mouth gap"),
    "room": Usual(
        "room barroom floor house farmhouse cabin store shop bank hotel office jail lobby hall "
        "kitchen station depot inn diner shack hut table piano door counter cell",
        cover=True,
    ),
    "bar": Usual("bar saloon cantina tavern", cover=True),
    "vault": Usual("vault safe cellar strongroom crypt basement", cover=True, shut=True),
    "barn": Usual("barn stable livery shed loft hayloft mill warehouse granary", cover=True),
    "chapel": Usual("chapel church mission temple altar nave", cover=True),
    "mine": Usual("mine cave tunnel shaft culvert adit drift", cover=True, obscured=True),
    "balcony": Usual("balcony upstairs gallery landing stair deck", cover=True, high=True),
    "roof": Usual("roof rooftop", cover=True, high=True),
    "tower": Usual("tower belfry windmill lookout steeple billboard", cover=True, high=True),
    "street": Usual("street road trail lane alley path bridge crossroad"),
    "yard": Usual("yard plaza square court courtyard well step gate porch camp lot platform"),
    "corral": Usual("corral pen paddock fence stockyard", cover=True),
    "wall": Usual("wall ruin barricade rampart sandbag", cover=True),
    "brush": Usual(
        "brush bush tree wood forest thicket scrub mesquite jungle reed wash", obscured=True
    ),
    "crops": Usual("crop corn cornfield field cane wheat paddy orchard", obscured=True),
    "rocks": Usual("rock boulder scree outcrop gully ditch embankment tailing", cover=True),
    "ridge": Usual("ridge rim cliff bluff ledge hill mesa butte", cover=True, high=True),
    "water": Usual("water river creek ford lake pond stream swamp ferry"),
    "graves": Usual("grave graveyard cemetery churchyard tomb", cover=True),
    "rail car": Usual("car carriage caboose engine tender boxcar", cover=True),
    "tracks": Usual("track trackside rail railway siding"),
    "highway": Usual("highway freeway interstate asphalt blacktop roadblock overpass"),
}


@lru_cache(maxsize=256)
def suggested(name: str) -> Terrain:
    """The last word counts most: a saloon roof is a roof, and a creek road a road."""
    for word in reversed(re.findall(r"[a-z]+", name.casefold())):
        for kind, usual in USUAL.items():
            if {word, word.removesuffix("s")} & {*usual.words.split()}:
                return kind
    return ""


def usual_features(kind: Terrain) -> dict[str, bool]:
    usual = USUAL.get(kind, Usual(""))
    return {it: getattr(usual, it) for it in ("cover", "high", "obscured", "shut")}
