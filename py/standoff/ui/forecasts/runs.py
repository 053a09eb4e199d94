"""Having the worker play a fight out, a little at a time."""

import msgspec

from standoff.analysis.forecast import Results
from standoff.analysis.grades import VERDICT_SEED
from standoff.engine.state.fight import AnyFight
from standoff.library.fights.forecasts import Batch
from standoff.ui.app import App

NOT_RUN = "The forecast could not be run. The fight is untouched."


async def played_out(
    app: App, fight: AnyFight, runs: range, seed: int = VERDICT_SEED, lane: int = 0
) -> Results:
    batch = Batch(fight, seed, runs.start, len(runs))
    reply = await app.host.forecast(msgspec.json.encode(batch).decode(), lane)
    return msgspec.json.decode(reply, type=Results)


async def played_by_all(app: App, fight: AnyFight, runs: range) -> Results:
    """Shared among the lanes."""
    each = -(-len(runs) // app.host.lanes)
    shares = (runs[at : at + each] for at in range(0, len(runs), each))
    batches = [msgspec.json.encode(Batch(fight, VERDICT_SEED, it.start, len(it))) for it in shares]
    replies = await app.host.forecasts([it.decode() for it in batches])
    return sum((msgspec.json.decode(it, type=Results) for it in replies), Results())


def batch_size(fight: AnyFight, turns: int) -> int:
    """Few enough runs that a change of mind is soon heard."""
    return max(turns // len(fight.everyone()), 5)
