"""The part of a character's form that every game shares."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from standoff.engine.forms.form import Form
from standoff.engine.house.edges import edge_words, edit_edges
from standoff.engine.rules.deeds.hiding import nothing_to_hide_behind
from standoff.engine.rules.game import AnyGame
from standoff.engine.state.armory import Armory
from standoff.engine.state.combatant import HATS, Combatant, Role, Shape, Tag, Temper
from standoff.engine.state.data import LINE_LENGTH, NOTES_LENGTH
from standoff.engine.state.fight import AnyFight
from standoff.engine.words import plural

ROLES: dict[Role, str] = {"pc": "PC", "named": "Named", "goon": "Goon"}
TEMPERS: dict[Temper, str] = {"reckless": "Reckless", "steady": "Steady", "wary": "Wary"}
SHAPES: dict[Shape, str] = {
    "": "In a hat", "modern": "Modern", "undead": "Undead", "wolf": "Wolf", "bear": "Bear",
    "horse": "Horse", "wagon": "Wagon", "car": "Car", "truck": "Truck",
}  # fmt: skip
SEATS: dict[Shape, int] = {"horse": 2, "wagon": 6, "car": 5, "truck": 6}
ALIASES = ("A stranger", "A man in black", "A veiled woman")
PLAYERS, ENEMIES = "Posse", "Enemies"


def goon(game: AnyGame, armory: Armory) -> Combatant:
    """Someone new, who starts with the armory's first gun."""
    me: Combatant = game.combatant(name="Bandit")
    return (armory.guns and game.armed(me, armory.guns[0])) or me


def ride(game: AnyGame, shape: Shape) -> Combatant:
    me: Combatant = game.combatant(name=SHAPES[shape], shape=shape, bystander=True)
    return replace(me, seats=SEATS[shape])


def figure(me: Combatant, form: Form) -> Combatant:
    """S17: whoever is given a ride's shape becomes one."""
    shapes = {it: words for it, words in SHAPES.items() if not (me.pc and it in SEATS)}
    if (shape := form.pick("shape", "Shape", shapes, me.shape)) != me.shape:
        seats = SEATS.get(shape, 0)
        me = replace(me, shape=shape, seats=seats, bystander=bool(seats) or me.bystander)
    return replace(me, seats=form.number("seats", "Seats", 1, 20, me.seats)) if me.seats else me


def posture(me: Combatant, form: Form, fight: AnyFight) -> Combatant:
    if me.vehicle:
        return replace(me, stopped=form.toggle("stopped", "Stopped", me.stopped))
    if me.standing and (me.keeping_down or not nothing_to_hide_behind(fight, me.place)):
        return replace(me, keeping_down=form.toggle("ducked", "Keeping down", me.keeping_down))
    return me


def name_and_role(me: Combatant, form: Form, flaw: Callable[[str], str] | None = None) -> Combatant:
    name = form.text("name", "Name", me.name, required=True, flaw=flaw)
    me = replace(me, name=name, role=form.pick("role", "Role", ROLES, me.role))
    return me if me.pc else replace(me, temper=form.pick("temper", "Temper", TEMPERS, me.temper))


def _arrival(me: Combatant, form: Form, fight: AnyFight) -> int:
    """S9. A round that has come already means that they are here."""
    arrives = form.number("arrives", "Arrives in round", 0, 999, me.arrives, "0 if here")
    return arrives and max(arrives, fight.turns.round + 1)


def allegiance(me: Combatant, form: Form, fight: AnyFight) -> Combatant:
    others = list(fight.everyone().values())
    sides = dict.fromkeys(c.side for c in others) or dict.fromkeys((PLAYERS, ENEMIES))
    side = form.text("side", "Side", me.side, required=True, suggestions=sides)
    groups = dict.fromkeys(c.group for c in others if c.side == side)
    return replace(
        me,
        side=side,
        group=form.text("group", "Group", me.group, suggestions=groups),
        bystander=bool(me.seats)
        or (not me.pc and form.toggle("bystander", "Bystander", me.bystander)),
        arrives=_arrival(me, form, fight),
        real_dice=form.toggle("real_dice", "Rolls real dice", me.real_dice),
        alias=form.text("alias", "Players know them as", me.alias, suggestions=ALIASES),
    )


def unseen(me: Combatant, form: Form) -> Combatant:
    return replace(me, hidden=form.toggle("hidden", "Unseen by players", me.hidden))


def notes(me: Combatant, form: Form) -> Combatant:
    return replace(me, notes=form.text("notes", "Notes", me.notes, most=NOTES_LENGTH))


def edit_tag(game: AnyGame, tag: Tag, form: Form) -> Tag:
    name = form.text("name", "Condition", tag.name, most=LINE_LENGTH, required=True)
    rounds = form.number("rounds", "Rounds", 0, 99, tag.rounds, "by their turns; 0 until removed")
    own = edit_edges(tag.edges, form, game.customs.edged)
    return replace(tag, name=name, rounds=rounds, edges=own)


def tags(me: Combatant, form: Form, game: AnyGame, fight: AnyFight) -> Combatant:
    def title(tag: Tag) -> str:
        lasting = f"{tag.name}, {plural(tag.rounds, 'turn')}" if tag.rounds else tag.name
        return "; ".join([lasting, *(edge_words(it, game.customs.edged) for it in tag.edges)])

    names = ("Stunned", "Blinded", "On fire", "Other")
    new = {name: Tag(name) for name in names} | {it.name: it for it in fight.custom.conditions}
    rows = form.rows("tags", "Conditions", me.tags, partial(edit_tag, game), title, new)
    return replace(me, tags=rows)


def edges(me: Combatant, form: Form, game: AnyGame, fight: AnyFight) -> Combatant:
    """With whatever the fight's house rules have to say of their sheet."""
    for remark in game.customs.remarks(me, fight.house):
        form.note(remark)
    return replace(me, edges=edit_edges(me.edges, form, game.customs.edged))


def token(me: Combatant, form: Form) -> Combatant:
    hats = {hat: f"Token {hat}" for hat in range(1, HATS + 1)}
    return replace(me, hat=form.pick("hat", "Token", hats, me.hat, "hat"))
