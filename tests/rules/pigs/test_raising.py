from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from standoff.common import scene_reference
from standoff.engine.forms.form import Form
from standoff.engine.play.questions import Answer
from standoff.engine.play.session import Session
from standoff.engine.rules.legality import Malformed, objection
from standoff.engine.rules.turns import Pass
from standoff.engine.saying.card import Die
from standoff.rulebooks.pigs import GAME
from standoff.rulebooks.pigs.rules.advice import best_call, cheapest_raise
from standoff.rulebooks.pigs.rules.calling import CANNOT, HeldCall
from standoff.rulebooks.pigs.rules.initiative import NewRound
from standoff.rulebooks.pigs.rules.pool import lowest, unspent
from standoff.rulebooks.pigs.rules.raising import Raise, Reload, TakeAim
from standoff.rulebooks.pigs.rules.state import MELEE, SUPPRESSES, Banked, Held, HouseRules
from standoff.rulebooks.pigs.rules.suppression import BreakOut, Move, Suppress
from standoff.ui.kit.dice import die, die_name
from tests.rules.pigs.people import banked, fight_of, goon, left, pc
from tests.scripted import play, thrower

RAISE = Raise(actor=1, target=2, dice=(0, 1))
BEST = {}
POOLS = st.lists(st.integers(1, 8), max_size=9)


def test_p6_p8_raises_go_on_until_an_odd_die_is_left():
    fight = fight_of(pc(3, 3, 2, 2, 1), goon(6, 6, 6), goon(4, 4))
    fight = play(fight, RAISE, BEST).fight
    assert (left(fight[1]), left(fight[2]), fight.current().id) == ([2, 2, 1], [6, 6], 1)
    with pytest.raises(Malformed):
        play(fight, RAISE)
    fight = play(fight, Raise(actor=1, target=3, dice=(2, 3)), BEST).fight
    assert (left(fight[1]), fight.current().id) == ([1], 2)


def test_p6_they_may_stop_and_keep_dice():
    assert left(play(fight_of(pc(6, 6), goon(1, 1)), Pass(actor=1)).fight[1]) == [6, 6]


@pytest.mark.parametrize(
    ("pool", "script", "status", "damage"),
    [
        ((8, 1), [BEST], "standing", []),
        ((5, 3, 1), [BEST], "standing", []),
        ((4, 3, 1), [BEST], "standing", [(8,)]),
        ((4, 2, 1), [], "down", [(8,), (10,)]),
        ((), [], "down", [(8,), (10,)]),
        ((6, 3, 3, 2), [{"call": "1,2,3"}], "standing", [(8,)]),
    ],
)
def test_p7_calling_a_raise_of_eight(pool, script, status, damage):
    target = play(fight_of(goon(4, 4), pc(*pool)), RAISE, *script).fight[2]
    assert (target.status, banked(target)) == (status, damage)
    assert target.shot == (len(damage) == 1)


def test_p7_a_call_that_falls_short_is_not_accepted():
    with pytest.raises(AssertionError, match="refused"):
        play(fight_of(goon(4, 4), pc(6, 1, 1)), RAISE, {"call": "0,1"})


def as_dice(faces):
    return [Die(8, face) for face in faces]


@given(POOLS, st.integers(2, 16), st.integers(1, 3))
def test_p7_the_suggestion_agrees_with_brute_force(faces, total, safe):
    def rank(keys):
        kept = sorted((-face for at, face in enumerate(faces) if at not in keys))
        return len(keys) > safe, sum(faces[at] for at in keys), len(keys), kept

    sets = (keys for n in range(1, 10) for keys in combinations(range(len(faces)), n))
    legal = [keys for keys in sets if sum(faces[at] for at in keys) >= total]
    suggested = best_call(as_dice(faces), total, safe)
    assert (suggested and rank(suggested)) == (min(map(rank, legal)) if legal else None)


def test_p7_the_suggestion_does_not_try_every_set():
    """Brute force would need 2**100 sets here."""
    faces = [1] * 60 + [2] * 40
    assert [faces[at] for at in best_call(as_dice(faces), 15)] == [1] + [2] * 7


@given(POOLS, st.integers(0, 16))
def test_the_cheapest_raise_agrees_with_brute_force(faces, above):
    pairs = [(sum(pair), max(pair)) for pair in combinations(faces, 2) if sum(pair) > above]
    keys = cheapest_raise(sorted((face, at) for at, face in enumerate(faces)), above)
    found = keys and (sum(faces[at] for at in keys), max(faces[at] for at in keys))
    assert found == min(pairs, default=None)


def test_p7_held_pools_give_only_totals_and_counts():
    held = {"held": Held((6,) * 5, 5), "ace": 9}
    fight = fight_of(pc(**held), goon(6, 6, 5, 5))
    fight = play(fight, Raise(actor=1, target=2, total=5, call=(2,))).fight
    assert (fight[1].held.left, left(fight[2])) == (3, [6, 6, 5])
    back = Raise(actor=2, target=1, dice=(0, 3))
    assert back.stakes(fight) == []
    hit = play(fight, back, "3 dice").fight[1]
    assert (hit.held.left, hit.shot) == (0, True)
    assert play(fight, back, "Cannot Call").fight[1].status == "down"


@pytest.mark.parametrize(
    ("weapon", "dice"),
    [("Remington derringer", (6,)), ("Henry", (8,)), ("Mauser 1893", (10,)), ("Coach gun", (6, 6))],
)
def test_p10_damage_is_banked_by_ammunition_and_the_d10_only_once(weapon, dice):
    before = Banked((10,), "down")
    fight = fight_of(pc(1, 1, weapon=weapon), goon(banked=(before,)))
    assert banked(play(fight, RAISE).fight[2]) == [(10,), dice]


def test_p11_a_raise_is_a_shot_and_reloading_costs_one():
    fight = play(fight_of(pc(2, 2, 6, 1, 3, weapon="Sharps"), goon(6, 6)), RAISE, BEST).fight
    assert "is empty" in objection(fight, replace(RAISE, dice=(2, 3)))
    assert objection(fight, Reload(actor=1, dice=(3,))) == "Reloading takes 2 dice."
    me = play(fight, Reload(actor=1, dice=lowest(fight[1], 2))).fight[1]
    assert (me.guns[0].loaded, left(me)) == (1, [6])


def test_p12_cover_dice_serve_only_raises_at_the_exposed_and_go_with_the_turn():
    fight = fight_of(pc(1), goon(6, 6, 6, exposed=True))
    fight = play(fight, TakeAim(actor=1), [5, 2]).fight
    assert list(unspent(fight[1])) == [0]
    fight = play(fight, replace(RAISE, dice=(-1, 0)), BEST).fight
    assert (left(fight[2]), fight[1].cover_dice, fight.current().id) == ([6, 6], (), 2)


def test_p12_a_held_pool_counts_its_cover_dice_apart():
    fight = fight_of(pc(held=Held((6,) * 4, 4), ace=8), goon(6, 6, exposed=True))
    fight = play(fight, Raise(actor=1, target=2, total=6, of_cover=1), BEST).fight
    assert fight[1].held == Held((6,) * 4, 3, 1)
    assert play(fight, Pass(actor=1)).fight[1].held == Held((6,) * 4, 3)


def test_p13_moving_is_free_with_two_dice_in_hand():
    after = play(fight_of(pc(1, 1), goon()), Move(actor=1, exposed=True)).fight
    assert (after[1].exposed, left(after[1]), after.current().id) == (True, [1, 1], 1)
    assert "two dice" in objection(fight_of(pc(6), goon()), Move(actor=1))


SUPPRESS = Suppress(actor=1, target=2, dice=(0, 1, 2, 3))


def test_p14_suppressing_keeps_the_better_raise_through_the_targets_next_turn():
    fight = fight_of(pc(1, 5, 2, 4), goon(1, 1), acted=(2,))
    assert "not in cover" in objection(fight.change(2, exposed=True), SUPPRESS)
    fight = play(fight, SUPPRESS).fight
    assert (fight.bond(SUPPRESSES, 1, 2).value, fight[1].guns[0].loaded, left(fight[1])) == (
        9,
        4,
        [],
    )
    next_round = play(fight, NewRound(), [1] * 8).fight
    assert next_round.bonds
    assert not play(next_round, Pass(actor=2)).fight.bonds
    short = replace(fight, house=HouseRules(suppression_ends_with_round=True))
    assert not play(short, NewRound(), [1] * 8).fight.bonds
    assert not play(fight.change(1, status="down"), NewRound(), [1] * 4).fight.bonds


@pytest.mark.parametrize(
    ("pool", "script", "status", "may_attack"),
    [
        ((5, 4, 1, 1), [BEST], "standing", True),
        ((3,) * 5, [BEST], "standing", False),
        ((4, 4), [], "down", False),
    ],
)
def test_p15_breaking_out(pool, script, status, may_attack):
    fight = fight_of(pc(*pool), goon(6, 6)).bind(SUPPRESSES, 2, 1, 9)
    assert "must break out" in objection(fight, RAISE)
    after = play(fight, BreakOut(actor=1), *script).fight
    assert (after[1].status, after.bonds) == (status, ())
    assert (not objection(after, RAISE)) == may_attack
    assert bool(after[1].banked) != may_attack


def test_p15_moving_calls_the_highest_first_and_reloading_calls_nothing():
    fight = (
        fight_of(pc(6, 6, 3, 1, 1), goon(), goon())
        .bind(SUPPRESSES, 2, 1, 3)
        .bind(SUPPRESSES, 3, 1, 12)
    )
    moved = play(fight, Move(actor=1), BEST, BEST)
    assert [throw.faces for throw in moved.throws("P15")] == [(6, 6), (3,)]
    assert len(play(fight, Reload(actor=1, dice=(3, 4))).fight.bonds) == 2


@pytest.mark.parametrize(
    ("pool", "script", "status", "damage"),
    [
        ((4, 4), [BEST], "standing", []),
        ((3, 3, 2), [BEST], "standing", [(8,)]),
        ((7,), [], "down", [(8, 8)]),
    ],
)
def test_p16_melee(pool, script, status, damage):
    fight = fight_of(pc(4, 4), goon(*pool, exposed=True))
    after = play(fight, replace(RAISE, gun=None), *script).fight
    assert (after[2].status, banked(after[2]), after[2].shot) == (status, damage, False)
    assert (after[1].guns[0].loaded, after[1].cover_dice) == (6, ())
    assert after.partners(1, MELEE) == ([2] if status == "standing" else [])


def test_p15_the_damage_is_that_of_the_gun_that_suppressed():
    guns = pc(weapon="Coach gun").guns + pc(weapon="Remington derringer").guns
    fight = play(fight_of(pc(*[2] * 6, guns=guns), goon(1, 1, 1, 1), goon(6)), SUPPRESS).fight
    fight = play(fight, Raise(actor=1, target=3, gun=1, dice=(4, 5)), BEST).fight
    assert banked(play(fight, BreakOut(actor=2), BEST).fight[2]) == [(6, 6)]


def test_p11_a_gun_that_reloads_for_nothing_needs_no_dice():
    guns = (replace(pc().guns[0], reload_raises=0),)
    fight = play(fight_of(pc(1, 1, guns=guns), goon(6, 6, 6)), RAISE, BEST).fight
    assert not objection(fight, Reload(actor=1))


def panel(fight, title, **draft):
    offer = next(it for it in GAME.screens.offers(fight, fight[1]) if it.title == title)
    return offer.panel(fight, fight[1], form := Form(draft)), form


def options(form, name):
    return next(field.options for field in form.fields if field.name == name)


@pytest.mark.parametrize("sides", [(6,), (6, 6, 6, 6), (6, 6, 8), (6, 6, 8, 8)])
def test_p7_a_held_pool_is_offered_just_the_calls_that_some_pool_of_its_ace_can_make(sides):
    pools = [sorted(faces)[::-1] for faces in product(*(range(1, size + 1) for size in sides))]
    for ace in {sum(pool[:2]) for pool in pools}:
        alike = [pool for pool in pools if sum(pool[:2]) == ace]
        most = {n: max(sum(pool[:n]) for pool in alike) for n in range(1, len(sides) + 1)}
        for total in range(2, 17):
            possible = [count for count in most if most[count] >= total]
            assert HeldCall(total, len(sides), ace).results(sides) == [*possible, CANNOT]


def test_p7_a_held_pool_that_cannot_reach_the_raise_can_only_fail():
    fight = fight_of(goon(6, 6), pc(held=Held((6,) * 4, 2), ace=9))
    asked = Session(GAME, fight).act(RAISE, thrower()).prompt.question
    assert asked.reading.results(asked.sides) == [0]
    assert play(fight, RAISE, "Cannot Call").fight[2].status == "down"


@pytest.mark.parametrize(("cover", "most"), [("0", "5"), ("1", "10"), ("2", "12")])
def test_p12_a_held_raise_is_no_more_than_its_dice_can_show(cover, most):
    fight = fight_of(pc(held=Held((6,) * 4, 4), ace=5), goon(exposed=True))
    assert options(panel(fight, "Raise", target="2", cover=cover)[1], "total")[-1].value == most


def test_p12_cover_dice_are_marked_and_named_apart_from_the_pool():
    fight = play(fight_of(pc(5, 1), goon(6, exposed=True)), TakeAim(actor=1), [5, 2]).fight
    dice = [option.die for option in options(panel(fight, "Raise", target="2")[1], "dice")]
    assert list(map(die_name, dice)) == ["5", "1", "5, cover die", "2, cover die"]
    assert ["extra" in die(it) for it in dice] == [False, False, True, True]
    assert "has had" in objection(fight, TakeAim(actor=1))


def test_p12_an_empty_gun_is_offered_no_cover_dice():
    empty = (replace(pc().guns[0], loaded=0),)
    fight = fight_of(pc(5, 1, guns=empty), goon(exposed=True))
    action, _ = panel(fight, "Raise", target="2", dice="0,1")
    assert objection(fight, action) == "The Webley is empty."
    assert "no loaded gun" in objection(fight, TakeAim(actor=1))
    held = fight.change(1, held=Held((6,) * 4, 4), ace=6)
    assert "cover" not in [field.name for field in panel(held, "Raise", target="2")[1].fields]


@pytest.mark.parametrize(("earlier", "kept"), [(11, 11), (4, 9)])
def test_p14_suppressing_again_keeps_the_higher_raise(earlier, kept):
    fight = fight_of(pc(1, 5, 2, 4), goon(1, 1)).bind(SUPPRESSES, 1, 2, earlier)
    assert panel(fight, "Suppress", target="2")[1].button == f"Suppress at {kept}"
    assert [bond.value for bond in play(fight, SUPPRESS).fight.bonds] == [kept]


def test_p11_p14_reloading_and_suppressing_log_their_dice():
    fight = fight_of(pc(1, 5, 2, 4), goon(3, 2))
    assert play(fight, SUPPRESS).throws("P14")[0].faces == (1, 5, 2, 4)
    assert play(fight, Reload(actor=1, dice=(0, 2))).throws("P11")[0].faces == (1, 2)
    events = play(fight, Reload(actor=2, dice=(0, 1))).events
    assert [(it.text, it.public) for it in events if it.rule == "P11"] == [
        ("Gunman spends 3 and 2.", False),
        ("Gunman feeds the Webley fresh rounds.", False),
    ]


@pytest.mark.parametrize("gun", [0, None])
@pytest.mark.parametrize("status", ["dead", "dying"])
@pytest.mark.parametrize("answer", ["3 dice", "Cannot Call"])
def test_p10_p16_a_target_marked_worse_during_the_call_stays_so(gun, status, answer):
    fight = fight_of(goon(4, 4), pc(held=Held((6,) * 4, 4), ace=7))
    session = Session(GAME, fight).act(replace(RAISE, gun=gun), thrower())
    session = session.edit("Marked", fight.change(2, status=status), thrower())
    target = session.answer(Answer(session.prompt.key, result=answer), thrower()).fight[2]
    assert (target.status, target.shot, bool(target.banked)) == (status, False, status == "dying")


@pytest.mark.parametrize(
    ("title", "rules"),
    [
        ("Raise", "P7 P12 P15"),
        ("Suppress", "P15"),
        ("Melee", "P7 P17"),
        ("Move", "P12 P15"),
        ("Test", "P2"),
    ],
)
def test_a_panel_cites_the_rules_of_its_controls(title, rules):
    fight = fight_of(pc(), goon())
    offer = next(it for it in GAME.screens.offers(fight, fight[1]) if it.title == title)
    assert (
        set(rules.split())
        <= set(offer.also)
        <= {rule.id for rule in (*GAME.reference, *scene_reference.REFERENCE)}
    )
