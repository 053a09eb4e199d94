"""Build steps that run again only when their inputs change."""

import shutil
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from standoff.site.build.tools import ROOT
from standoff.site.hashing import fingerprint

CACHE = ROOT / "build"
# More than one, because a test run may still be serving an earlier result.
RESULTS_KEPT = 8


def cached(step: str, inputs: Iterable[Path | str], make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills for these inputs. It appears whole or not at all."""
    result = CACHE / step / fingerprint(*inputs)
    if not result.exists():
        result.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            draft = Path(scratch, step)
            draft.mkdir()
            make(draft)
            # Another build may have got there first.
            if not result.exists():
                draft.rename(result)
    result.touch()
    by_last_use = sorted(result.parent.iterdir(), key=lambda path: path.stat().st_mtime)
    for stale in by_last_use[:-RESULTS_KEPT]:
        shutil.rmtree(stale)
    return result
