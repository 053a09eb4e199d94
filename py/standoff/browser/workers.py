"""The workers that play forecasts while the screen stays live."""

import asyncio
import itertools
import json
from typing import Any

from pyscript import config, create_named_worker, document, fetch

# PyScript does not report every way in which a worker can fail to start.
START_SECONDS = 60
IDLE_SECONDS = 60
"""After this it is let go: it is a second Python, and a tablet has little memory."""


class WorkerError(Exception):
    """The worker could not start, or it crashed, or what it ran raised."""


class _Worker:
    """One attempt at a worker. Once it has failed or been let go, another takes its place."""

    def __init__(self, name: str) -> None:
        self.gone = False
        self._name = name
        self._calls = 0
        self._idle: asyncio.TimerHandle | None = None
        self._started = asyncio.create_task(asyncio.wait_for(self._start(), START_SECONDS))

    async def forecast(self, request: str) -> str:
        self._calls += 1
        if self._idle:
            self._idle.cancel()
        try:
            return await self._ask(request)
        finally:
            self._calls -= 1
            if not self._calls:
                self._idle = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._discard)

    async def _ask(self, request: str) -> str:
        try:
            # Cancelling one forecast must not cancel the start that the next one needs.
            exports = await asyncio.shield(self._started)
            reply = json.loads(await exports.forecast(request, document.baseURI))
        except Exception as error:
            self._discard()
            raise WorkerError(f"The worker stopped or could not start: {error!r}") from error
        if "error" in reply:
            raise WorkerError(reply["error"])
        return str(reply["result"])

    async def _start(self) -> Any:
        script = config["standoff"]["worker"]
        # Fetched first because PyScript would wait for ever on a script that it cannot get.
        if not (await fetch(script)).ok:
            raise FileNotFoundError(script)
        exports = await create_named_worker(script, self._name)
        await exports.know(document.getElementById("games").textContent)
        return exports

    def _discard(self) -> None:
        self.gone = True
        if script := document.querySelector(f'script[worker][name="{self._name}"]'):
            script.xworker.terminate()
            script.remove()


_names = (f"forecast-{n}" for n in itertools.count(1))
_workers: dict[int, _Worker] = {}


async def forecast_batch(request: str, lane: int = 0) -> str:
    """Call `standoff.library.fights.forecasts.run_batch` in a worker, which starts on first use.

    Raises WorkerError, after which it may be called again.
    """
    if lane not in _workers or _workers[lane].gone:
        _workers[lane] = _Worker(next(_names))
    return await _workers[lane].forecast(request)
