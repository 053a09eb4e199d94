"""House rules: every number, each kind of edge, and moves of one's own."""

from fractions import Fraction
from functools import partial

import pytest
from msgspec import inspect
from msgspec.structs import replace

from standoff.engine.dice.odds import chances
from standoff.engine.forms.form import Form
from standoff.engine.house.numbers import leaves, quoted, with_values
from standoff.engine.play.session import Session
from standoff.engine.rules.deeds.own_moves import Attempt
from standoff.engine.state.armory import Armory, Blade
from standoff.engine.state.custom import Custom, OwnMove
from standoff.engine.state.data import Refusal
from standoff.engine.state.terms import Edge
from standoff.engine.views.hearing import is_open
from standoff.rulebooks.violence import GAME
from standoff.rulebooks.violence.rules.blast import Blast
from standoff.rulebooks.violence.rules.harm import go_down
from standoff.rulebooks.violence.rules.initiative import NewRound
from standoff.rulebooks.violence.rules.melee import grappling
from standoff.rulebooks.violence.rules.melee.charge import Charge
from standoff.rulebooks.violence.rules.melee.exchange import Melee
from standoff.rulebooks.violence.rules.melee.intent import beaten
from standoff.rulebooks.violence.rules.morale import Morale, raise_morale
from standoff.rulebooks.violence.rules.shooting import Shoot
from standoff.rulebooks.violence.rules.sightline import band
from standoff.rulebooks.violence.rules.skills import Move, SkillRoll
from standoff.rulebooks.violence.rules.state import (
    MELEE,
    SUPPRESSES,
    Aim,
    HouseRules,
    Injury,
    Skill,
    Stance,
)
from standoff.rulebooks.violence.rules.suppression import Suppress
from standoff.rulebooks.violence.rules.tending import between_fights
from standoff.testing import check
from tests.rules.violence.people import fight_of, goon, gun, match, no_match, pc
from tests.scripted import chance, play
from tests.soak import many

BOOK = HouseRules()
SHOT, DOWN = Shoot(actor=1, target=2), ("Down", "dead")
HIT = ("Injured", *DOWN)
DUEL = fight_of(pc(), goon())
AT_A_PC = fight_of(goon(), pc())
UNDER_FIRE = DUEL.bind(SUPPRESSES, 2, 1, 1)


def house(**values):
    return with_values(BOOK, {tuple(name.split("__")): it for name, it in values.items()})


def altered(name=None, **fields):
    carried = gun(name) if name else gun()
    return replace(carried, gun=replace(carried.gun, **fields))


def ends(fight, rule, rules):
    """The exact chance of each way that people can be left."""

    def end(table):
        after = rule(replace(fight, house=rules), table)
        return tuple(after.combatants.values()), after.bonds

    return chances(end)


def grapple(move, fight, table):
    return move(fight, grappling.Pair(fight[1], fight[2]), table)


def scripted(fight, action, script, rules):
    return play(replace(fight, house=rules), action, *script).fight.combatants


def asked(fight, action, rules):
    """The dice of a roll, as someone with real dice is asked for them."""
    sides = []
    Session(GAME, replace(fight, house=rules)).act(action, lambda it: sides.append(it) or 1)
    return sides


def best_grapples(rules):
    return [grappling._allowed(rules, score) for score in range(1, 13)]


def thrown_into_someone(rules):
    fight = fight_of(pc(), goon(), goon(), house=rules)
    pair, impact = grappling.Pair(fight[1], fight[2]), grappling.Impact()
    return chances(lambda table: grappling._tumble(fight, pair, 3, impact, table)[3].fallen)


def shots(working):
    fight = fight_of(
        pc(guns=(replace(altered(working=working), most_shots=getattr(BOOK.most_shots, working)),)),
        goon(),
    )
    return partial(ends, fight, replace(SHOT, aim=Aim(shots=6)).resolve)


SUBDUER = pc(training=True, stance=Stance(subdue=True))
BELT = fight_of(pc(guns=(replace(altered("Maxim", capacity=80), loaded=71),)), goon())
FIRE, MOVING = Suppress(actor=1, targets=(2,)), Move(actor=1)
DRAWN = Charge(actor=1, target=2, answer="draw")
PROBES = [
    *(it.chance for it in GAME.customs.yardsticks()),
    *(shots(it) for it in ("single", "double", "repeater", "automatic")),
    partial(ends, AT_A_PC, SHOT.resolve),
    partial(ends, AT_A_PC, lambda fight, table: go_down(fight, 2, None, table, melee=True)),
    partial(ends, fight_of(pc(guns=(altered(ammunition="slug"),)), goon()), SHOT.resolve),
    partial(ends, DUEL.change(2, injuries=(Injury(),)), SHOT.resolve),
    partial(
        ends, DUEL.change(1, injuries=(Injury(other=True),) * 2), Melee(actor=1, target=2).resolve
    ),
    partial(ends, DUEL, FIRE.resolve),
    partial(ends, BELT, FIRE.resolve),
    partial(ends, DUEL, Blast(zones=((2, "kill"),)).resolve),
    partial(ends, DUEL, DRAWN.run_in),
    partial(ends, fight_of(pc(), goon("Henry")), DRAWN.run_in),
    partial(
        ends, fight_of(SUBDUER, goon(training=True)), lambda it, table: beaten(it, 1, 2, table)
    ),
    partial(ends, fight_of(pc(), goon(), goon(status="dead")), raise_morale),
    *(
        partial(ends, DUEL, partial(grapple, it))
        for it in (
            grappling._into_an_object,
            grappling.go_to_ground,
            grappling.slam,
            grappling.throw,
        )
    ),
    lambda rules: [band(rules, feet) for feet in range(2100)],
    partial(asked, fight_of(pc(), goon(), goon()), NewRound()),
    best_grapples,
    thrown_into_someone,
    lambda rules: (
        grappling.grapple_stake(
            replace(DUEL, house=rules), grappling.Pair(DUEL[1], DUEL[2])
        ).outcomes
    ),
    partial(ends, DUEL.change(2, armor=3), SHOT.resolve),
]
# These probes fix the dice, so they fit only the change that they are for.
ONLY_FOR = {
    "foot_in_six": partial(scripted, AT_A_PC, SHOT, (match(3), match(4), no_match(5), 3)),
    "break_in_six": lambda rules: (
        play(
            replace(DUEL, house=rules),
            Melee(actor=1, target=2),
            5,
            3,
            "True",
            6,
            "Joint Lock",
            {"break": "1"},
            3,
        )
        .fight[2]
        .injuries
    ),
}


def reference(rules):
    return {it.id: [quoted(text, rules) for _, text in it.parts] for it in GAME.reference}


def another(leaf, rules):
    value = leaf.of(rules)
    if isinstance(value, bool):
        return not value
    if isinstance(leaf.kind, inspect.LiteralType):
        return "dying" if value == "dead" else "dead"
    if leaf.name == "grapple_die":
        return 4
    return value + 1 if isinstance(value, int) else "a {strange} wound"


@pytest.mark.parametrize("leaf", leaves(HouseRules), ids=lambda it: it.name)
def test_each_number_changes_play_and_is_quoted(leaf):
    """The reference words both sides of the five switches, so they are left to its marks."""
    if leaf.path[0] == "wounds":
        before = with_values(BOOK, {(*leaf.path[:2], "fate"): "dying"})
        probes = [lambda rules: wounded(rules, FACES[leaf.path[1]])]
    else:
        before = house(cover_counts=leaf.name == "cover_dice")
        probes = [ONLY_FOR[leaf.name]] if leaf.name in ONLY_FOR else PROBES
    after = with_values(before, {leaf.path: another(leaf, before)})
    assert any(probe(before) != probe(after) for probe in probes)
    if len(leaf.path) > 1 or not isinstance(leaf.kind, inspect.BoolType):
        assert reference(before)[leaf.rule] != reference(after)[leaf.rule]


FACES = {
    "five_alike": match(5),
    "four_alike": [1, 1, 1, 1, 2],
    "full_house": [1, 1, 1, 2, 2],
    "three_alike": [1, 1, 1, 2, 3],
    "run_of_five": no_match(5),
    "run_of_four": [1, 2, 3, 4, 6],
    "anything_else": [1, 1, 2, 2, 3],
}


def wounded(rules, faces):
    left = [*match(7), *faces, 6]
    session = Session(GAME, replace(AT_A_PC, house=rules)).act(SHOT, lambda sides: left.pop(0))
    return between_fights(session.fight[2])


def test_a_rewritten_wound_outlasts_its_fight():
    rules = house(
        wounds__four_alike__words="{0} ear",
        wounds__four_alike__fate="dying",
        wounds__four_alike__minutes=90,
        wound_days=5,
    )
    me = wounded(rules, FACES["four_alike"])
    assert GAME.campaign().ailments(me) == [
        "Dying: dead within 1 hour 30 minutes unless tended",
        "{0} ear: mends in 5 days",
    ]
    assert [GAME.campaign().time_passes(me, it).doomed for it in (89, 90)] == [False, True]


def test_harm_entered_by_hand_takes_the_houses_days():
    fight = replace(DUEL, house=house(injury_days=3, wound_days=5, untended_minutes=30))
    new = replace(fight[1], status="dying", injuries=(Injury(),))
    me = between_fights(GAME.screens.edited(fight, fight[1], new)[1])
    assert (me.deadline, [it.days for it in me.injuries]) == ("30 minutes", [3, 5])


def test_a_gun_with_a_number_of_its_own_keeps_it():
    rules = house(most_shots__repeater=6)
    assert [it.most(rules) for it in (gun(), replace(gun(), most_shots=2))] == [6, 2]


def test_the_switches_form_keeps_the_numbers():
    fight = replace(DUEL, house=house(skill_target=7))
    assert GAME.screens.settings(fight, Form()) == fight


@pytest.mark.parametrize(
    "values",
    [
        {"close_range": 300},
        {"fewest_dice": 4},
        {"down_margin": 1},
        {"melee_die": 4, "check_margin": 4},
        {"grapples__shove": 2, "grapples__go_to_ground": 2},
    ],
)
def test_contradictions_are_refused(values):
    with pytest.raises(Refusal):
        house(**values)


def edged(fight, who, roll, amount=1):
    return fight.change(who, edges=(Edge("Knack", roll, amount),))


@pytest.mark.parametrize(
    ("fight", "action", "outcomes", "expected"),
    [
        (edged(DUEL, 1, "hit"), SHOT, HIT, "13/18"),
        (edged(DUEL, 1, "hit", -5), SHOT, HIT, "1/6"),
        (edged(DUEL, 1, "check", -1), SHOT, DOWN, "16/81"),
        (edged(DUEL, 2, "check-taken", -1), SHOT, DOWN, "16/81"),
        (edged(DUEL, 1, "melee", 2), Melee(actor=1, target=2), ("Bandit dead",), "67/162"),
        (edged(UNDER_FIRE, 1, "exposure"), MOVING, HIT, "0"),
        (edged(UNDER_FIRE, 1, "exposure", -5), MOVING, HIT, "1/6"),
        (edged(DUEL, 2, "morale"), Morale(actor=2), ("breaks",), "5/18"),
        (edged(DUEL, 1, "skill"), SkillRoll(actor=1), ("success",), "7/12"),
    ],
)
def test_an_edge_counts_in_the_odds(fight, action, outcomes, expected):
    assert chance(fight, action, *outcomes) == Fraction(expected)


def test_edges_on_initiative_and_grappling():
    quick = edged(DUEL, 1, "initiative", 2)
    assert chances(lambda table: NewRound().resolve(quick, table)[1].initiative)[6] == Fraction(
        1, 2
    )
    strong = edged(DUEL, 1, "grapple", 2)
    stake = grappling.grapple_stake(strong, grappling.Pair(strong[1], strong[2]))
    assert chances(lambda it: stake.judge(stake.play(it), it.rolled))["Choke"] == Fraction(1, 2)
    assert play(strong, Melee(actor=1, target=2), 5, 3, "True", 3, "Pin").fight[2].disarmed


def test_a_weapons_edge_counts_at_its_range_and_is_named():
    scoped = altered("Sharps", edges=(Edge("Scope", "hit", 1, "far"),)).gun
    me = GAME.armed(goon(None), scoped)
    fight = fight_of(me, pc())
    found = [chance(fight, replace(SHOT, aim=Aim(range=it)), *HIT) for it in ("medium", "far")]
    assert found == [Fraction(4, 9), Fraction(13, 18)]
    assert GAME.screens.sheet(me, form := Form(), Armory()) == me
    assert "Scope: +1 die to hit at far range" in repr(form.fields)
    assert "Scope: +1 die to hit at far range" in GAME.campaign().paper(me, BOOK).rolls[0][1]


def test_a_printed_sheet_follows():
    fine = Blade("Saber", edges=(Edge("Fine", "melee", 2),))
    me = pc(blades=(Blade("Knife"), fine), skills=(Skill("Cards"),))
    rolls = dict(GAME.campaign().paper(me, house(hit_dice=4, melee_die=8, skill_target=7)).rolls)
    assert rolls[gun().name].startswith("4d6 to hit")
    assert [rolls[it] for it in ("Knife", "Saber", "Cards")] == [
        "1d8+0, reach 1",
        "1d8+2, reach 1",
        "2d6+1, needing 7",
    ]


@pytest.mark.parametrize("roll", GAME.customs.edged)
def test_an_enemys_edge_is_secret(roll):
    fight = edged(fight_of(goon(), pc()).bind(SUPPRESSES, 2, 1, 1), 1, roll)
    played = [
        play(
            fight, SHOT, 6, match(4 if roll == "hit" else 3), no_match(5 if roll == "check" else 4)
        ),
        play(
            fight,
            replace(SHOT, actor=2, target=1),
            match(3),
            no_match(5 if roll == "check-taken" else 4),
        ),
        play(fight, Melee(actor=1, target=2), 6, 5, 3, "True", 3, "Go to Ground"),
        play(fight, NewRound(), 3, 1),
        play(fight, Morale(actor=1), 1, 1),
        play(fight, SkillRoll(actor=1), 1, 1),
    ]
    telling = [event for it in played for event in it.events if "Knack" in repr(event)]
    assert telling
    assert not [it for it in telling if is_open(it, GAME, fight)]


def test_an_own_move_costs_the_turn_and_exposes():
    move = OwnMove("Intimidate", test="talking")
    attempt = Attempt(actor=1, move=move)
    fight = replace(UNDER_FIRE, custom=Custom(moves=(move,))).bind(SUPPRESSES, 1, 2, 1)
    fight = fight.change(1, skills=(Skill("Talking", 2),))
    assert chance(fight, attempt, "success") == Fraction(13, 18)
    played = play(fight, attempt, 1, no_match(4), 3, 3)
    assert "it works" in played.text
    assert played.fight[1].injuries
    assert 1 in played.fight.turns.acted
    assert not played.fight.bonds
    assert attempt.objection(fight.bind(MELEE, 1, 2)) == "Ada is locked in melee."


def test_a_skill_roll_says_what_was_attempted():
    roll = SkillRoll(actor=1, what="the {safe}")
    assert roll.label(DUEL) == "Ada tries the {safe}"
    assert "Ada tries the {safe}, and it works." in play(DUEL, roll, 4, 4).text


def test_random_house_rules_pass_the_shared_suite():
    check(GAME, fights=many(2, 20))
