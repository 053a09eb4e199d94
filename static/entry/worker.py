"""What PyScript runs in the worker. See standoff.browser.workers for the other end."""

import gc
import json
import traceback

# Fights hold no cycles, so collecting as often as usual would only slow them.
gc.set_threshold(200_000)


def forecast(request: str) -> str:
    try:
        from standoff.library.fights.forecasts import run_batch

        return json.dumps({"result": run_batch(request)})
    except Exception:
        return json.dumps({"error": traceback.format_exc()})


__export__ = ["forecast"]
