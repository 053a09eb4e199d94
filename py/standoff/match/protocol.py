"""What a seat and the referee say to each other.

Each message is whole, so one that is lost needs no repair. A seat repeats its latest wish as a
heartbeat, and is answered with all that it should show.
"""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from standoff.catalog import NotInstalled
from standoff.engine.play.acquaintance import introduced
from standoff.engine.play.packing import pack, unpack
from standoff.engine.rules.legality import Illegal
from standoff.engine.state.data import Data, Name, Refusal
from standoff.engine.views.players import PlayerView
from standoff.library.fights.homecoming import Character
from standoff.library.format import (
    decoded,
    from_text,
    opened,
    to_text,
    wrapped,
)
from standoff.library.storage.seats import Seat
from standoff.match.echo import answered, echoed
from standoff.match.match import Match
from standoff.match.seat import MOVED_ON, Ask, asked_of, subject, take
from standoff.match.viewers import Viewer, player

LONGEST_WISH = 20_000
LONGEST_SHOWN = 250_000
MOST_A_SECOND = 20
RESTARTED = "The referee's app has restarted. Look whether your move was made."

Number = Annotated[int, Meta(ge=0, lt=2**31 - 1)]
Draft = Annotated[dict[Name, Annotated[str, Meta(max_length=1000)]], Meta(max_length=60)]
Stamp = tuple[Number, Number]
"""The referee's launch, and how often the seat's situation has changed in it."""


class Wish(Data, frozen=True):
    serial: Number = 0
    draft: Draft = {}
    on: Stamp | None = None
    """With this it proposes the draft's move, in the situation that the player saw."""
    meaning: int = 0
    """That of the panel that they tapped."""
    choice: Draft = {}
    brings: Character | None = None
    topic: Stamp = (0, 0)
    """The one that the draft was made for."""


class Luggage(Data, frozen=True):
    """A character to take home. It stays text until then, so that a seat needs no game."""

    name: Name
    text: str

    def opened(self) -> Character:
        return from_text(self.text, Character)


class Shown(Data, frozen=True):
    stamp: Stamp = (0, 0)
    topic: Stamp = (0, 0)
    """When the present turn or question began. No draft outlives it."""
    number: Number = 0
    heard: Number = 0
    name: Name = ""
    game: Name = ""
    vacant: bool = False
    """It has no living character in the open fight, so one can be brought."""
    absent: str = ""
    """Why its character is not on the board."""
    view: PlayerView | None = None
    ask: Ask = Ask()
    draft: Draft = {}
    said: str = ""
    home: Luggage | None = None
    ended: bool = False


def players_of(match: Match, seat: Seat) -> Viewer:
    return player(*(c.id for c in match.fight.combatants.values() if c.pc and seat.plays(c)))


def vacant(match: Match, seat: Seat) -> bool:
    own = (c for c in match.fight.everyone().values() if c.pc and seat.plays(c))
    return all(c.status == "dead" for c in own)


def _absence(match: Match, seat: Seat) -> str:
    if not seat.name or players_of(match, seat).characters:
        return ""
    if any(c.left for c in match.fight.waiting.values() if seat.plays(c)):
        return f"{seat.name} has got away."
    return f"{seat.name} {'is not in this fight' if vacant(match, seat) else 'has yet to arrive'}."


class Served:
    """The referee's end of one seat."""

    def __init__(self, seat: Seat, launch: int) -> None:
        self.seat = seat
        self.brings: Character | None = None
        self.heard_at: float | None = None
        self._shown = Shown(stamp=(launch, 0), topic=(launch, 0))
        self._sent: Shown | None = None
        self._home: Character | None = None
        self._text = ""
        self._state: object = None
        self._subject: object = None
        self._met: tuple[int, ...] = ()
        self._second, self._messages = 0, 0

    def admit(self, text: str, now: float) -> Wish | None:
        """Nothing for a message that is too long, damaged or one too many."""
        if int(now) != self._second:
            self._second, self._messages = int(now), 0
        self._messages += 1
        if self._messages > MOST_A_SECOND or len(text) > LONGEST_WISH:
            return None
        try:
            wish = from_text(text, Wish)
        except (Refusal, NotInstalled):
            return None
        self.heard_at = now
        return wish

    def grant(self, wish: Wish, match: Match | None) -> None:
        self._look(match)
        if wish.serial <= self._shown.heard:
            return
        draft, said = wish.draft if wish.topic == self._shown.topic else self._shown.draft, ""
        self._shown, self._text = replace(self._shown, heard=wish.serial), ""
        self.brings = wish.brings or self.brings
        if wish.on and wish.on[0] != self._shown.stamp[0]:
            said = RESTARTED
        elif wish.on and (match is None or wish.on != self._shown.stamp):
            draft, said = self._shown.draft, MOVED_ON
        elif wish.on and match:
            try:
                draft = take(match, players_of(match, self.seat), draft, wish.meaning, wish.choice)
            except Illegal as refusal:
                said = str(refusal)
            else:
                self._look(match, moved=True)
        self._shown = replace(self._shown, draft=draft, said=said)

    def _look(self, match: Match | None, moved: bool = False) -> None:
        """Move the stamp on if what they know has changed, and only then."""
        state = match, match and match.revision, self.seat
        if state == self._state:
            return
        self._state, self._text, shown = state, "", self._shown
        by = players_of(match, self.seat) if match else Viewer()
        view, now = (match.view(by), (match, subject(match, by, {}))) if match else (None, None)
        met = introduced(match.fight).known.met if match else ()
        # Undo can take back an id that a draft holds, and the next one met is given it.
        afresh = now != self._subject or met[: len(self._met)] != self._met
        if moved or afresh or view != shown.view:
            shown = replace(shown, stamp=(shown.stamp[0], shown.stamp[1] + 1))
        if afresh:
            shown = replace(shown, topic=shown.stamp, draft={}, said="")
        self._subject, self._met = now, met
        own = [match.fight[who] for who in sorted(by.characters)] if match else []
        self._shown = replace(
            shown,
            view=view,
            name=own[0].name if own else self.seat.title,
            game=match.game.key if match else "",
            vacant=match is None or vacant(match, self.seat),
            absent=_absence(match, self.seat) if match else "",
        )

    def shown(self, match: Match | None, home: Character | None = None) -> str:
        self._look(match)
        if home is not self._home:
            packed = home and Luggage(home.entry.sheet.name, to_text(home))
            self._home, self._shown, self._text = home, replace(self._shown, home=packed), ""
        if not self._text:
            draft = self._shown.draft
            ask = asked_of(match, players_of(match, self.seat), draft)[0] if match else Ask()
            if (shown := replace(self._shown, ask=ask)) != self._sent:
                shown = replace(shown, number=shown.number + 1)
            self._shown = self._sent = shown
            self._text = pack(wrapped(shown))
        return self._text

    def farewell(self) -> str:
        return pack(wrapped(Shown(self._shown.stamp, number=self._shown.number + 1, ended=True)))


class Sitter:
    """A seat's own end. It holds nothing that matters."""

    def __init__(self) -> None:
        self.shown = Shown()
        self.wish = Wish()
        self._text = self._sent = ""

    @property
    def waiting(self) -> bool:
        """A move has been proposed, and not yet answered."""
        return self.wish.on is not None

    @property
    def ask(self) -> Ask:
        """The panel as it should be drawn."""
        ask = echoed(self.shown.ask, self.wish.draft, self.shown.draft)
        if not self.waiting:
            return ask
        fields = tuple(it for it in ask.fields if it.kind != "buttons")
        return replace(ask, fields=fields, button=f"On its way: {self._sent}", ready=False)

    def want(self, draft: Draft, brings: Character | None = None) -> None:
        if not self.waiting:
            self.wish = Wish(self.wish.serial + 1, draft, brings=brings, topic=self.shown.topic)

    def propose(self, choice: Draft) -> None:
        """The move that the panel shows, if it shows one."""
        shown, ask = self.shown, self.shown.ask
        if self.waiting or not answered(self.wish.draft, shown.draft):
            return
        options = ((it.name, one) for it in ask.fields for one in it.options)
        self._sent = next(
            (one.label for name, one in options if choice.get(name) == one.value), ask.button
        )
        self.wish = Wish(
            self.wish.serial + 1,
            shown.draft,
            on=shown.stamp,
            meaning=ask.meaning,
            choice=choice,
            topic=shown.topic,
        )

    def message(self) -> str:
        return to_text(self.wish)

    def hear(self, text: str) -> bool:
        """True if there is something new to show. Raises Refusal."""
        if text == self._text:
            return False
        if len(text) > LONGEST_SHOWN:
            raise Refusal("It is too long.")
        shown, old = decoded(opened(unpack(text)).data, Shown), self.shown
        if (shown.stamp[0], shown.number) <= (old.stamp[0], old.number):
            return False
        self.shown, self._text = shown, text
        same = (shown.view, shown.ask.title) == (old.view, old.ask.title)
        if same and shown.stamp[0] != old.stamp[0] and not self.waiting:
            self.want(self.wish.draft)  # a reload of the referee's app loses no half-made choice
        elif shown.heard >= self.wish.serial:
            self.wish = Wish(shown.heard, shown.draft, topic=shown.topic)
        elif shown.topic != self.wish.topic and not self.waiting:
            self.wish = replace(self.wish, draft=shown.draft, topic=shown.topic)
        return True
