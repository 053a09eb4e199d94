"""What a game says of people once the shooting stops."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from standoff.engine.forms.plain import title_of
from standoff.engine.rules.action import Action
from standoff.engine.rules.stakes import amount
from standoff.engine.saying.card import Fate
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight

F = TypeVar("F", bound=AnyFight)
C = TypeVar("C", bound=Combatant)


def plain_ailments(me: Combatant) -> list[str]:
    counts = [amount(me, it).capitalize() for it in me.tallies if getattr(me, it)]
    wounds = [title_of(row) for it in me.hurts if it != "tags" for row in getattr(me, it)]
    return [*([] if me.standing else [me.status.capitalize()]), *counts, *wounds]


def plain_fate(fight: F, me: C) -> Fate:
    if me.status == "dead":
        return Fate("dead")
    ailments = "; ".join(plain_ailments(me))
    if not me.standing:
        return Fate("down", ailments)
    return Fate("hurt" if ailments else "unhurt", ailments)


def back_on_their_feet(me: C) -> C:
    return me if me.status == "dead" else me.reset(*me.plight)


def plain_healing(me: C) -> C:
    lasting = {
        field: tuple(it for it in getattr(me, field) if getattr(it, "lasting", False))
        for field in me.hurts
    }
    return replace(me.reset(*me.plight, *me.tallies), **lasting)


class Aftermath(Struct, Generic[F, C], frozen=True, kw_only=True):
    fate: Callable[[F, C], Fate] = plain_fate
    """How someone comes out of the fight, as things stand."""
    care: Callable[[F], Sequence[tuple[str, Action[F]]]] = lambda fight: ()
    """The aftermath's buttons. An action with no actor is for everyone."""
    between_fights: Callable[[C], C] = back_on_their_feet
    """Back on their feet unless dying or dead, and with every wound among their hurts."""
    healed: Callable[[C], C] = plain_healing
    """With no wounds but the lasting ones, and every gun loaded."""
