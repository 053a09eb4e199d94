"""What players may see. It is built up from allowed facts, never cut down from the fight."""

from collections.abc import Collection, Iterator, Mapping
from itertools import islice, takewhile
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from standoff.engine.forms.form import Form
from standoff.engine.house.edges import edge_words
from standoff.engine.play.autoplay import waited_for
from standoff.engine.play.events import Events
from standoff.engine.play.session import Session
from standoff.engine.play.timeline import stage
from standoff.engine.rules.game import AnyGame
from standoff.engine.saying.card import Card, Fact, bond_facts
from standoff.engine.saying.phrases import worded
from standoff.engine.state.armory import Armory
from standoff.engine.state.bonds import LEADS, RIDES
from standoff.engine.state.combatant import HATS, YIELDED, Combatant, Shape
from standoff.engine.state.data import (
    MOST_COMBATANTS,
    MOST_EVENTS,
    MOST_ROWS,
    NAME_LENGTH,
    Count,
    Data,
    Name,
    Notes,
    Serial,
)
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.lineup import squad_name, squads
from standoff.engine.state.scene import Scene
from standoff.engine.views.chronicle import players_result
from standoff.engine.views.headline import Headline, deeds, headline, to_be_read
from standoff.engine.views.hearing import told
from standoff.engine.views.knowledge import UNSEEN, as_known, names_for
from standoff.engine.views.plot import MOST_TIES, Stakes, Tie, stakes_of, ties_in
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
    id: Serial = 0
    """The players' own for them."""
    own: bool = False
    shape: Shape = ""
    keeping_down: bool = False
    ride: Serial = 0
    """The id of the one that they are on."""
    seats: Count = 0
    yielded: bool = False
    """They are out of the fight by their own choice."""
    gone: bool = False
    """They have left, and are listed only for the aftermath."""
    laden: bool = False
    """They carry one of the fight's things."""
    unseen: bool = False
    """Only on the referee's board."""


class PlayerView(Data, frozen=True):
    stage: str
    people: Annotated[tuple[Seen, ...], Meta(max_length=MOST_COMBATANTS)] = ()
    log: Annotated[tuple[Events, ...], Meta(max_length=STEPS_SHOWN + 1)] = ()
    asked: str = ""
    """The question that a PC must answer."""
    scene: Scene = Scene()
    headline: Headline = Headline()
    story: Notes = ""
    """What the referee reads aloud as it begins."""
    result: str = ""
    """Who has won, once the referee has ended it."""
    ending: Notes = ""
    stakes: Stakes = Stakes()
    ties: Annotated[tuple[Tie, ...], Meta(max_length=MOST_TIES)] = ()

    def __post_init__(self) -> None:
        places = {place.id for place in self.scene.places} or {0}
        if self.scene.flaw() or any(it.place not in places for it in self.people):
            raise ValueError("its scene does not hold together")


LEFT = {"away": "Got away", "taken": "Carried off", "out": "Out of the fight"}
BONDS = {RIDES: ("On", "Ridden by"), LEADS: ("Has", "With")}


def _of_the_scene(fight: AnyFight, me: Combatant) -> list[Fact]:
    marks = (
        (bool(me.left), LEFT.get(me.left, "")),
        (me.stopped, "Stopped"),
        *((it.holder == me.id, f"Has {it.name}") for it in fight.plot.things),
    )
    ducked = [Fact("Keeping down", "hold", public=True, drawn=True)]
    said = [Fact(words, "hold", public=True) for true, words in marks if true]
    return ducked + said if me.keeping_down and me.standing else said


def full_card(game: AnyGame, fight: AnyFight, me: Combatant) -> Card:
    """The game's card, with the bonds and free conditions that any game has."""
    card = Card() if me.seats and me.standing else game.screens.card(fight, me)
    tags = [
        Fact(f"{tag.name} ({plural(tag.rounds, 'turn')})" if tag.rounds else tag.name, "hold")
        for tag in me.tags
    ]
    edges = (*me.edges, *(edge for tag in me.tags for edge in tag.edges))
    bonds = BONDS if fight.ended else {**BONDS, **game.screens.bonds}
    more = _of_the_scene(fight, me) + bond_facts(fight, me, bonds) + tags
    more += [Fact(edge_words(it, game.customs.edged)) for it in edges]
    return replace(card, facts=(*card.facts, *more)) if more else card


def written_sheet(game: AnyGame, fight: AnyFight, me: Combatant) -> Sheet:
    form, fate = Form(), game.aftermath.fate(fight, me)
    game.screens.sheet(me, form, Armory())
    now = "Dead" if fate.harm == "dead" else fate.words
    lines = [("Now", now), *((field.label, field.summary()) for field in form.fields)]
    return tuple((label, text) for label, text in lines if text)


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
    if not any(c.pc for c in everyone):
        sides.insert(0, "")
    squad = {c.id: squad_name(it) for it in squads(everyone) if it[1:] for c in it}
    return {
        c.id: Seen(
            c.name,
            c.side,
            0 if c.bystander else sides.index(c.side),
            cards[c.id],
            standing=c.standing,
            current=c.id in up,
            acted=c.id in fight.turns.acted and fight.phase == "fight",
            place=c.place,
            hat=c.hat,
            squad=squad.get(c.id, "")[:NAME_LENGTH],
            bystander=c.bystander,
            shape=c.shape,
            seats=c.seats,
            gone=bool(c.left),
            yielded=c.status in YIELDED,
            laden=any(it.holder == c.id for it in fight.plot.things),
            unseen=c.hidden,
            keeping_down=c.keeping_down and c.standing,
            ride=next((it.whom for it in fight.bonds_from(c.id, RIDES)), 0),
        )
        for c in everyone
    }


def up_now(session: Session) -> list[Combatant]:
    """Whose turn it truly is."""
    fight = session.fight
    if fight.phase != "fight":
        return []
    finishing = waited_for(session.game, fight)
    return [finishing] if finishing else fight.next_up()


def _latest(session: Session, names: dict[int, str], own: Collection[int]) -> Headline | None:
    """Of this round. Their own deed stays there, if only the app has played since."""
    fight, later = session.fight, list[Headline]()
    for _, step in takewhile(lambda it: it[1].round == stage(fight), session.history.latest()):
        lead = to_be_read(headline(told(step.events, session, names)), names.values())
        if lead and (step.unasked or step.goes_on):
            later.insert(0, lead)
        elif lead and later and step.turns:  # the first of a squad's
            later.insert(0, lead)
            break
        elif lead and (step.actor in own or not later):
            return replace(lead, since=deeds(later))
        elif lead:
            break
    if not later:
        return None
    return replace(later[-1], earlier=deeds(later[:-1]))


def _headline(session: Session, names: dict[int, str], own: Collection[int]) -> Headline:
    fight, prompt = session.fight, session.prompt
    so_far = told(prompt.events, session, names) if prompt else ()
    asked = prompt and _asked(session, names)
    lead = headline(so_far) or _latest(session, names, own)
    if so_far and not headline(so_far):  # what has brought the question, such as a Raise
        *_, last = [it for it in so_far if not it.narrated] or so_far
        said = (it.text for it in so_far if it.narrated and it is not last)
        lead = Headline(last.text.removesuffix("."), " ".join(said))
    opening = (
        fight.tale.story if not (fight.unopened or fight.ended) and fight.turns.round <= 1 else ""
    )
    waiting = f"{names[prompt.owner]} must answer." if prompt and asked else ""
    return replace(lead or Headline(stage(fight), opening), waiting=waiting)


def _steps(session: Session, names: dict[int, str]) -> Iterator[Events]:
    """The latest first. A break in the log would show where someone unseen took a turn."""
    later: Events = ()
    for _, step in session.history.latest():
        heard = told(step.events, session, names)
        if step.actor and step.actor not in names and not any(it.outcome for it in heard):
            later = (*heard, *later)
        elif heard or later:
            yield (*heard, *later)[:MOST_EVENTS]
            later = ()
    if later:
        yield later[:MOST_EVENTS]


def player_view(session: Session, own: Collection[int] = ()) -> PlayerView:
    """For all the players, or for those who play these characters."""
    game, truth = session.game, session.fight
    known, names = as_known(game, truth, own), names_for(truth, own)
    fight, mine = known.fight, {known.ids.get(who) for who in own}
    cards = {who: full_card(game, fight, c) for who, c in fight.combatants.items() if who != UNSEEN}
    cards = {who: card if fight[who].pc else _public(card) for who, card in cards.items()}
    up = [known.ids[c.id] for c in up_now(session) if c.id in known.ids]
    people = []
    for who, seen in lined_up(fight, cards, up).items():
        sheet = written_sheet(game, fight, fight[who]) if fight[who].pc else ()
        people.append(replace(seen, id=who, own=who in mine, sheet=sheet))
    so_far = [told(session.prompt.events, session, names)] if session.prompt else []
    return PlayerView(
        stage(fight),
        people=tuple(people),
        log=(*filter(None, so_far), *islice(_steps(session, names), STEPS_SHOWN)),
        asked=_asked(session, names),
        scene=fight.scene,
        headline=_headline(session, names, own),
        story="" if fight.unopened else truth.tale.story,
        ending=truth.tale.ending if fight.ended else "",
        stakes=stakes_of(fight),
        ties=ties_in(game, fight),
        result=players_result(truth),
    )
