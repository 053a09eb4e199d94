"""What PyScript runs in the worker. See standoff.browser.workers for the other end."""

import gc
import json
import traceback

# Fights hold no cycles, so collecting as often as usual would only slow them.
gc.set_threshold(200_000)


def know(listings: str) -> None:
    from standoff.catalog import GAMES

    GAMES.use(listings)


async def _played(request: str, site: str) -> str:
    from standoff.catalog import GAMES, NotInstalled
    from standoff.library.fights.forecasts import run_batch

    try:
        return run_batch(request)
    except NotInstalled as wanted:
        from standoff.browser.wheels import install

        await install(wanted.listing, site)
        GAMES.revise(wanted.listing, wheels=())
    return run_batch(request)


async def forecast(request: str, site: str) -> str:
    try:
        return json.dumps({"result": await _played(request, site)})
    except Exception:
        return json.dumps({"error": traceback.format_exc()})


__export__ = ["know", "forecast"]
