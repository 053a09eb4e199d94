"""Suggested moves, and squads that play as one."""

from msgspec.structs import replace

from standoff.engine.play.autoplay import waited_for
from standoff.engine.play.session import Session
from standoff.rulebooks import pigs, violence
from tests import campaign
from tests.desk import Desk, LimitedStore, sample
from tests.rules.pigs import people as desperados
from tests.rules.violence.people import fight_of, goon, pc


def at(rules, fight):
    return Desk(LimitedStore(campaign.live(Session(rules, fight))))


def soldiers():
    twelve = (replace(goon(), name=f"Soldier {n}") for n in range(1, 13))
    return at(violence.GAME, fight_of(*twelve, *(pc(name=f"Hand {n}") for n in "ABCDEFGHIJKLMN")))


def test_an_enemys_turn_opens_on_a_move_with_its_odds_and_reason():
    desk = soldiers()
    assert "It is a toss-up." in desk.text
    assert desk.soup.select(".card.aimed")
    assert desk.soup.select(".odds")
    other = desk.soup.select(".card .body[aria-pressed=false]")[-1]
    assert not desk.press(other).soup.select(".why")
    assert other["data-value"] == desk.soup.select_one(".card.aimed .body")["data-value"]
    assert desk.tap("Fire").fight.turns.acted == (1,)


def test_twelve_soldiers_are_one_tap_and_one_undo_that_is_no_reroll():
    desk = soldiers()
    before = desk.fight
    after = desk.tap("Play all 12 Soldiers").fight
    assert (after.turns.acted, desk.app.session.history.at) == (tuple(range(1, 13)), 12)
    summary = desk.soup.select_one("#headline").get_text()
    assert len({c.name for c in after.combatants.values() if f"{c.name} is" in summary}) > 3
    assert desk.tap("Undo: The turn of Soldiers").fight == before
    assert desk.tap("Redo: The turn of Soldiers").fight == after
    assert desk.tap("Undo").reloaded().tap("Play all 12").fight == after


def test_playing_stops_for_each_players_choice_then_goes_on():
    people = [replace(desperados.goon(2, 1), name=f"Thug {n}") for n in (1, 2)]
    fight = desperados.fight_of(*people, desperados.pc(6, 6, 6))
    desk, calls = at(pigs.GAME, fight).tap("Play all 2 Thugs"), 0
    while desk.app.session.prompt:
        assert desk.app.session.prompt.owner == 3
        assert len([die for die in desk.fight[3].pool if die.spent]) == calls
        desk, calls = desk.reloaded().tap("Call"), calls + 1
    assert (calls, desk.fight.turns.acted[:2]) == (2, (1, 2))
    assert desk.tap("Undo").fight == fight


def test_a_squad_split_by_a_pcs_turn_goes_on_for_that_round_alone():
    one, two = (replace(goon(), name=f"Soldier {n}") for n in (1, 2))
    desk = at(violence.GAME, fight_of(one, *(pc() for _ in range(4)), two))
    desk.tap("Play all 2")
    while desk.fight.current():
        assert desk.fight.current().pc
        desk.tap("Pass")
    assert 6 in desk.fight.turns.acted
    assert desk.tap("New round").fight.turns.acted == ()


def test_one_person_can_play_solo(rules):
    desk = sample(rules, seed=6).tap("Menu", "Fight settings", "The app plays", "Close")
    match = desk.app.match
    while not (desk.fight.decided() or (match.session.prompt and desk.fight.lost())):
        up = desk.fight.current()
        assert match.session.prompt or up is None or up.pc or waited_for(rules, desk.fight)
        first = (
            desk.fight.turns.round < 2 and not match.session.prompt
        )  # let the enemies live to act
        match.play(match.moves()[-1] if first else match.suggest())
    assert any(step.unasked for _, step in match.session.history.latest())
