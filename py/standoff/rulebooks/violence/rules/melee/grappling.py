"""V23–V30: the grappling moves."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from standoff.rulebooks.violence.rules.edges import DEALT, GRAPPLING, confided
from standoff.rulebooks.violence.rules.harm import go_down, injure, injury_check
from standoff.rulebooks.violence.rules.melee.intent import beaten, beaten_as
from standoff.rulebooks.violence.rules.numbers import Numbers
from standoff.rulebooks.violence.rules.state import (
    CHOKES,
    CLINCHES,
    EDGE,
    LIMBS,
    LOCK_ON,
    PINS,
    Gunfight,
    Gunhand,
)
from standoff.rulebooks.violence.rules.words.harm import BLOW
from standoff.sdk import SUM, Cue, Roll, Table, Term, total
from standoff.sdk.dice import Decision, Rolled, Stake
from standoff.sdk.house import quoted
from standoff.sdk.screens import Form
from standoff.sdk.turns import Outcome

GRAPPLE = Cue[int]("V23", "grapple", "grapple")
WHICH_MOVE = Cue[str]("V23", "move", "{} rolled {}. Which move?")
SHOVED_WHERE = Cue[bool]("V24", "where", "Where is {} shoved?")
STUMBLES = Cue[bool]("V24", "falls", "falls?")
FALL_INJURES = Cue[bool]("V24", "injures", "{} falls. Does it injure them?")
SLAMMED_INTO = Cue["Impact"]("V26", "into", "What is {} slammed into?")
THROWN_WHERE = Cue["Impact"]("V27", "where", "Where is {} thrown?")
TUMBLES = Cue[bool]("V27", "falls", "falls?")
WHICH_LIMB = Cue[tuple[int, bool]]("V28", "limb", "Which of {}'s limbs is locked?")
BREAKS = Cue[bool]("V28", "breaks", "breaks it?")


class Pair(NamedTuple):
    """The two fighters as they were before the exchange."""

    victor: Gunhand
    victim: Gunhand

    def ends(self, headline: str) -> Outcome:
        return Outcome("held", self.victim.id, headline, self.victor.id)


class Impact(NamedTuple):
    dice: int = 0
    armor: bool = False
    bystanders: tuple[int, ...] = ()


def _ask_impact(label: str, form: Form) -> Impact:
    dice = form.number("dice", f"{label}, ± dice", -3, 6, 0)
    return Impact(dice, form.toggle("armor", "Armor counts"))


def _struck(fight: Gunfight, pair: Pair, who: Gunhand, impact: Impact, table: Table) -> Gunfight:
    added = [Term("referee", impact.dice)] if impact.dice else []
    added += pair.victor.edges_on(DEALT, "close")
    injured = bool(who.injuries)
    if not injury_check(
        table, fight.house, pair.victor, who, added, injured=injured, armor=impact.armor
    ):
        return injure(fight, who.id, pair.victor, table)
    if who.id == pair.victim.id:
        return beaten(fight, pair.victor.id, who.id, table)
    return go_down(fight, who.id, pair.victor, table, BLOW, melee=True)


def victim_stake(
    fight: Gunfight, who: int, title: str, play: Callable[[Table], Gunfight]
) -> list[Stake[Gunfight]]:
    def judge(after: Gunfight, rolled: Rolled) -> str:
        if after[who].down:
            return beaten_as(after[who])
        if len(after[who].injuries) > len(fight[who].injuries):
            return "Injured"
        return "falls" if after[who].fallen != fight[who].fallen else "no worse"

    outcomes = ("no worse", "falls", "Injured", "subdued", "Down", "dead")
    return [Stake(title, outcomes, play, judge)]


def _into_an_object(fight: Gunfight, pair: Pair, table: Table) -> Gunfight:
    victor, victim = pair
    if not table.chance(STUMBLES, victim, fight.house.shove_in_six):
        return fight
    fight = fight.change(victim.id, fallen=True)
    options = {False: "No Injury", True: "Add an Injury"}
    hurt = table.choose(FALL_INJURES, options, False, about=(victim,))
    return injure(fight, victim.id, victor, table) if hurt else fight


def shove(fight: Gunfight, pair: Pair, table: Table) -> Gunfight:
    """V24."""
    victor, victim = pair
    table.tell(
        "V24",
        "{} shoves {} away, and they are apart.",
        victor,
        victim,
        outcome=pair.ends("{} is shoved away"),
    )
    fight = fight.part(victor.id, victim.id, CLINCHES)
    where, collide = (
        {False: "Into the open", True: "Into an object"},
        partial(_into_an_object, fight, pair),
    )

    def stakes(into: bool) -> list[Stake[Gunfight]]:
        return victim_stake(fight, victim.id, where[into], collide) if into else []

    into = table.choose(SHOVED_WHERE, where, False, about=(victim,), owner=victor, stakes=stakes)
    return collide(table) if into else fight


def go_to_ground(fight: Gunfight, pair: Pair, table: Table) -> Gunfight:
    """V25."""
    victor, victim = pair
    table.tell(
        "V25",
        "{} takes {} to the ground, and has the upper hand.",
        victor,
        victim,
        outcome=pair.ends("{} is on the ground"),
    )
    fight = fight.change(victor.id, fallen=True).change(victim.id, fallen=True)
    return fight.bind(EDGE, victor.id, victim.id, fight.house.ground_bonus)


def slam(fight: Gunfight, pair: Pair, table: Table) -> Gunfight:
    """V26."""
    victor, victim = pair
    table.tell(
        "V26",
        "{} slams {} hard, and does not let go.",
        victor,
        victim,
        outcome=pair.ends("{} is slammed"),
    )
    slammed = fight.bind(EDGE, victor.id, victim.id, fight.house.slam_bonus)
    struck = partial(_struck, slammed, pair, victim)

    def stakes(impact: Impact) -> list[Stake[Gunfight]]:
        return victim_stake(fight, victim.id, victim.name, partial(struck, impact))

    ask = partial(_ask_impact, "Lethality")
    return struck(
        table.decide(Decision(SLAMMED_INTO, None, Impact(), ask, stakes, about=(victim,))), table
    )


def _tumble(fight: Gunfight, pair: Pair, who: int, impact: Impact, table: Table) -> Gunfight:
    thrown = who == pair.victim.id
    faller = pair.victim if thrown else fight[who]
    in_six = fight.house.throw_in_six if thrown else fight.house.in_the_way_in_six
    if not table.chance(TUMBLES, faller, in_six):
        return fight
    return _struck(fight.change(who, fallen=True), pair, faller, impact, table)


def throw(fight: Gunfight, pair: Pair, table: Table) -> Gunfight:
    """V27."""
    victor, victim = pair
    table.tell("V27", "{} throws {} clear.", victor, victim, outcome=pair.ends("{} is thrown"))
    near = {
        c.id: c.name
        for c in fight.standing()
        if c.id not in (victor.id, victim.id) and not c.vehicle
    }
    fight = apart = fight.part(victor.id, victim.id, CLINCHES)

    def ask(form: Form) -> Impact:
        impact = _ask_impact("Surroundings", form)
        return impact._replace(bystanders=form.picks("bystanders", "Thrown into", near))

    def stakes(impact: Impact) -> list[Stake[Gunfight]]:
        falls = {
            who: partial(_tumble, apart, pair, who, impact)
            for who in (victim.id, *impact.bystanders)
        }
        return [
            it
            for who, fall in falls.items()
            for it in victim_stake(apart, who, apart[who].name, fall)
        ]

    impact = table.decide(Decision(THROWN_WHERE, None, Impact(), ask, stakes, about=(victim,)))
    for who in (victim.id, *impact.bystanders):
        fight = _tumble(fight, pair, who, impact, table)
    return fight


def joint_lock(fight: Gunfight, pair: Pair, table: Table) -> Gunfight:
    """V28."""
    victor, victim = pair

    held = fight.locked_limbs(victim.id)
    usual = next((at for at, limb in enumerate(LIMBS) if limb not in held), 0)

    def ask(form: Form) -> tuple[int, bool]:
        limb = form.pick("limb", "Limb", dict(enumerate(LIMBS)), usual)
        return limb, form.toggle("break", "Try to break it")

    def lock(limb: int, breaking: bool, table: Table) -> Gunfight:
        table.tell(
            "V28",
            "{} locks {}'s {}.",
            victor,
            victim,
            LIMBS[limb],
            outcome=pair.ends("{} is in a lock"),
        )
        locked = fight.bind(LOCK_ON[LIMBS[limb]], victor.id, victim.id)
        if breaking and table.chance(BREAKS, victor, fight.house.break_in_six):
            return injure(locked, victim.id, victor, table, part=f"{LIMBS[limb]}, broken")
        return locked

    def stakes(answer: tuple[int, bool]) -> list[Stake[Gunfight]]:
        return (
            victim_stake(fight, victim.id, victim.name, partial(lock, *answer)) if answer[1] else []
        )

    which = Decision(WHICH_LIMB, victor, (usual, False), ask, stakes, about=(victim,))
    return lock(*table.decide(which), table)


def _held(fight: Gunfight, pair: Pair, hold: str) -> Gunfight:
    """The victim is out of every melee, and the victor out of this one."""
    victor, victim = pair.victor.id, pair.victim.id
    fight = fight.unbind(lambda bond: bond.kind in CLINCHES and victim in (bond.who, bond.whom))
    return fight.bind(hold, victor, victim)


def pin(fight: Gunfight, pair: Pair, table: Table) -> Gunfight:
    """V29."""
    table.tell("V29", "{} pins and disarms {}.", *pair, outcome=pair.ends("{} is pinned"))
    return _held(fight.change(pair.victim.id, disarmed=True), pair, PINS)


def choke(fight: Gunfight, pair: Pair, table: Table) -> Gunfight:
    """V30."""
    table.tell(
        "V30",
        "{} gets {} in a choke, and needs one more turn to finish it.",
        *pair,
        outcome=pair.ends("{} is choking"),
    )
    return _held(fight, pair, CHOKES)


MOVES: dict[str, Callable[[Gunfight, Pair, Table], Gunfight]] = {
    "Shove": shove,
    "Go to Ground": go_to_ground,
    "Slam": slam,
    "Throw": throw,
    "Joint Lock": joint_lock,
    "Pin": pin,
    "Choke": choke,
}


GISTS = {
    "Shove": "ends the melee",
    "Go to Ground": "{ground_bonus:+} next",
    "Slam": "a Check, {slam_bonus:+} next",
    "Throw": "a fall, ends the melee",
    "Joint Lock": "disables a limb",
    "Pin": "disarms and holds",
    "Choke": "Down next turn",
}


def _allowed(house: Numbers, score: int) -> list[str]:
    """From the easiest. Some move needs only a 1, so there is always one."""
    moves = (move for move in MOVES if house.grapples.needs(move) <= max(score, 1))
    return sorted(moves, key=house.grapples.needs)


def grapple(fight: Gunfight, pair: Pair, table: Table) -> Gunfight:
    """V23."""
    house, edges = fight.house, confided(table, "V23", pair.victor, GRAPPLING)
    roll = Roll(GRAPPLE, pair.victor, (house.grapple_die,), SUM, on=pair.victim, public=True)
    face = table.roll(roll)
    moves = {it: f"{it}: {quoted(GISTS[it], house)}" for it in _allowed(house, face + edges)}

    def stakes(move: str) -> list[Stake[Gunfight]]:
        if move not in ("Slam", "Throw"):
            return []
        return victim_stake(fight, pair.victim.id, move, partial(MOVES[move], fight, pair))

    victor = pair.victor
    move = table.choose(
        WHICH_MOVE, moves, next(iter(moves)), about=(victor, face), owner=victor, stakes=stakes
    )
    return MOVES[move](fight, pair, table)


def grapple_stake(fight: Gunfight, pair: Pair) -> Stake[Gunfight]:
    house, edges = fight.house, total(pair.victor.edges_on(GRAPPLING))
    best = {face: _allowed(house, face + edges)[-1] for face in range(1, house.grapple_die + 1)}

    def judge(after: Gunfight, rolled: Rolled) -> str:
        return best.get(rolled.at(GRAPPLE) or 0, "")

    outcomes = list(dict.fromkeys(best.values()))
    return Stake("Grapple, at best", outcomes, partial(grapple, fight, pair), judge)
