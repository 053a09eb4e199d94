"""Naming files by their content."""

import hashlib
from collections.abc import Iterable
from pathlib import Path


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
