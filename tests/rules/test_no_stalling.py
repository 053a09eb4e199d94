"""Nobody whom the app plays passes for ever, or moves to and fro for ever."""

from collections import Counter

from msgspec.structs import replace

from standoff.analysis.forecast import MOST_ROUNDS
from standoff.engine.rules.turns import Pass
from standoff.engine.state.ground import set_in
from standoff.engine.state.lineup import lineup
from standoff.packs.layouts import LAYOUTS
from standoff.rulebooks import revolver, violence
from standoff.rulebooks.violence.rules.morale import Fold
from tests.rules.random_scenes import gunless, played, random_play

FIGHTS = 200
MOST_ACTIONS = 12
"""In one turn."""
LONGEST_LULL = 3
"""Rounds running in which everyone passes."""
WATER_TOWER, MAIN_STREET = 3, 4


def test_every_turn_ends_and_nearly_every_fight(rules):
    unfinished = 0
    for seed in range(FIGHTS):
        actions, last_busy = Counter(), 0
        for fight, me, wanted in random_play(rules, seed):
            actions[fight.turns.round, me.id] += 1
            assert actions[fight.turns.round, me.id] <= MOST_ACTIONS, seed
            if not isinstance(wanted.action, Pass):
                last_busy = fight.turns.round
            assert fight.turns.round - last_busy <= LONGEST_LULL, seed
        if fight.turns.round == MOST_ROUNDS:
            unfinished += 1
    assert unfinished <= FIGHTS // 100


def brawlers(rules, *places):
    brawler = gunless(rules.templates()[0])
    people = [(replace(brawler, side=f"Side {place}", place=place), 1) for place in places]
    return lineup(set_in(rules.fight(), LAYOUTS["Street"]), *people)


def test_in_violence_the_gunless_flee_when_the_water_tower_is_between_them():
    rules = violence.GAME
    ((_, me, wanted),) = played(rules, brawlers(rules, WATER_TOWER, MAIN_STREET), seed=1)
    assert wanted.action == Fold(actor=me.id, rout="fled")


def test_in_revolver_the_gunless_cross_to_the_water_tower_or_from_it():
    rules = revolver.GAME
    *_, (fight, _, _) = played(rules, brawlers(rules, WATER_TOWER, MAIN_STREET), seed=1)
    assert fight[1].place == fight[2].place
