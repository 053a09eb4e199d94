"""A player's side of their seat: its link, and its heartbeat."""

from standoff.engine.state.data import Refusal
from standoff.library.sharing.pairing import Code
from standoff.match.protocol import Sitter
from standoff.ui.app import App
from standoff.ui.host import Link
from standoff.ui.navigation import SEAT
from standoff.ui.seat.serving import AWAY_SECONDS

BEAT_SECONDS, EAGER_SECONDS = 2, 0.3
UNREADABLE = "The referee's app is of another version. Update both, then join again."
AWAY = "The referee's device does not answer. It may be asleep, or closed."
PAIR_AGAIN = "If it stays so, ask for a new invitation."


class Sitting:
    def __init__(self, app: App, code: Code) -> None:
        self._app, self.code = app, code
        self.sitter = Sitter()
        self.link: Link | None = None
        self.reply = ""
        self.heard_at: float | None = None
        self._unreadable, self._trouble, self._began = False, "", 0.0

    def connect(self, link: Link) -> None:
        self.link, self._began = link, self._app.host.seconds()
        self._beat(link)

    def close(self) -> None:
        if self.link:
            self.link.close()
        self.link = None

    def trouble(self) -> str:
        quiet = self._app.host.seconds() - (self.heard_at or self._began) > AWAY_SECONDS
        if self._unreadable:
            return UNREADABLE
        if self.link and self.link.trouble:
            return self.link.trouble
        pairing = self.code.end and self.heard_at is None
        if pairing or not (self.link and quiet):
            return ""
        return f"{AWAY} {PAIR_AGAIN}"

    def send(self) -> None:
        if self.link:
            self.link.send(self.sitter.message())

    def hear(self, text: str) -> None:
        was, self.heard_at = self.sitter.shown, self._app.host.seconds()
        try:
            news, self._unreadable = self.sitter.hear(text), False
        except Refusal:
            news, self._unreadable = False, True
        shown = self.sitter.shown
        if shown.ended:
            self.close()
        if shown.ask.wanted and shown.ask.title != was.ask.title:
            self._app.notices.announcement = shown.ask.title
        self._show(news)

    def _show(self, news: bool) -> None:
        before, self._trouble = self._trouble, self.trouble()
        if (news or before != self._trouble) and self._app.view.screen == SEAT:
            self._app.host.paint()

    def _beat(self, link: Link) -> None:
        if link is self.link:
            self.send()
            self._show(news=False)
            pause = BEAT_SECONDS if self.heard_at else EAGER_SECONDS
            self._app.host.later(pause, lambda: self._beat(link))


def sitting(app: App) -> Sitting | None:
    """This device's seat, while its screen is open."""
    return app.sitting if isinstance(app.sitting, Sitting) and app.view.screen == SEAT else None
