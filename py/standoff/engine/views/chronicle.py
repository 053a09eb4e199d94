"""Who did what to whom in a fight, read from the outcomes in its log."""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import NamedTuple

from standoff.engine.play.acquaintance import among_the_met, players_names
from standoff.engine.play.events import Event, Throw
from standoff.engine.play.history import Gist
from standoff.engine.play.session import Session
from standoff.engine.play.timeline import STAGES
from standoff.engine.saying.card import Harm
from standoff.engine.saying.outcomes import End, Outcome
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.goals import winners
from standoff.engine.views.hearing import is_open
from standoff.engine.words import listed

FALLS = ("dead", "down", "routed")
DOWNED: dict[Harm, End] = {"dead": "dead", "dying": "down", "down": "down"}
ATTACKS = ("dead", "down", "hurt", "held", "miss")
UNROLLED = ("done", "turn")
"""Ends that no die brings about, as when someone arrives with the new round."""
UNKNOWN = -1


class Blow(NamedTuple):
    end: End
    whom: int
    by: int
    """0 if nobody is known to have caused it."""
    round: str
    """Empty, and its step UNKNOWN, if the log does not say when."""
    step: int

    @property
    def in_a_round(self) -> bool:
        return self.round not in ("", *STAGES.values())


class Turn(NamedTuple):
    """What was read out as a clock filled."""

    said: str
    round: str
    step: int


def _deciding(fight: AnyFight) -> AnyFight:
    """S16: once it is ended, only those whom the players have met decide who held the field."""
    return among_the_met(fight) if fight.ended else fight


def victors(fight: AnyFight) -> tuple[str, ...]:
    """The referee may settle in the aftermath a fight that was ended undecided."""
    ended = fight.tale.victors if fight.phase != "fight" else ()
    return ended if ended or (fight.ended and fight.tale.ruled) else winners(_deciding(fight))


def result_words(fight: AnyFight, sides: tuple[str, ...]) -> str:
    if sides:
        return f"Victory for {listed(sides)}"
    if fight.ended and fight.turns.standoff:
        return "It ends with no shot fired"
    if fight.tale.ruled and fight.ended:
        return "Nobody wins"
    return "Nobody holds the field" if _deciding(fight).fighters() else "Nobody is left standing"


def players_result(fight: AnyFight) -> str:
    """Nothing until it is ended, since that it is not yet decided would tell of someone unseen."""
    if not fight.ended:
        return ""
    won, known = victors(fight), _known_sides(fight, players_names(fight))
    if won and known.isdisjoint(won):
        return "Victory for hands unknown"
    return result_words(fight, tuple(side for side in won if side in known))


def _known_sides(fight: AnyFight, names: Collection[int]) -> set[str]:
    return {c.side for c in fight.combatants.values() if c.id in names}


class Chronicle:
    """Without `secrets` it holds only what the players saw, under the names that they know."""

    def __init__(self, session: Session, *, secrets: bool) -> None:
        self.fight, self.secrets = session.fight, secrets
        self.names = self.fight.names() if secrets else players_names(self.fight)
        self.wounds: list[Blow] = []
        self.getaways: dict[int, Blow] = {}
        self.turns: dict[int | str, Turn] = {}
        """By clock, the last time that it filled. One that has been set back never did."""
        self._game, self._history = session.game, session.history
        self._blows: list[Blow] = []
        """Wounds and falls together, in order."""
        self._falls: dict[int, Blow] = {}
        self._late_falls: dict[int, Blow] = {}
        """Those of the aftermath, as when damage is rolled only then."""
        self._helped: set[int] = set()
        self._stood: set[int] = set()
        self._lay: set[int] = set()
        """Those whom a step's undo shows standing, and those whom it shows a rule found Down."""
        self._has_only_text = self._attacked = False
        for at, step in enumerate(session.history.gists()):
            if step.round != STAGES["setup"]:
                self._read(step, at)

    def _heard(self, events: Collection[Event]) -> list[Event]:
        return [it for it in events if self.secrets or is_open(it, self._game, self.fight)]

    def rolls(self) -> Iterator[tuple[str, int, Throw]]:
        """Each with its round and its roller. A lone die that led to nothing is left out."""
        for at in range(self._history.at):
            step = self._history[at]
            events = self._heard(step.events) if step.round not in STAGES.values() else []
            eventful = any(it.outcome and it.outcome.end not in UNROLLED for it in events)
            for event in events:
                throw, roller = event.throw, next(iter(event.words), "")
                known = all(self._knows(who, event.unseen) for who in event.about)
                if throw and isinstance(roller, int) and known and (eventful or throw.sides[1:]):
                    yield step.round, roller, throw

    def _knows(self, who: int, unseen: Collection[int]) -> bool:
        return who in self.names and (self.secrets or who not in unseen)

    def _read(self, step: Gist, at: int) -> None:
        if any(event.only_text for event in step.events):
            self._has_only_text = True
        if step.was:
            self._note_statuses(step)
        for event in self._heard(step.events):
            if event.outcome and event.outcome.end == "turn":
                said, clock = (
                    event.named(self.names).text,
                    self.fight.plot.clock(event.outcome.clock),
                )
                if clock is None or clock.full:
                    self.turns[event.outcome.clock or said] = Turn(said, step.round, at)
            elif event.outcome and self._knows(event.outcome.whom, step.unseen):
                self._note(event.outcome, step, at)

    def _note_statuses(self, step: Gist) -> None:
        for who in self.names:
            if step.was.get(str(who)) == "standing":
                self._stood.add(who)
            elif str(who) in step.was and any(who in event.about for event in step.events):
                self._lay.add(who)  # an edit that takes a fall back has no such event

    def _note(self, outcome: Outcome, step: Gist, at: int) -> None:
        by = outcome.by if self._knows(outcome.by, step.unseen) else 0
        blow = Blow(outcome.end, outcome.whom, by, step.round, at)
        self._attacked = self._attacked or (blow.in_a_round and outcome.end in ATTACKS)
        if outcome.end == "helped":
            self._helped.add(blow.whom)
        elif outcome.end == "away":
            self.getaways[blow.whom] = blow
        elif not blow.in_a_round:
            if outcome.end in DOWNED.values():
                self._late_falls.setdefault(blow.whom, blow)
        elif outcome.end == "hurt":
            self._note_wound(blow if outcome.by else self._with_its_cause(blow))
        elif outcome.end in FALLS:
            if not outcome.by and outcome.end != "routed":
                blow = blow._replace(by=self._last_to_wound(blow.whom))
            self._note_fall(blow)

    def _with_its_cause(self, wound: Blow) -> Blow:
        """One that names nobody comes of the blow just before it, as a Grisly Injury does."""
        causes = (it for it in reversed(self._blows) if it.whom == wound.whom)
        cause = next(causes, wound)
        return wound._replace(by=cause.by) if cause.step == wound.step else wound

    def _note_wound(self, wound: Blow) -> None:
        self.wounds.append(wound)
        self._blows.append(wound)

    def _note_fall(self, fall: Blow) -> None:
        earlier = self._falls.get(fall.whom)
        if earlier and earlier.end == "routed" and fall.end != "routed":
            del self._falls[fall.whom]  # they gave up, and were shot down all the same
        self._falls.setdefault(fall.whom, fall)
        self._blows.append(fall)

    def _last_to_wound(self, whom: int) -> int:
        return next((it.by for it in reversed(self.wounds) if it.whom == whom), 0)

    def _came_in_down(self, who: int) -> bool:
        """Only a log that has kept all its undo can show it."""
        history = self._history
        return history.at > 0 and history.floor == 0 and who not in self._stood

    def _fall_outside_the_rounds(self, me: Combatant) -> Blow | None:
        end = DOWNED.get(self._game.aftermath.fate(self.fight, me).harm)
        if (end is None and me.id not in self._lay) or self._came_in_down(me.id):
            return None
        # Where lines are only text, they may have fallen long before the aftermath.
        if me.id in self._late_falls and not self._has_only_text:
            return self._late_falls[me.id]
        return Blow(end or "down", me.id, by=0, round="", step=UNKNOWN)

    @cached_property
    def falls(self) -> list[Blow]:
        """Each person's first, in order, less those that the referee's edit has taken back.

        After them come those of the PCs whom no round of the log shows falling.
        """
        if self.fight.phase == "setup":
            return []
        up = {c.id for c in self.fight.standing()} - self._helped
        logged = [fall for who, fall in self._falls.items() if who not in up]
        pcs = (c for c in self.fight.combatants.values() if c.pc and c.id in self.names)
        rest = (self._fall_outside_the_rounds(c) for c in pcs if c.id not in self._falls)
        return logged + [fall for fall in rest if fall]

    @property
    def fought(self) -> bool:
        return self._attacked or self._has_only_text

    @property
    def whole(self) -> bool:
        """Nothing is known to be missing, so what is first or last here was so in the fight."""
        return not self._has_only_text and all(fall.step != UNKNOWN for fall in self.falls)

    @property
    def first_blood(self) -> Blow | None:
        if not self.whole:
            return None
        drawn = (it for it in self._blows if it.end == "hurt" or it in self.falls)
        return next((it for it in drawn if it.end != "routed"), None)

    @property
    def victors(self) -> tuple[str, ...]:
        if not (self.secrets or self.fight.ended):
            return ()
        known = _known_sides(self.fight, self.names)
        return tuple(side for side in victors(self.fight) if side in known)
