"""A fight as a chapter in the history of each who fought it."""

from typing import NamedTuple

from standoff.engine.play.session import Session
from standoff.engine.saying.phrases import SOMEONE
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import NOTES_LENGTH
from standoff.engine.views.chronicle import Chronicle, victors
from standoff.engine.words import listed


class Telling(NamedTuple):
    text: str = ""
    felled: int = 0


def _lived(told: Chronicle, me: Combatant) -> tuple[list[str], int]:
    """The sentences, and how many they put Down."""
    names, fight, won = told.names, told.fight, victors(told.fight)
    lines = ["Neither won nor lost."]
    if won:
        lines = ["Won." if any(it in fight.friends_of(me.side) for it in won) else "Lost."]
    if me.left == "away" and me.id in told.getaways:
        things = listed(it.name for it in fight.plot.things if it.holder == me.id)
        lines.append(f"Got away with {things}." if things else "Got away.")
    felled = [names[it.whom] for it in told.falls if it.by == me.id and it.end != "routed"]
    if felled:
        lines.append(f"Put down {listed(felled)}.")
    if hands := dict.fromkeys(names.get(it.by, SOMEONE) for it in told.wounds if it.whom == me.id):
        lines.append(f"Wounded by {listed(hands)}.")
    for fall in told.falls:
        if fall.whom == me.id and fall.end == "routed":
            lines.append("Gave up the fight.")
        elif fall.whom == me.id:
            lines.append(f"Fell to {names[fall.by]}." if fall.by else "Fell.")
    if me.left in ("away", "taken") and me.id not in told.getaways:
        lines.append(
            "Was carried off by the other side." if me.left == "taken" else "Was carried away."
        )
    return lines, len(felled)


def _aftermath(session: Session, told: Chronicle, me: Combatant) -> list[str]:
    """Their tending, doctoring and rest, whenever in the fight it came."""
    events = (
        event
        for step in session.history.gists()
        for event in step.events
        if event.outcome and event.outcome.whom == me.id and event.outcome.end == "helped"
    )
    names = told.names | {me.id: me.name}
    return list(dict.fromkeys(event.named(names).text for event in events if event.public))


def tellings(session: Session) -> dict[int, Telling]:
    """By combatant. A history can be shared, so it knows only what the players do."""
    told, found = Chronicle(session, secrets=False), {}
    for me in session.fight.combatants.values():
        if me.origin:
            lines, felled = _lived(told, me)
            lines += _aftermath(session, told, me)
            came = session.fight.tie.drawn.get(me.origin)
            if me.status == "dead" and not (came and came.status == "dead"):
                lines.append("Died.")
            found[me.id] = Telling(" ".join(lines)[:NOTES_LENGTH], felled)
    return found
