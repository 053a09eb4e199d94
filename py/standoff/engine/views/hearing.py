"""What the players hear of the log."""

from collections.abc import Iterable

from msgspec.structs import replace

from standoff.engine.play.events import Event, Throw
from standoff.engine.play.timeline import Timeline
from standoff.engine.rules.game import AnyGame
from standoff.engine.state.fight import AnyFight
from standoff.engine.views.knowledge import ids_for


def _by_an_enemy(roll: Event, fight: AnyFight) -> bool:
    """A roll names its roller first. Whoever has been removed may have been an enemy."""
    if not roll.about:
        return False
    roller = fight.everyone().get(roll.about[0])
    return roller is None or not roller.pc


def is_open(event: Event, game: AnyGame, fight: AnyFight) -> bool:
    """It is judged as it is read, so that a log stored by an older version tells no more."""
    if not event.public:
        return False
    if event.throw is None:
        opening = event.words[0] if event.words else event.text
        return not str(opening).startswith(game.secrets.once_public)
    return (
        event.throw.laid or event.rule in game.secrets.open_rolls or not _by_an_enemy(event, fight)
    )


def _throw(event: Event, fight: AnyFight) -> Throw | None:
    """Even where an enemy's dice are open, how they came by so many is on their sheet."""
    if event.throw and event.throw.pool and _by_an_enemy(event, fight):
        return replace(event.throw, pool=())
    return event.throw


def _told(
    event: Event, fight: AnyFight, names: dict[int, str], ids: dict[int, int]
) -> Event | None:
    strangers = {*event.unseen, *(who for who in event.about if who not in names)}
    if not event.words:  # its text has the referee's names in it
        true = fight.names()
        plain = not strangers and all(names[who] == true[who] for who in event.about)
        of_nobody = None
        if event.outcome and not event.outcome.whom:
            of_nobody = replace(event.outcome, clock=0)  # it may be a secret one's
        line = Event(
            event.text, event.rule, _throw(event, fight), outcome=of_nobody, narrated=event.narrated
        )
        return line if plain else None
    if strangers:
        # What befalls someone in sight is felt, whoever caused it.
        if event.outcome is None or event.outcome.whom in strangers:
            return None
        names = {who: name for who, name in names.items() if who not in strangers}
    said = event.named(names)
    outcome = said.outcome
    if outcome:
        whom, by = (
            ids[it] if it in names and it not in event.unseen else 0
            for it in (outcome.whom, outcome.by)
        )
        outcome = replace(outcome, whom=whom, by=by, clock=0)
    return Event(
        said.text, event.rule, _throw(event, fight), outcome=outcome, narrated=event.narrated
    )


def told(events: Iterable[Event], session: Timeline, names: dict[int, str]) -> tuple[Event, ...]:
    """What the players may hear of these events, as text."""
    game, fight = session.game, session.fight
    ids = ids_for(fight, names)
    heard = (_told(event, fight, names, ids) for event in events if is_open(event, game, fight))
    return tuple(event for event in heard if event)
