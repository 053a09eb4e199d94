"""`standoff.testing.check` passes sound games, and catches each kind of fault."""

import pytest

from standoff.testing import check
from tests.soak import many
from tests.wheels import NOON, noon


def test_ours_pass(rules):
    check(rules, fights=many(2, 12))


def test_the_manuals_passes():
    check(noon())
    assert len(NOON.splitlines()) < 55


HEAD = "        me, foe = fight[self.actor], fight[self.target]\n"
FAULTS = {
    "goes on for": ("AtLeast(4,", "AtLeast(40,"),
    "aim leaks in the log": (HEAD, HEAD + '        table.tell("", "Aim {}.", foe.aim)\n'),
    "aim leaks in the log ": ('["wounds"]', '["wounds"], open_rolls=["N1"]'),
    "save does not open": ("wounds=1", "wounds=-1"),
    "do not sum to 1": (
        HEAD,
        HEAD + "        while table.roll(Roll(SHOT, me, (6,), AtLeast(6))):\n            pass\n",
    ),
    "ends differently": ("wounds=1", "wounds=__import__('random').randint(1, 9999)"),
}


@pytest.mark.parametrize("complaint", FAULTS)
def test_it_catches(complaint):
    with pytest.raises(AssertionError, match=complaint.strip()):
        check(noon(NOON.replace(*FAULTS[complaint])))
