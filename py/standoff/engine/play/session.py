"""Playing actions and edits on a fight's timeline. Every method gives a new session."""

from collections.abc import Iterator
from typing import Any
from zlib import crc32

import msgspec
from msgspec.structs import replace

from standoff.engine.dice.rolls import Roll
from standoff.engine.play.acquaintance import among_the_met
from standoff.engine.play.chances import action_odds
from standoff.engine.play.events import Event
from standoff.engine.play.history import Step
from standoff.engine.play.pending import AppsTurn, Pending, as_stored
from standoff.engine.play.questions import Answer, Unanswered
from standoff.engine.play.table import PlayTable, Thrower
from standoff.engine.play.timeline import Timeline
from standoff.engine.rules.action import Action
from standoff.engine.rules.arrivals import held_back, with_those_who_left
from standoff.engine.rules.consequences import set_back
from standoff.engine.rules.legality import Malformed, flaw, objection
from standoff.engine.rules.performing import perform
from standoff.engine.rules.tactics import PRIME
from standoff.engine.rules.turns import Opening, Pass, RoundOpening, Settle, release_the_fallen
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.goals import judged_afresh, winners
from standoff.engine.words import percent


class Session(Timeline, frozen=True):
    dropped: str = ""
    """The label of an action that an edit has just made impossible."""

    def act(
        self,
        action: Action[Any],
        thrower: Thrower,
        *,
        called: bool = False,
        apps: AppsTurn | None = None,
        goes_on: bool = False,
    ) -> "Session":
        """Begin an action, forcing it if need be. The match says whether it may be."""
        self.check_form(action)
        pending = Pending(
            as_stored(action),
            action.label(self.fight),
            begun=self.history.at,
            dice=self._lying(),
            called=called,
            forced=objection(self.fight, action),
            apps=apps,
            goes_on=goes_on,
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
            stored = self._action(Pending(as_stored(action), ""))
        except TypeError as error:
            raise Malformed(f"It is not an action: {error}.") from error
        if stored != action:
            raise Malformed(f"It is not an action of {self.game.title}.")

    def opening_roll(self, action: Action[Any]) -> Roll[Any] | None:
        """The roll of real dice that an action would ask for before anything else happens."""
        table = PlayTable(lambda sides: 1)
        try:
            perform(self.game, self.fight, action, table)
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

    def abandon(self, thrower: Thrower) -> "Session":
        """Leave the prompt, and settle any edits that were waiting for its action to end."""
        if self._only_follows and self.cancels_an_action:
            return self.leave()._undone(self.history.at - 1)
        left = self.leave()
        if self.pending is None or self.pending.begun >= self.history.at or self._only_follows:
            return left
        return left._settled(thrower)

    @property
    def _only_follows(self) -> bool:
        """The open question is about what follows unasked from the last step."""
        return bool(self.pending and self.pending.goes_on) and self.action == Settle()

    @property
    def cancels_an_action(self) -> bool:
        """Leaving the open question takes an action back, rather than putting the question off."""
        if self.pending is None or self.action != Settle():
            return self.pending is not None
        return self.pending.goes_on and self.pending.begun >= self.history.at

    def _settled(self, thrower: Thrower, following: Step | None = None) -> "Session":
        pending = Pending(
            as_stored(Settle()),
            Settle().label(self.fight),
            begun=self.history.at,
            dice=self._lying(),
        )
        if following:
            pending = replace(pending, label=following.turns or following.label, goes_on=True)
        settled = replace(self, pending=pending, left=None).resume(thrower)
        return settled if settled.prompt or settled.fight != self.fight else self

    def resume(self, thrower: Thrower, closing: bool = False) -> "Session":
        """Run the pending action from its start, to its next question or its end."""
        pending = self.pending
        if pending is None:
            return self
        action, fight = self._action(pending), self.fight
        table = _table_for(pending, action, fight, thrower)
        table.closing = closing
        if pending.apps:
            playing = dict.fromkeys((*fight.turns.playing, *pending.apps.people))
            fight = fight.having(playing=tuple(playing))
        try:
            after = perform(self.game, fight, action, table, settle=action == Settle())
        except Unanswered as stop:
            pending = replace(pending, answers=tuple(table.answers), dice=tuple(table.dice))
            return replace(self, pending=pending, prompt=stop.prompt)
        if isinstance(action, Opening):
            throws = [event.throw for event in table.events if event.throw]
            after = after.having(luck=crc32(msgspec.json.encode(throws)) % PRIME)
        done = self._finished(pending, action, after, table, thrower)
        return done.end(thrower, unsettled=True) if pending.last else done

    def _finished(
        self,
        pending: Pending,
        action: Action[Any],
        after: AnyFight,
        table: PlayTable,
        thrower: Thrower,
    ) -> "Session":
        """If what follows asks a question it is a step of its own, so the board is not behind."""
        free = replace(self, pending=None, prompt=None)
        told, answered, used = len(table.events), len(table.answers), table.used
        try:
            if action != Settle() and not pending.last:
                after = perform(self.game, after, Settle(), table)
        except Unanswered:
            del table.events[told:]
            step = replace(self._step(pending, action, after, table), dice=used, spare=())
            stepped = free._stepped(step, after, counts=True)
            follows = Pending(
                as_stored(Settle()),
                step.label,
                begun=stepped.history.at,
                answers=pending.answers[answered:],
                dice=tuple(it for it in table.dice if not any(it is own for own in used)),
                called=pending.called,
                apps=pending.apps and replace(pending.apps, why=""),
                goes_on=True,
            )
            return replace(stepped, pending=follows).resume(thrower)
        step = self._step(pending, action, after, table)
        return free._stepped(step, after, counts=pending.goes_on or pending.apps is not None)

    def _step(
        self, pending: Pending, action: Action[Any], after: AnyFight, table: PlayTable
    ) -> Step:
        apps = pending.apps
        events = tuple(_with_its_start(it, self.fight, after) for it in table.events)
        # An edit made meanwhile has parted it from the step before.
        goes_on = pending.goes_on and pending.begun == self.history.at
        label = (
            pending.label if pending.goes_on and action == Settle() else action.label(self.fight)
        )
        step = Step(label, events, actor=action.actor, goes_on=goes_on)
        if not isinstance(action, RoundOpening):
            step = replace(step, spare=table.spare)
        if apps:
            return replace(step, turns=apps.title, unasked=apps.unasked, dice=table.used)
        if pending.goes_on:
            step = replace(step, dice=table.used)
        return replace(step, events=(*events, *_likelihoods(self.fight, action, after, table)))

    def end(self, thrower: Thrower, unsettled: bool = False) -> "Session":
        """Go to the aftermath. Whatever has had its dice thrown is played out first.

        `unsettled`: the last action was played without what follows from it.
        """
        pending, last = self.pending, self.leave()
        thrown = self.prompt is not None and any(it.public or it.throw for it in self.prompt.events)
        if pending and thrown and not self._opens_a_round():
            return replace(self, pending=replace(pending, last=True)).resume(thrower)
        reopens = Pending(as_stored(Settle()), "") if unsettled else None
        if pending and self.action == Settle():
            reopens = pending
            if self.prompt and any(event.throw for event in self.prompt.events):
                closing = replace(self, pending=replace(pending, goes_on=False, apps=None))
                last = closing.resume(thrower, closing=True)
        victors = winners(among_the_met(last.fight)) if last.fight.phase == "fight" else ()  # S16
        ended = with_those_who_left(last.fight).having(
            phase="aftermath", victors=victors, ruled=False
        )
        goes_on = last.history.at > self.history.at
        return last._stepped(Step("The fight ends", goes_on=goes_on, reopens=reopens), ended)

    def _opens_a_round(self) -> bool:
        return self.action in (self.game.start, self.game.new_round, Settle())

    def edit(
        self,
        label: str,
        fight: AnyFight,
        thrower: Thrower,
        events: tuple[Event, ...] = (),
    ) -> "Session":
        """The referee's own change, as one step with whatever follows from it."""
        if fight.plot.clocks != self.fight.plot.clocks:
            fight = set_back(fight)
        step, fight = Step(label, events), judged_afresh(self.fight, fight)
        if fight.phase == "fight":
            fight = held_back(fight, fight.turns.round)
        if self.pending or fight == self.fight:
            edited = self._stepped(step, release_the_fallen(fight))
            return edited._following(self.fight, thrower)
        table = PlayTable(thrower, dice=self._lying())
        try:
            settled = perform(self.game, fight, Settle(), table)
        except Unanswered:
            edited = self._stepped(step, release_the_fallen(fight))
            left = Pending(as_stored(Settle()), "", dice=tuple(table.dice))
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
        pending = replace(self.pending, action=as_stored(followed))
        return replace(self, pending=pending).reopened(thrower)

    def _dropping(self) -> "Session":
        """Its dice stay on the table, so that doing it again is no reroll."""
        assert self.pending
        left = Pending(as_stored(Settle()), "", dice=self.pending.dice)
        return replace(self, pending=None, prompt=None, left=left, dropped=self.pending.label)

    @property
    def action(self) -> Action[Any]:
        """The action in hand."""
        assert self.pending
        return self._action(self.pending)

    def undo(self, thrower: Thrower) -> "Session":
        """All that the last tap did."""
        pending, history = self.pending, self.history
        in_hand = pending is not None and pending.begun >= history.at
        if in_hand and not (pending and pending.goes_on):
            return self.leave()
        session, step = self.leave() if in_hand else self, history.to_undo
        if step is None:
            return session
        session = session._undone(history.together(history.at - 1).start)
        if step.reopens and not session.pending:
            return session._reopening(step.reopens, thrower)
        return session._following(self.fight, thrower)

    def _reopening(self, pending: Pending, thrower: Thrower) -> "Session":
        if not pending.label:
            return self._settled(thrower, following=self.history.to_undo)
        return replace(self, pending=pending, left=None).reopened(thrower)

    def redo(self, thrower: Thrower) -> "Session":
        session = self
        if self._can_redo and not self._left_to_redo:
            session = replace(self, pending=None, prompt=None)
            for index in range(self.history.at, self.history.together(self.history.at).stop):
                session = session._moved(self.history[index].redo, 1)
        left = session._left_to_redo
        if left and (session is self or left.goes_on):
            return replace(session, pending=replace(left, last=False), left=None).reopened(thrower)
        return session

    def _action(self, pending: Pending) -> Action[Any]:
        kinds: list[type[Action[Any]]] = [Pass, Settle, *self.game.every_action]
        kind = next((it for it in kinds if it.__name__ == pending.action.get("action")), None)
        if kind is None:
            raise Malformed(f"It is not an action of {self.game.title}.")
        try:
            action: Action[Any] = msgspec.convert(pending.action, kind, str_keys=True)
        except msgspec.ValidationError as error:
            raise Malformed(f"It has a wrong value: {error}.") from error
        return action


def _table_for(
    pending: Pending, action: Action[Any], fight: AnyFight, thrower: Thrower
) -> PlayTable:
    table = PlayTable(thrower, pending.answers, pending.dice, pending.called)
    table.unattended = pending.apps is not None
    in_sight = [who for who in fight.turns.acted if not fight[who].hidden]
    table.beat = fight.turns.round + len(in_sight)
    if pending.called:
        table.confide(None, "", "The referee calls the dice.")
    if pending.forced:
        table.confide(None, "", "Forced by the referee: {}", pending.forced)
    if pending.apps and pending.apps.why:
        table.confide(None, "", "{}: {}.", fight[action.actor], pending.apps.why)
    return table


def _with_its_start(event: Event, before: AnyFight, after: AnyFight) -> Event:
    outcome = event.outcome
    me = before.combatants.get(outcome.whom) if outcome and outcome.shown == "move" else None
    if not (outcome and me) or me.hidden or after.everyone()[me.id].place == me.place:
        return event
    return replace(event, outcome=replace(outcome, left=me.place))


def _likelihoods(
    fight: AnyFight, action: Action[Any], after: AnyFight, table: PlayTable
) -> Iterator[Event]:
    for stake, odds in action_odds(fight, action):
        if (
            not stake.ahead
            and (outcome := stake.judge(after, table.rolled)) in odds
            and len(odds) > 1
        ):
            yield Event(f"{stake.title}: {outcome} ({percent(odds[outcome])} likely).", odds=True)
