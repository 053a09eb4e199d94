"""The referee's moves and edits, with what each does to the panel and what is said of it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from standoff.engine.play.events import Event
from standoff.engine.play.questions import Answer
from standoff.engine.play.session import Session
from standoff.engine.rules.action import Action
from standoff.engine.rules.turns import Settle
from standoff.engine.state.data import Refusal
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.goals import is_whole, with_a_way_out
from standoff.engine.words import listed
from standoff.library.fights.carrying import Entries, carried, source_of
from standoff.library.fights.drawing import brought_up_to_date, identified, identified_in
from standoff.library.migrations.accepts import crossing
from standoff.library.storage.shelves import entry_changes, new_uid
from standoff.match.match import Match
from standoff.ui.keeper import Keeper
from standoff.ui.kit.speech import latest_result
from standoff.ui.navigation import Navigation
from standoff.ui.notices import Notices


def _in_hand(session: Session) -> tuple[int, str]:
    current, prompt = session.fight.current(), session.prompt
    return current.id if current else 0, prompt.key if prompt else ""


class Play:
    def __init__(self, keeper: Keeper, nav: Navigation, notices: Notices) -> None:
        self._keeper, self._nav, self._notices = keeper, nav, notices

    @property
    def match(self) -> Match:
        if self._keeper.match is None:
            raise Refusal("No fight is open.")
        return self._keeper.match

    @contextmanager
    def moving_on(self) -> Iterator[Match]:
        """Around anything that moves the fight on, so that the panel starts afresh."""
        up, _ = _in_hand(self.match.session)
        yield self.match
        session, view = self.match.session, self._nav.view
        self._notices.announcement = latest_result(session)
        actor = session.fight.combatants.get(view.actor)
        stays = actor and actor.standing and actor.id not in session.fight.turns.acted
        self._nav.show(actor=view.actor if stays else 0, draft={}, called=False)
        if not (view.resumed and session.prompt):
            resumed = view.resumed if _in_hand(session)[0] == up else {}
            self._nav.show(offer=view.offer if resumed else "", draft=resumed, resumed={})
        self._tell_of_dropped()

    def act(self, action: Action[Any], force: bool = False) -> None:
        with self.moving_on() as match:
            match.play(action, force=force, called=self._nav.view.called)

    def answer(self, answer: Answer) -> None:
        with self.moving_on() as match:
            match.play(answer)

    def travel(self, how: Callable[[Match], None]) -> None:
        """Undo or redo, in the roster too."""
        with self.moving_on() as match:
            before = match.session
            how(match)
            keeper, uid = self._keeper, self._nav.view.fight
            source = source_of(before.fight, uid)
            old = crossing(before, match.session, source, keeper.shelves.entry, keeper.now())
            self.carry(entries := self._carried(before.fight) | old)
            dead = [it.who.name for it in entries.values() if it and it.who.status == "dead"]
            if dead and match.session.history.at < before.history.at:
                self._notices.say(f"Still dead in the roster, by other events: {listed(dead)}.")
        self._nav.show(actor=0)

    def _carried(self, before: AnyFight) -> Entries:
        fight, keeper = self.match.fight, self._keeper
        source = source_of(fight, self._nav.view.fight)
        return carried(before, fight, source, keeper.shelves, keeper.now())

    def carry(self, entries: Entries) -> None:
        """They are stored with the fight, or not at all."""
        self._keeper.also = entry_changes(entries)

    def cancel_prompt(self, how: Callable[[Match], None] = Match.cancel) -> None:
        with self.moving_on() as match:
            prompt, at = match.session.prompt, match.session.history.at
            only_follows = bool(prompt) and match.session.action == Settle()
            how(match)
        self._notices.announcement = "Cancelled."
        left, undone = match.session.left, match.session.history.at < at
        if left and (undone or (prompt and prompt.events and not only_follows)):
            redo = undone or match.session.redo_label == left.label
            again = "Redo brings it back" if redo else "Do it again"
            self._notices.say(f"Taken back: {left.label}. {again}, with the same dice.")

    def edit(self, label: str, fight: AnyFight, *events: Event) -> None:
        before = self.match.session
        if fight != before.fight:
            fight = identified(fight, lambda me: new_uid())
        fight = self._with_sound_goals(before.fight, fight)
        self.match.edit(label, fight, *events)
        if (fight.house, fight.custom) != (before.fight.house, before.fight.custom):
            self._check_answers_stand(before)
        self._tell_of_dropped()
        if _in_hand(before) != _in_hand(self.match.session):  # the draft was for something else
            self._nav.show(offer="", draft={})
            self.match.carry_on()  # the change may have brought the app's people up
        self._notices.announcement = label

    def _with_sound_goals(self, before: AnyFight, fight: AnyFight) -> AnyFight:
        """No edit leaves a goal that cannot be met, or drops one in silence."""
        for goal in fight.plot.goals:
            cannot_leave = goal.aim == "away" and not any(it.way_out for it in fight.scene.places)
            if cannot_leave and fight.scene.places:
                fight = with_a_way_out(fight)
                way = next(it.name for it in fight.scene.places if it.way_out)
                self._notices.say(f"{goal.side} must get away, so {way} is now the way out.")
            elif cannot_leave or (is_whole(before, goal) and not is_whole(fight, goal)):
                fight = fight.having(goals=tuple(it for it in fight.plot.goals if it != goal))
                self._notices.say(f"The goal of {goal.side} needed that, so it has gone too.")
        return fight

    def _check_answers_stand(self, before: Session) -> None:
        """Other rules may ask other questions, which drops what was entered for the old ones."""
        was, now = before.pending, self.match.session.pending
        if was is None:
            return
        same = now is not None and (now.action, now.answers) == (was.action, was.answers)
        half_entered = self._nav.view.draft and _in_hand(before) != _in_hand(self.match.session)
        if (was.answers and not same) or half_entered:
            raise Refusal(
                f"Finish or cancel “{was.label}” first: "
                "this change would lose the dice or answers already entered for it."
            )

    def by_a_seat(self, work: Callable[[], None]) -> None:
        """The referee's half-made choice stays, unless it was for a turn that has now gone."""
        match, view = self._keeper.match, self._nav.view
        if match is None:
            work()
            return
        was, asked = self._choosing_for(), _in_hand(match.session)[1]
        work()
        if was != self._choosing_for():
            self._nav.show(actor=0, offer="", draft={}, resumed={}, called=False)
        elif asked != _in_hand(match.session)[1]:
            # The draft serves an open question, so the panel's is put by until that is answered.
            own = view.resumed if asked else view.draft
            if match.session.prompt:
                self._nav.show(draft={}, resumed=own)
            else:
                self._nav.show(draft=own, resumed={})

    def _choosing_for(self) -> tuple[int, bool]:
        """Whose panel the referee has open, and whether they have had their turn."""
        fight = self.match.fight
        me = fight.combatants.get(self._nav.view.actor) or fight.current()
        return (me.id, me.id in fight.turns.acted or not me.standing) if me else (0, False)

    def follow_roster(self) -> None:
        """A set-up takes up the roster's changes."""
        fight = self.match.fight
        if fight.phase == "setup":
            uid = self._nav.view.fight
            today, left_out = brought_up_to_date(
                identified_in(uid, fight), uid, self._keeper.shelves
            )
            if today != fight:
                self.edit("Brought up to date with the roster", today)
            if left_out:
                self._notices.say(" ".join(left_out))

    def _tell_of_dropped(self) -> None:
        if label := self.match.session.dropped:
            self.match.become(replace(self.match.session, dropped=""))
            self._notices.say(f"Taken back, as the change rules it out: {label}.")
