"""Forecasts as text, to pass between the page and its worker."""

import msgspec

from standoff.engine.data import Data
from standoff.engine.forecast import forecast
from standoff.library.format import StoredFight
from standoff.rules.registry import rules_of


class Batch(Data, frozen=True):
    fight: StoredFight
    seed: int
    first: int
    count: int


def run_batch(request: str) -> str:
    batch = msgspec.json.decode(request, type=Batch)
    runs = range(batch.first, batch.first + batch.count)
    results = forecast(rules_of(batch.fight), batch.fight, batch.seed, runs)
    return msgspec.json.encode(results).decode()
