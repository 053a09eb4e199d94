"""The running app: its parts, and how a tap is carried out."""

import logging
from collections.abc import Callable
from typing import Protocol

from htpy import Node

from standoff.catalog import NotInstalled
from standoff.engine.play.session import Session
from standoff.engine.play.table import Thrower
from standoff.engine.rules.game import AnyGame
from standoff.engine.state.armory import Armory
from standoff.engine.state.data import Refusal
from standoff.engine.state.fight import AnyFight
from standoff.library.campaign.roster import Party
from standoff.library.storage.shelves import Shelves
from standoff.library.storage.tally import secure_die
from standoff.library.store import SEATS, Store
from standoff.match.match import Match
from standoff.ui.dice_box import DiceBox
from standoff.ui.host import Host
from standoff.ui.installer import Installer
from standoff.ui.keeper import Keeper
from standoff.ui.navigation import PLAYERS, SEAT, Navigation
from standoff.ui.notices import Notices
from standoff.ui.play import Play
from standoff.ui.registry import Dialog, Registry, registrar
from standoff.ui.view import VIEW, View
from standoff.ui.writer import WriterLock

UNEXPECTED = "Something went wrong, so that was not done. The fight is as it was."
OF_A_FIGHT = ("fight", "recap")


class Watching(Protocol):
    def changed(self) -> None: ...


class App:
    def __init__(self, store: Store, host: Host, die: Thrower = secure_die) -> None:
        self.store, self.host = store, host
        self.lock = WriterLock(store)
        self.nav = Navigation()
        self.notices = Notices()
        self.dice = DiceBox(die)
        self.keeper = Keeper(store, self.nav, self.notices, self.dice, host.minutes)
        self.play = Play(self.keeper, self.nav, self.notices)
        self.installer = Installer(host)
        self.seats: Watching | None = None
        """The players' devices, once there are any."""
        self.inviting: object = None
        """The invitation that waits for its reply."""
        self.sitting: object = None
        """On a player's device, its seat."""
        self.weighing: object = None
        """The set-up's verdict so far. It is never saved."""

    # What every screen reads

    @property
    def view(self) -> View:
        return self.nav.view

    @property
    def shelves(self) -> Shelves:
        return self.keeper.shelves

    @property
    def open(self) -> bool:
        return self.keeper.match is not None

    @property
    def match(self) -> Match:
        return self.play.match

    @property
    def session(self) -> Session:
        return self.play.match.session

    @property
    def fight(self) -> AnyFight:
        return self.play.match.fight

    @property
    def game(self) -> AnyGame:
        return self.play.match.game

    @property
    def party(self) -> Party | None:
        """That of the open fight's PCs."""
        entries = (self.shelves.entry(c.origin) for c in self.fight.everyone().values() if c.pc)
        return next((it.party for it in entries if it and it.party), None)

    @property
    def weapons(self) -> Armory:
        return self.shelves.weapons(self.game, self.party)

    @property
    def passed(self) -> bool:
        """This is the referee's own window, turned to the players. Any other only watches."""
        own = self.lock.held and not self.nav.address and self.view.screen == PLAYERS
        return own and self.open and not self.keeper.prepared

    # Taking up what is stored

    def claim(self) -> None:
        """Become the one window that writes, and take up what the last one left."""
        self.lock.claim()
        view, unsaved = self.view, self.keeper.mark() if self.keeper.unsaved else None
        self.reread()
        if unsaved:
            self.keeper.take_up(view, unsaved)
        if self.store.get(SEATS) or self.seats or self.sitting:
            self.guarded(lambda: COMMANDS["resume-seats"](self, "", ""))

    def reread(self) -> None:
        self.keeper.shelves = Shelves(self.store)
        self.nav.view = self.shelves.read(VIEW, View) or View()
        self.shelves.unreadable.pop(VIEW, None)  # it holds nothing of worth
        self.keeper.close()
        self.guarded(lambda: self.keeper.load(self.view.fight) if self.view.fight else None)

    # Taps

    def handle(self, do: str, name: str = "", value: str = "") -> None:
        if self.installer.busy_with:
            self.installer.then(lambda: self.handle(do, name, value))
            return
        allowed = self.view.screen != PLAYERS and (do == "take-over" or self.lock.held)
        if do.startswith("seat"):
            allowed = self.passed or self.view.screen == SEAT
        if allowed or do == "players":
            self.tap(lambda: COMMANDS[do](self, name, value))

    def tap(self, work: Callable[[], None]) -> None:
        """Carry out a tap. If it fails, nothing has changed and a notice says why."""
        self.notices.clear()
        self.guarded(work)
        if self.lock.held and not self.nav.address:
            self.keeper.keep_view()
        if self.seats:
            self.seats.changed()

    def guarded(self, work: Callable[[], None]) -> None:
        view, mark = self.view, self.keeper.mark()
        try:
            work()
            entered = (view.screen, view.fight) != (self.view.screen, self.view.fight)
            if entered and self.view.screen == "fight" and self.open:
                self.play.follow_roster()
            if self.lock.held:
                self.keeper.keep_fight()
        except NotInstalled as wanted:
            self.nav.view = view
            self.keeper.return_to(mark)
            self.installer.then(lambda: self.tap(work))
            self.installer.install(wanted.listing)
        except Exception as error:
            self.nav.view = view
            self.keeper.return_to(mark)
            if not isinstance(error, Refusal):
                logging.getLogger(__name__).exception("A handler failed")
            self.notices.warn(str(error) if isinstance(error, Refusal) else UNEXPECTED)
        self.keeper.also = {}
        screen = self.view.screen
        shut = screen in OF_A_FIGHT and not (self.open or self.installer.busy_with)
        if shut or not SCREENS.has(screen):
            self.nav.go("home")


Command = Callable[[App, str, str], None]


COMMANDS = Registry[Command]()


SCREENS = Registry[Callable[[App], Node]]()


DIALOGS = Registry[Callable[[App], Dialog]]()


command, screen, dialog = registrar(COMMANDS), registrar(SCREENS), registrar(DIALOGS)
