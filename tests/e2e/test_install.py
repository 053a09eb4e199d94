"""`pip install` outside the checkout gives a `standoff` command whose site plays."""

import re
import shutil
import subprocess
import sys
import venv

import pytest
from playwright.sync_api import expect

from standoff.site.build.tools import ROOT
from tests.e2e.shell import Server, wait_offline_ready, wait_ready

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


@pytest.fixture(scope="module", params=[built_wheel, git_url])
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

    return start


def play_sample_fight(browser, url):
    with browser.new_context() as context:
        page = context.new_page()
        response = page.goto(url)
        assert "default-src 'self'" in response.headers["content-security-policy"]
        wait_ready(page)
        page.get_by_role("button", name="Sample fight: A Life of Violence").click()
        expect(page.get_by_role("log")).to_be_attached()
        wait_offline_ready(page)


def test_serve(standoff, browser):
    with standoff("serve", "--port", "0") as serving:
        try:
            play_sample_fight(browser, re.search(r"http://\S+", serving.stdout.readline())[0])
        finally:
            serving.terminate()


def test_export(standoff, browser, tmp_path):
    with standoff("export", tmp_path / "public") as exporting:
        assert exporting.wait() == 0
    server = Server(tmp_path / "public")
    try:
        play_sample_fight(browser, server.url)
    finally:
        server.stop()
