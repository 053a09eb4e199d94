"""Fights that differ in one secret give players the same bytes, until it acts in sight."""

import pytest
from msgspec.structs import replace

from standoff.common.stock import STOCK
from standoff.engine.state.combatant import Tag
from standoff.engine.state.lineup import lineup, stem_and_number
from tests.random_play import Referee
from tests.soak import many
from tests.twins import LURKER, KeyedDice, Twins

STEPS = 20


def cast(referee):
    """Two PCs and up to three enemies, of whom the first has an alias. Nobody has a number yet."""
    random, sample = referee.random, [*referee.game.sample().combatants.values()]
    pcs = random.sample([c for c in sample if c.pc], 2)
    leader, *goons = [c for c in sample if not c.pc]
    people = [replace(c, origin=f"origin{nth}") for nth, c in enumerate(pcs)]
    people[0] = replace(people[0], real_dice=random.random() < 0.5)
    people += [
        replace(leader, name="Silas Crow", alias="A man in black"),
        *goons[: random.randint(1, 2)],
    ]
    return [
        replace(c, name=stem_and_number(c.name)[0], template=f"tag{nth}")
        for nth, c in enumerate(people)
    ]


def with_a_lurker(referee, people, **how):
    side = referee.random.choice([people[0].side, people[-1].side, people[-1].side, "Ghosts"])
    at = referee.random.choice([0, 3, referee.random.randrange(len(people) + 1)])
    group = referee.random.choice([people[-1].group, "Lurkers"])
    lurker = replace(people[-1], template=LURKER, side=side, group=group, **how)
    return [*people[:at], lurker, *people[at:]]


def with_enemies(people, change):
    return [c if c.pc else change(c) for c in people]


def unseen(referee, people):
    return with_a_lurker(referee, people, hidden=True)


def yet_to_arrive(referee, people):
    return with_a_lurker(referee, people, arrives=99)


def true_name(referee, people):
    """That of those beside them, so that it would take one of their numbers."""
    return [replace(c, name=people[-1].name) if c.alias else c for c in people]


def sheet(referee, people):
    """Whatever a few taps on an enemy's sheet change: a stat, a skill, armor or a weapon."""

    def edited(me):
        other = referee.filled(lambda form: referee.game.screens.sheet(me, form, STOCK), 2) or me
        return replace(other, **{it: getattr(me, it) for it in ("name", "role", "hat", *me.part)})

    return with_enemies(people, edited)


def prowess(referee, people):
    """What adds to an enemy's rolls or their pool, or stands between them and a fall."""

    def better(me):
        if referee.game.key == "revolver":
            return replace(me, brawn=me.brawn + 1, grit=me.grit + 1)
        if referee.game.key == "pigs":
            return replace(me, will=me.will + 1)
        guns = tuple(replace(it, trained=not it.trained, loaded=it.loaded - 1) for it in me.guns)
        return replace(me, guns=guns, training=not me.training)

    return with_enemies(people, better)


def notes(referee, people):
    noted = [replace(c, notes="a traitor") for c in people]
    return with_enemies(noted, lambda me: replace(me, tags=(Tag("cursed"),)))


def fights_name(referee, people):
    return people


PAIRS = {
    unseen: 4,
    yet_to_arrive: many(1, 2),
    true_name: 1,
    sheet: 2,
    prowess: 2,
    notes: 1,
    fights_name: 1,
}
"""How many are played for each secret, in each game."""
LEAST_SHARE = {unseen: 0.6, yet_to_arrive: 0.9, sheet: 0.3, prowess: 0.5}
"""Of their steps, how many must be compared."""
MOST_PAIRS = {sheet: 6, prowess: 6}
"""These may act in sight at the first shot, so more are played if too few steps were compared."""


def twins(rules, secret, seed, dice):
    referee = Referee(rules, 100 * [*PAIRS].index(secret) + seed, real_dice=0)
    people, house = cast(referee), referee.fight.house
    if rules.key == "pigs":
        house = replace(house, open_pools=False)
    plain = other = rules.fight(house=house, scene=referee.fight.scene)
    if secret is fights_name:
        other = plain.having(name="The mayor's ambush", notes="It is a trap")
    plain = lineup(plain, *((c, 1) for c in people))
    other = lineup(other, *((c, 1) for c in secret(referee, people)))
    return Twins(referee, plain, other, dice)


@pytest.mark.parametrize("secret", PAIRS)
def test_a_secret_changes_no_byte_until_it_acts_in_sight(rules, secret, monkeypatch):
    dice, steps, ends = KeyedDice(monkeypatch), [], []
    least = LEAST_SHARE.get(secret, 1) * STEPS * PAIRS[secret]
    for seed in range(MOST_PAIRS.get(secret, PAIRS[secret])):
        if seed >= PAIRS[secret] and sum(steps) >= least:
            break
        pair = twins(rules, secret, seed, dice)
        assert pair.plain.match.fight != pair.secret.match.fight
        steps.append(pair.play(STEPS))
        ends.append(steps[-1] == STEPS and pair.end())
    # Lest it pass because every secret acted at once. One that cannot act must last throughout.
    assert sum(steps) >= least
    assert any(ends) or secret in (sheet, prowess)
