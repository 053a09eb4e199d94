"""`make soak` plays many more seeds, and adds the tests that are marked `soak`."""

import os

import pytest

from tests.games import THREE

SOAKING = os.environ.get("SOAK") == "1"


def many(usually, soaking):
    return soaking if SOAKING else usually


def in_each_game(usually):
    """For a slow test of what the games share: the others are left to the soak."""
    cases = [
        pytest.param(game, id=key, marks=() if key in usually else pytest.mark.soak)
        for key, game in THREE.items()
    ]
    return pytest.mark.parametrize("rules", cases)
