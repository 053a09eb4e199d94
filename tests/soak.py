"""`make soak` plays many more seeds, and adds the tests that are marked `soak`."""

import os

SOAKING = os.environ.get("SOAK") == "1"


def many(usually, soaking):
    return soaking if SOAKING else usually
