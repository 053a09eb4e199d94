"""Prints docs/performance.md's table: the median of the last three runs, or of those named."""

import argparse
from pathlib import Path

import msgspec

from bench.results import Run, table
from standoff.site.build.cache import CACHE

FOLDER = CACHE / "bench"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.table", description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    files = parser.parse_args().files or sorted(FOLDER.glob("whole-*.json"))[-3:]
    if len(files) < 3:
        parser.error(f"it needs three runs of `python -m bench`, and has {len(files)}")
    try:
        runs = [msgspec.json.decode(file.read_bytes(), type=Run) for file in files]
    except (OSError, msgspec.DecodeError) as error:
        parser.error(f"a run cannot be read: {error}")
    if len({frozenset((row, *cases) for row, cases in it.rows.items()) for it in runs}) > 1:
        parser.error("those runs did not measure the same things")
    print(table(runs))


if __name__ == "__main__":
    main()
