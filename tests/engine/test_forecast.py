from fractions import Fraction

import msgspec
import pytest
from msgspec.structs import replace

from standoff.analysis.forecast import (
    Results,
    SeededTable,
    forecast,
    interval,
    mean_rounds,
    play_out,
)
from standoff.engine.state.lineup import lineup
from standoff.library.fights.forecasts import Batch, run_batch
from standoff.rulebooks import pigs, revolver, violence
from standoff.rulebooks.revolver.rules.state import Weapon
from standoff.rulebooks.violence.rules.state import HouseRules, Injury
from tests.random_play import fought
from tests.rules.pigs import people as pigs_people
from tests.rules.revolver import people as revolver_people
from tests.rules.violence import people as violence_people

RUNS = range(3000)


def agrees(count, results, exact):
    low, high = interval(count, results.runs)
    return low <= exact <= high


def test_a_seed_repeats_however_the_batches_are_cut(rules):
    fight = rules.sample()

    def batch(seed, first, count):
        request = msgspec.json.encode(Batch(fight, seed, first, count)).decode()
        return msgspec.json.decode(run_batch(request), type=Results)

    assert batch(7, 0, 25) + batch(7, 25, 35) == batch(7, 0, 60) != batch(8, 0, 60)


@pytest.mark.parametrize("seed", range(8))
def test_any_fight_can_be_played_out_from_its_middle(rules, seed):
    referee = fought(rules, seed, 25)
    for _ in range(15):
        referee.step(meddling=0.4)
    before = msgspec.json.encode(fight := referee.fight)
    results = forecast(rules, fight, 1, range(15))
    ends = [play_out(rules, fight, SeededTable(1 << 32 | run)) for run in range(15)]
    assert results.unfinished == sum(not it.decided() for it in ends)
    assert sum(results.ends.values()) == 15 * len(fight.everyone())
    assert msgspec.json.encode(fight) == before


def test_a_revolver_duel_agrees_with_its_exact_solution():
    """Each Check passes on 8 in 20. A d6 kills on 4+, and a second Attack nearly always does."""
    people = revolver_people
    fight = lineup(
        revolver.GAME.fight(), (people.pc(mind=8, grit=1, brawn=0), 1), (people.enemy(), 1)
    )
    results = forecast(revolver.GAME, fight, 1, RUNS)
    # June falls to any hit but a first 1, which only takes her Grit.
    first, two = Fraction(1, 2), Fraction(1, 2) * (1 - Fraction(3, 18))
    exact = (
        Fraction(8, 20) * (first + Fraction(1, 6) * two) + Fraction(12, 20) * Fraction(1, 6) * first
    )
    assert agrees(results.wins["Posse"], results, exact)
    assert results.pc_died == results.wins["Gang"]


def test_a_violence_duel_agrees_with_its_exact_solution():
    """Both are Injured and fire buckshot, so a hit, 4 in 9, is a Down. The PC wins ties."""
    people, hurt = violence_people, (Injury(),)
    shotgun = replace(people.gun("Winchester 1897"), most_shots=1, loaded=999)
    pair = people.pc(guns=(shotgun,), injuries=hurt), people.goon(guns=(shotgun,), injuries=hurt)
    fight = lineup(violence.GAME.fight(), *((who, 1) for who in pair))
    results = forecast(violence.GAME, fight, 1, RUNS)
    hit, first = Fraction(4, 9), Fraction(21, 36)
    ends = 1 - (1 - hit) ** 2
    assert agrees(results.wins["Posse"], results, hit * (first + (1 - first) * (1 - hit)) / ends)
    mean, half = mean_rounds(results.rounds)
    assert abs(mean - 1 / ends) <= half


def test_a_pigs_ending_agrees_with_its_exact_solution():
    """The target has no dice, so one rifle Raise banks 2d10, which reach 17 one time in ten."""
    people = pigs_people
    fight = people.fight_of(people.goon(6, 6, weapon="Sharps"), people.pc())
    results = forecast(pigs.GAME, fight, 1, RUNS)
    assert results.wins == {"Gang": len(RUNS)}
    assert agrees(results.pc_died, results, Fraction(1, 10))


@pytest.mark.parametrize(
    "fight", [violence.GAME.fight(house=HouseRules(roll_off=True)), pigs.GAME.fight()]
)
def test_mirror_image_sides_have_even_chances(fight):
    """Revolver has no such case: its enemies never roll initiative."""
    rules = violence.GAME if isinstance(fight, violence.GAME.fight) else pigs.GAME
    one = rules.templates()[0]
    north, south = replace(one, side="North"), replace(one, side="South")
    fight = lineup(fight, (north, 1), (south, 2), (north, 1))
    results = forecast(rules, fight, 1, RUNS)
    low, high = interval(results.wins["North"], results.wins["North"] + results.wins["South"])
    assert low <= 0.5 <= high


def test_runs_that_do_not_finish_are_counted():
    tough = {"grit": 999, "weapon": Weapon("Peashooter", 4)}
    fight = revolver_people.fight_of(revolver_people.pc(**tough), revolver_people.enemy(**tough))
    results = forecast(revolver.GAME, fight, 1, range(5))
    assert (results.unfinished, results.wins) == (5, {})


def test_wilson_intervals():
    assert interval(500, 1000) == pytest.approx((0.4691, 0.5309), abs=1e-4)
    assert interval(0, 1000) == pytest.approx((0, 0.0038), abs=1e-4)


def test_a_forecast_starts_from_the_fights_own_distances():
    people = revolver_people
    near = people.fight_of(people.pc(Weapon("Sharps", 10, 120)), people.enemy(people.AXE, grit=12))
    wins = [forecast(revolver.GAME, it, 1, range(300)).wins for it in (near, near.apart(1, 2, 120))]
    assert wins[0]["Posse"] < wins[1]["Posse"]


def test_the_order_of_adding_does_not_matter(rules):
    goon = rules.templates()[0]
    weak, strong = (goon, 3), (rules.templates()[-1], 1)
    posse = replace(goon, name="PC", role="pc", side="Posse"), 4
    one, other = (
        forecast(rules, lineup(rules.fight(), posse, *enemies), 1, range(600))
        for enemies in ((weak, strong), (strong, weak))
    )
    assert abs(one.wins["Posse"] - other.wins["Posse"]) < 50
    unhurt = [one.ends[f"{who} unhurt"] for who in (1, 2, 3, 4)]
    assert max(unhurt) - min(unhurt) < 70
