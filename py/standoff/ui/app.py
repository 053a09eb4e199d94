"""The running app: the open fight, the view, and what keeps both saved."""

import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from standoff.engine.action import Action
from standoff.engine.data import Refusal
from standoff.engine.events import Event
from standoff.engine.fight import AnyFight
from standoff.engine.form import OPEN, Form
from standoff.engine.history import Writes
from standoff.engine.play import Thrower
from standoff.engine.ruleset import AnyRules
from standoff.engine.session import Session
from standoff.library.adding import copy_name
from standoff.library.carrying import crossing
from standoff.library.drawing import brought_up_to_date, identified
from standoff.library.format import to_text
from standoff.library.saves import FIGHT, Save, save_of
from standoff.library.shelves import PREFERENCES, Shelves, new_uid
from standoff.library.store import PREFIX, Changes, StorageFull, Store
from standoff.library.tally import TALLY, Tally, secure_die
from standoff.ui.host import Host
from standoff.ui.registry import COMMANDS
from standoff.ui.speech import latest_result
from standoff.ui.view import VIEW, View

T = TypeVar("T")

WRITER = PREFIX + "writer"
PLAYERS = "players"
GAVE_WAY = "Storage was full, so older undo steps were dropped. Every log is whole."
UNEXPECTED = "Something went wrong, so that was not done. The fight is as it was."


class Notice(NamedTuple):
    text: str
    error: bool = False
    restore: Changes | None = None
    """The writes that take a deletion back."""


class App:
    def __init__(self, store: Store, host: Host, die: Thrower = secure_die) -> None:
        self.store, self.host = store, host
        self.shelves = Shelves(store)
        self.view = View()
        self.open: Session | None = None
        self.prepared = False
        self.notice: Notice | None = None
        self.last_notice: Notice | None = None
        self.announcement = ""
        self.unsaved = False
        self.passing: dict[str, Any] = {}
        """What a dialog holds that is not worth saving, such as a forecast under way."""
        self._die = die
        self._thrown: list[tuple[int, int]] = []
        self._token = new_uid()
        self._claimed = False
        self._saved: Session | None = None
        self._also: Changes = {}
        """What must be stored with the open fight, or not at all."""

    # One writer at a time

    def claim(self) -> None:
        """Become the one window that writes, and take up what the last one left."""
        self._claimed = True
        with suppress(StorageFull):
            self.store.set(WRITER, self._token)
        view, held, saved = self.view, self.open if self.unsaved else None, self._saved
        prepared = self.prepared
        self.reread()
        if held:
            self._take_up(view, held, saved, prepared)

    def _take_up(self, view: View, held: Session, saved: Session | None, prepared: bool) -> None:
        """Go on with steps that were never saved, without undoing another window's."""
        try:
            stored = self.shelves.load(view.fight).session()
        except Refusal:
            stored = None
        if stored and (saved is None or stored.fight != saved.fight):
            view, stored = replace(view, fight=new_uid()), None
            held = replace(held, fight=replace(held.fight, name=copy_name(held.fight.name)))
            self.notice = Notice("The other window changed this fight too, so this is now a copy.")
        self.view, self.open, self._saved, self.prepared = view, held, stored, prepared

    @property
    def writes(self) -> bool:
        return self._claimed and self.store.get(WRITER) in (self._token, None)

    def reread(self) -> None:
        self.shelves = Shelves(self.store)
        self.view = self.shelves.read(VIEW, View) or View()
        self.shelves.unreadable.pop(VIEW, None)  # it holds nothing of worth
        self.open, self._saved, self.unsaved = None, None, False
        if self.view.fight:
            self.guarded(lambda: self.load(self.view.fight))

    # Taps

    def handle(self, do: str, name: str = "", value: str = "") -> None:
        if do == "players" or (self.view.screen != PLAYERS and (do == "take-over" or self.writes)):
            self.tap(lambda: COMMANDS[do](self, name, value))

    def tap(self, work: Callable[[], None]) -> None:
        """Carry out a tap. If it fails, nothing has changed and a notice says why."""
        self.last_notice, self.notice, self.announcement = self.notice, None, ""
        self.guarded(work)
        if self.writes and "seen" not in self.passing:
            self._keep_view()

    def guarded(self, work: Callable[[], None]) -> None:
        before = (self.view, self.open, self.prepared, self._saved)
        try:
            work()
            self._follow_roster(before[0])
            if self.open is not self._saved and self.writes:
                self._keep_fight()
        except Exception as error:
            self.view, self.open, self.prepared, self._saved = before
            if not isinstance(error, Refusal):
                logging.getLogger(__name__).exception("A handler failed")
            self.notice = Notice(str(error) if isinstance(error, Refusal) else UNEXPECTED, True)
        self._also = {}

    def _follow_roster(self, before: View) -> None:
        """A set-up takes up the roster's changes whenever it comes back on the screen."""
        entered = (before.screen, before.fight) != (self.view.screen, self.view.fight)
        if entered and self.view.screen == "fight" and self.open and self.fight.phase == "setup":
            today = brought_up_to_date(self.identified(self.fight), self.shelves.entry)
            if today != self.fight:
                self.edit("Brought up to date with the roster", today)

    def identified(self, fight: AnyFight, uid: str = "") -> AnyFight:
        return identified(fight, lambda me: f"{(uid or self.view.fight)[:30]}-{me.id}")

    def show(self, **fields: Any) -> None:
        self.view = replace(self.view, **fields)

    def go(self, screen: str) -> None:
        self.show(screen=screen, page={}, dialog="", subject="", form={})

    def ask(self, dialog: str, subject: str = "") -> None:
        """Open a dialog, or close it with no name."""
        self.passing.clear()
        self.show(dialog=dialog, subject=subject, form={})

    def fill(
        self, where: str, name: str, value: str, layout: Callable[[Form], T]
    ) -> tuple[Form, T]:
        """Run an editor's form with one field changed. Only bad values stay in its draft."""
        draft = {**getattr(self.view, where), name: value}
        result = layout(form := Form(draft))
        kept = {key: text for key, text in draft.items() if key == OPEN or key in form.errors}
        if name.endswith((".add", ".remove")):
            kept = {}
        for field in form.fields:
            # A blank row has just been added, and wants filling in.
            if name == f"{field.name}.add" and len(field.options) == 1:
                kept[OPEN] = f"{field.name}.{len(field.children) - 1}"
        self.show(**{where: kept})
        return form, result

    # The open fight

    @property
    def session(self) -> Session:
        if self.open is None:
            raise Refusal("No fight is open.")
        return self.open

    @property
    def fight(self) -> AnyFight:
        return self.session.fight

    @property
    def rules(self) -> AnyRules:
        return self.session.rules

    def throw(self, sides: int) -> int:
        self._thrown.append((sides, self._die(sides)))
        return self._thrown[-1][1]

    def load(self, uid: str) -> None:
        save = self.shelves.load(uid)
        stored = save.session()
        self.prepared, self.open = save.prepared, stored.reopened(self.throw)
        self._saved = self.open if self.open.pending == stored.pending else stored

    def begin(self, session: Session) -> None:
        """Open a new fight."""
        self.leave_fight()
        self.open, self._saved, self.prepared = session, None, False
        self.view = View(screen="fight", fight=new_uid())

    def leave_fight(self) -> None:
        if self.unsaved and self.open:
            self._keep_fight()
        if self.unsaved:
            raise Refusal("The open fight is not saved. Delete something to make room first.")

    def play(self, session: Session) -> None:
        """Move on to a new session, with a fresh action panel."""
        up, self.open = _in_hand(self.open or session)[0], session
        self.announcement = latest_result(session)
        actor = session.fight.combatants.get(self.view.actor)
        stays = actor and actor.standing and actor.id not in session.fight.acted
        self.show(actor=self.view.actor if stays else 0, draft={}, called=False)
        if not (self.view.resumed and session.prompt):
            resumed = self.view.resumed if _in_hand(session)[0] == up else {}
            self.show(offer=self.view.offer if resumed else "", draft=resumed, resumed={})
        self._tell_of_dropped()

    def travel(self, session: Session) -> None:
        """Undo or redo, in the roster too."""
        self._also = crossing(self.session, session, self.shelves.entry)
        self.play(session)

    def _tell_of_dropped(self) -> None:
        if label := self.session.dropped:
            self.open = replace(self.session, dropped="")
            self.notice = Notice(f"Taken back, as the change rules it out: {label}.")

    def act(self, action: Action[Any]) -> None:
        self.play(self.session.act(action, self.throw, self.view.called))

    def cancel_prompt(self) -> None:
        prompt = self.session.prompt
        self.play(self.session.abandon(self.throw))
        self.announcement = "Cancelled."
        if prompt and prompt.events and (left := self.session.left):
            again = (
                "Redo brings it back" if self.session.redo_label == left.label else "Do it again"
            )
            self.notice = Notice(f"Taken back: {left.label}. {again}, with the same dice.")

    def edit(
        self, label: str, fight: AnyFight, *events: Event, writes: Writes | None = None
    ) -> None:
        before = self.session
        if fight != before.fight:
            fight = identified(fight, lambda me: new_uid())
        self.open = before.edit(label, fight, self.throw, events, writes)
        self._also = {key: after for key, (_, after) in (writes or {}).items()}
        self._tell_of_dropped()
        if _in_hand(before) != _in_hand(self.open):  # the draft was for someone or something else
            self.show(offer="", draft={})
        self.announcement = label

    def current_save(self) -> Save:
        return save_of(self.session, self.host.minutes(), self.prepared)

    # Storage

    def write(self, changes: Changes) -> bool:
        """True if undo had to give way."""
        if gave_way := self.shelves.write(changes):
            self.notice = Notice(GAVE_WAY)
        rewritten = FIGHT + self.view.fight in changes
        if rewritten and changes[FIGHT + self.view.fight] is None:
            self.open, self._saved, self.unsaved = None, None, False
            self.show(fight="")
        elif self.open and (rewritten or (gave_way and self.open is self._saved)):
            self.load(self.view.fight)
        return gave_way

    def write_undoably(self, words: str, changes: Changes) -> None:
        # Unreadable text that makes way stays where it was set aside.
        kept = self.shelves.raw(key for key in self.shelves.unreadable if changes.get(key))
        restore = {
            key: None if key in kept else self.store.get(key) for key in reversed(list(changes))
        }
        if self.write(changes):
            words = f"{words} {GAVE_WAY}"
        self.notice = Notice(words, restore=restore)

    def write_edit(self, key: str, value: object, form: Form) -> None:
        """Store what a form has changed. A removed row is hard to retype, so offer undo."""
        if form.changes and form.changes[0].startswith("removed "):
            self.write_undoably(f"You {form.changes[0]}.", {key: to_text(value)})
        elif form.changes:
            self.write({key: to_text(value)})

    def delete(self, what: str, changes: Changes) -> None:
        self.write_undoably(f"Deleted {what}.", changes)

    def prefer(self, **fields: Any) -> None:
        self.write({PREFERENCES: to_text(replace(self.shelves.preferences, **fields))})

    def _keep_fight(self) -> None:
        stored = self._saved.history.chunks if self._saved else ()
        try:
            save, gave_way = self.shelves.keep(
                self.view.fight, self.current_save(), stored, self._also
            )
        except StorageFull:
            if self._also:
                raise
            self.unsaved = True
            return
        if gave_way:
            self.open, self.notice = replace(self.session, history=save.history()), Notice(GAVE_WAY)
        self._saved, self.unsaved = self.open, False

    def _keep_view(self) -> None:
        texts: Mapping[str, object] = {VIEW: self.view}
        if self._thrown:
            tally = self.shelves.read(TALLY, Tally) or Tally()
            texts, self._thrown = {**texts, TALLY: tally.counting(self._thrown)}, []
        for key, value in texts.items():
            with suppress(Refusal):  # neither is worth an alarm
                self.write({key: to_text(value)})


def _in_hand(session: Session) -> tuple[int, str]:
    current, prompt = session.fight.current(), session.prompt
    return current.id if current else 0, prompt.key if prompt else ""
