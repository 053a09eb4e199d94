"""Reading what format 1 stored. It keyed answers by title, and never noted how people came."""

import re

from msgspec.structs import replace

from standoff.engine.play.pending import Pending
from standoff.engine.play.questions import Answer
from standoff.engine.rules.past import without_ids
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight

# A roll was keyed by its rule, its title, whose it was, whom it was on, and its dice.
ROLL = re.compile(r"(\S*) .* (\d+|None) (\d+|None) (\d+d\d+(?:\+\d+d\d+)*)(?: |$)", re.DOTALL)
TICKET = re.compile(r"Ticket (\d{1,4})")


def _answer(old: Answer) -> Answer:
    """The title goes, and the key stops short where the slug would begin."""
    roll = ROLL.match(old.key)
    if roll is None or old.draft:
        return replace(old, key=f"{old.key.partition(' ')[0]} ? ")
    rule, by, on, dice = (part.replace("None", "0") for part in roll.groups())
    new = replace(old, key=f"{rule} {by} {on} {dice} ")
    if ticket := TICKET.fullmatch(old.result):
        return replace(new, result="", value=int(ticket[1]) - 1)
    return new


def _on_the_d10(old: Answer, table: tuple[str, ...]) -> Answer:
    """P21 was thrown on a die with a side for each place that was possible, and is now a d10."""
    key = re.sub(r" 1d\d+ $", " 1d10 ", old.key)
    if key == old.key:
        return old
    possible = [face for face, place in enumerate(table, 1) if place.casefold() != "head"]
    faces = tuple(possible[face - 1] for face in old.faces if face <= len(possible))
    return replace(old, key=key, faces=faces)


def migrated(pending: Pending | None, fight: AnyFight) -> Pending | None:
    places = getattr(getattr(fight, "house", None), "places", ())

    def each(answers: tuple[Answer, ...]) -> tuple[Answer, ...]:
        rekeyed = map(_answer, answers)
        return tuple(_on_the_d10(it, places) if it.key.startswith("P21 ") else it for it in rekeyed)

    return pending and replace(pending, answers=each(pending.answers), dice=each(pending.dice))


def as_drawn(fighter: Combatant, today: Combatant | None) -> Combatant:
    """Only harm and ammunition can be put down to the fight, by how the roster has them."""
    if today is None:
        return fighter
    spent = [name for name in ("guns", *today.consumables) if hasattr(today, name)]
    harm = (*today.plight, *today.tallies, *(it for it in today.hurts if it != "tags"), *spent)
    came = without_ids(replace(fighter, **{field: getattr(today, field) for field in harm}))
    own = {it.name for it in getattr(fighter, "guns", ())}
    if "guns" in spent:  # one that was added to the roster since is not the fight's to take away
        came = replace(came, guns=tuple(it for it in getattr(came, "guns", ()) if it.name in own))
    return came
