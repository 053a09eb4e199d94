"""Awkward fights drawn at random, and the tactics playing them."""

from itertools import combinations
from random import Random

from msgspec.structs import replace

from standoff.analysis.forecast import MOST_ROUNDS, SeededTable
from standoff.engine.rules.legality import flaw, objection
from standoff.engine.rules.performing import intent, perform
from standoff.engine.state.ground import set_in
from standoff.engine.state.lineup import joined
from standoff.engine.state.scene import Way
from standoff.packs.layouts import LAYOUTS

TEMPERS = ("reckless", "steady", "wary")


def random_scene(random):
    """A layout, with pairs out of sight and places far from the rest."""
    scene = random.choice(list(LAYOUTS.values()))
    blindness = random.choice((0, 0.3, 0.8))
    pairs = combinations((it.id for it in scene.places), 2)
    ways = [Way(one, other, blind=True) for one, other in pairs if random.random() < blindness]
    places = [
        replace(it, away=random.choice((200, 700, 2500))) if random.random() < 0.1 else it
        for it in scene.places
    ]
    return replace(scene, places=tuple(places), ways=tuple(ways))


def gunless(me):
    if hasattr(me, "guns"):
        return replace(me, guns=())
    return replace(me, weapons=tuple(it for it in me.weapons if it.melee))


def random_fight(rules, random):
    fight = rules.fight()
    if random.random() < 0.85:
        fight = set_in(fight, random_scene(random))
    if hasattr(fight.house, "cover_counts"):
        fight = replace(fight, house=replace(fight.house, cover_counts=random.random() < 0.5))
    places = [it.id for it in fight.scene.places] or [0]
    for side, role in (("Posse", "pc"), ("Gang", None)):
        camp = random.choices(places, k=random.randint(1, 4))
        for stock in random.choices(rules.templates(), k=random.randint(1, 5)):
            me = gunless(stock) if random.random() < 0.3 else stock
            where, temper = random.choice(camp), random.choice(TEMPERS)
            me = replace(me, side=side, role=role or me.role, place=where, temper=temper)
            fight = joined(fight, me)
    fight = joined(
        fight, rules.combatant(name="Clerk", bystander=True, place=random.choice(places))
    )
    return fight.having(luck=random.getrandbits(16))


def played(rules, fight, seed, straying=0):
    """Each state in which someone is up, with their intent, until it ends or the rounds run out.

    `straying` is the share of moves that are made at random instead, as people's might be.
    """
    table, random = SeededTable(seed), Random(seed)
    if fight.phase == "setup":
        fight = perform(rules, fight, rules.start, table)
    while not fight.decided() and fight.turns.round <= MOST_ROUNDS:
        me = fight.current()
        if me is None:
            fight = perform(rules, fight, rules.new_round, table)
            continue
        wanted = intent(rules, fight, me)
        yield fight, me, wanted
        action = wanted.action
        if random.random() < straying:
            legal = [it for it in rules.moves(fight, me) if allowed(fight, it)]
            action = random.choice([action, *legal])
        fight = perform(rules, fight, action, table)


def allowed(fight, action):
    return not flaw(fight, action) and not objection(fight, action)


def random_play(rules, seed, straying=0):
    return played(rules, random_fight(rules, Random(seed)), seed, straying)
