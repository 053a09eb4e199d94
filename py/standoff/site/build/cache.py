"""Build steps that run again only when their inputs change."""

import hashlib
import shutil
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from standoff.site.build.tools import ROOT

CACHE = ROOT / "build"
# More than one, because a test run may still be serving an earlier result.
RESULTS_KEPT = 8


def files_in(folder: Path) -> dict[str, Path]:
    """The files under `folder` by relative name, in order, without Python's caches."""
    return {
        path.relative_to(folder).as_posix(): path
        for path in sorted(folder.rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts
    }


def digest(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(p).digest() for p in parts)).hexdigest()[:12]


def fingerprint(*inputs: Path | str) -> str:
    """A hash of texts, of files' contents, and of the names and contents in folders."""
    parts = []
    for item in inputs:
        if isinstance(item, str):
            parts.append(item.encode())
        elif item.is_dir():
            for name, path in files_in(item).items():
                parts += [name.encode(), path.read_bytes()]
        else:
            parts.append(item.read_bytes())
    return digest(parts)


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
