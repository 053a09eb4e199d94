"""Every step is true: the app's turns, and what follows unasked, are steps like any other."""

from random import Random

import pytest
from msgspec.structs import replace

from standoff.engine.play.session import Session
from standoff.engine.rules.performing import MOST_STEPS_IN_A_TURN
from standoff.engine.rules.tactics import Intent
from standoff.match.match import Match
from standoff.rulebooks import pigs, revolver, violence
from standoff.rulebooks.pigs.rules.suppression import Move
from standoff.rulebooks.violence.rules.state import PINS
from tests.desk import sample
from tests.rules.pigs import people as desperados
from tests.rules.revolver import people as figures
from tests.rules.violence.people import fight_of, goon, match, pc
from tests.ui.test_autoplay import at
from tests.ui.test_undoing import after_a_shot

END = ("Menu", "End the fight")


def three_calls_answered():
    thugs = [replace(desperados.goon(2, 1), name=f"Thug {n}") for n in range(1, 6)]
    fight = desperados.fight_of(*thugs, desperados.pc(6, 6, 6, 6, 6, 6))
    return at(pigs.GAME, fight).tap("Play all 5", "Call", "Call", "Call")


def spent(desk):
    return len([die for die in desk.fight[6].pool if die.spent])


def test_an_edit_during_a_squads_turn_takes_back_no_answer():
    desk = three_calls_answered().send("forecast")
    desk.tap("Thug count: less", "Run it side by side", "Apply")
    assert (spent(desk), len(desk.fight.combatants), desk.app.session.prompt.owner) == (3, 5, 6)
    assert (spent(desk.tap("Undo")), len(desk.fight.combatants)) == (3, 6)


def test_cancelling_takes_back_one_action_and_undo_the_whole_turn_which_redo_brings_back():
    desk = three_calls_answered()
    asked = desk.app.session.prompt.key
    assert (spent(desk.tap("Undo")), desk.app.session.prompt) == (0, None)
    desk = desk.reloaded().tap("Redo")
    assert (spent(desk), desk.app.session.prompt.key) == (3, asked)
    assert (spent(desk.tap("Cancel the action")), desk.app.session.prompt) == (3, None)


def test_a_tactic_that_never_ends_its_turn_is_stopped():
    def dithers(fight, me, foes):
        yield Intent(Move(actor=me.id, exposed=not me.exposed), "Restless")

    rules = replace(pigs.GAME, tactics=replace(pigs.GAME.tactics, intents=dithers))
    fight = desperados.fight_of(desperados.goon(3, 3), desperados.pc(6, 6))
    game = Match(Session(rules, fight), None)
    game.play_turns([1])
    assert (game.fight.turns.acted, game.session.history.at) == ((1,), MOST_STEPS_IN_A_TURN + 1)


def morale_breaks():
    fight = fight_of(pc(), goon(), goon(), pc()).bind(PINS, 3, 4)
    return after_a_shot(fight, *match(3), *match(4), 6, 6)


def test_the_board_is_not_behind_the_headline_while_morale_is_asked():
    desk = morale_breaks()
    assert "is dead" in desk.soup.select_one("#headline h2").get_text()
    assert desk.fight[2].status == "dead"
    assert desk.tap("Surrender", "Undo").fight[2].status == "standing"


def test_cancelling_at_morale_takes_back_the_shot_and_is_no_reroll():
    desk = morale_breaks().tap("Cancel the action")
    assert (desk.fight[2].status, "Taken back" in desk.text) == ("standing", True)
    for seed in range(3):
        desk.random.seed(seed)
        desk.send("card", "", "2").tap("Fire")
        assert "morale breaks" in desk.text
        desk.tap("Cancel the action")


def test_a_rout_stands_when_the_fight_is_ended_at_its_question():
    desk = morale_breaks().tap(*END)
    assert (desk.fight[3].status, desk.fight.bonds) == ("fled", ())
    assert "Victory for Posse" in desk.text
    assert "morale breaks" in desk.reloaded().tap("Undo").text


def test_morale_is_raised_again_when_the_end_of_the_fight_is_undone():
    desk = after_a_shot(fight_of(pc(), goon(), goon(real_dice=True)), *match(3), *match(4))
    assert "Left unfinished" in desk.tap(*END).text
    assert (desk.fight.phase, desk.fight[3].status) == ("aftermath", "standing")
    assert "numbers halved" in desk.reloaded().tap("Undo").soup.select_one("#panel").get_text()


@pytest.mark.parametrize("seed", range(4))
def test_in_solo_play_undo_then_redo_changes_nothing_at_any_moment(rules, seed):
    desk = sample(rules, seed=seed).tap("Menu", "Fight settings", "The app plays", "Close")
    game, random = desk.app.match, Random(seed)
    for _ in range(25):
        if game.fight.decided() and not game.session.prompt:
            break
        game.play(random.choice([game.suggest(), *game.moves()[:2]]))
        before = game.session
        game.undo()
        game.redo()
        assert (game.fight, game.session.pending) == (before.fight, before.pending)


@pytest.mark.parametrize("offer", ["Move", "Stay put"])
def test_s5_the_apps_enemies_wait_for_the_move_that_may_follow_an_attack(offer):
    fight = figures.fight_of(figures.pc(), figures.enemy(grit=20))
    desk = at(revolver.GAME, fight.having(self_playing=(fight[2].side,)))
    desk.send("card", "", "2").send("act")
    assert desk.fight.turns.acted == (1,)
    assert desk.soup.select_one("#panel-title").get_text() == fight[1].name
    assert desk.reloaded().tap(offer).send("act").fight.turns.acted == (1, 2)


def test_going_back_in_the_log_does_not_part_a_shot_from_its_morale():
    desk = morale_breaks().tap("Surrender").send("new-round").send("back-to", "", "1")
    assert desk.fight[3].status == "surrendered"


def solo():
    bandits = (replace(goon(), name=f"Bandit {n}") for n in (1, 2, 3))
    fight = fight_of(pc(), *bandits, *(pc(name=f"Hand {n}") for n in "ABC"))
    return at(violence.GAME, fight.having(self_playing=("Gang",)))


@pytest.mark.parametrize("undos", [1, 2])
def test_the_apps_dice_fall_the_same_however_its_turns_are_played_again(undos):
    desk = solo().tap("Pass")
    after = desk.fight.combatants
    desk.tap(*["Undo"] * undos).tap(*(["Fire"] if undos == 1 else ["Pass"]))
    assert desk.fight.combatants == after


def test_the_app_plays_on_after_a_turn_is_skipped():
    assert solo().send("ask", "who", "1").tap("Skip the turn").fight.turns.acted == (1, 2, 3, 4)


def test_a_kill_stands_when_its_morale_question_is_only_put_off():
    assert morale_breaks().send("actor", "", "4").fight[2].status == "dead"
    desk = morale_breaks().tap("Whole log").type("Add a note", "Rain").tap("Close")
    assert desk.tap("Leave it for now").fight[2].status == "dead"
    assert "morale breaks" in desk.send("actor", "", "4").tap("Skill").send("act").text


def test_an_ending_waits_in_view_and_is_redone():
    assert "ends once this is answered" in three_calls_answered().tap(*END).reloaded().text
    desk = morale_breaks().tap(*END, "Undo", "Redo")
    assert (desk.fight.phase, desk.fight[3].status) == ("aftermath", "fled")


def test_the_app_is_not_offered_a_turn_whose_dice_the_referee_is_to_call():
    assert (
        "Play all"
        not in solo()
        .send("ask", "who", "1")
        .tap("Skip the turn", "Close", "Undo")
        .send("called")
        .text
    )
