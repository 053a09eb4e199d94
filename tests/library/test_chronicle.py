"""Histories and recaps tell every PC's fall, and nothing that the log does not support."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from standoff.engine.play.events import Event
from standoff.engine.play.history import History
from standoff.engine.play.session import Session
from standoff.engine.saying.outcomes import Outcome
from standoff.engine.views.chronicle import Chronicle
from standoff.library.fights.recap import recap
from standoff.library.sharing.files import from_file
from standoff.rulebooks import revolver, violence
from standoff.rulebooks.revolver.rules.aftermath import Rest
from standoff.rulebooks.revolver.rules.attack import Attack
from standoff.rulebooks.violence.rules.skills import Move
from tests.rules.revolver.people import enemy, fight_of, pc
from tests.rules.violence.people import COLT, no_match
from tests.rules.violence.test_suppression import under_fire
from tests.scripted import thrower

FORMAT_1 = from_file((Path(__file__).parents[1] / "frozen/v1/backup.json").read_bytes()).fights
OF_FORMAT_1 = {save.session().game.key: save for save in FORMAT_1.values()}


def story(session):
    return " ".join(it for part in recap(session, secrets=True).paragraphs for it in part)


def wounders(session, secrets=False):
    return {it.by for it in Chronicle(session, secrets=secrets).wounds}


def begun(*people):
    return Session(revolver.GAME, fight_of(*people))


def with_blows(session, *blows):
    """One step, with each blow as (end, whom, by)."""
    fight, events = session.fight, []
    for end, whom, by in blows:
        outcome = Outcome(end, whom, "{}", by)
        events.append(Event(public=True, about=(whom,), words=(whom,), outcome=outcome))
        fight = fight if end == "hurt" else fight.change(whom, status="dead")
    return session.edit("Blows", fight, None, tuple(events))


def with_events(session, change):
    history = History()
    for at in range(session.history.at):
        step = session.history[at]
        history = history.added(replace(step, events=tuple(map(change, step.events))))
    return replace(session, history=history)


def critical_damage(**of_the_enemy):
    session = begun(pc(grit=1), enemy(**of_the_enemy), pc(name="Amos"))
    session = session.act(Attack(actor=2, target=1), thrower(4, 20, 2, 1, 3))
    assert (session.fight[1].status, len(session.fight[1].injuries)) == ("critical", 1)
    return session


def test_r16_a_grisly_injury_is_the_attackers():
    events = critical_damage().history.to_undo.events
    assert {it.outcome.by for it in events if it.outcome} == {2}


def test_so_is_one_in_a_log_that_did_not_say():
    def as_released(event):
        return replace(event, outcome=replace(event.outcome, by=0)) if grisly(event) else event

    def grisly(event):
        return event.outcome and event.rule == "R16"

    assert wounders(with_events(critical_damage(), as_released)) == {2}


def test_a_wound_of_nobodys_is_not_put_down_to_an_earlier_attacker():
    session = with_blows(with_blows(begun(pc(), enemy()), ("hurt", 1, 2)), ("hurt", 1, 0))
    assert wounders(session) == {2, 0}


def test_an_attacker_who_was_unseen_is_not_named_once_they_are_seen():
    session = critical_damage(hidden=True)
    session = session.edit("Seen", session.fight.change(2, hidden=False), None)
    assert (wounders(session), wounders(session, secrets=True)) == ({0}, {2})
    assert [it.by for it in Chronicle(session, secrets=False).falls] == [0]


def test_v16_each_injury_in_crossfire_is_its_own_shooters():
    throw = thrower(2, 2, *no_match(4), *no_match(5))
    session = Session(violence.GAME, under_fire(COLT, COLT)).act(Move(actor=3), throw)
    assert wounders(session, secrets=True) == {1, 2}


def test_every_pc_is_named_however_many_fall():
    names = [f"Kid {letter}" for letter in "ABCDEFGHIJ"]
    session = begun(*(pc(name=name) for name in names), *[enemy()] * 6)
    session = with_blows(session, *(("dead", who, max(who + 6, 11)) for who in range(1, 11)))
    (_, falls, *_) = recap(session, secrets=True).paragraphs
    assert [name for name in names if name not in " ".join(falls)] == []


def test_first_blood_is_the_first_blow_of_its_step():
    session = with_blows(begun(pc(), enemy(), enemy()), ("dead", 2, 1), ("hurt", 1, 3))
    assert "First blood went to June," in story(session)


def test_someone_who_gave_up_and_was_then_shot_down_fell():
    session = with_blows(begun(pc(), enemy()), ("routed", 1, 0), ("dead", 1, 2))
    assert "June fell to Rustler" in story(session)


def test_no_tide_turns_if_a_victor_left_at_a_time_that_the_log_does_not_give():
    session = with_blows(begun(pc(), pc(name="Amos"), enemy()), ("dead", 3, 1))
    assert "The tide turned" in story(session)
    assert "tide" not in story(session.edit("Fled", session.fight.change(2, status="fled"), None))


def test_a_pc_who_dies_in_the_aftermath_fell_and_the_victors_did_lose_someone():
    session = with_blows(begun(pc(), pc(name="Amos"), enemy()), ("dead", 3, 1)).end(None)
    told = story(with_blows(session, ("dead", 2, 0)))
    assert "Amos fell after the shooting." in told
    assert ("First blood" in told, "tide" in told) == (True, False)


def test_a_pc_who_came_in_down_did_not_fall():
    session = with_blows(begun(pc(), pc(name="Amos", status="tended"), enemy()), ("dead", 3, 1))
    assert [it.whom for it in Chronicle(session, secrets=True).falls] == [3]


def won(session):
    """The last of the enemies falls to the first PC, in a log that now has outcomes."""
    foes = [c.id for c in session.fight.standing() if not c.pc]
    return with_blows(session.leave(), *(("dead", who, 1) for who in foes)).end(None)


@pytest.mark.parametrize("undo", [True, False])
@pytest.mark.parametrize(
    ("game", "name"),
    [("pigs", "Padre Simón"), ("revolver", "Eli Stroud"), ("violence", "Doc Marrow")],
)
def test_a_fall_in_format_1_is_told_without_who_or_when(game, name, undo):
    save = OF_FORMAT_1[game] if undo else OF_FORMAT_1[game].without_undo()
    session = replace(save.session(), pending=None)
    session = with_blows(session, *(("hurt", c.id, 1) for c in session.fight.standing()[-1:]))
    told = story(session.end(None))
    assert f"{name} fell." in told
    assert "First blood" not in told


def test_a_pc_who_fell_in_format_1_and_has_rested_still_fell():
    session = won(OF_FORMAT_1["revolver"].without_undo().session()).act(Rest(), None)
    assert all(c.standing for c in session.fight.combatants.values() if c.pc)
    assert "Eli Stroud fell." in story(session)
    assert "tide" not in story(session)


def test_early_steps_of_format_1_rule_out_first_blood_and_a_tide():
    def only_text(event):
        return Event("Rustler 1 dies.", public=True, about=event.about)

    early = with_blows(begun(pc(), enemy(), enemy()), ("dead", 2, 1))
    assert ("First blood" in story(won(early)), "tide" in story(won(early))) == (True, True)
    told = story(won(with_events(early, only_text)))
    assert ("First blood" in told, "tide" in told) == (False, False)
