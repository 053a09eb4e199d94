import pytest
from msgspec.structs import replace

from standoff.engine.play.history import CHUNK
from standoff.engine.play.questions import Answer
from standoff.engine.play.session import Session
from standoff.engine.rules.turns import Pass
from standoff.engine.state.combatant import Tag
from standoff.engine.state.data import Refusal
from standoff.engine.state.lineup import joined, removed
from standoff.rulebooks.violence import GAME
from standoff.rulebooks.violence.rules.initiative import NewRound
from standoff.rulebooks.violence.rules.shooting import Shoot
from standoff.rulebooks.violence.rules.state import Aim
from tests.rules.violence.people import fight_of, goon, match, no_match, pc
from tests.scripted import play, thrower

SHOT = Shoot(actor=1, target=2)
NO_DICE = thrower()


def wounded():
    """The app has rolled a hit and a Down, and waits for the PC's real wound roll."""
    session = Session(GAME, fight_of(goon(), pc(real_dice=True), pc()))
    return session.act(SHOT, thrower(*match(3), *match(4)))


def answered(session, **given):
    return session.answer(Answer(session.prompt.key, **given), NO_DICE)


def test_real_dice_take_a_result_or_faces_or_the_apps_roll():
    session = Session(GAME, fight_of(pc(real_dice=True), goon())).act(SHOT, NO_DICE)
    session = answered(answered(session, result="Match"), faces=(1, 2, 3, 4))
    assert len(session.fight[2].injuries) == 1
    asked = wounded()
    assert asked.answer(Answer(asked.prompt.key), thrower(*match(5))).fight[2].status == "stable"


@pytest.mark.parametrize("given", [{"faces": (1, 2)}, {"faces": (7,) * 5}, {"result": "Six alike"}])
def test_an_impossible_answer_is_asked_again(given):
    assert answered(wounded(), **given).prompt.key == wounded().prompt.key


def test_leaving_a_prompt_gives_no_reroll():
    left = wounded().back(NO_DICE)
    assert (left.prompt, left.fight) == (None, wounded().fight)
    assert left.redo(NO_DICE).prompt.events == wounded().prompt.events
    assert left.act(SHOT, NO_DICE).prompt.events == wounded().prompt.events


def test_back_keeps_the_dice_that_the_app_rolled_after_the_answer():
    session = Session(GAME, fight_of(pc(real_dice=True), goon())).act(SHOT, NO_DICE)
    rolled = session.answer(Answer(session.prompt.key), thrower(2, 2, 5))
    again = answered(rolled.back(NO_DICE))
    assert again.prompt.events[1].throw.faces == (2, 2, 5)


def test_an_edit_that_changes_the_question_drops_the_answers_from_there():
    session = Session(GAME, fight_of(pc(real_dice=True), goon())).act(SHOT, NO_DICE)
    session = answered(session, result="Match")
    armored = session.edit("Armor", session.fight.change(2, armor=2), NO_DICE)
    assert (len(armored.pending.answers), armored.prompt.question.sides) == (1, (6, 6))
    trained = session.edit(
        "Trained", session.fight.put(replace(pc(trained=True, real_dice=True), id=1)), NO_DICE
    )
    assert (trained.pending.answers, trained.prompt.question.rule) == ((), "V4")
    assert armored.undo(NO_DICE).prompt.question.sides == (6,) * 4


def test_removing_the_target_drops_the_prompt():
    session = wounded()
    assert session.edit("Gone", removed(session.fight, 2), NO_DICE).pending is None


def test_the_referee_can_call_every_roll():
    session = Session(GAME, fight_of(pc(), goon())).act(SHOT, NO_DICE, called=True)
    session = answered(answered(session, result="Match"), result="Match")
    assert session.fight[2].status == "dead"
    assert session.history.to_undo.events[0].text == "The referee calls the dice."


def test_redo_brings_back_the_same_dice():
    done = Session(GAME, fight_of(pc(), goon())).act(SHOT, thrower(*match(3), *no_match(4)))
    undone = done.undo(NO_DICE)
    assert undone.redo_label == "Ada shoots at Bandit"
    assert undone.redo(NO_DICE) == done


def test_history_crosses_chunks_and_trimming_keeps_the_log():
    session = Session(GAME, fight_of(pc(), goon()))
    for number in range(1, 3 * CHUNK):
        session = session.edit(f"Step {number}", replace(session.fight, name=str(number)), NO_DICE)
    earlier = session.back_to(CHUNK)
    assert (earlier.fight.name, earlier.redo_label) == (str(CHUNK), f"Step {CHUNK + 1}")
    assert earlier.edit("Other", session.fight, NO_DICE).history.length == CHUNK + 1
    trimmed = replace(session, history=session.history.trimmed(3))
    assert trimmed.back_to(3 * CHUNK - 4).fight.name == str(3 * CHUNK - 4)
    assert [it.label for _, it in trimmed.history.latest()] == [
        it.label for _, it in session.history.latest()
    ]


@pytest.mark.parametrize("how", ["removed", "downed"])
@pytest.mark.parametrize("who", [1, 3, 5], ids=["first", "current", "last"])
def test_losing_someone_mid_round_skips_and_repeats_nobody(rules, how, who):
    session = Session(rules, rules.sample()).act(rules.start, lambda sides: 3)
    order, turns = session.fight.turns.order, []
    gone = order[who - 1 if who < 5 else -1]
    while me := session.fight.current():
        if (
            len(turns) == 2
            and session.fight.combatants.get(gone, me).standing
            and gone in session.fight.turns.order
        ):
            fight = (
                removed(session.fight, gone)
                if how == "removed"
                else session.fight.change(gone, status="dead")
            )
            session = session.edit(how, fight, lambda sides: 1)
            continue
        turns.append(me.id)
        session = session.act(Pass(actor=me.id), NO_DICE)
    assert turns == [one for at, one in enumerate(order) if one != gone or at < 2]


@pytest.mark.parametrize("passed", [0, 4, 9])
def test_adding_someone_mid_round_rerolls_and_moves_nobody_else(rules, passed):
    session = Session(rules, rules.sample()).act(rules.start, lambda sides: 3)
    for _ in range(passed):
        session = session.act(Pass(actor=session.fight.current().id), NO_DICE)
    before = session.fight
    after = session.edit("Added", joined(before, rules.templates()[1]), lambda sides: sides).fight
    assert {who: after[who] for who in before.combatants} == before.combatants
    assert (tuple(who for who in after.turns.order if who != 11), after.turns.acted) == (
        before.turns.order,
        before.turns.acted,
    )
    assert 11 in after.turns.order


def names(fight):
    return [c.name for c in fight.combatants.values()]


def test_no_label_repeats_or_changes():
    fight = joined(joined(fight_of(pc()), goon(), 3), goon(name="Boss"))
    assert names(fight) == ["Ada", "Bandit 1", "Bandit 2", "Bandit 3", "Boss"]
    fight = joined(joined(removed(removed(fight, 3), 4), goon()), goon(name="boss"))
    assert names(fight) == ["Ada", "Bandit 1", "Boss", "Bandit 4", "boss 2"]
    assert names(joined(fight, goon(name="Bandit 2")))[-1] == "Bandit 5"


def test_limits_on_combatants_and_dice():
    with pytest.raises(Refusal, match="at most 200 combatants"):
        joined(joined(fight_of(), goon(), 200), goon())
    with pytest.raises(Refusal, match="101 dice; a roll has at most 100"):
        play(fight_of(pc(), goon()), replace(SHOT, aim=Aim(dice=98)))


def test_conditions_run_out_by_their_bearers_turns():
    fight = fight_of(pc(tags=(Tag("Stunned", 1), Tag("Mounted"))), goon(), acted=(1, 2))
    fight = play(fight, NewRound(), 2, 1).fight
    assert len(fight[1].tags) == 2
    played = play(fight, Pass(actor=1))
    assert played.fight[1].tags == (Tag("Mounted"),)
    assert "Ada is no longer Stunned." in played.text


def test_a_condition_from_the_set_up_lasts_into_the_fight(rules):
    fight = rules.sample().change(1, tags=(Tag("Stunned", 1),))
    assert Session(rules, fight).act(rules.start, lambda sides: 1).fight[1].tags


def test_an_answered_roll_stands_when_its_owner_hands_over_their_dice():
    session = Session(GAME, fight_of(pc(real_dice=True), goon())).act(SHOT, NO_DICE)
    session = answered(session, result="Match")
    after = session.edit("App dice", session.fight.change(1, real_dice=False), thrower(*match(4)))
    assert after.fight[2].status == "dead"


def test_leaving_a_prompt_settles_the_edits_made_during_it():
    session = wounded()
    session = session.edit("Added", joined(session.fight, pc()), NO_DICE)
    assert 4 in session.abandon(thrower(3)).fight.turns.order


def test_a_morale_roll_that_was_left_is_not_rolled_again():
    session = Session(GAME, fight_of(pc(), goon(), goon()))
    session = session.edit("Dead", session.fight.change(2, status="dead"), thrower(6, 6))
    assert session.abandon(NO_DICE).act(Pass(actor=1), NO_DICE).prompt.key == session.prompt.key
