"""Where the checkout is, and the outside programs that the build runs."""

import json
import shutil
import subprocess
from pathlib import Path

from standoff.site.errors import SiteError

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[3]
STATIC = ROOT / "static"
NODE_MODULES = ROOT / "node_modules"
NPM_LOCK = ROOT / "package-lock.json"


def run(program: str, *args: str | Path, stdin: str = "") -> str:
    """Run a program in the checkout and return what it printed."""
    found = shutil.which(program)
    if not found:
        raise SiteError(f"Building the site needs Node 20 or later: `{program}` is not on PATH.")
    done = subprocess.run(
        [found, *args], cwd=ROOT, input=stdin, capture_output=True, encoding="utf-8", check=False
    )
    if done.returncode:
        command = " ".join(map(str, (program, *args)))
        raise SiteError(f"`{command}` failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def node(script: str, job: object) -> str:
    """Run one of the scripts in node/, which read their job as JSON."""
    return run("node", HERE / "node" / script, stdin=json.dumps(job, default=str))


def install_npm_packages() -> None:
    installed = NODE_MODULES / ".installed-lock.json"
    if not installed.exists() or installed.read_bytes() != NPM_LOCK.read_bytes():
        run("npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund")
        shutil.copyfile(NPM_LOCK, installed)
