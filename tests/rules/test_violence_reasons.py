"""Every reason that the tactics of A Life of Violence give is true, and is the one that decided."""

from itertools import chain, count
from random import Random

from msgspec.structs import replace

from standoff.analysis.forecast import SeededTable
from standoff.engine.rules.deeds.hiding import KeepDown
from standoff.engine.rules.performing import perform
from standoff.engine.rules.turns import Pass
from standoff.engine.state.ground import adjoining, set_in
from standoff.engine.state.lineup import lineup
from standoff.engine.state.scene import Way
from standoff.packs.layouts import LAYOUTS
from standoff.rulebooks.violence import GAME
from standoff.rulebooks.violence.rules.blast import Bomb, zones_round
from standoff.rulebooks.violence.rules.melee.charge import Charge
from standoff.rulebooks.violence.rules.melee.exchange import Melee
from standoff.rulebooks.violence.rules.melee.holds import Choke, Release
from standoff.rulebooks.violence.rules.morale import Fold
from standoff.rulebooks.violence.rules.reloading import Reload
from standoff.rulebooks.violence.rules.shooting import Shoot
from standoff.rulebooks.violence.rules.sightline import sightline
from standoff.rulebooks.violence.rules.skills import Move
from standoff.rulebooks.violence.rules.state import CHOKES, MELEE, PINS, RANGE, SUPPRESSES
from standoff.rulebooks.violence.rules.suppression import Suppress
from tests.rules.oracle import alone, check, contest, either, parted, tied
from tests.rules.random_scenes import allowed, gunless, played, random_play


def doing(kind, holds=lambda turn: True):
    return lambda turn: type(turn.action) is kind and holds(turn)


def loaded(me):
    return any(gun.loaded for gun in me.guns)


def shootable(turn, place):
    there = replace(turn.me, place=place)
    return [foe for foe in turn.foes if not sightline(turn.fight, there, foe).objection]


def in_view(turn, place):
    """With those who keep down there."""
    risen = {foe: replace(foe, keeping_down=False) for foe in turn.foes}
    there = replace(turn.me, place=place)
    return [foe for foe in turn.foes if not sightline(turn.fight, there, risen[foe]).objection]


def close(turn):
    seen = shootable(turn, turn.me.place)
    return [foe for foe in seen if sightline(turn.fight, turn.me, foe).range == "close"]


def among_targets(turn, chosen, options):
    fight, me, _ = turn

    def score(foe):
        line = sightline(fight, me, foe)
        nearness = ("far", "medium", "close").index(line.range)
        if me.temper == "reckless":
            return nearness, 0, 0, 0, 0, 0
        arms = max((it.most_shots + (2 if it.trained else 0) for it in foe.guns), default=0)
        arms += 3 if foe.explosives else 0
        in_the_open = not (fight.house.cover_counts and foe.covered and line.cover)
        yet_to_act = foe.id not in fight.turns.acted
        return nearness, in_the_open, foe.leader, yet_to_act, arms, bool(foe.injuries)

    return contest(fight[chosen], options, score)


def shot(turn):
    if type(turn.action) is Shoot:
        return among_targets(turn, turn.action.target, shootable(turn, turn.me.place))
    return None


def bomb_at_someone(turn):
    if type(turn.action) is Bomb and not turn.action.place:
        apart = [foe for foe in close(turn) if not turn.fight.in_melee(foe.id)]
        return among_targets(turn, turn.action.zones[0][0], apart)
    return None


def target(turn):
    return shot(turn) or bomb_at_someone(turn)


def bomb_at_a_place(turn):
    fight, me, action = turn
    if type(action) is not Bomb or not action.place:
        return None
    near = [it for it in in_view(turn, me.place) if sightline(fight, me, it).range == "close"]
    places, hostile = [foe.place for foe in near], {foe.side for foe in turn.foes}
    dug_in = {foe.place for foe in near if foe.keeping_down}

    def worth_it(place):
        caught = [fight[who] for who, _ in zones_round(fight, place, me.explosives[0])]
        spared = [it for it in caught if it.bystander or it.side not in hostile]
        return not spared and (
            me.temper == "reckless" or places.count(place) > 1 or place in dug_in
        )

    return contest(action.place, [*filter(worth_it, {*places})], lambda it: (places.count(it),))


def blow(kind):
    def judge(turn):
        fight, me, action = turn
        if type(action) is not kind:
            return None
        reached = [foe for foe in turn.foes if allowed(fight, replace(action, target=foe.id))]
        if kind is Melee:
            reached = [foe for foe in reached if foe.id in fight.partners(me.id, MELEE)]
        return contest(fight[action.target], reached, lambda foe: (bool(foe.injuries),))

    return judge


def opponent(turn):
    return blow(Melee)(turn) or blow(Charge)(turn)


def cover(turn):
    fight, me, action = turn
    if type(action) is not Move or not action.to or me.covered:
        return None
    free = set(adjoining(fight, me)) - {foe.place for foe in turn.foes}
    options = [it for it in free if fight.scene[it].cover and shootable(turn, it)]
    return contest(action.to, options, lambda it: (fight.scene[it].high,))


def moves_to(turn, start, goal):
    """None if there is no way."""
    scene, reached = turn.fight.scene, {start}
    for moves in count():
        if any(goal(turn, place) for place in reached):
            return moves
        wider = {it.id for it in scene.places for at in reached if scene.span(at, it.id).adjoin}
        if wider <= reached:
            return None
        reached |= wider
    return None


def ways(what, goal, armed):
    def way(turn):
        fight, me, action = turn
        if type(action) is not Move or loaded(me) != armed or goal(turn, me.place):
            return None

        def score(place):
            return -moves_to(turn, place, goal), fight.scene[place].cover

        return contest(action.to, adjoining(fight, me), score)

    def stranded(turn):
        no_way = moves_to(turn, turn.me.place, goal) is None
        return no_way and loaded(turn.me) == armed and turn.action.rout == "fled"

    return {
        f"It is the shortest way to {what}": parted(way, 0),
        f"Of the shortest ways to {what}, only it has cover": parted(way, 1),
        f"It is a toss-up between the shortest ways to {what}": tied(way),
        f"It is the only way to {what}": alone(way),
        f"There is no way to {what}": doing(Fold, stranded),
    }


def a_friend_can_fire(turn):
    fight, me, _ = turn
    friends = [it for it in fight.fighters() if it.side == me.side and it is not me]
    busy = {it.id for it in friends if fight.bonds_on(it.id, SUPPRESSES) or fight.in_melee(it.id)}
    return any(loaded(it) and not it.disarmed and it.id not in busy for it in friends)


def worth_suppressing(turn):
    targets = [turn.fight[who] for who in turn.action.targets if who not in turn.fight.turns.acted]
    return len(targets) > 1 and len({it.place for it in targets}) == 1 and a_friend_can_fire(turn)


def staying_down(turn):
    return turn.fight.bonds_on(turn.me.id, SUPPRESSES) and a_friend_can_fire(turn)


def keeping_them_down(turn):
    targets = [turn.fight[who] for who in turn.action.targets]
    unseen = not shootable(turn, turn.me.place)
    return unseen and all(it.keeping_down for it in targets) and a_friend_can_fire(turn)


def watching(turn):
    no_way = moves_to(turn, turn.me.place, shootable) is None
    return no_way and any(it.keeping_down for it in in_view(turn, turn.me.place))


def nearing_a_view(turn):
    here, there = (moves_to(turn, it, in_view) for it in (turn.me.place, turn.action.to))
    return moves_to(turn, turn.me.place, shootable) is None and there < here


def above_a_friend(turn):
    fight, me, _ = turn
    below = [it for it in fight.fighters() if not fight.scene[it.place].high]
    return fight.scene[me.place].high and me.side in [it.side for it in below]


def holding(kind):
    return lambda turn: turn.fight.bonds_from(turn.me.id, kind)


REASONS = {
    "That one is at the shortest range": parted(target, 0),
    "At that range, only that one is in the open": parted(target, 1),
    "That one is a leader, unlike the next best": parted(target, 2),
    "That one has yet to act, unlike the next best": parted(target, 3),
    "That one is better armed than the next best": parted(target, 4),
    "That one is hurt already, unlike the next best": parted(target, 5),
    "It is a toss-up": either(tied(target), tied(opponent), tied(bomb_at_a_place)),
    "No other foe can be shot from here": alone(shot),
    "No other foe is close and clear of a melee": alone(bomb_at_someone),
    "Of the safe throws, it has the most foes": parted(bomb_at_a_place, 0),
    "It is the only safe throw worth making": alone(bomb_at_a_place),
    "Of those in reach, only that one is hurt": parted(opponent, 0),
    "They are locked in melee": alone(blow(Melee)),
    "No other foe is near enough to charge": alone(blow(Charge)),
    "Of the cover they could take, only that is high": parted(cover, 0),
    "It is a toss-up which cover to take": tied(cover),
    "It is the only free cover in reach with a shot": alone(cover),
    **ways("a shot", shootable, armed=True),
    **ways("a foe", lambda turn, place: place in [it.place for it in turn.foes], armed=False),
    "Nobody is near enough to charge": doing(Move, lambda turn: not close(turn)),
    "Several there have yet to act, and a friend is free to fire": doing(
        Suppress, worth_suppressing
    ),
    "They stay down under fire while a friend is free to shoot": either(
        doing(Pass, staying_down), doing(KeepDown, staying_down)
    ),
    "Those foes keep down, and a friend is free to close in": doing(Suppress, keeping_them_down),
    "There is no way to those who keep down, so they watch for them": either(
        doing(Pass, watching), doing(Move, watching)
    ),
    "There is no way to a shot, so they look for a view": doing(Move, nearing_a_view),
    "They keep the high ground while a friend is below": doing(Pass, above_a_friend),
    "Every gun is empty": doing(Reload, lambda turn: not loaded(turn.me)),
    "The weapon is on the ground": doing(Move, lambda turn: turn.me.disarmed),
    "The choke is on": doing(Choke, holding(CHOKES)),
    "A pin settles nothing": doing(Release, holding(PINS)),
}


def rare_fights():
    """What random play seldom comes to, or only by a referee's choice."""
    stock = {it.name: it for it in GAME.templates()}
    brawler = gunless(stock["Bandit"])
    pair = lineup(GAME.fight(), (brawler, 1), (replace(brawler, side="B"), 1))
    pair = perform(GAME, pair, GAME.start, SeededTable(1))
    first = pair.current().id
    for hold in (CHOKES, PINS):
        yield pair.bind(hold, first, 3 - first)
    yield pair.change(first, disarmed=True)
    yield pair.bind(RANGE, 1, 2, 1)
    street = LAYOUTS["Street"]
    for ways_between in ((), (Way(3, 4, blind=True),)):
        fight = set_in(GAME.fight(), replace(street, ways=ways_between))
        in_the_tower = replace(brawler, side="B", place=3, keeping_down=True)
        pair = lineup(fight, (replace(stock["Bandit"], place=4), 1), (in_the_tower, 1))
        yield pair.having(phase="fight", round=1, order=(1, 2))
    for seed in range(10):
        places = Random(seed).choices((1, 2, 4), k=6)
        crowd = [(replace(brawler, side="B", place=place), 1) for place in places]
        thrower = (replace(stock["Powder man"], place=6), 3)
        yield lineup(set_in(GAME.fight(), LAYOUTS["Street"]), thrower, *crowd)


def test_every_reason_is_true_and_parted_the_choice_from_the_runner_up():
    plays = [random_play(GAME, seed, straying=0.15) for seed in range(500)]
    plays += [played(GAME, fight, seed) for seed, fight in enumerate(rare_fights())]
    check(REASONS, chain(*plays))
