"""Every reason that the tactics of Revolver give is true, and is the one that decided."""

from fractions import Fraction
from itertools import chain
from math import prod

from msgspec.structs import replace

from standoff.engine.rules.turns import Pass
from standoff.rulebooks.revolver import GAME
from standoff.rulebooks.revolver.rules.attack import Attack
from standoff.rulebooks.revolver.rules.hiding import Hide
from standoff.rulebooks.revolver.rules.movement import Move
from standoff.rulebooks.revolver.rules.state import FAR, GRAPPLES, HIDDEN, NEARBY
from tests.rules.oracle import alone, check, contest, parted, tied
from tests.rules.random_scenes import allowed, played, random_play
from tests.rules.revolver.people import enemy, fight_of, pc

GUESSED_GRIT = {"goon": 4, "named": 8, "pc": 10}


def attacks(fight, me, foe):
    every = (Attack.at(fight, me, foe, weapon) for weapon in range(len(me.arms)))
    return [it for it in every if allowed(fight, it)]


def no_attack(turn):
    return not any(attacks(turn.fight, turn.me, foe) for foe in turn.foes)


def mean(arm, impaired=False):
    return max(Fraction(arm.dice * (arm.die + 1), 2) - (3 if impaired else 0), 1)


def target(turn):
    """Its scores multiply."""
    fight, me, action = turn
    if type(action) is not Attack:
        return None

    def damage(blow):
        return mean(blow.arm(fight), blow.impaired)

    def score(foe):
        hardest = max(map(damage, attacks(fight, me, foe)))
        if me.temper == "reckless":
            return hardest, 1, 1, 1
        left = max(GUESSED_GRIT[foe.role] - foe.grit_lost - foe.brawn_lost, 1) + 2
        pressing = 1 if foe.id in fight.turns.acted else 2
        return hardest, Fraction(1, left), max(map(mean, foe.arms)), pressing

    found = contest(fight[action.target], [it for it in turn.foes if attacks(fight, me, it)], score)
    assert damage(action) == found.chosen[0]
    return found


def runners_up(found):
    best = max(map(prod, found.rivals), default=0)
    return [it for it in found.rivals if prod(it) == best]


def outweighs(at):
    """It beats the next best, and no score does more for it than this one."""

    def holds(turn):
        found = target(turn)
        for rival in runners_up(found):
            gains = [Fraction(a) / b for a, b in zip(found.chosen, rival, strict=True)]
            if prod(gains) > 1 and gains[at] == max(gains):
                return True
        return False

    return holds


def evenly_weighed(turn):
    found = target(turn)
    return any(prod(it) == prod(found.chosen) for it in runners_up(found))


def has_a_shot(turn, place, foes):
    """By the rules, for someone who is there, fresh, and has found whoever hides there."""
    fight = turn.fight.change(turn.me.id, place=place, moved=False, grit_lost=0)
    fight = fight.unbind(lambda it: it.kind == HIDDEN and fight[it.who].place == place)
    return any(attacks(fight, fight[turn.me.id], foe) for foe in foes)


def feet(turn, place):
    return turn.fight.scene.span(turn.me.place, place).feet


def cover(turn):
    fight, me, action = turn
    if not isinstance(action, Move) or me.in_cover:
        return None
    reach, taken = FAR if me.temper == "wary" else NEARBY, {foe.place for foe in turn.foes}
    free = [it.id for it in fight.scene.places if it.cover and it.id not in taken]
    options = [it for it in free if 0 < feet(turn, it) <= reach and has_a_shot(turn, it, turn.foes)]
    return contest(action.to, options, lambda it: (-feet(turn, it),))


def approach(turn):
    fight, me, action = turn
    if not isinstance(action, Move) or not no_attack(turn):
        return None
    options = [it.id for it in fight.scene.places if has_a_shot(turn, it.id, turn.foes)]
    gone = {me.heading: me.travelled}
    return contest(
        action.to, options, lambda it: (gone.get(it, 0) - feet(turn, it), fight.scene[it].cover)
    )


def closing(turn):
    if type(turn.action) is not Move or turn.action.to or not no_attack(turn):
        return None
    here = [foe.id for foe in turn.foes if foe.place == turn.me.place]
    return contest(turn.action.closes, here, lambda it: ())


def seeking(hiders):
    def holds(turn):
        hidden = bool(turn.fight.bonds_on(turn.me.id, HIDDEN))
        return isinstance(turn.action, Move) and no_attack(turn) and hidden == hiders

    return holds


def passing(holds):
    return lambda turn: type(turn.action) is Pass and no_attack(turn) and holds(turn)


REASONS = {
    "That one can be hit harder than the next best": outweighs(0),
    "That one looks nearer to falling than the next best": outweighs(1),
    "That one is better armed than the next best": outweighs(2),
    "That one has yet to act, unlike the next best": outweighs(3),
    "It is a toss-up": evenly_weighed,
    "No other foe can be attacked from here": alone(target),
    "It is the nearest free cover with a shot": parted(cover, 0),
    "It is a toss-up which cover to take": tied(cover),
    "It is the only free cover in reach with a shot": alone(cover),
    "It is the shortest way left to an attack": parted(approach, 0),
    "Of the shortest ways to an attack, only it has cover": parted(approach, 1),
    "It is a toss-up between the shortest ways to an attack": tied(approach),
    "It is the only place to attack from": alone(approach),
    "They must move to get at the one foe here": alone(closing),
    "It is a toss-up which foe here to close with": tied(closing),
    "Nobody is in Range": seeking(hiders=False),
    "Nobody in sight is in Range": seeking(hiders=True),
    "They are hurt, and an Attack from hiding is Boosted": lambda turn: (
        type(turn.action) is Hide and turn.me.grit_lost
    ),
    "At 0 Grit, they cannot both move and act": passing(
        lambda turn: turn.me.moved and not turn.me.grit_left
    ),
    "They have moved, and can attack nobody from here": passing(lambda turn: turn.me.moved),
    "They are in a grapple, and can strike no foe": passing(
        lambda turn: turn.fight.partners(turn.me.id, GRAPPLES)
    ),
}


def held_by_a_bystander():
    fight = fight_of(enemy(), pc(), replace(enemy(), bystander=True))
    return fight.bind(GRAPPLES, 3, 1).apart(1, 2, FAR)


def test_every_reason_is_true_and_parted_the_choice_from_the_runner_up():
    plays = [random_play(GAME, seed, straying=0.15) for seed in range(120)]
    check(REASONS, chain(*plays, played(GAME, held_by_a_bystander(), seed=1)))
