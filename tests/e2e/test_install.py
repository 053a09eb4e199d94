"""`pip install` outside the checkout gives a `standoff` command whose site plays, and the API."""

import os
import re
import shutil
import subprocess
import sys
import venv
from urllib.request import urlopen

import pytest

from standoff.site.build.tools import ROOT
from standoff.site.hashing import files_in
from tests.browsers.profiles import TAP_CLOCK
from tests.browsers.shell import Server, wait_offline_ready, wait_ready
from tests.browsers.table import Seat, take_seat
from tests.wheels import from_the_manual

UNTRACKED = shutil.ignore_patterns(".git", ".venv", "node_modules", "__pycache__", ".*_cache")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr


def built_wheel(folder):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    [wheel] = folder.glob("*.whl")
    return wheel


def git_url(folder):
    """A repository of the checkout as it stands, committed or not."""
    repository = folder / "repository"
    shutil.copytree(
        ROOT,
        repository,
        ignore=lambda at, names: (
            {"build", "dist", *UNTRACKED(at, names)} if at == str(ROOT) else ()
        ),
    )
    git = ("git", "-C", repository, "-c", "user.name=test", "-c", "user.email=test@localhost")
    run(*git, "init")
    run(*git, "add", ".")
    run(*git, "commit", "--no-gpg-sign", "--no-verify", "--message=Snapshot")
    return f"git+{repository.as_uri()}"


@pytest.fixture(scope="module", params=[built_wheel, pytest.param(git_url, marks=pytest.mark.soak)])
def standoff(request, tmp_path_factory):
    """Starts the installed command, away from the checkout and with no Node on PATH."""
    folder = tmp_path_factory.mktemp("install")
    venv.create(folder / "venv", symlinks=True)
    scripts = folder / "venv" / "bin"
    pip = (sys.executable, "-m", "pip", "--python", scripts / "python")
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PYTHONPATH", raising=False)
        run(*pip, "install", request.param(folder), cwd=folder)

    def start(*args):
        command = [scripts / "standoff", *args]
        env = {"PATH": str(scripts)}
        return subprocess.Popen(command, cwd=folder, env=env, stdout=subprocess.PIPE, text=True)

    start.python = scripts / "python"
    return start


def play_sample_fight(browser, url):
    with browser.new_context() as context:
        context.add_init_script(TAP_CLOCK)
        page = context.new_page()
        response = page.goto(url)
        assert "default-src 'self'" in response.headers["content-security-policy"]
        wait_ready(page)
        page.get_by_role("button", name="Sample fight: A Life of Violence").click()
        Seat(page).play_until(".aftermath-phase")
        wait_offline_ready(page)


def test_it_serves_a_site_that_plays_and_exports_the_same(standoff, browser, tmp_path):
    with standoff("export", tmp_path / "public") as exporting:
        assert exporting.wait() == 0
    with standoff("serve", "--port", "0") as serving:
        try:
            url = re.search(r"http://\S+", serving.stdout.readline())[0]
            play_sample_fight(browser, url)
            exported = files_in(tmp_path / "public")
            assert {"index.html", "sw.js"} <= exported.keys()
            for name in re.findall(r'"url": "([^"]+)"', exported["sw.js"].read_text()):
                with urlopen(url + name) as served:
                    assert served.read() == exported.pop(name).read_bytes()
            assert exported.keys() <= {"sw.js", "netlify.toml", "_headers"}
        finally:
            serving.terminate()


def test_it_runs_the_manuals_examples(standoff, tmp_path):
    doctest = ("-m", "doctest", "-o", "ELLIPSIS", ROOT / "docs/python.md")
    run(standoff.python, *doctest, cwd=tmp_path, env={})


@pytest.mark.parametrize("standoff", [built_wheel], indirect=True)
def test_the_manuals_game_is_built_and_played_as_written(standoff, browser, tmp_path):
    (tmp_path / "pyproject.toml").write_text(from_the_manual("toml"))
    (tmp_path / "noon.py").write_text(from_the_manual("python"))
    # This environment was made without a pip of its own.
    pip = f'pip() {{ "{sys.executable}" -m pip --python "{standoff.python}" "$@"; }}\n'
    path = f"{standoff.python.parent}:{os.environ['PATH']}"
    env = {**os.environ, "PATH": path, "PYTHONPATH": ""}
    run("sh", "-ec", pip + from_the_manual("sh"), cwd=tmp_path, env=env)
    server = Server(tmp_path / "site")
    with browser.new_context() as context:
        context.add_init_script(TAP_CLOCK)
        seat = take_seat(context, server.url).tap("Sample fight: High Noon")
        seat.sees("Round 1")
        seat.play_until(".aftermath-phase")
    server.stop()
