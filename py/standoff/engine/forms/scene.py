"""The forms for a place, and for the scene as a whole."""

from msgspec.structs import replace

from standoff.engine.forms.form import Form
from standoff.engine.state.building import of_kind, renamed
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.scene import COUNTRY, FEET_IN_A_METRE, ROOM, STREET, Place, Scene, Way
from standoff.engine.state.terrain import USUAL

SCALES = {ROOM: "A room", STREET: "A street", COUNTRY: "Open country"}


def _in_units(feet: int, metric: bool) -> int:
    return round(feet / FEET_IN_A_METRE) if metric else feet


def distance(feet: int, metric: bool) -> str:
    return f"{_in_units(feet, metric)} {'m' if metric else 'ft'}"


def _feet(form: Form, name: str, label: str, feet: int, metric: bool) -> int:
    shown, unit = _in_units(feet, metric), "Metres" if metric else "Feet"
    most = _in_units(9990, metric)
    new = form.number(name, f"{unit} {label}", 0, most, shown, "0 goes by the tiles")
    if new == shown:
        return feet
    return round(new * FEET_IN_A_METRE) if metric else new


def edit_place(place: Place, form: Form, metric: bool) -> Place:
    if (name := form.text("name", "Name", place.name, required=True)) != place.name:
        place = renamed(place, name)
    place = replace(
        place,
        cover=form.toggle("cover", "Cover", place.cover),
        high=form.toggle("high", "High", place.high),
        obscured=form.toggle("obscured", "Obscured", place.obscured),
        shut=form.toggle("shut", "Shut in", place.shut),
        way_out=form.toggle("way_out", "Way out", place.way_out),
    )
    with form.adjusting():
        kind = form.pick("kind", "Kind", {it: it.capitalize() for it in USUAL}, place.looks)
        away = _feet(form, "away", "from all the rest", place.away, metric)
    return replace(place if kind == place.looks else of_kind(place, kind), away=away)


def _ways(scene: Scene, form: Form, metric: bool) -> tuple[Way, ...]:
    names = {place.id: place.name for place in scene.places}

    def edit(way: Way, form: Form) -> Way:
        return Way(
            form.pick("one", "Between", names, way.one),
            form.pick("other", "And", names, way.other),
            _feet(form, "feet", "apart", way.feet, metric),
            form.toggle("blind", "Out of sight", way.blind),
        )

    def title(way: Way) -> str:
        said = filter(None, [way.feet and distance(way.feet, metric), way.blind and "out of sight"])
        pair = f"{names[way.one]} and {names[way.other]}"
        return f"{pair}: {', '.join(map(str, said)) or 'as the tiles have it'}"

    if len(names) < 2:
        return ()
    one, other, *_ = names
    new = {"pair": Way(one, other, blind=True)}
    return form.rows("ways", "Sight and distance", scene.ways, edit, title, new)


def edit_scene(scene: Scene, form: Form, metric: bool) -> Scene:
    scales = {feet: f"{words}, {distance(feet, metric)}" for feet, words in SCALES.items()}
    scales.setdefault(scene.scale, distance(scene.scale, metric))
    scale = form.pick("scale", "From a tile to the next", scales, scene.scale)
    return replace(scene, scale=scale, ways=_ways(scene, form, metric))


def pick_destination(fight: AnyFight, me: Combatant, form: Form) -> int:
    """Another place, or 0 to stay within this one."""
    others = [place for place in fight.scene.places if place.id != me.place]
    return form.place("to", "To", others) if others else 0
