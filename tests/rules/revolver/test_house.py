"""House rules: every number, each kind of edge, and moves of one's own."""

from fractions import Fraction
from functools import cache

import pytest
from msgspec import inspect
from msgspec.structs import replace

from standoff.engine.dice.odds import odds as stake_odds
from standoff.engine.forms.form import Form
from standoff.engine.forms.plain import bounds
from standoff.engine.house.numbers import leaves, quoted, with_values
from standoff.engine.play.session import Session
from standoff.engine.rules.deeds.own_moves import Attempt
from standoff.engine.rules.legality import objection
from standoff.engine.rules.performing import intent
from standoff.engine.state.custom import OwnMove
from standoff.engine.state.data import Refusal
from standoff.match.match import Match
from standoff.rulebooks.revolver import GAME
from standoff.rulebooks.revolver.rules.attack import Attack, Gambit, Spell
from standoff.rulebooks.revolver.rules.checks import Check, MakeCheck
from standoff.rulebooks.revolver.rules.grisly import title_of
from standoff.rulebooks.revolver.rules.holds import Grapple
from standoff.rulebooks.revolver.rules.initiative import Start
from standoff.rulebooks.revolver.rules.movement import Move, move_to
from standoff.rulebooks.revolver.rules.numbers import PLACES, SEVERITIES
from standoff.rulebooks.revolver.rules.state import Grisly, HouseRules, Weapon, range_words
from standoff.rulebooks.revolver.rules.weapons import arms_of, from_gun, weapons_in
from standoff.rulebooks.revolver.screens import panels
from standoff.sdk.data import Tag
from standoff.sdk.gear import STOCK
from standoff.sdk.house import Edge
from standoff.sdk.scene import Place, Scene
from standoff.testing import check
from standoff.testing.dice import odds
from tests.rules.revolver.people import AXE, PISTOL, enemy, fight_of, pc
from tests.scripted import chance, play
from tests.soak import many

BOOK, ATTACK, ARMS = HouseRules(), Attack(actor=1, target=2), weapons_in(STOCK)
SWITCHES = ("surprise_lasts", "cancelled_forbids", "referee_at_no_grit", "feet")
"""The reference words both ways of these, and their own tests play them."""


def house_with(**values):
    return with_values(BOOK, {tuple(name.split("__")): it for name, it in values.items()})


def maimed(house, place, severity):
    """An Adventurer after Critical Damage, with every further die at its highest."""
    faces = [6, house.check_die, place, severity]
    fight = fight_of(enemy(), pc(brawn=4), house=house)
    return Session(GAME, fight).act(ATTACK, lambda sides: faces.pop(0) if faces else sides).fight[2]


@cache
def consequences(house):
    fight = fight_of(pc(), enemy(), house=house)
    hurt = [maimed(house, it, 1) for it in range(1, 7)]
    hurt += [maimed(house, place, it) for place in (1, 2, 6) for it in range(2, 7)]
    rest = replace(hurt[0], status="tended")
    passes = GAME.campaign().time_passes
    armed = replace(pc(), weapons=tuple(ARMS.values()))
    return (
        [it.chance(house) for it in GAME.customs.yardsticks()],
        [range_words(fight, feet) for feet in range(700)],
        objection(fight, Grapple(actor=1, target=2, feet=6)),
        [it.injuries for it in hurt],
        passes(hurt[0], 60).doomed,
        passes(rest, 24 * 60).who.status,
        arms_of(armed, house),
    )


def reference(house):
    return [quoted(text, house) for rule in GAME.reference for _, text in rule.parts]


def another(leaf, value):
    match leaf.kind:
        case inspect.BoolType():
            return not value
        case inspect.IntType():
            return min(value + 1, bounds(leaf.kind)[1])
        case inspect.LiteralType(values=values):
            return next(it for it in values if it != value)
    return "Winged"


@pytest.mark.parametrize(
    "leaf", [it for it in leaves(HouseRules) if it.name not in SWITCHES], ids=lambda it: it.name
)
def test_each_number_changes_something_and_is_quoted(leaf):
    before = BOOK
    if leaf.path[0] == "grisly" and leaf.path[-1] == "die":  # which needs dice to be rolled
        before = with_values(BOOK, {(*leaf.path[:-1], "dice"): 1})
    after = with_values(before, {leaf.path: another(leaf, leaf.of(before))})
    assert consequences(after) != consequences(before)
    assert reference(after) != reference(before)


@pytest.mark.parametrize(
    "values",
    [
        {"hard": 6},
        {"close_feet": 20, "nearby_feet": 20},
        {"nearby_feet": 90},
        {"grisly__limb_light__name": "Broken"},
    ],
)
def test_contradictions_are_refused(values):
    with pytest.raises(Refusal):
        house_with(**values)


def test_a_rewritten_injury_outlasts_its_house_rules():
    house = house_with(
        grisly__limb_light__name="{Winged}",
        grisly__limb_light__dice=0,
        grisly__limb_light__days=2,
        grisly__limb_light__scar=True,
        grisly__limb_light__acts_last=True,
    )
    me = maimed(house, PLACES.index("left arm") + 1, SEVERITIES.index("light") + 1)
    assert title_of(me.injuries[0]) == "{Winged} (left arm), 2 days, scar"
    me = replace(me, status="standing")
    assert GAME.screens.condition(me, Form()) == me
    assert GAME.campaign().time_passes(me, 2 * 24 * 60).scars == ["{Winged} (left arm)"]
    later = fight_of(pc(injuries=me.injuries), enemy(), phase="setup", round=0)
    assert "June is {Winged}, and acts after" in play(later, Start()).text
    assert maimed(BOOK, 2, 1).injuries == (Grisly("left arm", 0, 10),)


def test_a_stand_in_follows_the_table_until_it_is_changed():
    house = house_with(weapons__pistol__die=12, weapons__pistol__range="far")
    stock = ARMS["Schofield"]
    gun = next(it for it in STOCK.guns if it.name == stock.name)
    weapons = (stock, replace(stock, die=8), from_gun(replace(gun, name="Old Bess")), PISTOL)
    me = replace(pc(), weapons=weapons)
    found = [(it.die, it.range) for it in arms_of(me, house)]
    assert found == [(12, 90), (8, 90), (12, 90), (6, 30), (4, 5)]
    assert "Schofield 1d12" in GAME.campaign().stat_block(me, house)
    assert len(GAME.customs.remarks(me, house)) == 3


def test_moves_go_by_the_houses_bands():
    scene = Scene((Place(1, "Here"), Place(2, "There", x=1)), scale=50)
    fight = fight_of(pc(place=1), enemy(place=2), scene=scene)
    hows = [
        move_to(replace(fight, house=house), fight[1], 2).how
        for house in (BOOK, house_with(nearby_feet=50), house_with(far_feet=40))
    ]
    assert hows == ["far", "nearby", "distant"]


def test_the_settings_keep_the_numbers():
    fight = fight_of(pc(), house=house_with(boosted=5))
    assert GAME.screens.settings(fight, Form()).house.boosted == 5


@pytest.mark.parametrize(
    ("roll", "action", "outcome", "exact"),
    [
        ("damage", ATTACK, "dead", "5/6"),
        ("damage", Spell(actor=1, target=2, damage=(6,)), "dead", "5/6"),
        ("check", MakeCheck(actor=1, check=Check("Mind")), "success", "3/5"),
        ("check", replace(ATTACK, to_hit=Check("Mind")), "dead", "3/10"),
        ("to_hit", replace(ATTACK, to_hit=Check("Mind")), "dead", "3/10"),
        ("gambit", replace(ATTACK, gambit=Gambit(Check("Mind"))), "works", "3/5"),
        ("grapple", Grapple(actor=1, target=2), "success", "37/80"),
        ("gambit", MakeCheck(actor=1, check=Check("Mind")), "success", "1/2"),
    ],
)
def test_edges_count_in_the_odds(roll, action, outcome, exact):
    edges = (Edge("Knack", roll, 2),)
    for me in (pc(edges=edges), pc(tags=(Tag("Keen", edges=edges),))):
        assert chance(fight_of(me, enemy()), action, outcome) == Fraction(exact)


def test_edges_on_initiative_and_against_critical_damage():
    quick = fight_of(pc(edges=(Edge("Quick", "initiative", 2),)), enemy(), phase="setup")
    (stake,) = GAME.screens.outlook(quick, quick[1])
    assert stake_odds(stake)["success"] == Fraction(3, 5)
    assert play(quick, Start(), 12).fight.turns.order == (1, 2)
    assert play(quick, Start(), 13).fight.turns.order == (2, 1)
    tough = fight_of(enemy(AXE), pc(grit=3, brawn=12, edges=(Edge("Tough", "critical", 2),)))
    assert chance(tough, ATTACK, "Critical Damage") == Fraction(9, 32)


def test_edges_on_one_check_share_the_limit():
    me = pc(edges=(Edge("Lucky", "check", 4), Edge("Bold", "gambit", 4)))
    gambit = replace(ATTACK, gambit=Gambit(Check("Mind")))
    assert chance(fight_of(me, enemy()), gambit, "works") == Fraction(3, 4)


def test_a_scope_counts_at_its_range_and_shows_by_name():
    gun = next(it for it in STOCK.guns if it.name == "Winchester 1873")
    me = GAME.armed(pc(), replace(gun, edges=(Edge("Scope", "damage", 2, "far"),)))
    fight = fight_of(replace(me, weapon=1), enemy(grit=8))
    kills = [chance(fight, replace(ATTACK, weapon=1, feet=it), "dead") for it in (30, 31)]
    assert kills == [Fraction(1, 8), Fraction(3, 8)]
    (throw,) = play(fight, replace(ATTACK, weapon=1, feet=60), 1).throws("R8")
    assert [it.label for it in throw.modifiers] == ["Scope"]
    panels.attack(fight.apart(1, 2, 60), fight[1], form := Form({"target": "2"}))
    assert form.button == "Roll 1d8 +2 Scope"
    assert (gun.name, "1d8, out to Far; 1d8+2 at Far") in GAME.campaign().paper(me, BOOK).rolls


def test_tactics_weigh_an_edge():
    fine = replace(PISTOL, edges=(Edge("Fine", "damage", 2),))
    fight = fight_of(replace(pc(), weapons=(Weapon("Carbine", 8), fine)), enemy())
    assert intent(GAME, fight, fight[1]).action.weapon == 1


@pytest.mark.parametrize("action", [ATTACK, Grapple(actor=1, target=2)])
def test_an_enemys_edge_is_secret(action):
    edges = (Edge("Venom", "damage"), Edge("Venom", "grapple"))
    session = Session(GAME, fight_of(enemy(edges=edges), pc())).act(action, lambda sides: 1)
    assert "Venom" in repr([session.history[at].events for at in session.last_tap()])
    assert "Venom" not in repr(Match(session, lambda sides: 1).view())


def test_an_enemys_edge_shows_only_by_the_harm_that_it_does():
    venomous = enemy(edges=(Edge("Venom", "damage"),))
    assert "June: 3 Grit" in play(fight_of(venomous, pc()), ATTACK, 2).text
    overkill = play(fight_of(venomous, pc(brawn=1)), ATTACK, 6, "dead").text
    assert "June takes 6 from" in overkill
    assert "it is 7, to the same effect" in overkill


def test_an_own_move_costs_the_action_and_leaves_the_move():
    glare = Attempt(actor=1, move=OwnMove("Glare", test="mind", modifier=2))
    fight = fight_of(pc(), enemy(), pc())
    assert odds(fight, glare)["Glare"]["success"] == Fraction(3, 5)
    after = play(fight, glare, 12).fight
    assert after.turns.acted == (1,)
    assert after.may_still_act(1)
    spent = play(fight.change(1, grit_lost=4), Move(actor=1)).fight
    assert "not both" in objection(spent, glare)


def test_a_check_says_what_was_attempted():
    fight = fight_of(pc(), enemy())
    made = panels.check(fight, fight[1], Form({"attempt": "the {} safe"}, referee=False))
    assert made.label(fight) == "June tries the {} safe with Agility"
    assert "June tries the {} safe, and it works." in play(fight, made, 1).text


def test_the_shared_suite_under_random_house_rules():
    check(GAME, fights=many(2, 20))
