"""Goals, clocks, the standoff and the last word, from the referee's screen."""

import pytest
from msgspec.structs import replace

from standoff.engine.rules.deeds.riding import GetAway
from standoff.engine.rules.deeds.things import Lead
from standoff.engine.state.goals import goal_words
from standoff.engine.state.lineup import joined
from standoff.engine.state.plot import Thing
from standoff.engine.views.players import player_view
from standoff.rulebooks import pigs, violence
from tests.desk import Desk, sample
from tests.ui.test_scenes import where


def goals(desk):
    return [goal_words(desk.fight, it) for it in desk.fight.plot.goals]


def plotting(rules=violence.GAME):
    return sample(rules).tap("Menu", "Goals and story")


def set_up():
    return Desk().tap("Encounters: A Life", "Set up Night riders")


def test_a_goal_is_one_tap_and_brings_its_clock(rules):
    desk = plotting(rules).tap("Hold out", "Done")
    assert "Posse must hold out until dawn. Dawn 0 of 6" in desk.reloaded().text
    assert "Dawn 0 of 6" in desk.reloaded().tap("Menu", "Players' devices", "Turn this screen").text


def test_a_clock_is_set_from_the_fight_screen_and_setting_it_back_reopens_the_fight():
    desk = plotting().tap("Hold out", "Done", "Dawn").type("Filled", "6").tap("Done")
    assert "It is decided for Posse" in desk.text
    assert "is decided" not in desk.tap("Dawn", "Filled: less", "Done").text


def test_the_referee_can_play_on_and_the_first_goal_met_still_stands():
    desk = plotting().tap(
        "Bring someone down", "Bandit 1", "Done", "Edit Bandit 1", "Dead", "Close"
    )
    assert "Posse must bring down Bandit 1. Done." in desk.text
    assert desk.tap("Play on").soup.select("#tabs")
    assert "Victory for Posse" in desk.tap("Menu", "End the fight").text


def test_a_goal_goes_with_its_clock_and_says_so_and_its_people_come_next_round():
    desk = plotting().tap("Hold out", "Dawn", "Silas Crow")
    assert "Silas Crow arrives with dawn" in desk.tap("Done").text
    desk.tap("Dawn", "Remove Dawn")
    assert "The goal of Posse needed that" in desk.text
    assert (goals(desk), 5 in desk.fight.combatants) == ([], False)
    assert "Silas Crow arrives in round 2" in desk.tap("Done").text


def test_someone_taken_off_a_clock_in_mid_fight_comes_next_round():
    desk = plotting().tap("Hold out", "Dawn", "Silas Crow", "Silas Crow", "Done")
    assert "Silas Crow arrives in round 2" in desk.text


def test_an_ending_is_set_aside_when_the_fight_goes_on():
    desk = sample(violence.GAME).tap("Menu", "End the").type("How it ends", "They ride off.")
    assert "Undo brings it back" in desk.tap("Fight on").text
    assert desk.fight.tale.ending == ""
    assert desk.tap("Undo").fight.tale.ending == "They ride off."


def test_an_ending_is_set_aside_when_a_standoff_goes_on():
    desk = set_up().tap("Open on a standoff", "Start with", "It ends with no shot")
    assert desk.type("How it ends", "Peace.").tap("Fight on").fight.tale.ending == ""
    assert desk.tap("Undo").fight.tale.ending == "Peace."


@pytest.mark.parametrize("again", ["call-off", "arrive"])
def test_arrivals_that_have_been_dealt_with_cannot_be_again(again):
    desk = plotting().tap("Hold out", "Dawn", "Silas Crow", "Done")
    fight = desk.tap("Silas Crow arrives", "Call them off").fight
    assert "They are no longer on their way." in desk.send(again).text
    assert "They are no longer on their way." in desk.send("ask", "arrivals", "5").text
    assert (desk.fight, desk.app.view.dialog) == (fight, "")


def test_a_crowd_that_arrives_is_counted_in_the_headline():
    desk = sample(violence.GAME)
    fight = joined(desk.fight, replace(desk.fight[5], name="Rider", arrives=2), 3)
    desk.app.tap(lambda: desk.app.play.edit("Sent for", fight))
    desk.app.tap(lambda: desk.app.play.edit("On", desk.app.fight.having(round=2)))
    desk.paint()
    assert desk.soup.select_one("#headline h2").get_text() == "Three newcomers arrive"


@pytest.mark.ready_made
def test_the_first_of_a_kind_in_an_encounter_has_a_number_like_the_rest():
    guns = [it for it in pigs.GAME.sample().names().values() if it.startswith("Hired gun")]
    assert guns == [f"Hired gun {n}" for n in range(1, 6)]


def test_taking_a_thing_and_getting_away_are_two_taps_each():
    desk = plotting().tap("Get away", "the sack", "Done")
    assert goals(desk) == ["Posse must get away with the sack."]
    me, sack = desk.fight.current(), desk.fight.plot.things[0]
    way = next(it.id for it in desk.fight.scene.places if it.way_out)
    for place, taps in ((sack.place, ("Take", "Take the sack")), (way, ("Get away",))):
        desk.app.play.edit("Again", desk.fight.having(acted=()))
        desk.send("put", str(me.id), str(place))
        assert desk.soup.select_one(".more")["aria-expanded"] == "false"
        assert taps[0] in [it.get_text() for it in desk.soup.select(".tab")]
        desk.tap(taps[0]).send("act")
    assert f"Got away: {me.name}" in desk.text
    assert desk.fight.waiting[me.id].left == "away"
    assert me.id in desk.tap("Got away", "Bring them back").fight.turns.order


def test_solo_play_opens_on_the_standoff_where_nobody_is_shot():
    desk = set_up().tap("The app plays Night riders", "Start with the standoff")
    assert desk.fight.tale.story in desk.soup.select_one("#headline").get_text()
    desk.tap("Ada Quill", "Hayloft", "Keep down", "Move to Hayloft")
    ada = next(c for c in desk.fight.standing() if c.name == "Ada Quill")
    assert (where(desk)[ada.name], ada.keeping_down, desk.fight.turns.order) == (
        "Hayloft",
        True,
        (),
    )
    assert desk.reloaded().tap("Close this panel", "Guns come out").fight.turns.round == 1


def test_a_standoff_can_end_with_no_shot_and_be_taken_up_again():
    desk = set_up().tap("Open on a standoff", "Start with", "It ends with no shot")
    assert "It ends with no shot fired" in desk.soup.select_one(".victory").get_text()
    assert "Lead flew" not in desk.tap("Recap").text
    assert desk.tap("Back to the fight", "Fight on", "Guns come out").fight.turns.round == 1


def test_the_referee_names_the_winners_and_writes_the_ending():
    desk = sample(violence.GAME).tap("Edit Bandit 1", "Surrendered", "Close", "Menu", "End the")
    assert "Enemies 1 surrendered, 5 unhurt" in desk.text.replace(
        "5 unhurt, 1 surrendered", "1 surrendered, 5 unhurt"
    )
    desk.tap("Crow gang").type("How it ends", "They ride off <east>.").tap("Accept")
    assert "Lost." in next(iter(desk.app.shelves.entries().values())).chapters[0].text
    told = desk.tap("Recap", "Without secrets").text
    assert "Victory for Crow gang" in told
    assert "They ride off <east>." in told


def test_the_referees_recap_can_be_rewritten_without_reaching_the_players():
    desk = sample(violence.GAME).tap("Menu", "Log", "Recap", "Edit")
    desk.type("In your words", "The mayor did it.").tap("Done", "Copy as")
    assert "The mayor did it." in desk.host.clipboard
    assert desk.soup.select(".newspaper .place .card")
    assert "mayor" not in desk.tap("Without secrets").text


def ready(name):
    return Desk().tap(name)


def named(desk, name):
    return next(c for c in desk.fight.everyone().values() if c.name == name)


@pytest.mark.ready_made
def test_a_peaceful_ending_shows_nobody_who_was_yet_to_come():
    desk = ready("The toll at Buzzard Gap").tap("Start with", "It ends with no shot")
    assert "Bandit" not in Desk(desk.store, "#/watch").text + desk.text
    assert "No shot was fired." in desk.tap("Posse", "Recap").text
    assert "Bandits arrive" in desk.tap("Back to the fight", "Fight on", "Guns come out").text


@pytest.mark.ready_made
def test_a_rescue_is_lost_when_a_foe_carries_the_prisoner_off():
    desk = ready("A rope for Eli Boone").tap("Start")
    foe, eli = named(desk, "Hangman").id, named(desk, "Eli Boone").id
    desk.send(
        "put", f"{foe},{eli}", str(next(it.id for it in desk.fight.scene.places if it.way_out))
    )
    for action in (Lead(actor=foe, target=eli), GetAway(actor=foe)):
        desk.app.tap(lambda it=action: desk.app.play.act(it, force=True))
    assert "It is decided for Vigilantes" in desk.reloaded().text
    assert "Eli Boone was carried off." in desk.reloaded().tap("End the fight", "Recap").text


@pytest.mark.ready_made
def test_taking_back_a_status_takes_back_what_it_decided():
    desk = ready("A rope for Eli Boone").tap("Start", "Edit Eli", "Dead")
    assert desk.fight.plot.won == ("Vigilantes",)
    assert not desk.tap("Standing").fight.decided()


@pytest.mark.ready_made
def test_a_getaway_keeps_a_way_out_and_its_side_through_edits():
    desk = ready("The First National job").tap("Scene", "Saloon")
    assert "is now the way out" in desk.text
    desk.tap("Done with the scene", "Edit Ada", "Several…", "All of Posse").type("Side", "Rangers")
    assert goals(desk) == ["Rangers must get away with the sack."]
    assert "The goal of Rangers needed that" in desk.tap("Close", "Scene", "No places").text


@pytest.mark.ready_made
def test_a_clock_that_is_set_back_brings_back_those_whom_it_put_out():
    desk = ready("The hungry winter").tap("Start")
    here = {*desk.fight.combatants}
    assert {*desk.tap("Dawn").type("Filled", "6").fight.combatants} < here
    assert {*desk.type("Filled", "2").fight.combatants} == here


@pytest.mark.ready_made
def test_players_see_that_a_thing_is_held_but_not_by_what_secret_clock():
    desk = ready("The First National job").tap("Start", "The vault", "Secret clock", "Done")
    shown = Desk(desk.store, "#/watch").text
    assert ("The sack, not yet free" in shown, "The vault 0" in shown) == (True, False)


def test_a_clock_filled_in_the_aftermath_decides_and_a_goal_that_is_dropped_takes_its_own():
    desk = plotting().tap("Finish a job", "Hold out")
    assert [it.name for it in desk.fight.plot.clocks] == ["dawn"]
    desk.tap("Done", "Menu", "End the fight", "Dawn").type("Filled", "6").tap("Done")
    assert "Victory for Posse" in desk.text
    assert "It went on for 1 round" in desk.tap("Recap").text


def ferry(desk=None):
    return (desk or Desk()).tap("Encounters: Pigs", "Set up The ferry")


@pytest.mark.ready_made
def test_ones_own_party_starts_where_the_samples_pcs_do_and_not_beside_an_ally():
    desk = Desk().tap("Roster", "New character: Pigs", "Keep", "Home")
    places = [{c.place for c in it.fight.standing() if c.pc} for it in (ferry(desk), ferry())]
    assert places[0] == places[1]


@pytest.mark.ready_made
def test_each_wave_in_a_place_gives_its_own_round():
    desk = ferry()
    assert "Hired guns, in round 6" in desk.text
    assert "Bolo men, in round 4" in desk.text
    desk.tap("Start the fight")
    assert "3 Hired guns arrive in round 2" in desk.text
    assert "5 Hired guns arrive in round 6" in desk.text


@pytest.mark.ready_made
def test_a_clock_that_is_worked_at_says_where():
    assert "The lamp 0 of 2 at the landing" in ferry().text


def test_friends_are_set_apart_from_foes_among_the_targets(rules):
    desk = sample(rules)
    chips = desk.soup.select(".target-field .spared ~ .chip")
    me = desk.fight.current() or desk.fight[1]
    friends = {c.name for c in desk.fight.standing() if c.side == me.side and c != me}
    assert {it.text for it in chips} == friends


@pytest.mark.parametrize("game", [violence.GAME, pigs.GAME])
def test_a_move_to_nowhere_is_not_ready(game):
    desk = sample(game).tap("Move")
    assert desk.soup.select_one("#act[aria-disabled]").text == "Tap where to move"


def test_strangers_of_one_party_have_first_names_of_their_own():
    desk = Desk().tap("Roster")
    for _ in range(12):
        desk.tap("New character: A Life", "Roll me a stranger", "Keep")
    assert len({it.who.name.split()[0] for it in desk.app.shelves.entries().values()}) == 12


def test_someone_called_off_leaves_what_they_carried_and_players_never_hear_of_them():
    desk = sample(violence.GAME)
    late = next(c for c in desk.fight.standing() if c.name == "Silas Crow")
    stranger = replace(late, name="The courier", arrives=3)
    fight = joined(desk.fight, stranger, 1)
    fight = fight.having(things=(Thing(1, "the pardon", holder=fight.last_id),))
    desk.app.tap(lambda: desk.app.play.edit("Sent for", fight))
    desk.paint()
    desk.tap("The courier arrives", "Call them off")
    assert desk.fight.waiting == {}
    assert desk.fight.plot.things == (Thing(1, "the pardon", place=late.place),)
    assert "courier" not in repr(player_view(desk.app.session))


def night_riders():
    return ready("Night riders at the").tap("Start the fight")


def set_to(desk, clock, filled):
    return desk.tap(clock).type("Filled", str(filled)).tap("Done")


@pytest.mark.ready_made
def test_a_clock_set_back_after_play_on_takes_back_its_win_and_its_line():
    desk = set_to(night_riders(), "Setting the fire", 4).tap("Play on")
    assert desk.fight.plot.won == ("Night riders",)
    assert set_to(desk, "Setting the fire", 2).fight.plot.won == ()
    told = set_to(desk, "Dawn", 6).tap("End the fight", "Recap").text
    assert "Victory for Posse" in told
    assert "The sky turns grey" in told
    assert "The oil catches" not in told


def test_after_play_on_a_win_outlasts_the_winners_but_not_their_quarry_getting_up():
    desk = plotting().tap("Bring someone down", "Bandit 1", "Done", "Edit Bandit 1", "Dead")
    desk.tap("Close", "Play on")
    for me in [c for c in desk.fight.standing() if c.pc]:
        desk.app.tap(
            lambda it=me: desk.app.play.edit("Dead", desk.fight.change(it.id, status="dead"))
        )
    assert desk.fight.plot.won == ("Posse",)
    assert "Posse" not in desk.tap("Edit Bandit 1", "Standing").fight.plot.won


@pytest.mark.ready_made
def test_a_clock_set_back_in_the_aftermath_has_put_nobody_out():
    desk = set_to(night_riders(), "Dawn", 6).tap("End the fight")
    assert "out of the fight" in desk.text
    assert "Victory" not in set_to(desk, "Dawn", 5).text
    assert not any(c.left for c in desk.fight.everyone().values())
    assert "It is decided for Posse" in set_to(desk.tap("Fight on"), "Dawn", 6).text


@pytest.mark.ready_made
def test_a_full_clock_that_is_removed_has_put_nobody_out():
    desk = set_to(night_riders(), "Dawn", 6).tap("Dawn", "Remove Dawn")
    assert "The goal of Posse needed that" in desk.text
    assert not any(c.left for c in desk.fight.everyone().values())


@pytest.mark.ready_made
def test_play_on_is_one_tap_even_with_no_foe_left():
    desk = set_to(night_riders(), "Dawn", 6).tap("Play on")
    assert desk.soup.select("#tabs")


@pytest.mark.ready_made
def test_the_waves_that_a_clock_can_bring_have_different_names():
    desk = night_riders().tap("Dawn")
    names = [it.get_text() for it in desk.soup.select("[data-name$='.brings']")]
    assert len(set(names)) == len(names) > 2


@pytest.mark.ready_made
def test_clocks_cannot_wait_for_each_other():
    desk = night_riders().tap("Dawn", "After…", "Done", "Setting the fire")
    assert "It starts" in desk.text
    assert "After…" not in desk.text


@pytest.mark.ready_made
def test_players_are_not_sent_which_clock_filled():
    desk = set_to(night_riders(), "Setting the fire", 4)
    heard = [it.outcome for it in player_view(desk.app.session).log[0] if it.outcome]
    assert [(it.end, it.clock) for it in heard] == [("turn", 0)]
