"""The fight as the players know it. It is built up from allowed facts, never cut down."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from standoff.engine.play.acquaintance import introduced, players_names
from standoff.engine.rules.game import Game
from standoff.engine.saying.phrases import SOMEONE
from standoff.engine.state.bonds import Bond
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.custom import Custom
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.goals import is_whole
from standoff.engine.state.plot import Clock, Plot

F = TypeVar("F", bound=AnyFight)

UNSEEN = 0
"""The id of a stand-in for everyone unseen whose doings can be felt."""
NEVER_MET = 100_000
"""Where the ids begin of a player's own characters whom the others have not seen."""
OUT_OF_VIEW = NEVER_MET - 1
"""Who has a thing, if the players cannot see them."""
OPEN_OF_ANYONE = (
    *("side", "status", "place", "bystander", "hat"),
    *("keeping_down", "left", "shape", "seats", "stopped"),
)
OPEN_OF_THE_FIGHT = ("phase", "house", "scene")


def names_for(fight: AnyFight, own: Collection[int]) -> dict[int, str]:
    """Players always know their own characters."""
    return players_names(fight) | {who: fight[who].name for who in own if who in fight.combatants}


def ids_for(fight: AnyFight, people: Collection[int]) -> dict[int, int]:
    """By true id: the players' own, given in the order that they met, so that no gap tells."""
    met = introduced(fight).known.met
    ids = {who: nth for nth, who in enumerate(met, 1)}
    others = (who for who in sorted(people) if who not in ids)
    ids |= {who: nth for nth, who in enumerate(others, NEVER_MET if met else 1)}
    return {who: ids[who] for who in sorted(people, key=ids.__getitem__)}


class Known(Struct, Generic[F], frozen=True):
    fight: F
    """It says only how things look. What may be done is the true fight's to say."""
    ids: dict[int, int]
    """By true id."""

    @property
    def true_ids(self) -> dict[int, int]:
        return {own: who for who, own in self.ids.items()}


def _person(game: Game[F, Any], fight: F, me: Combatant, name: str) -> Combatant:
    if me.pc:
        return replace(
            me, name=name, alias="", notes="", hidden=False, origin="", template="", awaits=0
        )
    fields = (*OPEN_OF_ANYONE, *game.secrets.open_fields(fight))
    known: Combatant = game.combatant(name=name, **{it: getattr(me, it) for it in fields})
    return known


def _bonds(game: Game[F, Any], fight: F, ids: Mapping[int, int]) -> Iterator[Bond]:
    for bond in fight.bonds:
        if bond.whom in ids and (bond.who in ids or bond.kind in game.secrets.felt):
            who, whom = ids.get(bond.who, UNSEEN), ids[bond.whom]
            if bond.kind in fight.mutual_bonds:
                who, whom = sorted((who, whom))
            yield replace(bond, who=who, whom=whom)


def _plot(fight: AnyFight, ids: Mapping[int, int], sides: Collection[str]) -> Plot:
    plot = fight.plot
    clocks = [it for it in plot.clocks if not it.secret]
    # A thing that a secret clock holds can be seen to be held, but not by what.
    locks = (
        Clock(0, "its time", frees=it.frees)
        for it in plot.clocks
        if it.secret and it.frees and not it.full
    )
    holders = {0: 0, **ids}
    goals = (
        it
        for it in plot.goals
        if not it.secret and it.side in sides and is_whole(fight, it)
        if it.person in (0, *ids) and it.clock in (0, *(one.id for one in clocks))
    )
    return Plot(
        tuple(replace(it, holder=holders.get(it.holder, OUT_OF_VIEW)) for it in plot.things),
        (*(_clock(plot, it) for it in clocks), *locks),
        tuple(replace(it, person=ids.get(it.person, 0)) for it in goals),
    )


def _clock(plot: Plot, it: Clock) -> Clock:
    """What it will bring, and what it waits for, are the referee's."""
    face = Clock(it.id, it.name, it.segments, it.filled, worked=it.worked, place=it.place)
    return replace(
        face, test=it.test, frees=it.frees, starts="now" if plot.running(it) else "after"
    )


def as_known(game: Game[F, Any], fight: F, own: Collection[int] = ()) -> Known[F]:
    """Secrets are at their defaults here, so nothing worked out from it can depend on one."""
    names = names_for(fight, own)
    everyone = fight.everyone()
    ids = ids_for(fight, everyone.keys() & names.keys())
    people = {
        seen: replace(_person(game, fight, everyone[who], names[who]), id=seen)
        for who, seen in ids.items()
    }
    known = game.fight().having(
        round=fight.turns.round,
        standoff=fight.turns.standoff,
        plot=Plot() if fight.unopened else _plot(fight, ids, {c.side for c in people.values()}),
        custom=Custom(moves=fight.custom.moves),
        order=tuple(ids[who] for who in fight.turns.order if who in ids),
        acted=tuple(ids[who] for who in fight.turns.acted if who in ids),
        bonds=tuple(dict.fromkeys(_bonds(game, fight, ids))),
        allies=tuple(pair for pair in fight.allies if {c.side for c in people.values()} >= {*pair}),
        ambushers=fight.turns.ambushers if fight.phase != "setup" else "",
        **{field: getattr(fight, field) for field in OPEN_OF_THE_FIGHT},
    )
    if any(bond.who == UNSEEN for bond in known.bonds):
        people[UNSEEN] = replace(
            game.combatant(name=SOMEONE), status="unseen", place=next(iter(people.values())).place
        )
    gone = {ids[who]: people.pop(ids[who]) for who in fight.waiting if who in ids}
    return Known(replace(known, combatants=people, waiting=gone), ids)
