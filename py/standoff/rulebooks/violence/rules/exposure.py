"""V16, V17: exposing oneself to suppressing fire, which any deed may involve."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from standoff.rulebooks.violence.rules.edges import EXPOSED, TAKEN, confided
from standoff.rulebooks.violence.rules.harm import (
    bullet_terms,
    go_down,
    harm_done,
    injure,
    injury_check,
)
from standoff.rulebooks.violence.rules.numbers import Numbers
from standoff.rulebooks.violence.rules.sightline import sightline
from standoff.rulebooks.violence.rules.state import (
    CHOKES,
    MELEE,
    PINS,
    SUPPRESSES,
    Gunfight,
    Gunhand,
)
from standoff.rulebooks.violence.rules.words.harm import BULLET
from standoff.sdk import SUM, Action, Cue, Roll, Table, Term, total
from standoff.sdk.dice import Lot, Stake

EXPOSURE = Cue[int]("V16", "exposure", "exposure")
WHICH_SHOOTER = Cue[int]("V16", "shooter", "Which shooter")
CROSSED = Cue[Mapping[int, str]]("V16", "crossed")
"""How each who crossed the fire came out of it."""
INTO_THE_FIRE = ("{} risks the fire.", "{} moves into the line of fire.", "{} braves the bullets.")
THROUGH_THE_FIRE = (
    "{} risks the fire, and is not hit.",
    "The covering fire misses {}.",
    "Bullets pass close by {}.",
)


class Ticket(NamedTuple):
    shooter: Gunhand
    terms: tuple[Term, ...]
    automatic: bool


class Volley(NamedTuple):
    """The hits being resolved. It is kept small, so that odds can merge equal ones."""

    tickets: tuple[int, ...]
    injuries: tuple[int, ...] = ()
    """For each, whose hit it was. That is 0, as `last` is, unless someone is watching."""
    down: bool = False
    last: int = 0
    """Whose hit was the last."""


def tickets_on(fight: Gunfight, who: int) -> list[Ticket]:
    """One for each shooter, and two for one who paid double."""
    tickets = []
    for bond in fight.bonds_on(who, SUPPRESSES):
        shooter = fight[bond.who]
        if shooter.standing and shooter.aim.gun < len(shooter.guns):
            firearm = shooter.guns[shooter.aim.gun]
            distance = shooter.suppresses_at or sightline(fight, shooter, fight[who]).range
            terms = bullet_terms(fight, shooter, firearm.gun, distance, 1)
            tickets += [Ticket(shooter, terms, firearm.automatic)] * min(bond.value, 2)
    return tickets


def threshold(house: Numbers, hidden: bool, tickets: Sequence[Ticket]) -> int:
    """V17: against a hidden target, those without automatic weapons count for less."""
    automatic = sum(ticket.automatic for ticket in tickets)
    return automatic + (len(tickets) - automatic) // (house.hidden_shooters if hidden else 1)


def expose(fight: Gunfight, who: int, table: Table) -> Gunfight:
    """V16."""
    tickets = tickets_on(fight, who) if fight.bonds else []
    return _cross_the_fire(fight, who, tickets, table) if tickets else fight


def _cross_the_fire(fight: Gunfight, who: int, tickets: list[Ticket], table: Table) -> Gunfight:
    target, house = fight[who], fight.house
    limit = threshold(house, fight.obscured(target), tickets)
    # Nobody is hit by more shooters than there are.
    limit = max(min(limit - confided(table, "V16", target, EXPOSED), len(tickets)), 0)
    dice = tuple(total(ticket.terms) for ticket in tickets)

    def one_hit(volley: Volley, table: Table) -> Volley:
        left, injuries, down, _ = volley
        if down:
            return volley
        drawn = 0
        if len(left) > 1:
            names = tuple(tickets[at].shooter.name for at in left) if table.watched else ()
            lot, size = Lot(len(left), names), (len(left),)
            drawn = table.roll(
                Roll(WHICH_SHOOTER, None, size, lot, alike=lambda at: dice[left[at]])
            )
        shooter, terms, _ = tickets[left[drawn]]
        table.tell("V16", "{} hits {}.", shooter, target)
        last = shooter.id if table.watched else 0
        injured = bool(target.injuries or injuries)
        if injury_check(table, house, shooter, target, terms, injured=injured):
            return Volley((), injuries, down=True, last=last)
        return Volley(left[:drawn] + left[drawn + 1 :], (*injuries, last), last=last)

    def hits_on(face: int) -> int:
        return face if face <= limit else 0

    exposure = Roll(EXPOSURE, target, (house.exposure_die,), SUM, public=True, alike=hits_on)
    start = Volley(tuple(range(len(tickets))))
    by = (house, dice, target.armor, bool(target.injuries), total(target.edges_on(TAKEN)))

    def cross(table: Table) -> Volley:
        # The number counts the shooters, of whom the players may not see all.
        table.confide(None, "V16", "{} is hit on {} or under.", target, limit)
        hits = hits_on(table.roll(exposure))
        table.narrate("V16", INTO_THE_FIRE if hits else THROUGH_THE_FIRE, target)
        return table.repeat(one_hit, start, hits, by=("V16", by))._replace(tickets=())

    end = table.apart(cross)
    for nth, (shooter, count) in enumerate(Counter(end.injuries).items()):
        cause = BULLET.summed_up() if nth or end.down else BULLET
        fight = injure(fight, who, fight.combatants.get(shooter), table, count, cause=cause)
    if end.down:
        fight = go_down(fight, who, fight.combatants.get(end.last), table)
    earlier = table.rolled.at(CROSSED) or {}
    table.rolled.note(CROSSED, {**earlier, who: harm_done(target, fight[who], "not hit")})
    return fight


def cease_fire(fight: Gunfight, who: int) -> Gunfight:
    """V15: suppression ends when the shooter does something else."""
    if not fight.bonds:
        return fight
    return fight.unbind(lambda bond: bond.kind == SUPPRESSES and bond.who == who)


def in_a_hold(fight: Gunfight, me: Gunhand) -> str:
    """V29, V30: why neither the holder nor the held can do anything else."""
    if fight.helpless(me.id):
        return f"{me.name} is held and cannot act."
    holding = fight.bonds_from(me.id, PINS) or fight.bonds_from(me.id, CHOKES)
    return f"{me.name} must let go first." if holding else ""


def locked_in_melee(fight: Gunfight, me: Gunhand) -> str:
    """V21."""
    return f"{me.name} is locked in melee." if fight.partners(me.id, MELEE) else ""


class Deed(Action[Gunfight], frozen=True, kw_only=True):
    """Something done on one's turn. Suppressing fire comes first, and a survivor still acts."""

    exposed: bool = True

    def wording(self, fight: Gunfight) -> tuple[str, str]:
        """Its verb and the words after that, such as ("reload", "the Henry")."""
        raise NotImplementedError

    def usually_exposed(self, fight: Gunfight) -> bool:
        """Unless the referee says otherwise."""
        return True

    def oversteps(self, fight: Gunfight) -> bool:
        return not self.exposed and self.usually_exposed(fight)

    def under_fire(self, fight: Gunfight) -> bool:
        return self.exposed and bool(tickets_on(fight, self.actor))

    def label(self, fight: Gunfight) -> str:
        """It is fixed before the dice fall, so under fire it claims only the attempt."""
        verb, rest = self.wording(fight)
        if self.under_fire(fight):
            verb = f"tries to {verb}"
        else:
            verb += "es" if verb.endswith("s") else "s"
        return f"{fight[self.actor].name} {verb} {rest}".rstrip()

    def do(self, fight: Gunfight, table: Table) -> Gunfight:
        raise NotImplementedError

    def own_objection(self, fight: Gunfight) -> str:
        return ""

    def own_stakes(self, fight: Gunfight) -> Sequence[Stake[Gunfight]]:
        return ()

    def resolve(self, fight: Gunfight, table: Table) -> Gunfight:
        status = fight[self.actor].status
        fight = cease_fire(fight, self.actor)
        if self.exposed:
            fight = expose(fight, self.actor, table)
        return self.do(fight, table) if fight[self.actor].status == status else fight

    def objection(self, fight: Gunfight) -> str:
        held = in_a_hold(fight, fight[self.actor])
        return held or self.locked_objection(fight) or self.own_objection(fight)

    def locked_objection(self, fight: Gunfight) -> str:
        return locked_in_melee(fight, fight[self.actor])

    def stakes(self, fight: Gunfight) -> Sequence[Stake[Gunfight]]:
        me, own = fight[self.actor], self.own_stakes(fight)
        if not self.under_fire(fight):
            return own

        crossing = Stake(
            f"{me.name} under fire",
            ("not hit", "Injured", "Down", "dead"),
            partial(_cross_the_fire, fight, me.id, tickets_on(fight, me.id)),
            lambda after, rolled: (rolled.at(CROSSED) or {}).get(me.id, ""),
        )
        unscathed = f"{me.name} comes through the fire unhit"
        return [
            crossing,
            *(replace(s, assumes="; ".join(filter(None, [unscathed, s.assumes]))) for s in own),
        ]
