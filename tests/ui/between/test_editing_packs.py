"""Nothing that a referee has made or entered is lost as rules and packs change."""

import pytest

from standoff.engine.play.questions import Answer
from standoff.rulebooks import violence
from tests import campaign
from tests.desk import Desk
from tests.packs.manual import PACK
from tests.ui.between.test_house_rules import VIOLENCE, editor, with_pack
from tests.ui.between.test_two_copies import ADA, link, takes, with_party

PARTY = campaign.party_of(violence.GAME).id


def the_pack(desk):
    (pack,) = desk.app.shelves.packs().values()
    return pack


def editing(tab, text=PACK):
    return with_pack(text).tap("House rules", "Dust and nerve", tab)


def notice(desk):
    return desk.app.notices.current.text


def playing_by_the_pack():
    desk = with_pack(desk=with_party()).tap("House rules", "New fights play by Dust", "Home")
    return desk.tap("Roster", "The party", "Dust and nerve", "Done", "Home")


def with_dice_entered():
    """A hit has been rolled by hand, and the check is asked for."""
    desk = with_pack('id = "dust"\n' + PACK.replace("skill_target = 7", "hit_dice = 5"))
    desk.tap(f"Sample fight: {VIOLENCE}")
    fight = desk.fight
    for who in fight.combatants:
        fight = fight.change(who, real_dice=True)
    desk.app.play.edit("Real dice", fight)
    me = fight.current()
    shot = next(it for it in desk.app.game.moves(fight, me) if type(it).__name__ == "Shoot")
    desk.app.play.act(shot)
    prompt = desk.app.session.prompt
    desk.app.tap(lambda: desk.app.play.answer(Answer(prompt.key, faces=prompt.question.sides)))
    desk.paint()
    assert desk.app.session.pending.answers
    return desk


@pytest.mark.parametrize("change", [("number", "hit_dice", "5"), ("rule-by", "dust")])
def test_a_change_that_would_lose_real_dice_is_refused(change):
    desk = editor(with_dice_entered())
    before = desk.app.session
    desk.send(*change)
    assert "would lose the dice" in notice(desk)
    assert desk.app.session == before
    desk.send("number", "skill_target", "7")
    assert desk.fight.house.skill_target == 7
    assert desk.app.session.pending.answers == before.pending.answers


@pytest.mark.parametrize("adding", [("add-party", PARTY), ("one-more", ADA)])
def test_a_party_brings_its_rules_unless_the_fight_has_its_own(adding):
    desk = playing_by_the_pack().send("new-fight", "violence").send(*adding)
    assert desk.fight.house.skill_target == 7
    assert notice(desk) == "The Regulators plays by Dust and nerve, and so does this fight."
    desk.tap("Home").send("new-fight", "violence").send("ask", "house")
    desk.send("number", "skill_target", "5").tap("Done").send(*adding)
    assert desk.fight.house.skill_target == 5
    assert "this fight keeps its own rules" in notice(desk)


def test_a_shared_party_brings_its_pack_for_itself_alone():
    desk = takes(Desk(), link(playing_by_the_pack())).send("new-fight", "violence")
    assert desk.fight.house.skill_target == 8
    assert desk.send("add-party", PARTY).fight.house.skill_target == 7


def test_moves_follow_a_renamed_condition():
    desk = editing("Moves").send("house", "conditions.0.name", "Rattled")
    (move,) = the_pack(desk).moves
    assert (move.success.condition, move.failure.condition) == ("Rattled", "Rattled")


def test_new_rows_have_names_of_their_own():
    desk = editing("Moves")
    for _ in range(2):
        desk.send("house", "moves.add", "move").send("house", "conditions.add", "condition")
    assert (len(the_pack(desk).moves), len(the_pack(desk).conditions)) == (3, 3)


def test_whoever_carries_a_gun_follows_its_name_and_is_named_if_it_would_go():
    desk = editing("Weapons", PACK.replace("count = 2", 'weapons = ["Scoped Sharps"]'))
    desk.send("house", "guns.0.name", "Old Reliable")
    assert "Scoped Sharps" not in str(the_pack(desk))
    desk.send("house", "guns.remove", "0")
    assert notice(desk) == (
        "“Old Reliable” must stay in the pack while it is carried by "
        "the template “Bushwhacker” and Bandit in “A glint on the rim”."
    )


@pytest.mark.parametrize("name", ["Bushwhacker", "Mesa"])
def test_what_an_encounter_uses_stays_until_the_encounter_goes(name):
    desk = editing("Name and contents").tap(name)
    assert "used by the encounter “A glint on the rim”" in notice(desk)
    assert name not in str(the_pack(desk.tap("A glint", name)))


def test_a_kept_encounter_takes_its_own_rules_into_a_pack():
    desk = Desk().tap(f"Encounters: {VIOLENCE}", "Set up Last call").type("Name of", "Mine")
    desk.send("ask", "house").send("number", "skill_target", "5").tap("Moves")
    kept = desk.send("house", "moves.add", "move").tap("Done").fight
    desk.tap("Keep as an encounter", "Home", "House rules", f"New pack: {VIOLENCE}")
    sent = desk.tap("Name and contents", "Mine", "Share").shared_text()
    fight = with_pack(sent).tap(f"Encounters: {VIOLENCE}", "Set up Mine").fight
    assert (fight.house, fight.custom.moves) == (kept.house, kept.custom.moves)


def test_a_pack_of_only_moves_leaves_the_usual_switches():
    desk = Desk()
    desk.app.keeper.prefer(house={"violence": {"roll_off": True}})
    with_pack('name = "Jeers"\ngame = "violence"\n[[moves]]\nname = "Jeer"', desk)
    fight = desk.send("new-fight", "violence").fight
    assert (fight.house.roll_off, fight.custom.pack) == (True, "Jeers")


def test_an_older_backup_takes_no_pack_away_unless_asked_and_then_says_what_goes():
    desk = with_pack().tap("Back up", "Download a backup")
    (backup,) = desk.host.downloads.values()
    with_pack(PACK.replace("skill_target = 7", "skill_target = 5"), desk)
    for _ in range(2):
        assert "Yours stays" in desk.send("import", "", backup).text
        packs = desk.tap("Add it").app.shelves.packs().values()
        found = {it.name: it.house["skill_target"] for it in packs}
        assert (found, len(packs)) == ({"Dust and nerve": 5, "Dust and nerve (copy)": 7}, 2)
    goes = desk.send("import", "", backup).tap("Replace mine").text.partition("will go:")[2]
    assert "5, where the book has 8" in goes
