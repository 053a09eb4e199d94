"""A fight, the steps that made it, and moving back and forth among them."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from standoff.engine.play import patch
from standoff.engine.play.acquaintance import introduced
from standoff.engine.play.history import History, Step
from standoff.engine.play.pending import Pending
from standoff.engine.play.questions import Answer, Prompt
from standoff.engine.rules.game import AnyGame
from standoff.engine.state.data import Refusal
from standoff.engine.state.fight import AnyFight

STAGES = {
    "setup": "Set-up",
    "standoff": "Standoff",
    "aftermath": "Aftermath",
    "finished": "Finished",
}


class Timeline(Struct, frozen=True):
    game: AnyGame
    fight: AnyFight
    history: History = History()
    pending: Pending | None = None
    left: Pending | None = None
    """A prompt that was left. Redo reopens it with the same dice."""
    prompt: Prompt | None = None
    """The pending action's question. It is never saved: `resume` finds it again."""

    def leave(self) -> Self:
        return replace(self, pending=None, prompt=None, left=self.pending or self.left)

    @property
    def _left_to_redo(self) -> Pending | None:
        """Steps that were undone come first, so that a cancelled action does not hide them."""
        left, history = self.left, self.history
        if left and left.label and left.begun == history.at == history.length:
            return left
        return None

    def last_tap(self) -> range:
        """The steps that it made, with any turns that the app took unasked after it."""
        history, pending = self.history, self.pending
        unasked = bool(pending and pending.apps and pending.apps.unasked)
        if not history.at or (pending and not (pending.goes_on or unasked)):
            return range(0)
        first = history.together(history.at - 1).start
        if first and history[first].unasked and (pending is None or pending.goes_on):
            first = history.together(first - 1).start
        return range(first, history.at)

    @property
    def just_opened(self) -> bool:
        """The last step is the one that left the set-up."""
        at = self.history.at
        first = at == 1 or (at > 1 and self.history[at - 2].round == STAGES["setup"])
        return first and not (self.fight.unopened or self.fight.ended)

    @property
    def undo_label(self) -> str:
        if self.pending and self.pending.begun >= self.history.at:
            return self.pending.apps.title if self.pending.apps else self.pending.label
        step = self.history.to_undo
        return (step.turns or step.label) if step else ""

    @property
    def _can_redo(self) -> bool:
        """Nothing is in hand, but for a question that undoing the end of the fight reopened."""
        history = self.history
        if history.to_redo is None:
            return False
        return self.pending in (None, history[history.together(history.at)[-1]].reopens)

    @property
    def redo_label(self) -> str:
        if left := self._left_to_redo:
            return left.label
        if not self._can_redo:
            return ""
        step = self.history[self.history.together(self.history.at)[-1]]
        return step.turns or step.label

    def back_to(self, number: int) -> Self:
        """Undo every step after this one. Redo can bring them back."""
        if number < self.history.floor:
            raise Refusal("Undo no longer reaches back to that step.")
        history = self.history
        # What followed unasked from that step cannot be parted from it.
        while number < history.at and history[number].goes_on and not history[number].actor:
            number += 1
        return self.leave()._undone(number)

    def _undone(self, to: int) -> Self:
        session = self
        while session.history.at > to and (step := session.history.to_undo):
            session = session._moved(step.undo, -1)
        return session

    def _lying(self) -> tuple[Answer, ...]:
        """The dice of a prompt left, or of the app's turns undone, so that neither is a reroll."""
        history, left = self.history, self.left
        if left and left.begun <= history.at:
            return left.dice
        if history.to_redo is None:
            return history[history.at - 1].spare if history.at else ()
        end = history.together(history.at).stop
        while end < history.length and history[end].unasked:
            end += 1
        undone = [history[at] for at in range(history.at, end)]
        last = left.dice if left else undone[-1].spare
        return (*(it for step in undone for it in step.dice), *last)

    def _moved(self, change: patch.Patch | None, by: int) -> Self:
        if change is None:
            raise Refusal("That step kept only its log.")
        history = replace(self.history, at=self.history.at + by)
        return replace(self, fight=patch.applied(self.fight, change), history=history)

    def _stepped(self, step: Step, after: AnyFight, counts: bool = False) -> Self:
        """`counts`: others belong with it, so it takes the place of what was undone in any case."""
        events = step.events
        inert = after == self.fight and not counts  # a note, or a roll that changed nothing
        after = after if inert else introduced(after)
        undo, redo = patch.between(after, self.fight), patch.between(self.fight, after)
        # What someone did unseen stays secret when they later show themselves.
        if unseen := after.unseen() - (self.fight.combatants.keys() - self.fight.unseen()):
            events = tuple(
                replace(e, unseen=tuple(unseen.intersection(e.involves))) for e in events
            )
        step = replace(step, events=events, round=stage(after), undo=undo, redo=redo)
        if inert:
            left = self.left and replace(self.left, begun=self.left.begun + 1)
            return replace(self, history=self.history.inserted(step), left=left)
        return replace(self, fight=after, history=self.history.added(step), left=None)


def stage(fight: AnyFight) -> str:
    if fight.phase == "setup" and fight.turns.standoff:
        return STAGES["standoff"]
    return STAGES.get(fight.phase) or fight.round_name()
