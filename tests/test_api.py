"""The public Python API, and the examples that the docs give of it."""

import doctest
from fractions import Fraction
from pathlib import Path

import pytest

import standoff
from tests.desk import Desk

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "docs/house-rules.md"])
def test_the_examples_run(page):
    text = (ROOT / page).read_text(encoding="utf-8").replace("\n```", "\n\n```")
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (result.failed, bool(result.attempted)) == (0, True)


def played(game, seed):
    match, said = standoff.sample(game, seed=seed), []
    while not match.over:
        move, moves = match.suggest(), match.moves()
        assert move in moves
        assert len({str(it) for it in moves}) == len(moves)
        for odds in match.odds(move).values():
            assert sum(odds.values()) == 1
            assert all(isinstance(it, Fraction) for it in odds.values())
        match.play(move)
        said.append(str(move))
    return match, said


def test_a_sample_plays_to_its_end_and_a_seed_repeats(rules):
    match, said = played(rules.key, 1)
    assert played(rules.key, 1)[1] == said
    assert (said[0], match.moves()) == ("The fight begins", [])
    with pytest.raises(standoff.Illegal, match="over"):
        match.suggest()


def test_a_refused_move_changes_nothing():
    match, other = standoff.sample("violence", seed=1), standoff.sample("violence", seed=1)
    match.play(start := match.suggest())
    before = [str(move) for move in match.moves()]
    for bad in (start, other.suggest(), "shoot", None):
        with pytest.raises(standoff.Illegal):
            match.play(bad)
    assert [str(move) for move in match.moves()] == before


def test_a_link_opens_in_the_app_and_in_python(rules, tmp_path):
    match = standoff.sample(rules.key, seed=2)
    for _ in range(2):
        match.play(match.suggest())
    link = match.link()
    desk = Desk(route=link[link.index("#") :]).tap("Add it", rules.sample().name)
    (file := tmp_path / "backup.json").write_text(desk.send("backup", "copy").host.clipboard)
    for source in (link, file, str(file)):
        assert str(standoff.load(source).moves()) == str(match.moves())


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda: standoff.sample("chess"), "no game 'chess'. There are: violence"),
        (lambda: standoff.sample("pigs", roll_off=True), "house: there is no key “roll_off”"),
        (lambda: standoff.new("violence", roll_off="yes"), "must be true or false"),
        (lambda: standoff.load("no such file"), "neither a link nor a file"),
        (lambda: standoff.load("#s2/AAAA"), "damaged|cut off"),
        (lambda: standoff.new("pigs").add("Luz", acuity=99), "from 1 to 20"),
        (lambda: standoff.new("pigs").add("Luz", brawn=9), "no stat “brawn”"),
        (lambda: standoff.new("pigs").add("Luz", weapons=["Laser"]), "no weapon “Laser”"),
        (lambda: standoff.new("pigs").add("Luz", template="Dragon"), "no template"),
        (
            lambda: standoff.new("pigs").add("Luz", traits=[{"die": 2}]),
            "no key “die”. Did you mean “dice”",
        ),
        (lambda: standoff.new("pigs").add(""), "name: it cannot be empty"),
        (lambda: standoff.new("pigs").add("Luz", count=201), "from 1 to 200"),
        (lambda: standoff.sample("pigs").forecast(runs=0), "runs must be"),
    ],
)
def test_bad_input_is_refused_with_its_cause(make, why):
    with pytest.raises(standoff.Illegal, match=why):
        make()


def test_a_script_can_see_who_is_where_who_moves_and_who_has_won(rules):
    match = standoff.encounter(rules.key, standoff.encounters(rules.key)[0], seed=1)
    assert (match.round, match.winners, match.suggest().actor) == (0, [], None)
    assert len([it for it in match.people if it.pc and it.place and it.status == "standing"]) == 4
    reasons = set()
    while not match.over:
        move = match.suggest()
        assert move.actor in {None, *(it.name for it in match.people)}
        reasons.add((move.actor is not None, bool(move.why)))
        match.play(move)
    assert (True, True) in reasons
    assert (False, True) not in reasons
    assert set(match.winners) >= {
        it.side for it in match.people if it.pc and it.status == "standing"
    }
    assert match.winners


def test_a_copy_plays_on_apart_and_undo_takes_back_one_move_at_a_time(rules):
    match, states = standoff.sample(rules.key, seed=3), []
    for _ in range(8):
        if not match.over:
            states.append((match.people, list(map(str, match.moves()))))
            copy = match.copy(seed=1)
            with pytest.raises(standoff.Illegal, match="another match"):
                copy.play(match.suggest())
            copy.play(copy.suggest())
            assert (match.people, list(map(str, match.moves()))) == states[-1]
            match.play(match.suggest())
    while states:
        match.undo()
        assert (match.people, list(map(str, match.moves()))) == states.pop()
    with pytest.raises(standoff.Illegal, match="nothing to undo"):
        match.undo()


def test_an_unknown_encounter_is_refused_with_those_that_there_are():
    with pytest.raises(standoff.Illegal, match=standoff.encounters("pigs")[0]):
        standoff.encounter("pigs", "Noon")
