"""The referee's side of the seats: their links, and keeping them told."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from standoff.library.campaign.homecoming import Character, going_home
from standoff.library.format import to_text
from standoff.library.seats import Seat, Seats
from standoff.library.store import SEATS
from standoff.match.match import Match
from standoff.match.protocol import Served, players_of
from standoff.ui.app import App
from standoff.ui.host import Link

AWAY_SECONDS = 7
AFTER_PAINT = 0.03
TICK, PARTING_SECONDS = 1, 1


def stored_seats(app: App) -> Seats:
    return app.shelves.read(SEATS, Seats) or Seats()


def store_seats(app: App, **fields: Any) -> None:
    app.keeper.write({SEATS: to_text(replace(stored_seats(app), **fields))})


class Serving:
    def __init__(self, app: App) -> None:
        self._app = app
        self.served: dict[str, Served] = {}
        self.links: dict[str, Link] = {}
        self._told: dict[str, str] = {}
        self._homes: dict[str, tuple[object, Character | None]] = {}
        self._due = False
        # By the clock too, so that it still grows if this storage was once cleared.
        self._launch = max(stored_seats(app).launch + 1, app.host.minutes())
        store_seats(app, launch=self._launch)
        for uid, seat in stored_seats(app).seats.items():
            self.keep(uid, seat)
        self._tick()

    @property
    def _match(self) -> Match | None:
        return None if self._app.keeper.prepared else self._app.keeper.match

    def keep(self, uid: str, seat: Seat) -> None:
        if (seats := stored_seats(self._app).seats).get(uid) != seat:
            store_seats(self._app, seats={**seats, uid: seat})
        old = self.served[uid].seat.relay if uid in self.served else None
        self.served.setdefault(uid, Served(seat, self._launch)).seat = seat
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
        served = self.served.pop(uid)
        if link := self.links.pop(uid, None):
            link.send(served.farewell())
            self._app.host.later(PARTING_SECONDS, link.close)

    def here(self, uid: str) -> bool:
        at = self.served[uid].heard_at
        return at is not None and self._app.host.seconds() - at < AWAY_SECONDS

    def hear(self, uid: str, text: str) -> None:
        app, served = self._app, self.served.get(uid)
        wish = served and served.admit(text, app.host.seconds())
        if not (served and wish and uid in self.links and app.lock.held):
            return
        before = app.keeper.mark().session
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
        text = self.served[uid].shown(self._match, self._home(uid))
        if always or text != self._told.get(uid):
            self._told[uid] = text
            self.links[uid].send(text)

    def changed(self) -> None:
        """Seats are told after the referee's own screen has been painted, one at a time."""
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
        """Keep the list of devices true while it is open."""
        self._app.host.later(TICK, self._tick)
        if self._app.view.dialog == "devices":
            self._app.host.paint()


def serving(app: App) -> Serving:
    if not isinstance(app.seats, Serving):
        app.seats = Serving(app)
    return app.seats
