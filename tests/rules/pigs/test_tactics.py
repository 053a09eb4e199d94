"""Pigs' tactics: what they choose, that they say truly why, and that every turn ends."""

from functools import cache
from itertools import combinations
from random import Random

from msgspec.structs import replace

from bench.search import searching
from standoff.analysis.forecast import SeededTable
from standoff.engine.rules.performing import intent, perform
from standoff.engine.rules.ranking import TOSS_UP, Choice
from standoff.engine.rules.turns import Pass
from standoff.engine.state.ground import put_in, set_in
from standoff.engine.state.lineup import joined
from standoff.engine.state.scene import Way
from standoff.packs.layouts import LAYOUTS
from standoff.rulebooks.pigs import GAME
from standoff.rulebooks.pigs.rules.fleeing import Flee
from standoff.rulebooks.pigs.rules.raising import Raise, Reload
from standoff.rulebooks.pigs.rules.state import SUPPRESSES, HouseRules
from standoff.rulebooks.pigs.rules.suppression import Move, Suppress
from tests.rules.pigs.people import fight_of, goon, left, pc

MOST_IN_A_TURN = 20


def random_fight(random):
    scene = random.choice(list(LAYOUTS.values()))
    ids = [it.id for it in scene.places]
    blind = [Way(*pair, blind=True) for pair in combinations(ids, 2) if random.random() < 0.4]
    places = [replace(it, away=200) if random.random() < 0.15 else it for it in scene.places]
    fight = GAME.fight(house=HouseRules(open_pools=random.random() < 0.3))
    fight = set_in(fight, replace(scene, places=tuple(places), ways=tuple(blind)))
    for side, role in (("Posse", "pc"), ("Gang", "goon")):
        for me in random.choices(GAME.templates(), k=random.randint(1, 4)):
            temper, place = random.choice(("reckless", "steady", "wary")), random.choice(ids)
            fight = joined(fight, replace(me, side=side, role=role, temper=temper, place=place))
    return fight


@cache
def random_play():
    """Each intent of the first rounds of many fights. A turn that goes on too long is cut short."""
    played = []
    for seed in range(400):
        table, made = SeededTable(seed), 0
        fight = perform(GAME, random_fight(Random(seed)), GAME.start, table)
        while not fight.decided() and fight.turns.round < 4 and made <= MOST_IN_A_TURN:
            if (me := fight.current()) is None:
                fight = perform(GAME, fight, GAME.new_round, table)
                continue
            wanted = intent(GAME, fight, me)
            played.append((fight, me, wanted, made))
            fight = perform(GAME, fight, wanted.action, table)
            made = 0 if me.id in fight.turns.acted else made + 1
    return played


def test_every_turn_ends_in_random_scenes():
    assert max(made for *_, made in random_play()) < MOST_IN_A_TURN


# The oracle works from the fight alone.


def sees(fight, place, other):
    return place == other or fight.scene.span(place, other).sight


def shows(fight, place, foe):
    return place == foe.place or (sees(fight, place, foe.place) and not foe.keeping_down)


def walks(fight, start):
    """The steps to each place that can be reached."""
    steps = {start: 0}
    for count in range(1, len(fight.scene.places)):
        edge = [it for it, far in steps.items() if far == count - 1]
        for place in fight.scene.places:
            if any(fight.scene.span(it, place.id).adjoin for it in edge):
                steps.setdefault(place.id, count)
    return steps


def manned(fight, me, place):
    return any(foe.place == place for foe in fight.foes(me))


def has_a_view(fight, me, place):
    return any(shows(fight, place, foe) for foe in fight.foes(me))


def overlooks(fight, me, place):
    return any(sees(fight, place, foe.place) for foe in fight.foes(me))


def free_cover(fight, me, place):
    return fight.scene[place].cover and not manned(fight, me, place)


def loaded(me):
    return any(gun.loaded for gun in me.guns)


def guard(fight, me, foe):
    hidden = me.pc and not fight.house.open_pools
    return int(3.5 * len(left(foe))) if hidden else sum(left(foe))


def dice_at(fight, me, foe):
    lent = me.cover_dice if loaded(me) and fight.exposed(foe, me) else ()
    return sorted(left(me) + [die.face for die in lent if not die.spent])


def falls(fight, me, foe):
    return sum(dice_at(fight, me, foe)[-2:]) > guard(fight, me, foe)


def free(fight, me, foe):
    return foe.id not in fight.turns.acted and len(left(foe)) > 1 and not suppressed(fight, foe)


def urgent(fight, me, foe):
    sooner = [
        fight[who] for who in fight.turns.order[: fight.turns.order.index(foe.id)] if who != me.id
    ]
    friends = [it for it in sooner if it.side == me.side and it.standing]
    return free(fight, me, foe) and not any(free(fight, me, it) for it in friends)


def dice_to_call(fight, me, foe):
    """The fewest, of the best Raise. Three stands for more."""
    faces, best = sorted(left(foe)), sum(dice_at(fight, me, foe)[-2:])
    hidden = me.pc and not fight.house.open_pools
    one, two = (6, 11) if hidden else (sum(faces[-1:]), sum(faces[-2:]))
    return next(count for count, most in ((1, one), (2, two), (3, best)) if most >= best)


def stripped(fight, me, foe):
    if not free(fight, me, foe):
        return 0
    kept = 0 if falls(fight, me, foe) else len(left(foe)) - dice_to_call(fight, me, foe)
    return len(left(foe)) // 2 - kept // 2


def wounded(fight, me, foe):
    hit = dice_to_call(fight, me, foe) == 3 and not falls(fight, me, foe)
    return loaded(me) and hit and not foe.shot


def worth(*args):
    points = ((6, urgent), (3, falls), (2, wounded))
    return len(args[-1].pool) + 4 * stripped(*args) + sum(n for n, true in points if true(*args))


def suppressed(fight, me):
    return bool(fight.bonds_on(me.id, SUPPRESSES))


def targets(fight, me):
    foes = [foe for foe in fight.foes(me) if len(dice_at(fight, me, foe)) > 1]
    if loaded(me):
        return [foe for foe in foes if shows(fight, me.place, foe)]
    return [foe for foe in foes if foe.place == me.place]


def affordable(fight, me):
    def for_nothing(foe):
        return len(dice_at(fight, me, foe)) == len(left(me)) + 2

    return [foe for foe in targets(fight, me) if falls(fight, me, foe) or for_nothing(foe)]


def worth_suppressing(fight, me):
    foes = [it for it in targets(fight, me) if free(fight, me, it) and not fight.exposed(it, me)]
    if me.temper == "wary":
        return [it for it in foes if len(left(it)) > len(left(me))]
    hidden, mine = me.pc and not fight.house.open_pools, sorted(left(me))
    big = [it for it in foes if len(left(it)) >= 6 and guard(fight, me, it) >= sum(mine)]
    big = [it for it in big if urgent(fight, me, it)]
    return [it for it in big if sum(mine[-2:]) > (11 if hidden else sum(sorted(left(it))[-2:]))]


MEASURES = {
    "One Raise should put that one Down": falls,
    "That one can Raise before any friend can step in": urgent,
    "Of the best targets, that one stands to lose the most Raises": stripped,
    "That one can be hit, and made to roll to stay up": wounded,
    "Of the best targets, that one throws the most dice": lambda fight, me, it: len(it.pool),
    "Of the best targets, that one should Call the least": lambda *args: -guard(*args),
    "Of those worth suppressing, that one holds the most dice": lambda fight, me, it: len(left(it)),
}
ONLY = {
    "There is nobody else to Raise at": targets,
    "Any other Raise would spend dice kept for defence, and should put nobody Down": affordable,
    "That one alone is worth suppressing": worth_suppressing,
}
PLACES = {
    "place with a foe in it": manned,
    "place with a foe in sight": has_a_view,
    "place that overlooks a foe's": overlooks,
    "free cover to shoot from": lambda *args: free_cover(*args) and has_a_view(*args),
}
FACTS = {
    "They have no Raise to make, and a foe is in sight": lambda fight, me: (
        has_a_view(fight, me, me.place)
        and (suppressed(fight, me) or me.shaken or me.temper == "wary" or not targets(fight, me))
    ),
    "They are shot, a foe has yet to fire, and no Raise should put anyone Down": lambda fight, me: (
        me.shot
        and any(free(fight, me, it) for it in targets(fight, me))
        and not any(falls(fight, me, it) for it in targets(fight, me))
    ),
    "Nobody is in sight, and that one is keeping down": lambda fight, me: (
        not has_a_view(fight, me, me.place) and overlooks(fight, me, me.place)
    ),
    "Every gun is empty": lambda fight, me: me.guns and not loaded(me),
    "They cannot attack or move while Suppressed": suppressed,
    "A foe in sight has no cover from here": lambda fight, me: any(
        shows(fight, me.place, it) and (it.exposed or it.place == me.place) for it in fight.foes(me)
    ),
    "No way leads to a place with a foe in sight": lambda fight, me: (
        not any(has_a_view(fight, me, it) for it in walks(fight, me.place))
    ),
    "No way leads to a foe, and they have nothing to shoot with": lambda fight, me: (
        not (loaded(me) or any(manned(fight, me, it) for it in walks(fight, me.place)))
    ),
}


def check_target(fight, me, wanted):
    target, why = fight[wanted.action.target], wanted.why
    if why in ONLY:
        assert ONLY[why](fight, me) == [target]
        return
    other = wanted.reason.runner_up.foe
    assert other in targets(fight, me)
    if why != TOSS_UP:
        assert MEASURES[why](fight, me, target) > MEASURES[why](fight, me, other)
    elif isinstance(wanted.action, Suppress):
        assert len(left(target)) == len(left(other))
    elif me.temper != "reckless":
        assert worth(fight, me, target) == worth(fight, me, other)
    else:
        assert len(target.pool) == len(other.pool)
        assert guard(fight, me, target) == guard(fight, me, other)


def check_place(fight, me, wanted):
    steps, end = walks(fight, me.place), wanted.reason.option.end.id
    assert walks(fight, wanted.action.to)[end] == steps[end] - 1
    if wanted.why == TOSS_UP:
        assert steps[wanted.reason.runner_up.end.id] == steps[end]
        return
    for name, suits in PLACES.items():
        suiting = [it for it in steps if it != me.place and suits(fight, me, it)]
        if wanted.why == f"That way lies the only {name} that they can reach":
            assert suiting == [end]
            return
        if wanted.why == f"That way lies the nearest {name}":
            assert [it for it in suiting if steps[it] <= steps[end]] == [end]
            return
    raise AssertionError(wanted.why)


def test_every_reason_is_true_and_parted_the_choice_from_the_runner_up():
    given = set()
    rare = fight_of(goon(6, 6, 1, 1), pc(*[4] * 6), pc(*[4] * 7, name="Teo"))  # two to suppress
    hurt = set_in(fight_of(goon(2, 1, shot=True), pc(*[6] * 6)), LAYOUTS["Homestead"])
    hurt = put_in(put_in(hurt, [1], 1), [2], 3)
    staged = [(it, it[1], intent(GAME, it, it[1]), 0) for it in (rare, hurt)]
    for fight, me, wanted, _ in [*random_play(), *staged]:
        given.add(wanted.why)
        if isinstance(wanted.action, Move) and not wanted.action.to:
            assert not any(has_a_view(fight, me, it) for it in walks(fight, me.place))
        elif isinstance(wanted.action, Move):
            check_place(fight, me, wanted)
        elif isinstance(wanted.reason, Choice):
            check_target(fight, me, wanted)
        elif wanted.why in FACTS:
            assert FACTS[wanted.why](fight, me)
        elif not isinstance(wanted.action, Pass):
            raise AssertionError(wanted.why)
    assert given >= {*MEASURES, *ONLY, *FACTS, TOSS_UP}


def first_move(*people):
    fight = fight_of(*people)
    return intent(GAME, fight, fight[1]).action


def test_they_leave_a_bigger_pool_to_a_friend_who_acts_before_it():
    me, friend = goon(6, 5), goon(6, 5, name="Friend")
    small, big = pc(6, 6, 1, 1), pc(6, 6, 1, 1, 1, 1, name="Teo")
    assert first_move(me, small, friend, big).target == 2
    assert first_move(me, small, big, friend).target == 3


def test_they_go_for_the_pool_that_a_call_leaves_a_raise_short():
    assert first_move(goon(2, 1), pc(6, 6, 6, 6), pc(6, 6, 6, 6, 6, name="Teo")).target == 2


def test_the_reckless_go_for_a_down_where_the_steady_go_for_a_threat():
    foes = pc(2), pc(5, 4, 3, 2, 1, name="Teo")
    assert first_move(goon(6, 5), *foes).target == 3
    assert first_move(goon(6, 5, temper="reckless"), *foes).target == 2


def first_raise(me, foe):
    return sorted(me.pool[key].face for key in first_move(me, foe).dice)


def test_they_raise_with_the_cheapest_pair_that_drains_as_much():
    assert first_raise(goon(6, 6, 1), pc(6, 6, 6)) == [1, 6]


def test_they_keep_back_a_pair_that_will_then_put_the_target_down():
    assert first_raise(goon(5, 4, 2, 2), pc(5, 4, 4)) == [2, 4]


def test_a_pcs_advice_does_not_depend_on_a_hidden_pool():
    for fight, me, wanted, _ in random_play():
        if me.pc and not fight.house.open_pools:
            other = fight
            for foe in fight.foes(me):
                ones = tuple(replace(die, face=1) for die in foe.pool)
                other = other.change(foe.id, pool=ones, ace=2)
            assert intent(GAME, other, me).action == wanted.action


def test_the_steady_do_not_suppress_someone_whom_a_friend_can_reach_first():
    me, friend, foe = goon(6, 6, 1, 1), goon(6, 5, name="Friend"), pc(6, 5, 4, 4, 4, 4)
    assert isinstance(first_move(me, friend, foe), Raise)


def test_the_steady_suppress_a_big_pool_only_if_it_cannot_break_out_unhurt():
    assert isinstance(first_move(goon(6, 6, 1, 1), pc(6, 5, 4, 4, 4, 4)), Suppress)
    assert isinstance(first_move(goon(6, 6, 1, 1), pc(6, 6, 4, 4, 4, 4)), Raise)


def test_with_an_empty_gun_they_strike_a_threat_and_otherwise_reload():
    me = goon(3, 2)
    me = replace(me, guns=(me.guns[0].fired(99),))
    assert first_move(me, pc(6, 6)).gun is None
    assert isinstance(first_move(me, pc(6)), Reload)


def test_with_the_water_tower_between_them_the_gunless_flee():
    fight = set_in(fight_of(goon(6, 5, weapon=""), pc(6, 5)), LAYOUTS["Street"])
    for mine, theirs in ((3, 4), (4, 3)):
        apart = fight.change(1, place=mine).change(2, place=theirs)
        assert intent(GAME, apart, apart[1]).action == Flee(actor=1)


def test_the_search_ends_its_turn_though_it_can_move_for_nothing():
    fight, search = fight_of(goon(6, 5), pc()), searching(GAME, rollouts=1)
    fight = fight.change(2, status="down")  # so that every move wins
    assert any(isinstance(search(fight, fight[1])[0], Pass) for _ in range(MOST_IN_A_TURN))
