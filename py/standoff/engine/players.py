"""What players may see. It is built up from allowed facts, never cut down from the fight."""

from collections.abc import Collection
from itertools import islice
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from standoff.engine.armory import Armory
from standoff.engine.card import Card, Fact, bond_facts
from standoff.engine.data import MOST_COMBATANTS, MOST_ROWS, Count, Data, Name
from standoff.engine.events import Events
from standoff.engine.fight import AnyFight, Combatant
from standoff.engine.form import Form
from standoff.engine.knowledge import UNSEEN, as_known, names_for, told
from standoff.engine.phrases import worded
from standoff.engine.ruleset import AnyRules
from standoff.engine.session import Session, stage
from standoff.engine.words import plural

STEPS_SHOWN = 8

Sheet = Annotated[tuple[tuple[str, str], ...], Meta(max_length=MOST_ROWS)]


class Seen(Data, frozen=True):
    name: Name
    side: Name
    colour: Count
    card: Card
    standing: bool = True
    current: bool = False
    acted: bool = False
    sheet: Sheet = ()


class PlayerView(Data, frozen=True):
    stage: str
    people: Annotated[tuple[Seen, ...], Meta(max_length=MOST_COMBATANTS)] = ()
    log: Annotated[tuple[Events, ...], Meta(max_length=STEPS_SHOWN + 1)] = ()
    asked: str = ""
    """The question that a PC must answer."""


def full_card(rules: AnyRules, fight: AnyFight, me: Combatant) -> Card:
    """The rule set's card, with the bonds and free conditions that any rule set has."""
    card = rules.card(fight, me)
    tags = [
        Fact(f"{tag.name} ({plural(tag.rounds, 'turn')})" if tag.rounds else tag.name, "hold")
        for tag in me.tags
    ]
    more = bond_facts(fight, me, rules.bonds) + tags
    return replace(card, facts=(*card.facts, *more)) if more else card


def written_sheet(rules: AnyRules, me: Combatant) -> Sheet:
    form = Form()
    rules.sheet(me, form, Armory())
    return tuple((field.label, text) for field in form.fields if (text := field.summary()))


def _public(card: Card) -> Card:
    facts = tuple(fact for fact in card.facts if fact.public)
    return Card(card.initiative, facts, dice=card.dice) if card.public_dice else Card(facts=facts)


def _asked(session: Session, names: dict[int, str]) -> str:
    prompt = session.prompt
    if prompt and prompt.owner in names and session.fight[prompt.owner].pc:
        return worded(prompt.question.title(), names)
    return ""


def player_view(session: Session, own: Collection[int] = ()) -> PlayerView:
    """For all the players, or for those who play these characters."""
    rules, names = session.rules, names_for(session.fight, own)
    fight = as_known(rules, session.fight, own)
    everyone = [c for c in fight.in_order() if c.id != UNSEEN]
    next_up = fight.next_up() if fight.phase == "fight" else []
    sides = list(dict.fromkeys(c.side for c in fight.combatants.values() if c.id != UNSEEN))
    people = tuple(
        Seen(
            c.name,
            c.side,
            sides.index(c.side),
            full_card(rules, fight, c) if c.pc else _public(full_card(rules, fight, c)),
            c.standing,
            c in next_up,
            c.id in fight.acted and fight.phase == "fight",
            written_sheet(rules, c) if c.pc else (),
        )
        for c in everyone
    )

    so_far = [told(session.prompt.events, session.fight, names)] if session.prompt else []
    steps = (told(step.events, session.fight, names) for _, step in session.history.latest())
    log = (*filter(None, so_far), *islice(filter(None, steps), STEPS_SHOWN))
    return PlayerView(stage(fight), people, log, _asked(session, names))
