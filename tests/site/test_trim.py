import ast

import pytest

from standoff.site.bytecode import imports_in
from standoff.site.errors import SiteError
from standoff.site.trim import modules_to_ship


def shipped(app, **library):
    def imports(source):
        return list(imports_in(ast.parse(source), ""))

    modules = {name.replace("__", "."): imports(source) for name, source in library.items()}
    return modules_to_ship({"main": imports(app)}, modules, built_in=["sys"])


def test_imports_are_followed_into_functions_and_up_to_packages():
    assert shipped(
        "import sys\ndef later():\n from xml import sax",
        xml="",
        xml__sax="def parse():\n import urllib.parse",
        xml__dom="",
        urllib="",
        urllib__parse="",
        wave="",
    ) == {"xml", "xml.sax", "urllib", "urllib.parse"}


def test_what_never_runs_in_the_browser_is_left_out():
    heapq = "def test():\n import doctest\nif __name__ == '__main__':\n import wave"
    app = "import heapq\nif TYPE_CHECKING:\n import _typeshed"
    assert shipped(app, heapq=heapq, doctest="", wave="") == {"heapq"}


def test_a_side_road_ships_when_it_is_needed_outright():
    assert shipped("def debug():\n import pdb", pdb="") == {"pdb"}
    assert shipped("import cli", cli="import argparse", argparse="") == {"cli", "argparse"}


def test_an_import_that_the_browser_lacks_fails_the_build():
    with pytest.raises(SiteError, match="main imports numpy"):
        shipped("def later():\n import numpy")


def test_relative_imports_are_resolved():
    found = imports_in(ast.parse("from ..engine import dice"), "standoff.rulebooks")
    assert list(found) == [("standoff.engine", "dice", True)]
