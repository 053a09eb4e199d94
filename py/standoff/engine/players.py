"""What players may see. It is built up from allowed facts, never cut down from the fight."""

from collections.abc import Collection, Mapping
from itertools import chain, islice, takewhile
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from standoff.engine.armory import Armory
from standoff.engine.card import Card, Fact, bond_facts
from standoff.engine.data import MOST_COMBATANTS, MOST_ROWS, NAME_LENGTH, Count, Data, Name, Serial
from standoff.engine.events import Events
from standoff.engine.fight import HATS, AnyFight, Combatant
from standoff.engine.form import Form
from standoff.engine.headline import Headline, headline
from standoff.engine.knowledge import UNSEEN, as_known, names_for, told
from standoff.engine.lineup import squad_name, squads
from standoff.engine.phrases import worded
from standoff.engine.ruleset import AnyRules
from standoff.engine.scene import Scene
from standoff.engine.session import Session
from standoff.engine.timeline import stage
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
    place: Serial = 0
    hat: Annotated[int, Meta(ge=0, le=HATS)] = 0
    squad: Name = ""
    """What they and those like them are called together."""
    bystander: bool = False


class PlayerView(Data, frozen=True):
    stage: str
    people: Annotated[tuple[Seen, ...], Meta(max_length=MOST_COMBATANTS)] = ()
    log: Annotated[tuple[Events, ...], Meta(max_length=STEPS_SHOWN + 1)] = ()
    asked: str = ""
    """The question that a PC must answer."""
    scene: Scene = Scene()
    headline: Headline = Headline()

    def __post_init__(self) -> None:
        places = {place.id for place in self.scene.places} or {0}
        if self.scene.flaw() or any(seen.place not in places for seen in self.people):
            raise ValueError("its scene does not hold together")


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


def lined_up(fight: AnyFight, cards: Mapping[int, Card], up: Collection[int]) -> dict[int, Seen]:
    """Those with a card, in turn order, as a board shows them."""
    everyone = [c for c in fight.in_order() if c.id in cards]
    # The PCs' side has the first colour, whoever joined first.
    joined = sorted(fight.combatants.values(), key=lambda c: not c.pc)
    sides = list(dict.fromkeys(c.side for c in joined if c.id in cards and not c.bystander))
    squad = {c.id: squad_name(it) for it in squads(everyone) if it[1:] for c in it}
    return {
        c.id: Seen(
            c.name,
            c.side,
            0 if c.bystander else sides.index(c.side),
            cards[c.id],
            standing=c.standing,
            current=c.id in up,
            acted=c.id in fight.acted and fight.phase == "fight",
            place=c.place,
            hat=c.hat,
            squad=squad.get(c.id, "")[:NAME_LENGTH],
            bystander=c.bystander,
        )
        for c in everyone
    }


def _headline(session: Session, names: dict[int, str]) -> Headline:
    """The latest outcome of this round that they know of."""
    fight, prompt = session.fight, session.prompt
    steps = takewhile(lambda it: it[1].round == stage(fight), session.history.latest())
    events = chain([prompt.events] if prompt else [], (step.events for _, step in steps))
    found = next(filter(None, (headline(told(it, fight, names)) for it in events)), None)
    asked = prompt and _asked(session, names)
    waiting = f"{names[prompt.owner]} must answer." if prompt and asked else ""
    lead = found or Headline(stage(fight))
    so_far = told(prompt.events, fight, names) if prompt and asked else ()
    if so_far and not headline(so_far):  # what has brought the question, such as a Raise
        lead = Headline(so_far[-1].text.removesuffix("."))
    return replace(lead, waiting=waiting)


def player_view(session: Session, own: Collection[int] = ()) -> PlayerView:
    """For all the players, or for those who play these characters."""
    rules, names = session.rules, names_for(session.fight, own)
    fight = as_known(rules, session.fight, own)
    cards = {
        who: full_card(rules, fight, c) for who, c in fight.combatants.items() if who != UNSEEN
    }
    cards = {who: card if fight[who].pc else _public(card) for who, card in cards.items()}
    up = [c.id for c in fight.next_up()] if fight.phase == "fight" else []
    people = tuple(
        replace(seen, sheet=written_sheet(rules, fight[who])) if fight[who].pc else seen
        for who, seen in lined_up(fight, cards, up).items()
    )
    so_far = [told(session.prompt.events, session.fight, names)] if session.prompt else []
    steps = (told(step.events, session.fight, names) for _, step in session.history.latest())
    log = (*filter(None, so_far), *islice(filter(None, steps), STEPS_SHOWN))
    asked, lead = _asked(session, names), _headline(session, names)
    return PlayerView(stage(fight), people, log, asked, fight.scene, lead)
