"""A change of scene parts nobody who is in contact."""

import pytest
from msgspec.structs import replace

from standoff.engine.state.fight import unsound
from standoff.engine.state.ground import set_in
from standoff.engine.state.scene import Scene
from standoff.packs.layouts import LAYOUTS
from standoff.rulebooks.revolver.rules.state import CLOSE, DISTANCE, FAR, GRAPPLES
from standoff.rulebooks.violence.rules.state import MELEE, PINS, RANGE
from tests.rules.test_scene import ROOF, SCENE, combat, firefight, gunfight, staged
from tests.rules.violence.people import fight_of, goon, pc

WITHOUT_THE_ROOF = replace(SCENE, places=tuple(it for it in SCENE.places if it.id != ROOF))


@pytest.mark.parametrize(
    "fight",
    [
        gunfight(ROOF, ROOF).bind(MELEE, 1, 2),
        gunfight(ROOF, ROOF).bind(PINS, 2, 1),
        firefight(ROOF, ROOF).bind(MELEE, 1, 2),
        combat(ROOF, ROOF).bind(GRAPPLES, 1, 2),
        combat(ROOF, ROOF).apart(1, 2, CLOSE),
    ],
)
def test_s1_those_in_contact_stay_in_one_place(fight):
    placeless = set_in(fight, Scene())
    for after in (
        set_in(fight, WITHOUT_THE_ROOF),
        set_in(fight, LAYOUTS["Street"], afresh=True),
        set_in(placeless, SCENE, afresh=True),
    ):
        assert (after[1].place, after[1].has_cover) == (after[2].place, after[2].has_cover)
        assert (after.bonds, unsound(after)) == (fight.bonds, "")


def test_s1_two_melees_that_are_joined_stay_one():
    fight = staged(fight_of(pc(), goon(), pc(), goon(side="Army")), *[ROOF] * 4)
    fight = fight.bind(MELEE, 1, 2).bind(MELEE, 4, 3).bind(PINS, 3, 2)
    assert len({c.place for c in set_in(fight, WITHOUT_THE_ROOF).standing()}) == 1


@pytest.mark.parametrize(("make", "kind", "value"), [(gunfight, RANGE, 2), (combat, DISTANCE, FAR)])
def test_s2_a_remembered_range_ties_nobody_and_gives_way_to_places(make, kind, value):
    after = set_in(set_in(make(), Scene()).bind(kind, 1, 2, value), SCENE, afresh=True)
    assert after[1].place != after[2].place
    assert not after.bonds
