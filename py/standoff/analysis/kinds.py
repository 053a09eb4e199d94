"""The kinds of people in a fight, and changing how many there are of one."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from standoff.engine.rules.game import Game
from standoff.engine.rules.past import without_ids
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.lineup import joined, removed, stem_and_number

F = TypeVar("F", bound=AnyFight)


class Kind(NamedTuple):
    fresh: Combatant
    """One more of them: unhurt, and fully loaded."""
    members: list[Combatant]


def kinds(game: Game[F, Any], fight: F) -> list[Kind]:
    """Of the standing who are not PCs or bystanders. A like name alone does not make a kind."""
    found: dict[Combatant, Kind] = {}
    for me in fight.fighters():
        if not me.pc:
            own_part = (it for it in me.part if it not in Combatant.part)
            fresh = without_ids(game.aftermath.healed(me.reset(*own_part, *me.hurts)))
            fresh = replace(fresh, id=0, name=stem_and_number(me.name)[0], origin="")
            key = replace(
                fresh, place=0, hat=0, notes="", hidden=False, alias="", keeping_down=False
            )
            found.setdefault(key, Kind(fresh, [])).members.append(me)
    return list(found.values())


def with_count(fight: F, kind: Kind, count: int) -> F:
    for extra in kind.members[count:]:
        fight = removed(fight, extra.id)
    more = count - len(kind.members)
    return joined(fight, kind.fresh, more) if more > 0 else fight


def with_counts(fight: F, present: Sequence[Kind], counts: Sequence[int]) -> F:
    """Those who go make room first, for a fight that is nearly full."""
    changes = zip(present, counts, strict=True)
    for kind, count in sorted(changes, key=lambda it: it[1] > len(it[0].members)):
        fight = with_count(fight, kind, count)
    return fight
