"""How a game is shown and edited. Whatever it does not lay out is made from its types and moves."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple, NoReturn, TypeVar

from msgspec import Struct, inspect
from msgspec.structs import replace

from standoff.engine.dice.table import Stake
from standoff.engine.forms.form import Form
from standoff.engine.forms.plain import kinds_in, label_of, plain_form, title_of
from standoff.engine.rules.action import Action, Offer, numbers_in
from standoff.engine.rules.stakes import amount
from standoff.engine.rules.turns import PASS, Pass
from standoff.engine.saying.card import Card, Fact
from standoff.engine.state.armory import Armory
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight

F = TypeVar("F", bound=AnyFight)
C = TypeVar("C", bound=Combatant)

Moves = Callable[[Any, Any], Iterable[Action[Any]]]


class Filled(NamedTuple):
    """A panel that is open on an action."""

    offer: str
    draft: Mapping[str, object] = {}


def from_the_rules(*given: Any) -> NoReturn:
    """In place of a default that `Game` makes from its other fields."""
    raise NotImplementedError


def plain_settings(fight: F, form: Form) -> F:
    switches = [
        name for name, it in kinds_in(type(fight.house)).items() if it == inspect.BoolType()
    ]
    return replace(fight, house=plain_form(fight.house, form, switches))


def plain_sheet(me: C, form: Form, armory: Armory) -> C:
    return plain_form(me, form, me.sheet_fields())


def plain_condition(me: C, form: Form) -> C:
    kind = kinds_in(type(me))["status"]
    usual = ("standing", "down", me.status, "dead")
    statuses = kind.values if isinstance(kind, inspect.LiteralType) else usual
    statuses = tuple(sorted(statuses, key=lambda it: replace(me, status=it).gravity))
    status = form.pick("status", "Status", {it: label_of(str(it)) for it in statuses}, me.status)
    left_out = {*me.sheet_fields(), *(() if me.id else me.part)}  # the roster has no id
    fields = [it for it in me.own_fields() if it not in left_out]
    return plain_form(replace(me, status=status), form, fields)


def plain_card(fight: F, me: C) -> Card:
    """Players see it made from what they know, where a secret is at its default."""
    facts = [] if me.standing else [Fact(label_of(me.status), "harm", public=True)]
    blank, harms = type(me)(name=me.name), (*me.hurts, *me.tallies, *me.plight)
    for field in me.own_fields() if me.status != "dead" else ():
        if field in me.hurts:
            facts += [Fact(title_of(it), "harm", public=True) for it in getattr(me, field)]
        elif getattr(me, field) != getattr(blank, field):
            words = amount(me, field)
            tone: Any = "harm" if field in harms else "plain"
            facts.append(Fact(words[0].upper() + words[1:], tone, public=True))
    return Card(facts=tuple(facts))


def _choices(kind: type[Action[Any]]) -> list[str]:
    fields = (it for it in kind.__struct_fields__ if it != "actor")
    return sorted(fields, key=lambda it: it not in kind.naming)


def _words(fight: AnyFight, move: Action[Any], field: str) -> str:
    value = getattr(move, field)
    if field in move.naming:
        return ", ".join(fight[who].name for who in numbers_in(value))
    if field in move.rows:
        whose, rows = move.rows[field]
        return title_of(getattr(fight[getattr(move, whose)], rows)[value])
    if isinstance(value, bool):
        return "Yes" if value else "No"
    return label_of(str(value))


def _is_the_target(move: Action[Any], field: str) -> bool:
    return move.naming[:1] == (field,) and isinstance(getattr(move, field), int)


def _chosen(fight: AnyFight, moves: list[Action[Any]], field: str, form: Form) -> Any:
    """None while it is yet to be tapped."""
    by_value, label = {getattr(it, field): it for it in moves}, label_of(field)
    first = getattr(moves[0], field)
    if _is_the_target(moves[0], field):
        people = [fight[who] for who in by_value]
        target = form.target(label, people, None if people[1:] else people[0])
        return target.id if target else None
    if field in moves[0].placing:
        places = [fight.scene[it] for it in by_value if it]
        return form.place(field, label, places, 0 if 0 in by_value else first) if places else 0
    if len(by_value) == 1:
        return first
    options = {value: _words(fight, move, field) for value, move in by_value.items()}
    return form.pick(field, label, options, first)


def _panel(moves: list[Action[Any]], fight: AnyFight, me: Combatant, form: Form) -> Any:
    """Each control narrows the moves, until one is left."""
    form.button = moves[0].title()
    for field in _choices(type(moves[0])):
        value = _chosen(fight, moves, field, form)
        if not form.ready:
            return None
        moves = [it for it in moves if getattr(it, field) == value]
    return moves[0]


def _slug(action: Action[Any]) -> str:
    return PASS.slug if isinstance(action, Pass) else type(action).__name__.lower()


def plain_offers(moves: Moves, fight: AnyFight, me: Combatant) -> list[Offer[Any, Any]]:
    """A tab for each kind of move."""
    if fight.phase != "fight":
        return []
    kinds: dict[str, list[Action[Any]]] = {}
    for move in moves(fight, me):
        kinds.setdefault(_slug(move), []).append(move)
    tabs = (Offer(slug, it[0].title(), "", partial(_panel, it)) for slug, it in kinds.items())
    return [*tabs, PASS]


def plain_opening(fight: AnyFight, action: Action[Any]) -> Filled:
    draft = {
        "target" if _is_the_target(action, field) else field: getattr(action, field)
        for field in _choices(type(action))
    }
    return Filled(_slug(action), draft)


class Screens(Struct, Generic[F, C], frozen=True, kw_only=True):
    settings: Callable[[F, Form], F] = plain_settings
    """Edits the switches that are wanted most. The rest of the house rules have an editor."""
    sheet: Callable[[C, Form, Armory], C] = plain_sheet
    """Edits what a character is."""
    condition: Callable[[C, Form], C] = plain_condition
    """Edits what a fight does to them."""
    for_editing: Callable[[F, C], C] = lambda fight, me: me
    """Someone with the values that they share with others, as their editor should show them."""
    edited: Callable[[F, C, C], F] = lambda fight, old, new: fight.put(new)
    """Puts an edited combatant in, with whatever must follow the edit."""
    before_round: Callable[[F, Form], F] = lambda fight, form: fight
    """Edits what is declared before a round is rolled."""
    offers: Callable[[F, C], Sequence[Offer[F, C]]] = from_the_rules
    """The panels for what someone can do now, the likeliest first."""
    opening: Callable[[F, Action[F]], Filled] = plain_opening
    """The panel that gives an action which the tactics have chosen."""
    card: Callable[[F, C], Card] = plain_card
    """What the board shows of someone."""
    bonds: Mapping[str, tuple[str, str]] = {}
    """Each kind of bond that cards show, worded for its two ends."""
    range_words: Callable[[F, int], str] = lambda fight, feet: ""
    """What the game calls so many feet."""
    metric: bool = False
    """Its distances are given in metres."""
    outlook: Callable[[F, C], Sequence[Stake[F]]] = lambda fight, me: ()
    """The rolls that hang over someone."""
    rehearsal: Callable[[], Sequence[Stake[F]]] = tuple
    """Costly odds to work out once at an idle moment, beyond those of ordinary play."""
