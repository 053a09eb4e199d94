"""Measures the app beside a stock PyScript page, and fails if a row is past its Must."""

import argparse
import sys
import time
from collections.abc import Callable, Iterator

import msgspec

from bench import forecasts, roster, seats, startup, taps
from bench.limits import Reading
from bench.results import Run, failures, table
from bench.rig import Rig, Tab, open_rig
from bench.table import FOLDER

Part = Callable[[Tab], Iterator[Reading]]

SITTINGS = 5
STRETCHES: tuple[dict[str, Part], ...] = (
    {"start": startup.return_visits},
    {"play": taps.play, "full": taps.storage_full},
    {"roster": roster.opening, "outside": startup.outside_game, "forecast": forecasts.forecasting},
)
"""The stock page is timed before and after each stretch of a sitting."""
PARTS = [*(name for stretch in STRETCHES for name in stretch), "seats", "download"]


def _measured(rig: Rig, parts: list[str], sittings: int) -> Run:
    run = Run(f"Chromium {rig.browser.version}")
    stretches = [[it for name, it in stretch.items() if name in parts] for stretch in STRETCHES]
    with startup.stock_page(rig) as stock, rig.page() as page:
        tab = Tab(page)
        run.stock.append(stock())
        for sitting in range(sittings):
            print(f"Sitting {sitting + 1} of {sittings}", file=sys.stderr)
            for stretch in filter(None, stretches):
                readings = [it for part in stretch for it in part(tab)]
                tab.load({})  # so that no worker is busy while the stock page starts
                run.stock.append(stock())
                run.add(readings)
        if "seats" in parts:
            run.add(seats.seated(rig, tab, sittings))
    if "download" in parts:
        run.add([startup.download(rig)])
    return run


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"only these: {', '.join(PARTS)}")
    parser.add_argument("--sittings", type=int, choices=range(1, 10), default=SITTINGS, metavar="N")
    args, began = parser.parse_args(), time.monotonic()
    if unknown := [it for it in args.parts if it not in PARTS]:
        parser.error(f"there is no part {unknown[0]!r}. There are: {', '.join(PARTS)}")
    with open_rig() as rig:
        run = _measured(rig, args.parts or PARTS, args.sittings)
    run.seconds = time.monotonic() - began
    kind = "part" if args.parts or args.sittings != SITTINGS else "whole"
    FOLDER.mkdir(exist_ok=True)
    file = FOLDER / f"{kind}-{time.strftime('%Y%m%d-%H%M%S', time.gmtime())}.json"
    file.write_bytes(msgspec.json.format(msgspec.json.encode(run)))
    print(f"{table([run])}\n\nWritten to {file}")
    if failed := failures([run]):
        sys.exit(f"Past the limit: {'; '.join(failed)}")


main()
