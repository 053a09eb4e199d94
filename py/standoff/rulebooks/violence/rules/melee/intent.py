"""V22: going Down hand to hand, where the victor may mean only to subdue."""

from standoff.rulebooks.violence.rules.harm import go_down
from standoff.rulebooks.violence.rules.state import Gunfight, Gunhand
from standoff.rulebooks.violence.rules.words.harm import BLOW
from standoff.sdk import Cue, Ending, Table
from standoff.sdk.turns import release_the_fallen

DEADLY = Cue[bool]("V22", "deadly", "deadly, though meant to subdue?")
SUBDUED = Ending("down", "{} is subdued")


def _novice(fighter: Gunhand) -> bool:
    return not (fighter.training or fighter.experience)


def _subdued(fight: Gunfight, loser: Gunhand, by: Gunhand, table: Table) -> Gunfight:
    if loser.down:
        table.tell("V22", "{} is already Down, and stays so.", loser)
        return fight
    table.tell("V22", "{} is subdued, and alive.", loser, outcome=SUBDUED(loser, by))
    return release_the_fallen(fight.change(loser.id, status="subdued", was_hit=True))


def beaten(fight: Gunfight, victor: int, loser: int, table: Table) -> Gunfight:
    me, other = fight[victor], fight[loser]
    if me.stance.subdue and other.status != "dead":
        novice = _novice(me) or _novice(other)
        in_six = fight.house.novice_in_six if novice else fight.house.deadly_in_six
        if not table.chance(DEADLY, me, in_six):
            return _subdued(fight, other, me, table)
    return go_down(fight, loser, me, table, BLOW, melee=True)


def beaten_as(loser: Gunhand) -> str:
    """The outcome, as odds name it."""
    return loser.status if loser.status in ("subdued", "dead") else "Down"
