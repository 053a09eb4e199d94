"""Which fight is open, and keeping it and everything else saved."""

import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec.structs import replace

from standoff.engine.forms.form import Form
from standoff.engine.play.session import Session
from standoff.engine.state.data import Refusal
from standoff.engine.state.fight import AnyFight
from standoff.library.format import to_text
from standoff.library.sharing.adding import copy_of_fight
from standoff.library.storage.saves import FIGHT, Save, save_of
from standoff.library.storage.shelves import PREFERENCES, Shelves, new_uid
from standoff.library.storage.tally import TALLY, Tally
from standoff.library.store import Changes, StorageFull, Store
from standoff.match.match import Match
from standoff.ui.dice_box import DiceBox
from standoff.ui.navigation import Navigation
from standoff.ui.notices import Notices
from standoff.ui.view import VIEW, View

GAVE_WAY = "Storage was full, so older undo steps were dropped. Every log is whole."
PUT_ASIDE = "The action in hand could not be reopened. Redo tries it again, with the same dice."


class Open(NamedTuple):
    """The open fight at one moment, to go back to."""

    match: Match | None
    session: Session | None
    saved: Session | None
    prepared: bool


class Keeper:
    def __init__(
        self, store: Store, nav: Navigation, notices: Notices, dice: DiceBox, now: Callable[[], int]
    ) -> None:
        self.shelves = Shelves(store)
        self.match: Match | None = None
        self.prepared = False
        self.unsaved = False
        """Storage refused the open fight."""
        self.also: Changes = {}
        """What must be stored with the open fight, or not at all."""
        self._nav, self._notices, self._dice, self.now = nav, notices, dice, now
        self._saved: Session | None = None

    # The open fight

    def mark(self) -> Open:
        session = self.match.session if self.match else None
        return Open(self.match, session, self._saved, self.prepared)

    def return_to(self, mark: Open) -> None:
        self.match, self._saved, self.prepared = mark.match, mark.saved, mark.prepared
        if mark.match and mark.session:
            mark.match.become(mark.session)

    def close(self) -> None:
        self.match, self._saved, self.unsaved = None, None, False

    def load(self, uid: str) -> None:
        save = self.shelves.load(uid)
        stored = save.session()
        try:
            session = save.opened(self._dice.throw)
        except Exception:  # a fault in a rule must not lock the referee out of the fight
            logging.getLogger(__name__).exception("An action could not be reopened")
            session = stored.leave()
            self._notices.warn(PUT_ASIDE)
        self.match, self.prepared = Match(session, self._dice.throw), save.prepared
        self._saved = (
            session if (session.pending, session.left) == (stored.pending, stored.left) else stored
        )

    def begin(self, session: Session) -> None:
        """Open a new fight."""
        self.leave_fight()
        self.match, self._saved, self.prepared = Match(session, self._dice.throw), None, False
        self._nav.view = View(screen="fight", fight=new_uid())

    def keep_as_prepared(self) -> None:
        assert self.match
        self.prepared = True
        self.match.become(replace(self.match.session))  # a new session is saved again

    def leave_fight(self) -> None:
        if self.unsaved:
            self.keep_fight()
        if self.unsaved:
            raise Refusal("The open fight is not saved. Delete something to make room first.")

    def take_up(self, view: View, unsaved: Open) -> None:
        """Go on with steps that were never saved, without undoing another window's."""
        assert unsaved.match
        match, stored = unsaved.match, None
        with suppress(Refusal):
            stored = self.shelves.load(view.fight).session()
        if stored and (unsaved.saved is None or stored.fight != unsaved.saved.fight):
            copy = copy_of_fight(match.fight, view.fight)
            view, stored = replace(view, fight=new_uid()), None
            match.become(replace(match.session, fight=copy))
            self._notices.say("The other window changed this fight too, so this is now a copy.")
        self._nav.view = view
        self.match, self._saved, self.prepared = match, stored, unsaved.prepared

    def current_save(self) -> Save:
        assert self.match
        return save_of(self.match.session, self.now(), self.prepared)

    def keep_fight(self) -> None:
        match = self.match
        if match is None or match.session is self._saved:
            return
        stored, uid = self._saved.history.chunks if self._saved else (), self._nav.view.fight
        try:
            save, gave_way = self.shelves.keep(uid, self.current_save(), stored, self.also)
        except StorageFull:
            if self.also:
                raise
            self.unsaved = True
            return
        if gave_way:
            match.become(replace(match.session, history=save.history()))
            self._notices.say(GAVE_WAY)
        self._saved, self.unsaved = match.session, False

    # Everything else

    def keep_view(self) -> None:
        texts: dict[str, object] = {VIEW: self._nav.view}
        if thrown := self._dice.emptied():
            texts[TALLY] = (self.shelves.read(TALLY, Tally) or Tally()).counting(thrown)
        for key, value in texts.items():
            with suppress(Refusal):  # neither is worth an alarm
                self.write({key: to_text(value)})

    def write(self, changes: Changes) -> bool:
        """True if undo had to give way."""
        if gave_way := self.shelves.write(changes):
            self._notices.say(GAVE_WAY)
        uid = self._nav.view.fight
        rewritten = FIGHT + uid in changes
        if rewritten and changes[FIGHT + uid] is None:
            self.close()
            self._nav.show(fight="")
        elif self.match and (rewritten or (gave_way and self.match.session is self._saved)):
            self.load(uid)
        return gave_way

    def write_undoably(self, words: str, changes: Changes) -> None:
        # Unreadable text that makes way stays where it was set aside.
        aside = self.shelves.raw(key for key in self.shelves.unreadable if changes.get(key))
        stored = self.shelves.store.get
        restore = {key: None if key in aside else stored(key) for key in reversed(list(changes))}
        if self.write(changes):
            words = f"{words} {GAVE_WAY}"
        self._notices.say(words, restore)

    def write_edit(self, key: str, value: object, form: Form) -> None:
        """Store what a form has changed. A removed row is hard to retype, so offer undo."""
        if form.changes and any(name.endswith(".remove") for name in form.draft):
            self.write_undoably(f"You {form.changes[0]}.", {key: to_text(value)})
        elif form.changes:
            self.write({key: to_text(value)})

    def delete(self, what: str, changes: Changes) -> None:
        self.write_undoably(f"Deleted {what}.", changes)

    def welcome_back(self, fight: AnyFight) -> None:
        """The ready-made people of a new fight are not those whom the referee once deleted."""
        here, deleted = (
            {c.origin for c in fight.everyone().values()},
            self.shelves.preferences.deleted,
        )
        if here.intersection(deleted):
            self.prefer(deleted=tuple(it for it in deleted if it not in here))

    def prefer(self, **fields: Any) -> None:
        self.write({PREFERENCES: to_text(replace(self.shelves.preferences, **fields))})
