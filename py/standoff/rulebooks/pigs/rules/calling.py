"""P7, P10, P16: answering a Raise, and what comes of it."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from typing import Literal, NamedTuple

from msgspec.structs import replace

from standoff.rulebooks.pigs.rules import telling
from standoff.rulebooks.pigs.rules.advice import best_call
from standoff.rulebooks.pigs.rules.numbers import BOOK, MOST_BANKED, Numbers
from standoff.rulebooks.pigs.rules.pool import most_held, put_forward, spend, spend_held, unspent
from standoff.rulebooks.pigs.rules.state import ENDS, Banked, Desperado, Firefight, Piece
from standoff.sdk import DOWN, Cue, Ending, Roll, Table, Term
from standoff.sdk.dice import ACE, Decision, Faces, Reading, weights
from standoff.sdk.screens import Form
from standoff.sdk.words import listed, notation, plural, signed

NOT_SHOT, NOT_HURT = Ending("miss", "{} is not shot"), Ending("miss", "{} is not hurt")
SHOT, HURT = Ending("hurt", "{} is shot"), Ending("hurt", "{} is hurt")


class Call(NamedTuple):
    """One of the rules that ask for a Call."""

    held: Cue[int]
    chosen: Cue[tuple[int, ...]]


def _call_under(rule: str) -> Call:
    return Call(Cue(rule, "held", "Call {}"), Cue(rule, "call", "{} must Call {}"))


AGAINST_A_SHOT, BREAKING_OUT, AGAINST_A_BLOW = map(_call_under, ("P7", "P15", "P16"))

Outcome = Literal["safe", "hit", "down"]

GUNFIRE: dict[Outcome, str] = {"safe": "not shot", "hit": "shot", "down": "shot and Down"}
BLOWS: dict[Outcome, str] = {"safe": "no damage", "hit": "hurt", "down": "out of the fight"}
CANNOT = 0
SAFE_CALLS = {1: "One is", 2: "One or two are", 3: "Up to three are"}


def outcome_of(dice: int, safe: int) -> Outcome:
    """P7, by the number of dice that the Call took."""
    if dice == CANNOT:
        return "down"
    return "safe" if dice <= safe else "hit"


class HeldCall(Reading[int], frozen=True):
    """How many dice a pool needs for a Call. With an Ace, only pools that have it count."""

    total: int
    left: int
    ace: int = 0
    safe: int = BOOK.safe_call

    def terms(self) -> tuple[int, ...]:
        """The dice that a Call took are the same however many are safe."""
        return self.total, self.left, self.ace

    def read(self, faces: Faces) -> int:
        sums = accumulate(sorted(faces, reverse=True))
        return next((count for count, it in enumerate(sums, 1) if it >= self.total), CANNOT)

    def weigh(self, sides: tuple[int, ...]) -> dict[int, int]:
        """The most dice that are safe stand for any fewer, and one more for any more."""
        aces = {ace: ways for ace, ways in weights(ACE, sides).items() if self.ace in (0, ace)}
        safe = sum(ways for ace, ways in aces.items() if ace >= self.total)
        if self.safe != 2:  # the Ace does not settle it
            safe = self._ways_safe(sides)
        short = self._ways_short(sides)
        return {self.safe: safe, self.safe + 1: sum(aces.values()) - safe - short, CANNOT: short}

    def _ways_safe(self, sides: tuple[int, ...]) -> int:
        tops: Counter[tuple[int, ...]] = Counter({(): 1})
        for size in sides:
            grown: Counter[tuple[int, ...]] = Counter()
            for top, ways in tops.items():
                for face in range(1, size + 1):
                    grown[tuple(sorted((*top, face))[-max(self.safe, 2) :])] += ways
            tops = grown
        return sum(
            ways
            for top, ways in tops.items()
            if self.ace in (0, sum(top[-2:])) and sum(top[-self.safe :]) >= self.total
        )

    def _ways_short(self, sides: tuple[int, ...]) -> int:
        """Pools that do not reach the total. They are few, so growing only those is quick."""
        pools = Counter({(0, 0, 0): 1})
        for after, size in zip(reversed(range(len(sides))), sides, strict=True):
            grown: Counter[tuple[int, int, int]] = Counter()
            for (high, second, whole), ways in pools.items():
                for face in range(1, min(size + 1, self.total - whole - after)):
                    grown[max(high, face), max(second, min(high, face)), whole + face] += ways
            pools = grown
        return sum(ways for pool, ways in pools.items() if self.ace in (0, pool[0] + pool[1]))

    def results(self, sides: tuple[int, ...]) -> Sequence[int]:
        counts = range(1, self.left + 1)
        return [*(n for n in counts if most_held(sides, self.ace, n) >= self.total), CANNOT]

    def word(self, result: int) -> str:
        return plural(result, "die", "dice") if result else "Cannot Call"

    def asks(self) -> str:
        return (
            f"With {plural(self.left, 'die', 'dice')} left, how many did it take to Call "
            f"{self.total}? {SAFE_CALLS[self.safe]} safe; more is a hit."
        )


def pick_call(
    form: Form, name: str, me: Desperado, total: int, words: dict[Outcome, str], safe: int
) -> tuple[int, ...]:
    """Any legal Call, with the best preselected and its result on the button."""
    dice = unspent(me)
    keys = form.dice(
        name, f"{me.name} Calls", dice, best_call(me.pool, total, safe) or (), len(dice)
    )
    faces = [dice[key].face for key in keys]
    if sum(faces) < total:
        form.want(f"{total - sum(faces)} short of {total}")
    outcome = outcome_of(len(keys), safe)
    form.button = f"Call {total} with {' + '.join(map(str, faces))}: {words[outcome]}"
    return keys


def call(
    fight: Firefight,
    me: Desperado,
    total: int,
    cues: Call,
    table: Table,
    chosen: tuple[int, ...] | None = None,
) -> tuple[Desperado, Outcome]:
    """P7. The defender is asked, unless their dice are already `chosen`."""
    rule, safe = cues.held.rule, fight.house.safe_call
    words = BLOWS if cues is AGAINST_A_BLOW else GUNFIRE
    if me.held and me.held.left:
        reading = HeldCall(total, me.held.left, me.ace, safe)
        public = fight.house.open_pools  # its dice are the whole pool
        roll = Roll(
            cues.held, me, me.held.sides, reading, public=public, lying=True, about=(total,)
        )
        count = table.roll(roll)
        table.tell(rule, "{}: {}.", me, words[outcome_of(count, safe)])
        return spend_held(me, count), outcome_of(count, safe)
    keys = chosen or best_call(me.pool, total, safe)
    if keys is None:
        table.tell(rule, "{} cannot Call {}: {}.", me, total, words["down"])
        return me, "down"
    if table.watched:
        if chosen is None:
            ask = partial(pick_call, name="call", me=me, total=total, words=words, safe=safe)
            keys = table.decide(Decision(cues.chosen, me, keys, ask, about=(me, total)))
        table.lay(rule, put_forward(me, keys), words[outcome_of(len(keys), safe)], "{} Calls", me)
    return spend(me, keys), outcome_of(len(keys), safe)


def _banking(me: Desperado, more: Banked, rule: str, table: Table) -> Banked:
    if table.watched:
        table.tell(rule, "{} banks {}.", me, notation(more.sides))
    return more


def edged_damage(count: int, edges: Sequence[Term]) -> int:
    """A hit always banks a die."""
    return min(max(count + sum([it.amount for it in edges]), 1), MOST_BANKED)


def _dealt(by: Desperado, count: int, gun: Piece | None, rule: str, table: Table) -> int:
    """How many dice, with their edges. Anyone sees what is banked, but not why."""
    edges = by.edges_on("damage", "", gun.gun.edges if gun else ())
    if not edges:
        return count
    if table.watched:
        named = listed(f"{it.label} {signed(it.amount)}" for it in edges)
        table.confide(by, rule, "{}'s damage dice: {}.", by, named)
    return edged_damage(count, edges)


def _felled(me: Desperado, banked: tuple[Banked, ...]) -> Desperado:
    """Down, unless they are already worse."""
    if me.status in ENDS:
        return replace(me, banked=banked)
    return replace(me, banked=banked, status="down", shot=False)


def _has_d10(me: Desperado) -> bool:
    return "down" in [banked.cause for banked in me.banked]


def arriving(me: Desperado) -> Desperado:
    """P10: a d10 that they bring unrolled to a fight does not stand for this fight's."""
    return replace(me, earlier_d10=True) if me.banked and _has_d10(me) else me


def gunned_down(house: Numbers, me: Desperado, table: Table, *bullet: Banked) -> Desperado:
    """P10: going Down from gunfire banks more, once in a fight."""
    banked = me.banked + bullet
    if me.earlier_d10:
        me = replace(me, earlier_d10=False)
    elif me.banked and _has_d10(me):
        return _felled(me, banked)
    more = Banked((house.going_down.sides,) * house.going_down.dice, "down")
    return _felled(me, (*banked, _banking(me, more, "P10", table)))


def shot(
    house: Numbers, me: Desperado, by: Desperado, gun: Piece, outcome: Outcome, table: Table
) -> Desperado:
    """P10."""
    if outcome == "safe" and table.watched:
        table.tell("P7", telling.MISSED, me, outcome=NOT_SHOT(me, by))
    if outcome == "safe" or me.status == "dead":
        return me
    if table.watched and outcome == "down":
        table.tell("P7", telling.GUNNED_DOWN, me, outcome=DOWN(me, by))
    elif table.watched:
        table.tell("P7", telling.HIT, me, outcome=SHOT(me, by))
    count, sides = gun.damage_under(house)
    if by.edges or by.tags or gun.gun.edges:
        count = _dealt(by, count, gun, "P10", table)
    bullet = _banking(me, Banked((sides,) * count), "P10", table)
    if outcome == "down":
        return gunned_down(house, me, table, bullet)
    return replace(me, banked=(*me.banked, bullet), shot=me.standing)


def struck(
    house: Numbers, me: Desperado, by: Desperado, outcome: Outcome, table: Table
) -> Desperado:
    """P16."""
    if outcome == "safe":
        table.tell("P16", telling.PARRIED, me, outcome=NOT_HURT(me, by))
    if outcome == "safe" or me.status == "dead":
        return me
    if outcome == "down":
        table.tell("P16", telling.BEATEN, me, outcome=DOWN(me, by))
    else:
        table.tell("P16", telling.STRUCK, me, outcome=HURT(me, by))
    row = house.beaten if outcome == "down" else house.blow
    count = _dealt(by, row.dice, None, "P16", table)
    banked = (*me.banked, _banking(me, Banked((row.sides,) * count, "blow"), "P16", table))
    return _felled(me, banked) if outcome == "down" else replace(me, banked=banked)


def outcome_for(before: Desperado, after: Desperado) -> Outcome:
    if after.status != before.status:
        return "down"
    return "hit" if len(after.banked) > len(before.banked) else "safe"


def knowable(me: Desperado) -> bool:
    """Nothing can be said of real dice once some are spent, or their Ace has been edited."""
    if me.held is None or not me.held.left:
        return True
    top = sorted(me.held.sides)[-2:]
    return me.held.left == len(me.held.sides) and (not me.ace or len(top) <= me.ace <= sum(top))
