"""The forms for the rest of a pack: its moves, its gear, and its people and places."""

from collections.abc import Iterable
from functools import partial
from itertools import chain, count
from typing import Literal

from msgspec.structs import replace

from standoff.engine.forms.form import Form
from standoff.engine.forms.weapons import edit_blade, edit_explosive, edit_gun
from standoff.engine.house.edges import edit_edges
from standoff.engine.house.pack import Pack, Spec
from standoff.engine.rules.deeds.own_moves import move_words
from standoff.engine.rules.game import AnyGame
from standoff.engine.state.armory import Blade, Gun
from standoff.engine.state.combatant import Tag
from standoff.engine.state.custom import MOST_OF_ONES_OWN, Effect, OwnMove
from standoff.engine.state.data import NOTES_LENGTH
from standoff.packs.describing import condition_words, weapon_words
from standoff.packs.encounters import spec_of_encounter
from standoff.packs.layouts import spec_of_scene
from standoff.packs.opening import Opened, spec_of_rules
from standoff.packs.people import spec_of
from standoff.packs.references import template_name
from standoff.ui.app import App
from standoff.ui.house.subject import Editing
from standoff.ui.shared.identity import edit_tag

Whom = Literal["", "target", "actor"]

MOVES = ("Intimidate", "Taunt", "Rally", "Trip", "Blind")
CONDITIONS = ("Shaken", "Enraged", "Steadied", "Off balance")
WHOM: dict[Whom, str] = {"": "Nothing", "target": "The target is…", "actor": "The actor is…"}


def _effect(name: str, label: str, effect: Effect | None, pack: Pack, form: Form) -> Effect | None:
    was: Whom = effect.on if effect else ""
    whom = form.pick(name, label, WHOM, was)
    if whom == "":
        return None
    names = [*dict.fromkeys([*(it.name for it in pack.conditions), *CONDITIONS])]
    usual = effect.condition if effect else names[0]
    return Effect(
        form.text(f"{name}-is", "Condition", usual, required=True, suggestions=names), whom
    )


def _move(game: AnyGame, pack: Pack, move: OwnMove, form: Form) -> OwnMove:
    effort = game.customs.effort
    name = form.text("name", "Name", move.name, required=True, suggestions=MOVES)
    costs: dict[Literal["action", "free"], str] = {
        "action": effort.action.words.capitalize(),
        "free": "Nothing",
    }
    cost = form.pick("cost", "It costs", costs, move.cost)
    test = (
        form.pick("test", "Test", {**effort.tests, "": "None"}, move.test) if effort.tests else ""
    )
    modifier = form.number("modifier", "In their favour", -9, 9, move.modifier) if test else 0
    success = _effect("success", "On a success", move.success, pack, form)
    failure = _effect("failure", "On a failure", move.failure, pack, form) if test else None
    return OwnMove(name, cost, test, modifier, success=success, failure=failure)


def _unused(name: str, rows: Iterable[OwnMove | Tag]) -> str:
    taken, names = {it.name for it in rows}, chain([name], (f"{name} {nth}" for nth in count(2)))
    return next(it for it in names if it not in taken)


def moves(app: App, it: Editing, form: Form) -> Pack:
    game, pack = it.game, it.pack
    new = OwnMove(
        _unused("New move", pack.moves),
        test=next(iter(game.customs.effort.tests), ""),
        success=Effect("Shaken"),
    )
    own = form.rows(
        "moves", "Moves of your own", pack.moves, partial(_move, game, pack),
        lambda move: f"{move.name}. {move_words(game.fight(), move)}", {"move": new},
        most=MOST_OF_ONES_OWN,
    )  # fmt: skip
    given = (effect.condition for move in own for effect in (move.success, move.failure) if effect)
    names = [name for name in given if all(tag.name != name for tag in pack.conditions)]
    condition = Tag(next(iter(names), _unused("New condition", pack.conditions)), 1)
    conditions = form.rows(
        "conditions", "Conditions", pack.conditions, partial(edit_tag, game),
        partial(condition_words, game), {"condition": condition},
        most=MOST_OF_ONES_OWN,
    )  # fmt: skip
    form.note(
        "A condition does something once it has an edge. The app's tactics make no such move."
    )
    return replace(pack, moves=own, conditions=conditions)


def gear(app: App, it: Editing, form: Form) -> Pack:
    game, pack, armory = it.game, it.pack, app.shelves.armory.told_apart()

    rolls = game.customs.edged if pack.game else {}

    def gun(it: Gun, form: Form) -> Gun:
        return edit_gun(
            replace(it, edges=edit_edges(it.edges, form, rolls, of_a_weapon=True)), form
        )

    def blade(it: Blade, form: Form) -> Blade:
        return edit_blade(
            replace(it, edges=edit_edges(it.edges, form, rolls, of_a_weapon=True)), form
        )

    title = partial(weapon_words, game)
    guns, blades = ({it.name: it for it in armory.guns}, {it.name: it for it in armory.blades})
    explosives = {it.name: it for it in armory.explosives}
    return replace(
        pack,
        guns=form.rows("guns", "Guns", pack.guns, gun, title, guns),
        blades=form.rows("blades", "Melee weapons", pack.blades, blade, title, blades),
        explosives=form.rows(
            "explosives", "Explosives", pack.explosives, edit_explosive, title, explosives
        ),
    )


def _copies(
    form: Form, name: str, label: str, held: tuple[Spec, ...], own: list[Spec]
) -> tuple[Spec, ...]:
    """A switch for each that the pack or the referee has, by name."""
    specs = {template_name(it): it for it in (*own, *held)}
    names = dict(enumerate(sorted(specs)))
    if not names:
        form.note(f"{label}: you have none of your own yet.")
        return held
    inside = [at for at, it in names.items() if specs[it] in held]
    chosen = [specs[names[at]] for at in form.picks(name, label, names, inside)]
    return (*(it for it in held if it in chosen), *(it for it in chosen if it not in held))


def contents(app: App, it: Editing, form: Form) -> Pack:
    game, pack, shelves = it.game, it.pack, app.shelves
    stock = Opened(game, replace(pack, templates=(), encounters=())).stock
    entries = shelves.entries(game.key).values() if pack.game else ()
    templates = [spec_of(game, entry.who, stock.armory) for entry in entries if entry.template]
    layouts = [spec_of_scene(scene) for scene in shelves.preferences.layouts]
    kept = (
        save for save in shelves.heads().values() if save.prepared and save.fight.key == pack.game
    )
    encounters = [spec_of_encounter(game, it.fight, stock) | spec_of_rules(it.fight) for it in kept]
    pack = replace(
        pack,
        name=form.text("name", "Name of the pack", pack.name, required=True),
        about=form.text("about", "About it", pack.about, most=NOTES_LENGTH),
        templates=_copies(form, "templates", "Templates", pack.templates, templates),
        layouts=_copies(form, "layouts", "Layouts", pack.layouts, layouts),
        encounters=_copies(form, "encounters", "Kept encounters", pack.encounters, encounters),
    )
    form.note(
        "Each goes in as it is now, with its notes. An encounter goes without its PCs. "
        "It keeps any house rules that it has, and otherwise plays by the pack's."
    )
    return pack
