"""The `standoff` command, which hands out the site that was built into the wheel."""

import argparse
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from io import TextIOWrapper
from pathlib import Path

from standoff.listing import Listing
from standoff.site.errors import SiteError
from standoff.site.outside_games import add_games
from standoff.site.server import DEFAULT_PORT, SiteServer

PACKAGED = Path(__file__).parent / "packaged"
SPARE = "spare.zip"


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)


def export(site: Path, folder: Path) -> None:
    """Copy `site` to `folder`, which must be new or empty."""
    try:
        if folder.exists() and not folder.is_dir():
            raise SiteError(f"{folder} is a file. Name a new or empty folder.")
        if folder.exists() and any(folder.iterdir()):
            raise SiteError(f"{folder} is not empty. Name a new or empty folder.")
        shutil.copytree(site, folder, dirs_exist_ok=True)
    except OSError as error:
        raise SiteError(f"Cannot write to {folder}: {error.strerror or error}.") from error


def report(games: Iterable[Listing]) -> None:
    for game in games:
        if game.trouble:
            print(f"standoff: {game.complaint}", file=sys.stderr)


@contextmanager
def site_with(wheels: Sequence[Path]) -> Iterator[Path]:
    if not PACKAGED.is_dir():
        raise SiteError("This copy holds no built site. In a checkout, use `make run`.")
    if not wheels:
        yield PACKAGED / "site"
        return
    with tempfile.TemporaryDirectory() as folder:
        site = shutil.copytree(PACKAGED / "site", Path(folder, "site"))
        report(add_games(site, wheels, PACKAGED / SPARE))
        yield site


def check(file: Path) -> None:
    # The build imports this module, and has no use for these.
    from standoff.engine.state.data import Refusal
    from standoff.library.sharing.files import check_size, from_file
    from standoff.library.storage.packs import opened
    from standoff.packs.describing import what_it_changes

    try:
        check_size(file.stat().st_size)
        packs = from_file(file.read_bytes()).packs.values()
        if not packs:
            raise Refusal("It holds no pack.")
    except OSError as error:
        sys.exit(f"standoff: {file} cannot be read: {error.strerror}.")
    except Refusal as refusal:
        sys.exit(f"standoff: {file}: {refusal}")
    for it in map(opened, packs):
        print(
            f"“{it.pack.name}” is a sound pack for {it.game.title if it.pack.game else 'any game'}."
        )
        print(*(f"- {line}" for line in what_it_changes(it)), sep="\n")


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="standoff", description="A referee's companion for tabletop gunfights."
    )
    commands = parser.add_subparsers(dest="command", required=True)
    games = argparse.ArgumentParser(add_help=False)
    games.add_argument(
        "--with",
        dest="wheels",
        metavar="WHEEL",
        type=Path,
        action="append",
        default=[],
        help="add a game, or a library that one needs; it can read every save, so trust it",
    )
    serving = commands.add_parser("serve", parents=[games], help="serve the app on this computer")
    serving.add_argument(
        "--port",
        type=port_number,
        default=DEFAULT_PORT,
        help="default %(default)s; the browser keeps separate saves for each port",
    )
    exporting = commands.add_parser(
        "export", parents=[games], help="write the app to a folder for a static host"
    )
    exporting.add_argument("folder", metavar="DIR", type=Path, help="a new or empty folder")
    checking = commands.add_parser("check", help="validate a pack, and say what it changes")
    checking.add_argument("file", metavar="FILE", type=Path)
    return parser.parse_args()


def main() -> None:
    args = _arguments()
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    if args.command == "check":
        check(args.file)
        return
    try:
        with site_with(args.wheels) as site:
            if args.command == "serve":
                SiteServer(site, PACKAGED / "netlify.toml", args.port).run()
            else:
                export(site, args.folder)
                print(f"Wrote the site to {args.folder}")
    except SiteError as error:
        sys.exit(f"standoff: {error}")
