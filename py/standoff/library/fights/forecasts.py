"""Forecasts as text, to pass between the page and its worker."""

import msgspec

from standoff.analysis.forecast import forecast
from standoff.catalog import game_of
from standoff.engine.state.data import Data
from standoff.library.format import StoredFight, decoded


class Batch(Data, frozen=True):
    fight: StoredFight
    seed: int
    first: int
    count: int


def run_batch(request: str) -> str:
    batch = decoded(request, Batch)
    runs = range(batch.first, batch.first + batch.count)
    results = forecast(game_of(batch.fight), batch.fight, batch.seed, runs)
    return msgspec.json.encode(results).decode()
