"""Format 2 saved a squad's turns as one action, which is now so many ordinary steps.

It kept only the dice and the answers, and the tactics have changed since. So the steps are found
again, as legal moves that take up those dice and answers in order.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from standoff.engine.play.autoplay import next_of, played_on
from standoff.engine.play.pending import AppsTurn, Pending, as_stored
from standoff.engine.play.questions import Answer, Unanswered
from standoff.engine.play.session import Session
from standoff.engine.play.table import PlayTable, Thrower
from standoff.engine.rules.action import Action
from standoff.engine.rules.game import AnyGame
from standoff.engine.rules.legality import flaw, objection
from standoff.engine.rules.performing import intent, perform
from standoff.engine.rules.turns import Pass, Settle
from standoff.engine.state.data import Refusal
from standoff.engine.state.fight import AnyFight

OLD_ACTION = "PlayThrough"
MOST_TRIES = 3000


class Record(NamedTuple):
    """What is yet to be accounted for."""

    answers: tuple[Answer, ...]
    dice: tuple[Answer, ...]

    @property
    def size(self) -> int:
        return len(self.answers) + len(self.dice)


class Found(NamedTuple):
    action: Action[Any]
    before: Record
    after: Record
    fight: AnyFight | None
    """None if it stops at a question."""

    @property
    def in_order(self) -> bool:
        """It has taken up the next dice, and not some that came later."""
        taken = len(self.before.dice) - len(self.after.dice)
        return self.after.dice == self.before.dice[taken:]


class NotThrown(Exception):
    """The move wants dice that were never thrown, so it was not made."""


def _no_dice(sides: int) -> int:
    raise NotThrown


class _Search:
    def __init__(
        self, game: AnyGame, people: tuple[int, ...], record: Record, *, as_usual: bool
    ) -> None:
        """`as_usual`: moves that left no record are taken to be what today's tactics make."""
        self._as_usual = as_usual
        self._rules, self._people, self._tries = game, people, 0
        self.best: tuple[Found, ...] = ()
        self.least = record.size

    def _tried(self, fight: AnyFight, action: Action[Any], record: Record) -> Found | None:
        if flaw(fight, action) or objection(fight, action):
            return None
        self._tries += 1
        table, after = PlayTable(_no_dice, record.answers, record.dice), None
        table.unattended = True
        try:
            after = perform(self._rules, fight, action, table)
        except NotThrown:
            return None
        except Unanswered:
            if len(table.answers) < len(record.answers):
                return None
        return Found(
            action, record, Record(record.answers[len(table.answers) :], table.spare), after
        )

    def _options(self, fight: AnyFight, record: Record, idle: bool) -> Iterator[Found]:
        """The usual move, then those that take up dice. `idle`: the last took up nothing."""
        me = next_of(self._rules, fight, self._people)
        if me is None:
            return
        usual: list[Action[Any]] = [Pass(actor=me.id)]
        if self._as_usual:
            usual.insert(0, intent(self._rules, fight, me).action)
        actions = dict.fromkeys([*usual, *self._rules.moves(fight, me)])
        found = [it for action in actions if (it := self._tried(fight, action, record))]
        fitting = [it for it in found if it.in_order]
        first = usual[0] if self._as_usual and not idle else None
        usual_first = [it for it in fitting if it.action == first and it.fight]
        yield from usual_first
        rest = [it for it in fitting if it not in usual_first]
        yield from (it for it in rest if it.after.size < record.size)
        for it in rest:
            ends_the_turn = it.action.timing == "turn"
            if it.after.size == record.size and it.fight and (ends_the_turn or not idle):
                yield it

    def go(self, fight: AnyFight, record: Record, path: tuple[Found, ...] = ()) -> bool:
        idle = (
            bool(path) and path[-1].before.size == record.size and path[-1].action.timing != "turn"
        )
        for found in self._options(fight, record, idle):
            if found.after.size < self.least:
                self.best, self.least = (*path, found), found.after.size
            if not self.least or self._tries > MOST_TRIES:
                return True
            if found.fight and self.go(found.fight, found.after, (*path, found)):
                return True
        return False


def _is_old(pending: Pending | None) -> bool:
    return pending is not None and pending.action.get("action") == OLD_ACTION


def unrolled(session: Session, thrower: Thrower) -> Session:
    if session.left and _is_old(session.left):
        session = replace(session, left=Pending(as_stored(Settle()), "", dice=session.left.dice))
    old = session.pending
    if old is None or not _is_old(old):
        return session
    try:
        named = msgspec.convert(old.action.get("people"), tuple[int, ...])
    except msgspec.ValidationError as error:
        raise Refusal(f"It is damaged: {error}.") from error
    people = tuple(who for who in named if who in session.fight.combatants)
    turns = AppsTurn(old.label, people, unasked=old.action.get("unasked") is True)
    record, searches = Record(old.answers, old.dice), []
    for as_usual in (True, False):
        searches.append(search := _Search(session.game, people, record, as_usual=as_usual))
        search.go(session.fight, record)
        if not search.least:
            break
    search = min(searches, key=lambda it: it.least)
    session = replace(session, pending=None)
    for nth, found in enumerate(search.best):
        pending = Pending(
            as_stored(found.action),
            found.action.label(session.fight),
            begun=session.history.at,
            answers=found.before.answers,
            dice=found.before.dice,
            apps=turns,
            goes_on=nth > 0,
        )
        session = replace(session, pending=pending).resume(thrower)
    return played_on(session, turns, thrower, goes_on=bool(search.best))
