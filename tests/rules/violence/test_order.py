from standoff.engine.rules.legality import objection
from standoff.engine.rules.turns import Pass, Settle
from standoff.engine.state.lineup import joined
from standoff.rulebooks.violence.rules.initiative import NewRound, Start
from standoff.rulebooks.violence.rules.shooting import Shoot
from standoff.rulebooks.violence.rules.state import HouseRules
from tests.rules.violence.people import fight_of, goon, no_match, pc
from tests.scripted import play


def test_v1_pcs_roll_singly_and_enemies_by_group_highest_first():
    fight = fight_of(pc(), pc(name="Ben"), goon(), goon(), goon(group="Rifles"))
    played = play(fight, NewRound(), 2, 6, 4, 1)
    assert played.fight.turns.order == (2, 3, 4, 1, 5)
    assert (played.fight.turns.round, played.fight.turns.acted) == (2, ())


def test_v1_grouped_pcs_and_single_enemies():
    house = HouseRules(enemies_singly=True)
    fight = fight_of(pc(group="Us"), pc(group="Us"), goon(), goon(), house=house)
    assert play(fight, NewRound(), 3, 1, 6).fight.turns.order == (4, 1, 2, 3)


def test_v1_the_fallen_do_not_roll():
    fight = fight_of(pc(status="dead"), pc(), goon())
    assert play(fight, NewRound(), 1, 2).fight.turns.order == (3, 2, 1)


def test_v2_pcs_win_ties_and_allies_go_as_they_joined():
    played = play(fight_of(goon(), pc(), pc(name="Ben")), NewRound(), 3, 3, 3)
    assert played.fight.turns.order == (2, 3, 1)
    assert "A tie, settled PCs first: Ada, Ben and Gang." in played.text


def test_v2_roll_off_and_lots_if_that_ties_too():
    fight = fight_of(pc(), goon(), house=HouseRules(roll_off=True))
    assert play(fight, NewRound(), 3, 3, 2, 5).fight.turns.order == (2, 1)
    assert play(fight, NewRound(), 3, 3, 4, 4, 1).fight.turns.order == (1, 2)
    assert play(fight, NewRound(), 3, 3, 4, 4, 2).fight.turns.order == (2, 1)


def test_v3_ambushers_take_a_turn_each_against_surprised_targets():
    setup = fight_of(pc(), goon(), goon()).having(phase="setup", round=0, ambushers="Gang")
    fight = play(setup, Start()).fight
    assert objection(fight, Pass(actor=1))
    shot = play(fight, Shoot(actor=2, target=1), no_match(4))
    fight = play(shot.fight, Pass(actor=3)).fight
    assert fight.current() is None
    fight = play(fight, NewRound(), 1, 6).fight
    assert fight.turns.round == 1
    assert play(fight, Shoot(actor=2, target=1), no_match(3)).dice("V4") == [3]


def test_v2_a_latecomer_pc_wins_a_tie_too():
    fight = joined(play(fight_of(pc(), goon()), NewRound(), 1, 4).fight, pc())
    assert play(fight, Settle(), 4).fight.turns.order == (3, 2, 1)
