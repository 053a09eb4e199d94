"""The match: the one owner of a running fight. It checks every move before anything changes."""

from collections.abc import Sequence
from typing import Any

from standoff.engine.dice.odds import Odds, odds
from standoff.engine.dice.table import Stake
from standoff.engine.play.autoplay import left_to_the_app, next_of, played_on, turns_of, waited_for
from standoff.engine.play.chances import action_odds
from standoff.engine.play.events import Event
from standoff.engine.play.pending import AppsTurn
from standoff.engine.play.questions import Answer
from standoff.engine.play.session import Session
from standoff.engine.play.table import Thrower
from standoff.engine.rules.action import Action
from standoff.engine.rules.deeds.hiding import TakeUp
from standoff.engine.rules.game import AnyGame
from standoff.engine.rules.legality import (
    NOT_HERE,
    Forbidden,
    Illegal,
    Malformed,
    NotYours,
    Stale,
    flaw,
    objection,
)
from standoff.engine.rules.performing import intent
from standoff.engine.rules.tactics import Intent
from standoff.engine.rules.turns import Pass, Settle
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.ground import adjoining
from standoff.engine.views.knowledge import as_known
from standoff.engine.views.players import PlayerView, player_view
from standoff.match.answering import answer_stakes, answers
from standoff.match.viewers import REFEREE, WATCHER, Viewer

Move = Action[Any] | Answer

WAIT = "Wait for the referee."


def _taking_up(fight: AnyFight) -> list[Move]:
    pcs = [c for c in fight.fighters() if c.pc and c.place] if fight.turns.standoff else []
    ducking: list[Move] = [TakeUp(actor=me.id, down=True) for me in pcs if not me.keeping_down]
    return [*(TakeUp(actor=me.id, to=to) for me in pcs for to in adjoining(fight, me)), *ducking]


class Match:
    def __init__(self, session: Session, thrower: Thrower) -> None:
        self._session = session
        self._thrower = thrower
        self.revision = 0
        """It grows with every change, so that a move can name the state it was meant for."""

    @property
    def session(self) -> Session:
        return self._session

    @property
    def fight(self) -> AnyFight:
        return self._session.fight

    @property
    def game(self) -> AnyGame:
        return self._session.game

    def become(self, session: Session) -> None:
        if session is not self._session:
            self._session = session
            self.revision += 1

    # What can be done

    def moves(self, by: Viewer = REFEREE) -> list[Move]:
        """Every ordinary move that they can make now without forcing it."""
        return [move for move in self._candidates() if self.allows(move, by)]

    def _candidates(self) -> list[Move]:
        fight, game = self.fight, self.game
        if prompt := self._session.prompt:
            return [*answers(prompt)]
        if fight.phase == "setup":
            return [game.start, *_taking_up(fight)]
        if fight.phase != "fight":
            return [action for _, action in game.aftermath.care(fight)]
        if finishing := waited_for(game, fight):
            return [*game.moves(fight, finishing)]
        turns: list[Move] = [
            move
            for me in fight.next_up()
            for move in (*game.every_move(fight, me), Pass(actor=me.id))
        ]
        return turns or [game.new_round]

    def _intent(self) -> Intent[Any] | None:
        fight = self.fight
        if self._session.prompt or fight.phase != "fight" or waited_for(self.game, fight):
            return None
        me = fight.current()
        return intent(self.game, fight, me) if me and self.game.tactics.can_play(me) else None

    def suggest(self) -> Move | None:
        """A sensible move. Asking rolls no die."""
        wanted = self._intent()
        return wanted.action if wanted else next(iter(self.moves()), None)

    def reason(self) -> str:
        """For the suggestion, if the tactics made it."""
        wanted = self._intent()
        return wanted.why if wanted else ""

    def odds(self, move: Move) -> list[tuple[Stake[Any], Odds]]:
        """For the referee, who knows everything. Raises Illegal unless it could be forced."""
        self.check(move, force=True)
        if isinstance(move, Action):
            return action_odds(self.fight, move)
        assert self._session.prompt
        return [(stake, odds(stake)) for stake in answer_stakes(self._session.prompt, move)]

    def view(self, by: Viewer = WATCHER) -> PlayerView:
        return player_view(self._session, by.own)

    # Checking and playing

    def allows(self, move: Move, by: Viewer = REFEREE) -> bool:
        try:
            self.check(move, by)
        except Illegal:
            return False
        return True

    def check(
        self, move: Move, by: Viewer = REFEREE, *, revision: int | None = None, force: bool = False
    ) -> None:
        """Raises Stale, NotYours, Malformed or Forbidden."""
        if revision not in (None, self.revision):
            raise Stale("The fight has moved on since that move was chosen.")
        if force and not by.referee:
            raise NotYours("Only the referee can force a move.")
        if isinstance(move, Answer):
            self._check_answer(move, by)
        elif not isinstance(move, Action):
            raise Malformed("That is not a move.")
        elif by.referee:
            self._check_action(move, force)
        else:
            self._check_players_action(move, by)

    def _check_answer(self, answer: Answer, by: Viewer) -> None:
        prompt = self._session.prompt
        if prompt is None or answer.key != prompt.key:
            raise Stale("That question is no longer open.")
        if not by.referee and prompt.owner not in by.characters:
            raise NotYours("That question is for someone else.")
        if not answer.fits(prompt.question):
            raise Malformed("That is not an answer to the question.")

    def _check_action(self, action: Action[Any], force: bool) -> None:
        self._session.check_form(action)
        if self._session.prompt:
            raise Stale("A question must be answered first.")
        if not force and (why := objection(self.fight, action)):
            raise Forbidden(why)

    def _check_players_action(self, action: Action[Any], by: Viewer) -> None:
        """The reason is worked out from what they know, so that a refusal tells no secret."""
        if not action.personal or action.actor not in by.characters:
            raise NotYours("That is not your character's move.")
        self._session.check_kind(action)
        known = as_known(self.game, self.fight, by.own)
        try:
            seen = action.renumbered(known.ids)
        except KeyError:
            raise Malformed(NOT_HERE) from None
        if why := flaw(known.fight, seen):
            raise Malformed(why)
        if seen.oversteps(known.fight):
            raise NotYours("Part of that is the referee's or the defender's to choose.")
        try:
            self._check_action(action.in_truth(self.fight), force=False)
        except Forbidden:
            raise Forbidden(objection(known.fight, seen) or WAIT) from None

    def play(
        self,
        move: Move,
        by: Viewer = REFEREE,
        *,
        revision: int | None = None,
        force: bool = False,
        called: bool = False,
    ) -> None:
        """`called`: the referee calls every roll of the action, which is a way of forcing it."""
        self.check(move, by, revision=revision, force=force or called)
        pending = self._session.pending
        if isinstance(move, Answer):
            self.become(self._session.answer(move, self._thrower))
        else:
            action = move if by.referee else move.in_truth(self.fight)
            self.become(self._session.act(action, self._thrower, called=called))
        if isinstance(move, Answer) and pending and pending.apps:
            self._play_on(pending.apps, goes_on=True)
        else:
            self.carry_on()

    def carry_on(self) -> None:
        """Take the turns of those who have been left to the app, if they are up."""
        fight = self.fight
        people = left_to_the_app(fight)
        if people and not waited_for(self.game, fight):
            self._play_on(turns_of(fight, people, unasked=True), goes_on=False)

    def _play_on(self, turns: AppsTurn, *, goes_on: bool) -> None:
        self.become(played_on(self._session, turns, self._thrower, goes_on=goes_on))

    # The referee's alone. No seat is given a way to reach these.

    def play_turns(self, people: Sequence[int]) -> None:
        """As their tactics choose. Those who are not up yet go when they are, in this round."""
        if self._session.prompt:
            raise Stale("A question must be answered first.")
        if not self.fight.combatants.keys() >= {*people}:
            raise Malformed(NOT_HERE)
        if next_of(self.game, self.fight, people) is None:
            raise Forbidden("It is not their turn.")
        self._play_on(turns_of(self.fight, people, unasked=False), goes_on=False)

    def edit(self, label: str, fight: AnyFight, *events: Event) -> None:
        self.become(self._session.edit(label, fight, self._thrower, events))

    def undo(self) -> None:
        self.become(self._session.undo(self._thrower))

    def redo(self) -> None:
        self.become(self._session.redo(self._thrower))

    def back_to(self, step: int) -> None:
        self.become(self._session.back_to(step))

    def take_back_answer(self) -> None:
        self.become(self._session.back(self._thrower))

    def cancel(self) -> None:
        self.become(self._session.abandon(self._thrower))

    def put_off(self) -> None:
        """Leave the open question. What is a step already stands, and no die is rerolled."""
        if self._session.pending and self._session.action == Settle():
            self.become(self._session.leave())
        else:
            self.cancel()

    def end(self) -> None:
        self.become(self._session.end(self._thrower))
