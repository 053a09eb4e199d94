"""A sample played where nobody sees, so that the first real taps do not wait for cold code."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle

from standoff.engine.dice.odds import odds
from standoff.engine.rules.game import AnyGame
from standoff.library.store import MemoryStore
from standoff.match.match import Move
from standoff.ui.app import App
from standoff.ui.host import Host
from standoff.ui.page import render

MOVES = 14
FACES = (2, 5, 1, 6, 3, 4, 4)


def rehearse(game: AnyGame, host: Host) -> Iterator[str]:
    """It pauses after each small piece, giving any page that it has drawn."""
    faces = cycle(FACES)
    app = App(MemoryStore(), host, lambda sides: min(next(faces), sides))
    app.claim()
    yield ""
    app.handle("sample", game.key)
    for _ in range(MOVES):
        yield ""
        yield render(app).body
        if move := app.match.suggest():
            app.match.odds(move)
            yield ""
            app.tap(partial(_play, app, move))
    for stake in game.screens.rehearsal():
        odds(stake)
        yield ""


def _play(app: App, move: Move) -> None:
    with app.play.moving_on() as match:
        match.play(move)
