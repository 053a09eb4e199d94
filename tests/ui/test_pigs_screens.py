"""What the screens say in Pigs, where a sentence once misled."""

from standoff.engine.play.session import Session
from standoff.engine.rules.legality import objection
from standoff.packs.layouts import LAYOUTS
from standoff.rulebooks.pigs import GAME
from standoff.rulebooks.pigs.rules.initiative import NewRound
from standoff.rulebooks.pigs.rules.raising import TakeAim
from standoff.rulebooks.pigs.rules.state import SUPPRESSES
from standoff.ui.shared.log import referees_headline
from tests import campaign
from tests.desk import Desk, LimitedStore
from tests.rules.pigs.people import fight_of, goon, pc
from tests.scripted import thrower


def at(fight):
    return Desk(LimitedStore(campaign.live(Session(GAME, fight))))


def in_the_open(**foe):
    scene = LAYOUTS["Street"]
    here, there = (it.id for it in scene.places[:2])
    me = pc(6, 5, name="Ana", place=here)
    fight = fight_of(me, goon(2, 2, name="Bolo", place=there), scene=scene)
    return fight.change(2, exposed=True, **foe)


def test_no_cover_dice_are_offered_against_someone_who_keeps_down():
    assert "Roll 2d6 more" in at(in_the_open()).tap("Bolo").text
    hiding = in_the_open(keeping_down=True)
    said = at(hiding).tap("Bolo").text
    assert "Bolo is keeping down." in said
    assert "Roll 2d6 more" not in said
    assert objection(hiding, TakeAim(actor=1)) == "Nobody is out of cover to roll them against."


def test_cover_dice_are_read_out_by_their_faces():
    desk = at(in_the_open()).tap("Bolo", "Roll 2d6 more")
    one, other = (die.face for die in desk.fight[1].cover_dice)
    assert f"Ana: cover dice: {one} and {other}." in desk.text


def test_a_player_can_end_their_turn_without_unfolding_anything():
    desk = at(in_the_open()).tap("Menu", "Players' devices", "Turn this screen")
    assert desk.soup.select_one(".panel-head [data-name=pass]").get_text() == "End turn"
    assert desk.tap("End turn", "End the turn").fight.turns.acted == (1,)


def both_shot():
    people = pc(name="Ana", shot=True), pc(name="Cruz", shot=True), goon()
    return fight_of(*people).having(acted=(1, 2, 3))


def test_odds_that_two_share_are_each_ones():
    assert "Ana and Cruz, each stays up" in at(both_shot()).text


def test_a_headline_shows_no_dice_of_someone_who_has_no_part_in_it():
    dice = thrower(6, 6, 1, 1, 6, 5, 2, 2, *[3] * 12)
    lead = referees_headline(Session(GAME, both_shot()).act(NewRound(), dice))
    assert (lead.title, [it.faces for it in lead.throws]) == ("Cruz stays up", [(6, 5, 2, 2)])


def test_nobody_is_still_suppressed_in_the_aftermath():
    desk = at(fight_of(pc(6, 6), goon(1, 1, role="named")).bind(SUPPRESSES, 1, 2, 9))
    assert "Suppressed by" in desk.text
    assert "Suppress" not in desk.tap("Menu", "End the fight").text
