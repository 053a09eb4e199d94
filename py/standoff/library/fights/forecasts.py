"""Forecasts as text, to pass between the page and its worker."""

import msgspec

from standoff.analysis.forecast import forecast
from standoff.catalog import game_of
from standoff.engine.state.data import Data
from standoff.engine.state.fight import AnyFight
from standoff.library.format import StoredFight, decoded


class Batch(Data, frozen=True):
    fight: StoredFight
    seed: int
    first: int
    count: int


_last_played: list[AnyFight] = []
"""Batches of one fight share one copy of it, so what was worked out about it is found at once."""


def run_batch(request: str) -> str:
    batch = decoded(request, Batch)
    if batch.fight not in _last_played:
        _last_played[:] = [batch.fight]
    fight, runs = _last_played[0], range(batch.first, batch.first + batch.count)
    results = forecast(game_of(fight), fight, batch.seed, runs)
    return msgspec.json.encode(results).decode()
