"""A fight as a story. Every sentence is the referee's own, or is made from its log."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from standoff.engine.dice.readings import SUM, weights
from standoff.engine.play.events import Throw
from standoff.engine.play.session import Session
from standoff.engine.play.timeline import STAGES
from standoff.engine.saying.places import within
from standoff.engine.state.goals import goal_words, is_whole
from standoff.engine.views.chronicle import (
    UNKNOWN,
    Blow,
    Chronicle,
    players_result,
    result_words,
    victors,
)
from standoff.engine.views.knowledge import as_known
from standoff.engine.words import capitalised, listed, plural

MOST_NAMES = 4
MOST_SENTENCES = 4
"""Of one kind, so that a battle's recap is no longer than a brawl's."""
REMARKABLE = 15
"""A roll that comes more often than once in this many is not news."""
LARGEST_DIE = 20
"""Anything larger is a drawing of lots."""

Moment = tuple[int, str]
"""A sentence, after the step of the log that it tells of."""


class Recap(NamedTuple):
    headline: str
    dateline: str
    paragraphs: list[list[str]]

    @property
    def text(self) -> str:
        return "\n\n".join(" ".join(it) for it in self.paragraphs)


def _when(stage: str) -> str:
    if stage in STAGES.values():
        return "after the shooting"
    return "in the ambush" if stage == "Ambush" else f"in {stage.lower()}"


def _names(told: Chronicle, people: Iterable[int]) -> str:
    """Every PC is named, however many there are."""
    pcs = {c.id for c in told.fight.everyone().values() if c.pc}
    ordered = sorted(people, key=lambda who: who not in pcs)
    names = [told.names[who] for who in ordered]
    kept = max(MOST_NAMES - 1, len(pcs.intersection(ordered)))
    if len(names) > kept + 1:
        names[kept:] = [f"{len(names) - kept} others"]
    return listed(names)


def _fell(told: Chronicle, fall: Blow) -> str:
    name = told.names[fall.whom]
    if fall.end == "routed":
        return f"{name} gave up the fight"
    return f"{name} fell to {told.names[fall.by]}" if fall.by else f"{name} fell"


def _headline(told: Chronicle) -> str:
    fight = told.fight
    if not fight.ended and not told.victors:
        return "The fight goes on" if fight.phase == "fight" else "Trouble is brewing"
    return result_words(fight, victors(fight)) if told.secrets else players_result(fight)


def _opening(told: Chronicle) -> Iterator[str]:
    fight = told.fight
    known = (c for c in fight.combatants.values() if c.id in told.names and not c.bystander)
    sides = [f"{side} numbered {count}" for side, count in Counter(c.side for c in known).items()]
    if sides and fight.phase != "setup" and not fight.turns.standoff:
        length = (
            f"for {plural(fight.turns.round, 'round')}" if fight.turns.round else "in an ambush"
        )
        yield f"{'Lead flew' if told.fought else 'It went on'} {length}."
        yield f"{listed(sides)}."
    if fight.ended and fight.turns.standoff and victors(fight):
        yield "No shot was fired."


def _first_blood(told: Chronicle) -> Iterator[Moment]:
    first = told.first_blood
    if first and first.by:
        by, whom = told.names[first.by], told.names[first.whom]
        yield first.step, f"First blood went to {by}, against {whom}, {_when(first.round)}."


def _pcs_falls(told: Chronicle) -> Iterator[Moment]:
    pcs = {c.id for c in told.fight.combatants.values() if c.pc}
    together: dict[tuple[int, str], list[Blow]] = {}
    for fall in told.falls:
        if fall.whom in pcs and fall.end != "routed":
            together.setdefault((fall.by, fall.round), []).append(fall)
    for (by, stage), falls in together.items():
        hand = f" to {told.names[by]}" if by else ""
        when = f" {_when(stage)}" if stage else ""
        yield falls[0].step, f"{listed(told.names[it.whom] for it in falls)} fell{hand}{when}."


def _course(told: Chronicle) -> list[str]:
    """What turned the fight, in the order in which it happened."""
    clocks = ((it.step, f"{capitalised(_when(it.round))}: {it.said}") for it in told.turns.values())
    moments = [*_first_blood(told), *_pcs_falls(told), *_turning_point(told), *clocks]
    return [it for _, it in sorted(moments, key=lambda it: (it[0] == UNKNOWN, it[0]))]


def _tallies(told: Chronicle) -> Iterator[str]:
    """Whom each hand put down, the deadliest first."""
    pcs = {c.id for c in told.fight.combatants.values() if c.pc}
    felled = [it for it in told.falls if it.end != "routed"]
    tallies: dict[int, list[int]] = {}
    for fall in felled:
        if fall.by and fall.whom not in pcs:
            tallies.setdefault(fall.by, []).append(fall.whom)
    for by, victims in sorted(tallies.items(), key=lambda it: -len(it[1]))[:MOST_SENTENCES]:
        yield f"{told.names[by]} put down {_names(told, victims)}."
    if routed := [it.whom for it in told.falls if it.end == "routed"]:
        yield f"{_names(told, routed)} gave up the fight."


def _turning_point(told: Chronicle) -> Iterator[Moment]:
    """The losers' gravest loss after the winners' last: someone with a name, or else the first."""
    if not told.victors or not told.whole:
        return
    people, winners = told.fight.combatants, told.fight.friends_of(told.victors[0])
    fighters = [c for c in people.values() if c.id in told.names and not c.bystander]
    fallen = {it.whom for it in told.falls}
    if any(c.side in winners and not c.standing and c.id not in fallen for c in fighters):
        return  # the log does not say when they were lost
    losers = {c.id for c in fighters if c.side not in winners}
    # Someone who has been removed may have been on either side.
    falls = [it for it in told.falls if it.whom not in people or not people[it.whom].bystander]
    last = max((at for at, it in enumerate(falls) if it.whom not in losers), default=-1)
    if after := [it for it in falls[last + 1 :] if it.in_a_round]:
        fall = min(after, key=lambda it: (it.end == "routed", people[it.whom].role == "goon"))
        turned = f"{_when(fall.round)}, when {_fell(told, fall)}"
        if people[fall.whom].pc and fall.end != "routed":  # who and when have just been told
            turned = f"when {told.names[fall.whom]} fell"
        yield fall.step, f"The tide turned {turned}; from then on the victors lost nobody."


def _rarity(throw: Throw) -> tuple[int, str]:
    """Once in how many rolls it comes, and what it is that comes."""
    if throw.chance or not throw.faces or throw.laid or max(throw.sides) > LARGEST_DIE:
        return throw.one_in, "That result"
    totals, total = weights(SUM, tuple(sorted(throw.sides))), sum(throw.faces)
    high = sum(ways for it, ways in totals.items() if it >= total)
    low = sum(ways for it, ways in totals.items() if it <= total)
    what = "So high a throw" if high <= low else "So low a throw"
    return round(sum(totals.values()) / max(min(high, low), 1)), what


def _unlikeliest(told: Chronicle) -> Iterator[str]:
    rolls = [(_rarity(throw), stage, who, throw) for stage, who, throw in told.rolls()]
    if not rolls:
        return
    (one_in, what), stage, who, throw = max(rolls, key=lambda it: it[0][0])
    if one_in >= REMARKABLE:
        fell = ", ".join(map(str, throw.faces)) or throw.result
        roll = f"the {throw.title} that {told.names[who]} threw {_when(stage)}"
        yield f"The unlikeliest roll that counted was {roll}: {fell}."
        yield f"{what} comes about once in {one_in:,}."


def _stakes(session: Session, told: Chronicle) -> tuple[str, ...]:
    fight = session.fight if told.secrets else as_known(session.game, session.fight).fight
    goals = (it for it in fight.plot.goals if is_whole(fight, it) and it.side in fight.sides())
    return tuple(goal_words(fight, it, "had to" if fight.ended else "must") for it in goals)


def _getaways(told: Chronicle) -> Iterator[str]:
    fight, together = told.fight, dict[str, list[int]]()
    for who, it in told.getaways.items():
        if who in fight.everyone() and fight.everyone()[who].left:
            together.setdefault(it.round, []).append(who)
    for stage, people in together.items():
        things = listed(it.name for it in fight.plot.things if it.holder in people)
        yield f"{_names(told, people)} got away{things and f' with {things}'} {_when(stage)}."
    gone = (c for c in fight.everyone().values() if c.left in ("away", "taken") and not c.seats)
    if carried := [c.id for c in gone if c.id in told.names and c.id not in told.getaways]:
        yield f"{_names(told, carried)} {'were' if carried[1:] else 'was'} carried off."
    open_goals = (it for it in fight.plot.goals if told.secrets or not it.secret)
    won = {it.thing for it in open_goals if it.side in told.victors and not fight.tale.ruled}
    for thing in fight.plot.things if fight.ended else ():
        if not thing.holder and thing.id in won:
            yield f"Nobody was left to keep the victors from {thing.name}."
        elif not thing.holder and thing.place:
            yield f"{capitalised(thing.name)} was left{within(fight, thing.place)}."
        elif thing.holder in told.names and thing.holder not in told.getaways:
            yield f"{told.names[thing.holder]} was left holding {thing.name}."


def _toll(session: Session, told: Chronicle) -> Iterator[str]:
    fight = session.fight
    people = sorted(fight.combatants.values(), key=lambda c: (not c.pc, c.role == "goon"))
    harms = {
        c.id: session.game.aftermath.fate(fight, c).harm
        for c in people
        if c.id in told.names and not c.seats
    }
    if dead := [who for who, harm in harms.items() if harm == "dead"]:
        yield f"The undertaker has {_names(told, dead)}."
    if dying := [who for who, harm in harms.items() if harm == "dying"]:
        yield f"{_names(told, dying)} may not see the morning."
    if told.falls and not dead and not dying:
        yield "So far, nobody has died."


def recap(session: Session, *, secrets: bool) -> Recap:
    told, fight = Chronicle(session, secrets=secrets), session.fight
    title = fight.name if secrets else fight.scene.name
    paragraphs = [
        [fight.tale.story] if secrets or not fight.unopened else [],
        [*_stakes(session, told), *_opening(told)],
        _course(told),
        [*_tallies(told), *_unlikeliest(told)],
        [*_getaways(told), *_toll(session, told)],
        [fight.tale.ending] if fight.ended else [],
    ]
    if own := fight.tale.recap if secrets else fight.tale.players_recap:
        paragraphs = [[it] for it in own.splitlines()]
    dateline = " · ".join(filter(None, [title, session.game.title]))
    return Recap(_headline(told), dateline, [it for it in paragraphs if any(it)])
