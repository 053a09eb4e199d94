"""Numbers, edges and moves of a table's own."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from msgspec.structs import replace

import standoff
from standoff.engine.dice.table import Table
from standoff.engine.forms.form import Form
from standoff.engine.house.numbers import leaves, quoted, with_values
from standoff.engine.rules.deeds.own_moves import Attempt
from standoff.engine.state.armory import Armory, Gun
from standoff.engine.state.combatant import Tag
from standoff.engine.state.custom import Custom, OwnMove
from standoff.engine.state.data import Refusal
from standoff.engine.state.terms import Edge
from standoff.engine.words import DAY
from standoff.rulebooks.pigs import GAME
from standoff.rulebooks.pigs.rules.aftermath import DamageRoll, Treat
from standoff.rulebooks.pigs.rules.calling import HeldCall, outcome_of
from standoff.rulebooks.pigs.rules.initiative import NewRound
from standoff.rulebooks.pigs.rules.raising import Raise, Reload, TakeAim
from standoff.rulebooks.pigs.rules.state import DAMAGE, Banked, Held, HouseRules, piece
from standoff.rulebooks.pigs.rules.suppression import Move, Suppress
from standoff.rulebooks.pigs.rules.testing import Test
from standoff.rulebooks.pigs.screens import panels
from tests.rules.pigs.people import banked, fight_of, goon, left, pc
from tests.scripted import chance, play

BOOK = HouseRules()
SHOOT = Raise(actor=1, target=2, dice=(0, 1))
CAMPAIGN = GAME.campaign()


class Sixes(Table):
    """Every die shows six, or the face given. It keeps what is asked of it."""

    watched = True

    def __init__(self, face=6):
        super().__init__()
        self.face, self.rolls = face, []

    def roll(self, roll):
        self.rolls.append(roll)
        return roll.reading.read([min(self.face, it) for it in roll.sides])


def outcomes(house):
    """What comes of a little of everything."""

    def after(action, *people, face=6):
        table = Sixes(face)
        fight = action.resolve(fight_of(*people, house=house), table)
        return fight.combatants, fight.bonds, [(it.reading, it.public) for it in table.rolls]

    guns = [piece(Gun("gun", ammunition=it)) for it in DAMAGE]
    full = fight_of(pc(6, 5, 4, 3), goon(), house=house)
    suppressed = Suppress(actor=1, target=2, dice=(0, 1, 2, 3))
    return (
        panels.test(full, full[1], Form()),
        after(SHOOT, pc(6, 5), goon(6, 6)),
        [after(replace(SHOOT, gun=None), pc(6, 5), it) for it in (goon(), goon(4, 4, 4))],
        after(NewRound(), pc(shot=True), goon()),
        after(DamageRoll(), pc(banked=(Banked((6,)),))),
        GAME.customs.remarks(pc(), house),
        [after(SHOOT, pc(6, 5, guns=(it,)), goon()) for it in guns],
        after(TakeAim(actor=1), pc(6, 5), goon(exposed=True)),
        after(NewRound(), pc(), goon(exposed=True)),
        [after(Treat(actor=1), pc(), face=it) for it in (1, 6)],
        after(DamageRoll(), pc(banked=(Banked((10, 10, 10)),), body=3)),
        Move(actor=1).objection(fight_of(pc(6), house=house)),
        Reload(actor=1).objection(full),
        suppressed.resolve(full, Table()).end_turn(2).bonds,
        suppressed.resolve(full, Table())[1],
    )


def other_value(leaf, house):
    value = leaf.of(house)
    if isinstance(value, bool):
        return not value
    if isinstance(value, str):
        return "ear"
    if leaf.path[-1] == "sides":
        return 12
    return value - 1 if value > 1 else value + 1


@pytest.mark.parametrize("leaf", leaves(HouseRules), ids=lambda it: it.name)
def test_each_number_changes_play_and_is_quoted(leaf):
    """Switches are not quoted: the reference gives both ways, and its marks say which is on."""
    before = HouseRules(injury_rules=True)
    house = with_values(before, {leaf.path: other_value(leaf, before)})
    assert outcomes(house) != outcomes(before)
    (rule,) = (it for it in GAME.reference if it.id == leaf.rule)
    if not isinstance(leaf.of(house), bool):
        assert any(quoted(text, house) != quoted(text, before) for _, text in rule.parts)


def test_all_the_words_can_be_quoted():
    texts = [text for rule in GAME.reference for _, text in rule.parts]
    assert not any("{" in quoted(it, BOOK) for it in texts + [it[1] for it in CAMPAIGN.round])


def test_a_number_is_a_keyword():
    assert standoff.sample("pigs", mortal=15)
    first = GAME.customs.yardsticks()[0]
    assert first.chance(BOOK) == Fraction(3, 80)
    assert first.chance(HouseRules(mortal=15)) == Fraction(10, 80)


def test_no_yardstick_is_certain_by_the_book():
    assert all(0 < it.chance(BOOK) < 1 for it in GAME.customs.yardsticks())


def test_bed_is_never_quicker_than_mending():
    with pytest.raises(Refusal, match="days in bed"):
        with_values(BOOK, {("bed_days",): 2})


def test_the_settings_keep_the_numbers():
    fight = fight_of(pc(), house=HouseRules(mortal=15))
    assert GAME.screens.settings(fight, Form()) == fight


@pytest.mark.parametrize(("safe", "ace"), [*product((1, 2, 3), (0, 9))])
def test_a_held_call_has_the_odds_of_its_dice(safe, ace):
    reading, sides = HeldCall(8, 4, ace, safe), (6, 6, 6, 8)
    pools = product(*(range(1, it + 1) for it in sides))
    counted = Counter(
        outcome_of(reading.read(it), safe) for it in pools if ace in (0, sum(sorted(it)[-2:]))
    )
    assert +Counter({outcome_of(n, safe): it for n, it in reading.weigh(sides).items()}) == counted


@pytest.mark.parametrize(("safe", "kept"), [(1, [3, 3, 2, 2, 2]), (2, [8, 2, 2, 2])])
def test_the_suggested_call_is_a_safe_one(safe, kept):
    fight = fight_of(pc(3, 3), goon(8, 3, 3, 2, 2, 2), house=HouseRules(safe_call=safe))
    after = SHOOT.resolve(fight, Table())[2]
    assert (left(after), banked(after)) == (kept, [])


def test_a_gun_with_numbers_of_its_own_keeps_them():
    house = with_values(BOOK, {("damage", "pistol", "dice"): 3, ("reload_raises",): 2})
    usual = piece(Gun("gun"))
    own = replace(usual, damage=(1, 4), reload_raises=0)
    assert (usual.damage_under(house), usual.raises_under(house)) == ((3, 8), 2)
    assert (own.damage_under(house), own.raises_under(house)) == ((1, 4), 0)
    assert "gun 3d8" in CAMPAIGN.stat_block(pc(guns=(usual,)), house)
    assert "banks 3d8" in GAME.customs.remarks(goon(guns=(usual,)), house)[0]


@pytest.mark.parametrize(
    ("face", "days", "scars"), [(6, 1, []), (1, 30, ["cut, and 30 days in bed"])]
)
def test_a_recovery_keeps_the_days_that_it_began_with(face, days, scars):
    fight = fight_of(pc(wounds=("cut",)), house=HouseRules(mending_days=1, bed_days=30))
    me = Treat(actor=1).resolve(fight, Sixes(face))[1]
    assert CAMPAIGN.time_passes(me, days * DAY - 1).who.wounds
    mended = CAMPAIGN.time_passes(me, days * DAY)
    assert (mended.who.wounds, list(mended.scars)) == ((), scars)


def edged(roll, amount=1):
    return (Edge("Knack", roll, amount),)


FIVE_REACH_NINE = Fraction(2089, 2592)


@pytest.mark.parametrize(
    ("roll", "action", "outcome"),
    [
        ("test", Test(actor=1, pair="melee"), "success"),
        ("stay-up", NewRound(), "stays up"),
        ("healing", Treat(actor=1), "a few days"),
    ],
)
def test_an_edge_is_a_die_more(roll, action, outcome):
    for me in pc(shot=True, edges=edged(roll)), pc(shot=True, tags=(Tag("Keen", 0, edged(roll)),)):
        assert chance(fight_of(me, house=HouseRules(stay_up=9)), action, outcome) == FIVE_REACH_NINE


def test_an_edge_against_shock():
    me, table = pc(banked=(Banked((6,)),), edges=edged("shock")), Sixes()
    DamageRoll().resolve(fight_of(me, house=HouseRules(injury_rules=True)), table)
    assert [it.sides for it in table.rolls if it.rule == "P20"] == [(6,) * 5]


def test_an_edge_on_the_damage_roll_is_points():
    fight = fight_of(pc(banked=(Banked((8, 10)),), edges=edged("mortal", 2)))
    assert chance(fight, DamageRoll(), "dying or dead") == Fraction(10, 80)


def test_a_guns_edge_on_damage():
    me = GAME.armed(pc(6, 5, weapon=""), Gun("gun", edges=edged("damage")))
    assert chance(fight_of(me, goon()), SHOOT, "dying or dead", stake=1) == Fraction(53, 160)
    assert "Knack +1" in play(fight_of(me, goon()), SHOOT).text
    assert ("gun", "banks 2d8 a hit, Knack +1") in CAMPAIGN.paper(me, BOOK).rolls
    assert GAME.screens.sheet(me, Form(), Armory()) == me


def test_edges_leave_a_raise_and_a_die_of_damage():
    me, table = pc(6, 5, edges=edged("pool", -5) + edged("damage", -5)), Sixes()
    assert len(NewRound().resolve(fight_of(me, goon()), table)[1].pool) == 2
    assert banked(SHOOT.resolve(fight_of(me, goon()), table)[2]) == [(8,), (10,)]


def test_a_guns_edge_on_the_pool_counts_only_in_a_firefight():
    me = pc(guns=(piece(Gun("gun", edges=edged("pool", 2))),))
    for melee, dice in (False, 6), (True, 4):
        fight = fight_of(replace(me, declares_melee=melee), goon())
        assert len(NewRound().resolve(fight, Sixes())[1].pool) == dice


def test_an_enemys_edges_are_secret():
    edges = edged("pool") + edged("damage") + edged("mortal")
    enemy = goon(6, 5, edges=edges, banked=(Banked((6,)),))
    fight, table = fight_of(enemy, pc(), house=HouseRules(open_pools=True)), Sixes()
    NewRound().resolve(fight, table)
    DamageRoll().resolve(fight, table)
    named = [it for it in table.rolls if "Knack" in repr((it.pool, it.modifiers))]
    assert [it.shown for it in named] == [False, False]
    assert [it.public for it in play(fight, SHOOT).events if "Knack" in it.text] == [False]


def test_a_move_of_ones_own_costs_a_raise():
    move = OwnMove("Intimidate", test="firefight", modifier=1)
    attempt = Attempt(actor=1, move=move)

    def with_it(me):
        return fight_of(me, goon(6, 6), custom=Custom(moves=(move,)))

    fight = with_it(pc(6, 5, 2, 1))
    assert chance(fight, attempt, "success") == FIVE_REACH_NINE
    after = play(fight, attempt, [6] * 5).fight
    assert (left(after[1]), after.current().id) == ([6, 5], 1)
    assert attempt.resolve(with_it(pc(held=Held((6,) * 4, 4))), Sixes())[1].held.left == 2
    assert attempt.objection(with_it(pc(6))) == "Luz has not two dice left."


def test_a_test_says_what_was_attempted():
    fight = fight_of(pc(6, 5), goon(6, 6), house=HouseRules(test_target=11))
    test = panels.test(fight, fight[1], Form({"what": "the {safe}"}))
    assert (test.target, test.label(fight)) == (11, "Luz tries the {safe}, with Body + Will")
    assert "Luz tries the {safe}, and it works." in play(fight, test, [6] * 4).text
