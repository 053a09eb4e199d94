"""The referee's side of the seats: their links, and keeping them told."""

from contextlib import suppress
from functools import partial
from typing import Any, Literal

from msgspec.structs import replace

from standoff.engine.state.data import Refusal
from standoff.library.fights.homecoming import Character, going_home
from standoff.library.format import to_text
from standoff.library.storage.seats import Seat, Seats
from standoff.library.store import SEATS
from standoff.match.match import Match
from standoff.match.protocol import Served, players_of, vacant
from standoff.ui.app import App
from standoff.ui.host import Link
from standoff.ui.seat.whose import followed

Presence = Literal["connected", "away", "not paired", "relay down"]

AWAY_SECONDS = 7
AFTER_PAINT = 0.03
TICK = 1
PARTING_SECONDS = 3600
"""For this long, a device that was away when its seat was ended is told so on its return."""


def stored_seats(app: App) -> Seats:
    return app.shelves.read(SEATS, Seats) or Seats()


def store_seats(app: App, **fields: Any) -> None:
    seats = replace(stored_seats(app), **fields)
    # With nothing stored, the next start loads none of the seats' code.
    empty = seats == Seats(launch=seats.launch)
    app.keeper.write({SEATS: None if empty else to_text(seats)})


class Serving:
    def __init__(self, app: App) -> None:
        self._app = app
        self.seats: dict[str, Seat] = {}
        self.served: dict[str, Served] = {}
        self.links: dict[str, Link] = {}
        self._told: dict[str, str] = {}
        self._homes: dict[str, tuple[object, Character | None]] = {}
        self._parting: dict[str, tuple[Link, str]] = {}
        self._due, self._launch = False, 0
        self._painted: object = None
        self.take_up()
        self._tick()

    def take_up(self) -> None:
        """Start a launch. Another window may have served since, and seats heed only the latest."""
        app, stored = self._app, stored_seats(self._app)
        # By the clock too, so that it still grows if this storage was once cleared.
        self._launch = max(stored.launch + 1, self._launch + 1, app.host.minutes())
        store_seats(app, launch=self._launch)
        for uid in self.seats.keys() - stored.seats.keys():
            self.end(uid)
        self.served = {}
        for uid, seat in stored.seats.items():
            self.keep(uid, seat)

    @property
    def _match(self) -> Match | None:
        return None if self._app.keeper.prepared else self._app.keeper.match

    def keep(self, uid: str, seat: Seat) -> None:
        if (seats := stored_seats(self._app).seats).get(uid) != seat:
            store_seats(self._app, seats={**seats, uid: seat}, launch=self._launch)
        old, self.seats[uid] = self.seats.get(uid, Seat()).relay, seat
        self.served.setdefault(uid, Served(seat, self._launch))
        if seat.relay and seat.relay != old:
            hear = partial(self.hear, uid)
            self.connect(uid, self._app.host.relay(seat.relay, hear, referee=True))

    def connect(self, uid: str, link: Link) -> None:
        if old := self.links.get(uid):
            old.close()
        self.links[uid], self.served[uid].heard_at = link, None

    def end(self, uid: str) -> None:
        seats = stored_seats(self._app).seats
        store_seats(self._app, seats={key: it for key, it in seats.items() if key != uid})
        del self.seats[uid]
        served = self.served.pop(uid)
        if link := self.links.pop(uid, None):
            self._parting[uid] = link, served.farewell()
            self._see_off(uid)
            self._app.host.later(PARTING_SECONDS, partial(self._hang_up, uid))

    def _hang_up(self, uid: str) -> None:
        link, _ = self._parting.pop(uid)
        link.close()

    def _see_off(self, uid: str) -> None:
        link, farewell = self._parting[uid]
        link.send(farewell)

    def here(self, uid: str) -> bool:
        at = self.served[uid].heard_at
        return at is not None and self._app.host.seconds() - at < AWAY_SECONDS

    def presence(self, uid: str) -> Presence:
        link, seat = self.links.get(uid), self.seats[uid]
        if self.here(uid):
            return "connected"
        if link is None:
            return "not paired"
        return "relay down" if seat.relay and not link.up else "away"

    def brought(self) -> dict[str, Character]:
        """By seat, those who wait to be added to the open fight."""
        if self._match is None:
            return {}
        kind = self._match.game.combatant
        free = (uid for uid, seat in self.seats.items() if vacant(self._match, seat))
        waiting = ((uid, self.served[uid].brings) for uid in free)
        return {uid: it for uid, it in waiting if it and isinstance(it.entry.sheet, kind)}

    def _follow(self, uid: str) -> None:
        seat, match = self.seats[uid], self._match
        if match:
            self.seats[uid] = seat = followed(seat, match.fight, self.seats.values())
            with suppress(Refusal):  # full storage keeps the old name, and the next try mends it
                self.keep(uid, seat)
        self.served[uid].seat = seat

    def hear(self, uid: str, text: str) -> None:
        app = self._app
        if uid in self._parting:
            self._see_off(uid)
        if not (uid in self.links and app.lock.held):
            return
        served = self.served[uid]
        wish = served.admit(text, app.host.seconds())
        if wish is None:
            return
        before = app.keeper.mark().session
        self._follow(uid)
        app.guarded(lambda: app.play.by_a_seat(lambda: served.grant(wish, self._match)))
        self._tell(uid, always=True)
        if app.keeper.mark().session is not before:
            app.keeper.keep_view()
            app.host.later(AFTER_PAINT, app.host.paint)  # the seat's own answer goes first
            self.changed()

    def _home(self, uid: str) -> Character | None:
        app, match = self._app, self._match
        if match is None or match.fight.phase not in ("aftermath", "finished"):
            return None
        who = min(players_of(match, self.served[uid].seat).characters, default=0)
        if not who:
            return None
        state = match.session, who, app.shelves.entry(match.fight[who].origin)
        if uid not in self._homes or self._homes[uid][0] != state:
            home = going_home(match.session, app.view.fight, who, app.shelves, app.host.minutes())
            self._homes[uid] = state, home
        return self._homes[uid][1]

    def _tell(self, uid: str, always: bool = False) -> None:
        self._follow(uid)
        text = self.served[uid].shown(self._match, self._home(uid))
        if always or text != self._told.get(uid):
            self._told[uid] = text
            self.links[uid].send(text)

    def changed(self) -> None:
        """Seats are told after the referee's own screen has been painted, one at a time."""
        if self._app.lock.held:
            for uid in self.seats:
                self._follow(uid)
        if not self._due:
            self._due = True
            self._app.host.later(AFTER_PAINT, self._tell_everyone)

    def _tell_everyone(self) -> None:
        self._due = False
        for uid in self.links:
            self._app.host.later(0, partial(self._tell_if_here, uid))

    def _tell_if_here(self, uid: str) -> None:
        if uid in self.links and self.here(uid) and self._app.lock.held:
            self._tell(uid)

    def _tick(self) -> None:
        """Keep the bar and the list of devices true."""
        app = self._app
        app.host.later(TICK, self._tick)
        was, self._painted = self._painted, ([*map(self.presence, self.seats)], self.brought())
        if app.view.dialog == "devices" or (app.view.screen == "fight" and was != self._painted):
            app.host.paint()


def serving(app: App) -> Serving:
    if not isinstance(app.seats, Serving):
        app.seats = Serving(app)
    return app.seats
