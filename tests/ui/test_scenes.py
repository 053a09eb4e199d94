"""Making a scene, and the fight screen around it."""

from standoff.engine.play.session import Session
from standoff.rulebooks import pigs, revolver, violence
from standoff.rulebooks.revolver.rules.attack import Attack
from standoff.rulebooks.violence.rules.shooting import Shoot
from tests import campaign
from tests.desk import Desk, LimitedStore, sample
from tests.rules.revolver import people as figures
from tests.rules.violence.people import fight_of, goon, match, pc
from tests.scripted import thrower


def where(desk):
    return {c.name: desk.fight.scene[c.place].name for c in desk.fight.combatants.values()}


def test_a_scene_is_made_from_names_kept_and_restored():
    desk = sample(violence.GAME).tap("Menu", "Scene", "No places")
    desk.type("Add places", " Dock,Ferry ; Far shore,").tap("Ferry", "Ada", "The whole scene")
    desk.tap("Keep this layout")
    assert (where(desk)["Ada Quill"], where(desk)["Bandit 3"]) == ("Ferry", "Far shore")
    scene, backup = desk.fight.scene, desk.send("backup", "copy").host.clipboard
    other = Desk().send("import", "", backup).tap("Add it", "New fight: Pigs", "Scene")
    assert other.tap("Dock and Ferry").fight.scene == scene


def test_a_place_that_changes_or_goes_takes_its_people_along():
    desk = sample(pigs.GAME).tap("Menu", "Scene", "Graves", "Cover")
    assert [desk.fight[who].exposed for who in (1, 2)] == [False, True]
    assert where(desk.tap("Remove Graves"))["Padre Simón"] == "Churchyard wall"
    assert where(desk.tap("Undo"))["Padre Simón"] == "Graves"


def test_moving_someone_is_two_taps_and_so_is_their_own_move():
    desk = sample(violence.GAME).tap("Edit Doc", "Livery stable")
    assert (where(desk)["Doc Marrow"], desk.fight.turns.acted) == ("Livery stable", ())
    me = desk.fight.current()
    desk.tap("Saloon roof", "Move to Saloon roof")
    assert (where(desk)[me.name], desk.fight.turns.acted) == ("Saloon roof", (me.id,))


def test_a_squad_shares_a_slot_and_can_be_edited_at_once():
    desk = sample(violence.GAME)
    assert len(desk.soup.select("#order li")) == 6
    desk.tap("Edit Bandit 1", "Several…", "All Bandits", "Add to Conditions", "Blinded", "Saloon")
    assert [(bool(c.tags), c.place) for c in desk.fight.combatants.values()][5:] == [(True, 1)] * 5
    assert not any(c.tags for c in desk.tap("Undo", "Undo").fight.combatants.values())


def test_the_panel_says_why_and_shows_notes():
    desk = sample(violence.GAME).tap("Edit Ada").type("Notes", "Owes Silas").tap("Act now", "Silas")
    assert "Close range (37 m), from above: 3 + trained + height = 5d6" in desk.text
    assert "Owes Silas" in desk.soup.find(id="panel").get_text()
    assert "3 + trained = 4d6" in desk.tap("Adjust", "Advantage").text


def test_a_panel_opens_with_at_most_twelve_controls(rules):
    desk = sample(rules)
    for me in desk.fight.combatants.values():
        desk.act_as(me.name).send("card", "", str(desk.fight.foes(me)[0].id))
        every = desk.soup.select("#panel :is(button, input)")
        apart = desk.soup.select(".target-field button, .pick-die, [data-do=actor]")
        assert len(every) - len(apart) <= 12


def after(rules, fight, action, *faces):
    return Desk(LimitedStore(campaign.live(Session(rules, fight).act(action, thrower(*faces)))))


def test_the_headline_leads_with_the_gravest_outcome():
    fight = figures.fight_of(figures.enemy(), figures.pc(grit=1), figures.pc())
    desk = after(revolver.GAME, fight, Attack(actor=1, target=2), 4, 20, 1, 1, 5)
    box = desk.soup.find(id="headline")
    assert box.h2.get_text() == "June takes Critical Damage"
    assert "can move or act" not in box.get_text()
    assert "Brawn Check" in desk.tap("The working").text


def test_the_headline_says_who_must_answer_and_players_get_it_less_secrets():
    fight = fight_of(goon(alias="A stranger"), pc(real_dice=True), pc())
    desk = after(violence.GAME, fight, Shoot(actor=1, target=2), *match(3), *match(4))
    assert (
        "Ada is DownBandit gets off a shot. A bullet brings Ada down.Ada must answer." in desk.text
    )
    desk.send("players", "show")
    assert "DownA stranger gets off a shot. A bullet brings Ada down.Ada must answer." in desk.text


def test_arrivals_are_set_on_the_sheet_and_can_be_brought_in_early():
    desk = sample(violence.GAME).tap("Edit Silas").type("Arrives in round", "3").tap("Close")
    assert 5 not in desk.fight.combatants
    assert 5 in desk.tap("Silas Crow arrives in round 3", "Bring them in now").fight.turns.order


def test_with_no_pc_standing_the_aftermath_is_offered():
    desk = sample(violence.GAME).tap("Edit Bandit 1").type("Side", "Army").tap("Close", "Edit Ada")
    desk.tap("Several…", "All of Posse", "Dead", "Close")
    assert "No PC is left standing" in desk.text
    assert desk.tap("End the fight").fight.phase == "aftermath"


def test_someone_who_arrives_with_real_dice_is_asked_for_them(rules):
    desk = sample(rules).send("ask", "who", "4").tap("Rolls real dice")
    desk.type("Arrives in round", "2").tap("Close")
    name = desk.fight.waiting[4].name
    for who in desk.fight.turns.order:
        desk.send("ask", "who", str(who)).tap("Skip the turn", "Close")
    assert f"{name} must answer." in desk.tap("New round").reloaded().text
    shown = desk.reloaded().tap("Menu", "Players' devices", "Turn this screen").text
    assert (name in shown) == (4 in desk.fight.combatants)
