"""What must hold in every rule set, whatever is played."""

import re
from collections import Counter
from pathlib import Path

import msgspec
import pytest

import standoff
from standoff.engine.play.timeline import stage
from standoff.engine.saying.reference import ORIGINS
from standoff.engine.state.fight import unsound
from standoff.engine.views.players import player_view
from standoff.library.storage import saves
from standoff.library.store import MemoryStore
from standoff.rulebooks.pigs import GAME as PIGS
from standoff.rulebooks.pigs.rules.dealing import undealt
from tests.random_play import Referee
from tests.soak import many


def reloaded(session):
    store = MemoryStore(saves.to_store("x", saves.save_of(session)))
    return saves.load(store, "x").session().replayed(lambda sides: pytest.fail("a reroll"))


def state(session):
    return session.fight, session.history, session.pending, session.prompt and session.prompt.key


@pytest.mark.parametrize("seed", range(many(5, 50)))
def test_anything_can_be_played_undone_redone_and_saved(rules, seed):
    referee = Referee(rules, seed)
    for _ in range(100):
        before = referee.session
        referee.step(meddling=0.15)
        session = referee.session
        assert not unsound(session.fight)
        assert all(session.fight[bond.who].standing for bond in session.fight.bonds)
        assert not re.search(rb'"(loaded|spare|left)":-', msgspec.json.encode(session.fight))
        assert state(reloaded(session)) == state(session)
        player_view(session)
        follows = before.pending and before.pending.goes_on  # it is undone with the step before
        if session.history.at > before.history.at and not (session.pending or follows):
            undone = session.back_to(before.history.at)
            assert undone.fight == before.fight
            assert list(undone.fight.combatants) == list(before.fight.combatants)
            while undone.history.at < session.history.at:
                undone = undone.redo(referee.throw)
            assert state(undone) == state(session)


@pytest.mark.parametrize("seed", range(many(5, 50)))
def test_nobody_is_skipped_or_acts_twice(rules, seed):
    referee, turns, ended = Referee(rules, seed), Counter(), set()
    for _ in range(200):
        before = referee.fight
        action = referee.step()
        after = referee.fight
        if action == rules.new_round:
            assert {c.id for c in before.fighters()} <= ended
        if after.turns.round != before.turns.round:
            turns, ended = Counter(), set()
        elif action and action.timing != "free":
            assert action.actor not in ended
            turns[action.actor] += action.timing == "turn"
        assert max(turns.values(), default=0) <= 1
        assert len(set(after.turns.acted)) == len(after.turns.acted)
        assert ended <= set(after.turns.acted)
        ended = set(after.turns.acted)


@pytest.mark.parametrize("seed", range(many(5, 30)))
def test_no_die_is_spent_twice(seed):
    """Each die that a step puts forward was whole before it, and is spent after it."""
    referee, checked = Referee(PIGS, seed), 0
    for _ in range(150):
        before = referee.session
        referee.step()
        after = referee.session
        if after.history.at == before.history.at or stage(after.fight) != stage(before.fight):
            continue
        for old in before.fight.combatants.values():
            if undealt(old):
                continue
            put = Counter(
                face
                for event in after.history.to_undo.events
                if event.rule in ("P6", "P7", "P15", "P16") and event.throw
                if event.about[0] == old.id
                for face in event.throw.faces
            )
            had = Counter(die.face for die in old.pool + old.cover_dice if not die.spent)
            new = after.fight[old.id]
            has = Counter(die.face for die in new.pool if not die.spent)
            assert put + has <= had
            checked += put.total()
    assert checked


def test_every_rule_is_in_the_reference_and_cited_by_a_test(rules):
    tests = " ".join(p.read_text() for p in (Path(__file__).parent / rules.key).glob("test_*.py"))
    cited = {word for name in re.findall(r"def test_(\w+)", tests) for word in name.split("_")}
    letter = rules.reference[0].id[0]
    assert [rule.id for rule in rules.reference] == [
        f"{letter}{n + 1}" for n in range(len(rules.reference))
    ]
    assert {rule.id.lower() for rule in rules.reference} <= cited
    assert {origin for rule in rules.reference for origin, _ in rule.parts} <= ORIGINS.keys()


def test_only_its_own_folder_names_a_game(rules):
    root = Path(standoff.__file__).parent
    name = re.compile(rf"rulebooks\.{rules.key}|\"{rules.key}\"|{rules.title}(?!,)")
    outside = [path for path in root.rglob("*.py") if rules.key not in path.parts]
    assert outside
    assert [path.name for path in outside if name.search(path.read_text())] == []


def test_the_sample_is_four_pcs_against_six_and_there_are_ten_templates(rules):
    assert Counter(c.pc for c in rules.sample().combatants.values()) == {True: 4, False: 6}
    assert len({template.name for template in rules.templates()}) == 10
