"""Who did what to whom in a fight, read from the outcomes in its log."""

from collections.abc import Iterator
from typing import NamedTuple

from standoff.engine.acquaintance import players_names
from standoff.engine.events import Event, Throw
from standoff.engine.fight import AnyFight
from standoff.engine.history import Step
from standoff.engine.outcomes import End
from standoff.engine.session import STAGES, Session
from standoff.engine.words import listed

FALLS = ("dead", "down", "routed")


class Blow(NamedTuple):
    end: End
    whom: int
    by: int
    """0 if nobody is known to have caused it."""
    round: str
    step: int


def victors(fight: AnyFight) -> tuple[str, ...]:
    """The referee may settle in the aftermath a fight that was ended undecided."""
    ended = fight.victors if fight.phase != "fight" else ()
    return ended or fight.holding_the_field()


def result_words(fight: AnyFight, sides: tuple[str, ...]) -> str:
    if sides:
        return f"Victory for {listed(sides)}"
    return "Nobody holds the field" if fight.fighters() else "Nobody is left standing"


class Chronicle:
    """Without `secrets` it holds only what the players saw, under the names that they know."""

    def __init__(self, session: Session, *, secrets: bool) -> None:
        self.fight, self.secrets = session.fight, secrets
        self.names = self.fight.names() if secrets else players_names(self.fight)
        self.wounds: list[Blow] = []
        self._falls: dict[int, Blow] = {}
        self._helped: set[int] = set()
        self._history = session.history
        for at, step in enumerate(session.history.outcomes()):
            for event in self._heard(step):
                self._note(event, step.round, at)

    def _heard(self, step: Step) -> list[Event]:
        return [event for event in step.events if self.secrets or event.public]

    def rolls(self) -> Iterator[tuple[str, int, Throw]]:
        """Each with its round and its roller. A lone die that led to nothing is left out."""
        for at in range(self._history.at):
            step = self._history[at]
            events = self._heard(step) if step.round not in STAGES.values() else []
            eventful = any(event.outcome for event in events)
            for event in events:
                throw, roller = event.throw, next(iter(event.words), "")
                known = all(self._knows(who, event) for who in event.about)
                if throw and isinstance(roller, int) and known and (eventful or throw.sides[1:]):
                    yield step.round, roller, throw

    def _knows(self, who: int, event: Event) -> bool:
        return who in self.names and (self.secrets or who not in event.unseen)

    def _note(self, event: Event, stage: str, step: int) -> None:
        outcome, fighting = event.outcome, stage not in STAGES.values()
        if outcome is None or not self._knows(outcome.whom, event):
            return
        by = outcome.by if self._knows(outcome.by, event) else 0
        blow = Blow(outcome.end, outcome.whom, by, stage, step)
        if outcome.end == "helped":
            self._helped.add(outcome.whom)
        elif fighting and outcome.end == "hurt":
            self.wounds.append(blow)
        elif fighting and outcome.end in FALLS:
            if not outcome.by and outcome.end != "routed":
                blow = blow._replace(by=self._last_to_wound(outcome.whom))
            self._falls.setdefault(outcome.whom, blow)

    def _last_to_wound(self, whom: int) -> int:
        return next((it.by for it in reversed(self.wounds) if it.whom == whom), 0)

    @property
    def falls(self) -> list[Blow]:
        """Each person's first, in order, less those that the referee's edit has taken back."""
        up = {c.id for c in self.fight.standing()} - self._helped
        return [fall for who, fall in self._falls.items() if who not in up]

    @property
    def victors(self) -> tuple[str, ...]:
        known = {c.side for c in self.fight.combatants.values() if c.id in self.names}
        return tuple(side for side in victors(self.fight) if side in known)
