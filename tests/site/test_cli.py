import shutil
import socket

import pytest

from standoff.site import cli
from standoff.site.build.tools import ROOT
from standoff.site.hashing import files_in


@pytest.fixture
def standoff(small_site, monkeypatch):
    shutil.copy(ROOT / "netlify.toml", small_site.parent)
    monkeypatch.setattr(cli, "PACKAGED", small_site.parent)

    def run(*args):
        monkeypatch.setattr("sys.argv", ["standoff", *map(str, args)])
        cli.main()

    return run


def test_export_fills_a_new_or_empty_folder(standoff, small_site, tmp_path):
    (tmp_path / "empty").mkdir()
    for folder in (tmp_path / "empty", tmp_path / "new" / "nested"):
        standoff("export", folder)
        assert files_in(folder).keys() == files_in(small_site).keys()


@pytest.mark.parametrize(
    ("target", "cause"),
    [("mine", "is not empty"), ("mine/notes", "is a file"), ("mine/notes/site", "Cannot write")],
)
def test_export_leaves_other_files_alone(standoff, tmp_path, target, cause):
    notes = tmp_path / "mine" / "notes"
    notes.parent.mkdir()
    notes.write_text("Ada owes Ben")
    with pytest.raises(SystemExit, match=cause):
        standoff("export", tmp_path / target)
    assert list(notes.parent.iterdir()) == [notes]
    assert notes.read_text() == "Ada owes Ben"


def test_serve_says_when_its_port_is_taken(standoff):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(SystemExit, match=f"port {port}: it is in use"):
            standoff("serve", "--port", port)


@pytest.mark.parametrize("port", ["http", "65536", "-1"])
def test_serve_refuses_what_is_not_a_port(standoff, capsys, port):
    with pytest.raises(SystemExit):
        standoff("serve", f"--port={port}")
    assert "not a number from 0 to 65535" in capsys.readouterr().err


def test_a_copy_with_no_site_says_what_to_do(standoff, small_site):
    shutil.rmtree(small_site.parent)
    with pytest.raises(SystemExit, match="make run"):
        standoff("serve")
