"""The map: building on it, what it draws, and how few controls are around it."""

import pytest

from standoff.engine.play.session import Session
from standoff.engine.saying.names import briefly, short_names
from standoff.engine.state.scene import Place
from standoff.library.store import MemoryStore
from standoff.packs.layouts import LAYOUTS, scene_of, spec_of_scene
from standoff.rulebooks import pigs, violence
from tests import campaign
from tests.desk import Desk, LimitedStore, sample
from tests.rules.violence.people import fight_of, goon, pc


def building():
    return Desk().tap("New fight: A Life", "Scene")


def tiles(desk):
    return {it.name: sorted(it.tiles()) for it in desk.fight.scene.places}


def test_a_place_is_added_where_tapped_and_its_name_suggests_its_kind():
    desk = building().tap("Add a place in row 2, column 3").type("Name", "Hotel roof")
    assert desk.fight.scene.places == (
        Place(1, "Hotel roof", 2, 1, cover=True, high=True, kind="roof"),
    )
    desk.tap("High").type("Name", "Cellar")
    assert desk.fight.scene.places == (Place(1, "Cellar", 2, 1, cover=True, kind="roof"),)
    assert desk.tap("Kind", "Vault").fight.scene[1].shut


def test_an_old_place_is_drawn_by_its_name_and_keeps_its_rules():
    roof = Place(1, "Saloon roof")
    assert (roof.looks, roof.high, Place(1, "Zork", obscured=True).looks) == (
        "roof",
        False,
        "brush",
    )


def test_a_place_that_differs_from_its_kind_goes_into_a_pack_as_it_is():
    scene = scene_of("", {"places": [{"name": "Lean-to", "kind": "roof", "high": False}]})
    assert (scene[1].cover, scene[1].high) == (True, False)
    assert scene_of("", spec_of_scene(scene)) == scene


def test_moving_and_stretching_shift_nothing_else():
    desk = building().type("Add places", "Barn, Yard").tap("Barn", "Move it right")
    assert tiles(desk) == {"Barn": [(2, 0)], "Yard": [(1, 0)]}
    desk.tap("Deeper", "Wider", "Shallower").send("stretch-place", "2", "0,1")
    assert tiles(desk) == {"Barn": [(2, 0), (3, 0)], "Yard": [(0, 0), (0, 1), (1, 0), (1, 1)]}
    before = desk.fight
    assert "overlaps" in desk.send("move-place", "1", "1,1").text
    assert desk.fight == before
    assert tiles(desk.send("move-place", "1", "3,3"))["Barn"] == [(2, 3), (3, 3)]


def test_one_fight_has_one_unit_of_distance():
    assert "A street, 18 m" in building().tap("Street").text
    assert "A street, 60 ft" in Desk().tap("New fight: Revolver", "Scene", "Street").text


class Counting(Desk):
    taps = 0

    def press(self, element, wait=True):
        self.taps += 1
        return super().press(element, wait)


def test_a_bank_raid_is_built_in_45_taps():
    desk = Counting(LimitedStore(campaign.stored(campaign.party(violence.GAME))))
    party = next(iter(desk.app.shelves.entries().values())).party.name
    desk.tap("New fight: A Life", "Scene", "Bank", "Bank lobby", party, "Drop in: Bystander")
    desk.tap("Hotel roof", "Drop in: Hide hunter", "Hardware", *["Drop in: Stage guard"] * 2)
    desk.tap("Corral", *["Drop in: Horse"] * 3, "Creek", *["Drop in: Deputy"] * 3)
    desk.tap("Goals", "Get away", "the sack", *["How many: more"] * 2)
    desk.tap("Add to Clocks", "The safe", "Add to Clocks", "The alarm", "Deputies")
    fight = desk.tap("Done", "Done with the scene", "Start the fight").fight
    assert (len(fight.scene.places), len(fight.everyone()), len(fight.waiting)) == (8, 16, 3)
    assert "Posse must get three away with the sack." in desk.text
    assert fight.plot.lock_on(fight.plot.things[0].id).place == fight.plot.things[0].place == 2
    assert {fight.scene[c.place].name for c in fight.standing() if c.seats} == {"Corral"}
    assert desk.taps <= 45


def test_the_menu_has_eight_items(rules):
    assert len(sample(rules).tap("Menu").soup.select(".menu button")) == 8


def test_a_tokens_sheet_opens_on_at_most_twenty_controls(rules):
    desk = sample(rules)
    for who in desk.fight.combatants:
        assert len(desk.send("ask", "who", str(who)).soup.select("button, input, textarea")) <= 20


def test_passing_is_one_tap(rules):
    desk = sample(rules)
    me = desk.fight.current()
    assert desk.press(desk.soup.select_one("[data-do=pass]")).fight.turns.acted == (me.id,)


@pytest.mark.parametrize("way", ["Earlier", "Later"])
def test_earlier_and_later_always_change_the_order_on_view(way):
    people = (
        goon(name="Bandit"),
        pc(),
        goon(),
        goon(),
        goon(name="Body", status="dead"),
        pc(name="Ben"),
    )
    desk = Desk(LimitedStore(campaign.live(Session(violence.GAME, fight_of(*people)))))
    before = [it.get_text() for it in desk.soup.select("#order li")]
    desk.tap("Edit Bandit 3", way, "Close")
    assert [it.get_text() for it in desk.soup.select("#order li")] != before


def test_every_pool_is_in_view_in_the_order_of_turns():
    desk = sample(pigs.GAME)
    pools = [len(it.select(".die")) for it in desk.soup.select("#order li")]
    assert pools == [len(c.pool) for c in desk.fight.in_order()]


def test_a_squads_turn_is_told_and_drawn_one_deed_at_a_time():
    fight = fight_of(*[goon()] * 3, *(pc(name=it, armor=3) for it in ("Ada", "Ben", "Cal")))
    desk = Desk(LimitedStore(campaign.live(Session(violence.GAME, fight)))).tap("Play all 3")
    for shown in (desk.reloaded(), Desk(desk.store, "#/watch")):
        assert [it["class"][1] for it in shown.soup.select("#headline .deed")] == ["at0", "at1"]
        lines = shown.soup.select("#lines :is(.shot, .miss)")
        assert {(it["class"][2], it["data-start"]) for it in lines} == {
            (f"at{nth}", f"card-{nth + 1}") for nth in range(3)
        }


def test_no_line_starts_from_someone_unseen():
    fight = fight_of(goon(hidden=True), pc(armor=3))
    desk = Desk(LimitedStore(campaign.live(Session(violence.GAME, fight)))).send("act")
    assert desk.soup.select("#lines :is(.shot, .miss)")
    assert not desk.send("players", "show").soup.select("#lines :is(.shot, .miss)")


def test_short_names_never_confuse_two_people():
    names = ("Ada Quill", "Captain Vidal", "Tom Greer", "Tom Bell", "Bandit 2", "A man in black")
    assert [*short_names(names).values()] == ["Ada", "Vidal", *names[2:]]
    assert briefly("Ada Quill fires. Ada Quill falls.", names) == "Ada Quill fires. Ada falls."


def test_the_first_screen_leads_with_pictures_and_then_with_ones_own():
    desk = Desk(MemoryStore())
    assert not desk.soup.select(".returning button")
    desk.tap("Sample fight: Pigs", "Menu", "End the fight", "Accept", "Home")
    first, second = desk.reloaded().soup.select("main button")[:2]
    assert first.get_text().startswith("Continue The churchyard")
    assert second.get_text().startswith("Your party: Posse Luz Amparo")


@pytest.mark.ready_made
def test_each_picture_on_the_first_screen_opens_its_encounter(rules):
    for encounter in rules.encounters():
        assert Desk().tap(encounter.fight.name).fight.scene == encounter.fight.scene


def test_the_layouts_have_a_bank_and_a_highway():
    assert {"vault", "highway"} <= {
        it.looks for name in ("Bank", "Highway") for it in LAYOUTS[name].places
    }
