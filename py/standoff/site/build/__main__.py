"""`make site` and `make run`: build into a folder, and serve it if a port is given."""

import argparse
import sys
from pathlib import Path

from standoff.site.build.assemble import build_site, publish
from standoff.site.build.tools import ROOT
from standoff.site.cli import port_number
from standoff.site.errors import SiteError
from standoff.site.server import SiteServer

parser = argparse.ArgumentParser(prog="python -m standoff.site.build")
parser.add_argument("folder", type=Path)
parser.add_argument("--serve", type=port_number, metavar="PORT")
args = parser.parse_args()
try:
    publish(build_site(), args.folder)
    print(f"Built {args.folder}")
    if args.serve is not None:
        SiteServer(args.folder, ROOT / "netlify.toml", args.serve).run()
except SiteError as error:
    sys.exit(str(error))
