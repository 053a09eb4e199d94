"""The `standoff` command, which hands out the site that was built into the wheel."""

import argparse
import shutil
import sys
from pathlib import Path

from standoff.site.errors import SiteError
from standoff.site.server import DEFAULT_PORT, SiteServer

PACKAGED = Path(__file__).parent / "packaged"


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


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="standoff", description="A referee's companion for tabletop gunfights."
    )
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("serve", help="serve the app on this computer").add_argument(
        "--port",
        type=port_number,
        default=DEFAULT_PORT,
        help="default %(default)s; the browser keeps separate saves for each port",
    )
    commands.add_parser("export", help="write the app to a folder for a static host").add_argument(
        "folder", metavar="DIR", type=Path, help="a new or empty folder"
    )
    args = parser.parse_args()
    try:
        if not PACKAGED.is_dir():
            raise SiteError("This copy holds no built site. In a checkout, use `make run`.")
        if args.command == "serve":
            SiteServer(PACKAGED / "site", PACKAGED / "netlify.toml", args.port).run()
        else:
            export(PACKAGED / "site", args.folder)
            print(f"Wrote the site to {args.folder}")
    except SiteError as error:
        sys.exit(f"standoff: {error}")
