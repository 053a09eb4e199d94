"""Whose side a newcomer takes."""

import pytest
from msgspec.structs import replace

from standoff.engine.play.session import Session
from standoff.engine.state.lineup import lineup
from tests import campaign
from tests.desk import Desk, LimitedStore


@pytest.mark.parametrize(
    ("name", "side"), [("Deputy", "Posse"), ("", "Posse"), ("", "Army"), ("Deputy", "Enemies")]
)
def test_an_enemy_never_joins_an_ally(rules, name, side):
    template = rules.templates()[0]
    hero = rules.combatant(name="Ada", role="pc", side="Posse")
    ally = replace(template, name=name or template.name, side=side)
    allies = () if side == "Posse" else ((side, "Posse"),)
    fight = lineup(rules.fight(allies=allies), (hero, 1), (ally, 1))
    desk = Desk(LimitedStore(campaign.live(Session(rules, fight))))
    more = f"One more {template.name}"
    fight = desk.tap("Add combatants", more, more).fight
    assert [foe.id for foe in fight.foes(fight[1])] == [3, 4]
    assert fight[3].side == fight[4].side
