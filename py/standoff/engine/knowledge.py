"""The fight as the players know it. It is built up from allowed facts, never cut down."""

from collections.abc import Collection, Iterable
from typing import Any, TypeVar

from msgspec.structs import replace

from standoff.engine.acquaintance import players_names
from standoff.engine.events import Event
from standoff.engine.fight import AnyFight, Bond, Combatant
from standoff.engine.outcomes import Outcome
from standoff.engine.phrases import SOMEONE
from standoff.engine.ruleset import RuleSet

F = TypeVar("F", bound=AnyFight)

UNSEEN = 0
"""The id of a stand-in for everyone unseen whose doings can be felt."""
OPEN_OF_ANYONE = ("id", "side", "status", "place", "bystander", "hat")
OPEN_OF_THE_FIGHT = ("phase", "round", "house", "scene")


def names_for(fight: AnyFight, own: Collection[int]) -> dict[int, str]:
    """Players always know their own characters."""
    return players_names(fight) | {who: fight[who].name for who in own if who in fight.combatants}


def _person(rules: RuleSet[F, Any], fight: F, me: Combatant, name: str) -> Combatant:
    if me.pc:
        return replace(me, name=name, alias="", notes="", hidden=False, origin="", template="")
    fields = (*OPEN_OF_ANYONE, *rules.open_fields(fight))
    known: Combatant = rules.combatant(name=name, **{it: getattr(me, it) for it in fields})
    return known


def _bonds(rules: RuleSet[F, Any], fight: F, seen: Collection[int]) -> tuple[Bond, ...]:
    bonds = (
        bond if bond.who in seen else replace(bond, who=UNSEEN)
        for bond in fight.bonds
        if bond.whom in seen and (bond.who in seen or bond.kind in rules.felt)
    )
    return tuple(dict.fromkeys(bonds))


def as_known(rules: RuleSet[F, Any], fight: F, own: Collection[int] = ()) -> F:
    """Secrets are at their defaults here, so nothing worked out from it can depend on one."""
    names = names_for(fight, own)
    people = {
        who: _person(rules, fight, me, names[who])
        for who, me in fight.combatants.items()
        if who in names
    }
    known = rules.fight(
        order=tuple(who for who in fight.order if who in people),
        acted=tuple(who for who in fight.acted if who in people),
        bonds=_bonds(rules, fight, people),
        allies=tuple(pair for pair in fight.allies if {c.side for c in people.values()} >= {*pair}),
        ambushers=fight.ambushers if fight.phase != "setup" else "",
        **{field: getattr(fight, field) for field in OPEN_OF_THE_FIGHT},
    )
    if any(bond.who == UNSEEN for bond in known.bonds):
        people[UNSEEN] = replace(
            rules.combatant(name=SOMEONE), status="unseen", place=next(iter(people.values())).place
        )
    return replace(known, combatants=people)


def _told(event: Event, fight: AnyFight, names: dict[int, str]) -> Event | None:
    strangers = {*event.unseen, *(who for who in event.about if who not in names)}
    if not event.words:  # its text has the referee's names in it
        true = fight.names()
        plain = not strangers and all(names[who] == true[who] for who in event.about)
        return Event(event.text, event.rule, event.throw) if plain else None
    if strangers:
        # What befalls someone in sight is felt, whoever caused it.
        if event.outcome is None or event.outcome.whom in strangers:
            return None
        names = {who: name for who, name in names.items() if who not in strangers}
    said = event.named(names)
    outcome = said.outcome and Outcome(said.outcome.end, 0, said.outcome.headline)
    return Event(said.text, event.rule, event.throw, outcome=outcome)


def told(events: Iterable[Event], fight: AnyFight, names: dict[int, str]) -> tuple[Event, ...]:
    """What the players may hear of these events, as text."""
    heard = (_told(event, fight, names) for event in events if event.public)
    return tuple(event for event in heard if event)
