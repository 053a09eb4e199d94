"""Importing games in another process, to learn their titles or why they fail."""

import contextlib
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterable, Sequence
from pathlib import Path

import msgspec
from msgspec.structs import replace

import standoff
from standoff.catalog import GAMES
from standoff.listing import Listing

SECONDS = 60
PROBE = "import sys; sys.path[:0] = sys.argv[1:]; from standoff.site.probing import main; main()"


def main() -> None:
    GAMES.use(sys.stdin.read())
    with contextlib.redirect_stdout(sys.stderr):
        described = GAMES.described()
    sys.stdout.write(msgspec.json.encode(described).decode())


def described(listings: Sequence[Listing], wheels: Iterable[Path] = ()) -> list[Listing]:
    with tempfile.TemporaryDirectory() as folder:
        for wheel in wheels:
            with zipfile.ZipFile(wheel) as archive:
                archive.extractall(folder)
        try:
            done = subprocess.run(
                [
                    sys.executable,
                    "-X",
                    "utf8",
                    "-c",
                    PROBE,
                    folder,
                    Path(standoff.__file__).parents[1],
                ],
                input=msgspec.json.encode(listings),
                capture_output=True,
                timeout=SECONDS,
                check=True,
            )
            return msgspec.json.decode(done.stdout, type=list[Listing])
        except subprocess.TimeoutExpired:
            why = f"It takes more than {SECONDS} seconds to import."
        except (subprocess.CalledProcessError, msgspec.DecodeError):
            why = "Importing it stops Python."
    return [replace(it, trouble=why) for it in listings]
