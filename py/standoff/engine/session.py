"""A fight with its history and the action in hand. Every method gives a new session."""

from typing import Any
from zlib import crc32

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from standoff.engine import patch
from standoff.engine.acquaintance import introduced
from standoff.engine.action import Action
from standoff.engine.arrivals import held_back
from standoff.engine.data import Data, Refusal, Serial
from standoff.engine.dice import Roll
from standoff.engine.events import Event
from standoff.engine.fight import AnyFight
from standoff.engine.history import History, Step
from standoff.engine.legality import Malformed, flaw, objection
from standoff.engine.odds import action_odds
from standoff.engine.play import Answer, PlayTable, Prompt, Thrower, Unanswered
from standoff.engine.ruleset import AnyRules
from standoff.engine.tactics import PRIME
from standoff.engine.turns import Opening, Pass, PlayThrough, Settle, perform, release_the_fallen
from standoff.engine.words import percent

STAGES = {"setup": "Set-up", "aftermath": "Aftermath", "finished": "Finished"}


class Pending(Data, frozen=True):
    """An action that waits for an answer."""

    action: dict[str, Any]
    label: str
    begun: Serial = 0
    """The step of the history at which it began; edits may have followed."""
    answers: tuple[Answer, ...] = ()
    dice: tuple[Answer, ...] = ()
    called: bool = False
    """The referee calls every roll's result."""
    forced: str = ""
    """The objection that the referee overruled in beginning it."""
    last: bool = False
    """The fight ends with it, so nothing follows unasked."""


class Session(Struct, frozen=True):
    rules: AnyRules
    fight: AnyFight
    history: History = History()
    pending: Pending | None = None
    left: Pending | None = None
    """A prompt that was left. Redo reopens it with the same dice."""
    prompt: Prompt | None = None
    """The pending action's question. It is never saved: `resume` finds it again."""
    dropped: str = ""
    """The label of an action that an edit has just made impossible."""

    def act(self, action: Action[Any], thrower: Thrower, called: bool = False) -> "Session":
        """Begin an action, forcing it if need be. The match says whether it may be."""
        self.check_form(action)
        pending = Pending(
            _plain(action),
            action.label(self.fight),
            begun=self.history.at,
            dice=self._lying(),
            called=called,
            forced=objection(self.fight, action),
        )
        return replace(self, pending=pending, left=None, dropped="").resume(thrower)

    def check_form(self, action: Action[Any]) -> None:
        """Raises Malformed."""
        self.check_kind(action)
        if why := flaw(self.fight, action):
            raise Malformed(why)

    def check_kind(self, action: Action[Any]) -> None:
        """Raises Malformed unless it is of this game, and would be the same once stored."""
        try:
            stored = self._action(Pending(_plain(action), ""))
        except TypeError as error:
            raise Malformed(f"It is not an action: {error}.") from error
        if stored != action:
            raise Malformed(f"It is not an action of {self.rules.title}.")

    def opening_roll(self, action: Action[Any]) -> Roll[Any] | None:
        """The roll of real dice that an action would ask for before anything else happens."""
        table = PlayTable(lambda sides: 1)
        try:
            perform(self.rules, self.fight, action, table)
        except Unanswered as stop:
            if isinstance(stop.prompt.question, Roll) and not table.dice:
                return stop.prompt.question
        return None

    def answer(self, answer: Answer, thrower: Thrower) -> "Session":
        if self.pending is None:
            return self
        pending = replace(self.pending, answers=(*self.pending.answers, answer))
        return replace(self, pending=pending).resume(thrower)

    def back(self, thrower: Thrower) -> "Session":
        """Take back the last answer that a person gave. The app's dice stay as they fell."""
        if self.pending is None or not self.pending.answers:
            return self.abandon(thrower)
        pending = replace(self.pending, answers=self.pending.answers[:-1])
        return replace(self, pending=pending).resume(thrower)

    def leave(self) -> "Session":
        return replace(self, pending=None, prompt=None, left=self.pending or self.left)

    def abandon(self, thrower: Thrower) -> "Session":
        """Leave the prompt, and settle any edits that were waiting for its action to end."""
        left = self.leave()
        if self.pending is None or self.pending.begun >= self.history.at:
            return left
        settled = left.act(Settle(), thrower)
        return settled if settled.prompt or settled.fight != self.fight else left

    def resume(self, thrower: Thrower) -> "Session":
        """Run the pending action from its start, to its next question or its end."""
        pending = self.pending
        if pending is None:
            return self
        action = self._action(pending)
        table = PlayTable(thrower, pending.answers, pending.dice, pending.called)
        if pending.called:
            table.confide(None, "", "The referee calls the dice.")
        if pending.forced:
            table.confide(None, "", "Forced by the referee: {}", pending.forced)
        try:
            after = perform(self.rules, self.fight, action, table, settle=not pending.last)
        except Unanswered as stop:
            pending = replace(pending, answers=tuple(table.answers), dice=tuple(table.dice))
            return replace(self, pending=pending, prompt=stop.prompt)
        for stake, odds in action_odds(self.fight, action):
            if (
                not stake.ahead
                and (outcome := stake.judge(after, table.rolled)) in odds
                and len(odds) > 1
            ):
                words = f"{stake.title}: {outcome} ({percent(odds[outcome])} likely)."
                table.events.append(Event(words, odds=True))
        if isinstance(action, Opening):
            throws = [event.throw for event in table.events if event.throw]
            after = replace(after, luck=crc32(msgspec.json.encode(throws)) % PRIME)
        step = Step(action.label(self.fight), tuple(table.events))
        if isinstance(action, PlayThrough):
            step = replace(step, dice=tuple(table.dice), unasked=action.unasked)
        done = replace(self, pending=None, prompt=None)._stepped(step, after)
        return done.end(thrower) if pending.last else done

    def end(self, thrower: Thrower) -> "Session":
        """Go to the aftermath. An action whose dice have begun to fall is played out first."""
        if self.pending and self.prompt and self.prompt.events and not self._opens_a_round():
            return replace(self, pending=replace(self.pending, last=True)).resume(thrower)
        ended = replace(self.fight, phase="aftermath", victors=self.fight.holding_the_field())
        return self.leave().edit("The fight ends", ended, thrower)

    def _opens_a_round(self) -> bool:
        return self.action in (self.rules.start, self.rules.new_round, Settle())

    def edit(
        self,
        label: str,
        fight: AnyFight,
        thrower: Thrower,
        events: tuple[Event, ...] = (),
    ) -> "Session":
        """The referee's own change, as one step with whatever follows from it."""
        step = Step(label, events)
        if fight.phase == "fight":
            fight = held_back(fight, fight.round)
        if self.pending or fight == self.fight:
            edited = self._stepped(step, release_the_fallen(fight))
            return edited._following(self.fight, thrower)
        table = PlayTable(thrower, dice=self._lying())
        try:
            settled = perform(self.rules, fight, Settle(), table)
        except Unanswered:
            edited = self._stepped(step, release_the_fallen(fight))
            left = Pending(_plain(Settle()), "", dice=tuple(table.dice))
            return replace(edited, left=left).act(Settle(), thrower)
        return self._stepped(replace(step, events=(*events, *table.events)), settled)

    def replayed(self, thrower: Thrower) -> "Session":
        """Resume after the fight may have changed. Raises Malformed if it no longer fits."""
        if self.pending:
            self.check_form(self.action)
        return self.resume(thrower)

    def reopened(self, thrower: Thrower) -> "Session":
        """Resume, or drop an action that can no longer be played."""
        try:
            return self.replayed(thrower)
        except Malformed:
            return self._dropping()

    def _following(self, before: AnyFight, thrower: Thrower) -> "Session":
        """Keep the action in hand about the same things, now that the fight has been edited."""
        if self.pending is None:
            return self
        action, everyone = self.action, self.fight.combatants
        me = everyone.get(action.actor)
        if me and action.timing != "free" and before[me.id].standing and not me.standing:
            return self._dropping()
        gone = not everyone.keys() >= {action.actor, *action.named()} - {0}
        followed = None if gone else action.followed(before, self.fight)
        if followed is None:
            return self._dropping()
        pending = replace(self.pending, action=_plain(followed))
        return replace(self, pending=pending).reopened(thrower)

    def _dropping(self) -> "Session":
        """Its dice stay on the table, so that doing it again is no reroll."""
        assert self.pending
        left = Pending(_plain(Settle()), "", dice=self.pending.dice)
        return replace(self, pending=None, prompt=None, left=left, dropped=self.pending.label)

    @property
    def action(self) -> Action[Any]:
        """The action in hand."""
        assert self.pending
        return self._action(self.pending)

    @property
    def _left_to_redo(self) -> Pending | None:
        """Steps that were undone come first, so that a cancelled action does not hide them."""
        left, history = self.left, self.history
        if left and left.label and left.begun == history.at == history.length:
            return left
        return None

    @property
    def just_begun(self) -> bool:
        """The last step is the one that left the set-up."""
        at = self.history.at
        first = at == 1 or (at > 1 and self.history[at - 2].round == STAGES["setup"])
        return first and self.fight.phase == "fight"

    @property
    def undo_label(self) -> str:
        if self.pending and self.pending.begun >= self.history.at:
            return self.pending.label
        step = self.history.to_undo
        return step.label if step else ""

    @property
    def redo_label(self) -> str:
        if left := self._left_to_redo:
            return left.label
        step = self.history.to_redo
        return step.label if step and not self.pending else ""

    def undo(self, thrower: Thrower) -> "Session":
        if self.pending and self.pending.begun >= self.history.at:
            return self.leave()
        step = self.history.to_undo
        if step is None:
            return self
        return self._moved(step.undo, -1)._following(self.fight, thrower)

    def redo(self, thrower: Thrower) -> "Session":
        if left := self._left_to_redo:
            return replace(self, pending=replace(left, last=False), left=None).reopened(thrower)
        step = self.history.to_redo
        return self if step is None or self.pending else self._moved(step.redo, 1)

    def back_to(self, number: int) -> "Session":
        """Undo every step after this one. Redo can bring them back."""
        if number < self.history.floor:
            raise Refusal("Undo no longer reaches back to that step.")
        session = self.leave()
        while session.history.at > number and (step := session.history.to_undo):
            session = session._moved(step.undo, -1)
        return session

    def _lying(self) -> tuple[Answer, ...]:
        """The dice of a prompt left, or of the app's turns undone, so that neither is a reroll."""
        if self.left:
            return self.left.dice
        undone = self.history.to_redo
        return undone.dice if undone else ()

    def _moved(self, change: patch.Patch | None, by: int) -> "Session":
        if change is None:
            raise Refusal("That step kept only its log.")
        history = replace(self.history, at=self.history.at + by)
        return replace(self, fight=patch.applied(self.fight, change), history=history)

    def _stepped(self, step: Step, after: AnyFight) -> "Session":
        events = step.events
        inert = after == self.fight  # a note, or a roll that changed nothing
        after = after if inert else introduced(after)
        undo, redo = patch.between(after, self.fight), patch.between(self.fight, after)
        # What someone did unseen stays secret when they later show themselves.
        if unseen := after.unseen() - (self.fight.combatants.keys() - self.fight.unseen()):
            events = tuple(replace(e, unseen=tuple(unseen.intersection(e.about))) for e in events)
        step = replace(step, events=events, round=stage(after), undo=undo, redo=redo)
        if inert:
            left = self.left and replace(self.left, begun=self.left.begun + 1)
            return replace(self, history=self.history.inserted(step), left=left)
        return replace(self, fight=after, history=self.history.added(step), left=None)

    def _action(self, pending: Pending) -> Action[Any]:
        kinds: list[type[Action[Any]]] = [Pass, PlayThrough, Settle, *self.rules.actions]
        kind = next((it for it in kinds if it.__name__ == pending.action.get("action")), None)
        if kind is None:
            raise Malformed(f"It is not an action of {self.rules.title}.")
        try:
            action: Action[Any] = msgspec.convert(pending.action, kind, str_keys=True)
        except msgspec.ValidationError as error:
            raise Malformed(f"It has a wrong value: {error}.") from error
        return action


def _plain(action: Action[Any]) -> dict[str, Any]:
    plain: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(action))
    return plain


def stage(fight: AnyFight) -> str:
    return STAGES.get(fight.phase) or fight.round_name()
