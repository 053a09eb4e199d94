"""Which deeds are open to someone, and their panels."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from standoff.engine.forms.form import Form
from standoff.engine.rules.action import MOVE, Action, Offer
from standoff.engine.rules.deeds.deed import Deed
from standoff.engine.rules.deeds.effort import effort_in
from standoff.engine.rules.deeds.hiding import KeepDown, TakeUp, nothing_to_hide_behind
from standoff.engine.rules.deeds.own_moves import Attempt, own_moves, own_offers
from standoff.engine.rules.deeds.riding import Drive, GetAway, GetOff, GetOn, ride_of, rides_here
from standoff.engine.rules.deeds.things import (
    DropThing,
    HandOver,
    Lead,
    SetDown,
    TakeThing,
    can_be_led,
)
from standoff.engine.rules.deeds.working import Work
from standoff.engine.rules.screens import Filled
from standoff.engine.state.bonds import LEADS
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.ground import adjoining, in_sight

DEEDS: tuple[type[Action[Any]], ...] = (
    *(Attempt, TakeThing, DropThing, HandOver, Lead, SetDown, Work),
    *(GetOn, GetOff, Drive, GetAway, KeepDown, TakeUp),
)
HANDY = (GetAway, TakeThing, Work, Drive, KeepDown)


def _with_things(fight: AnyFight, me: Combatant, beside: list[Combatant]) -> Iterator[Deed]:
    for thing in fight.plot.things:
        if thing.holder == me.id:
            yield DropThing(actor=me.id, thing=thing.id)
            takers = (it for it in beside if it.standing and not it.seats)
            yield from (HandOver(actor=me.id, thing=thing.id, target=it.id) for it in takers)
        elif not thing.holder and thing.place == me.place and not fight.plot.lock_on(thing.id):
            yield TakeThing(actor=me.id, thing=thing.id)
    if fight.bonds_from(me.id, LEADS):
        yield SetDown(actor=me.id)
    free = (it for it in beside if can_be_led(it) and not fight.bonds_on(it.id, LEADS))
    yield from (Lead(actor=me.id, target=it.id) for it in free if me.place and it.status != "dead")


def _with_rides(fight: AnyFight, me: Combatant) -> Iterator[Deed]:
    own = ride_of(fight, me.id)
    for ride in [own] if own else rides_here(fight, me):
        places = effort_in(fight).ride_reaches(fight, ride) if me.place else ()
        yield from (Drive(actor=me.id, ride=ride.id, to=place) for place in places)
        yield GetOff(actor=me.id) if own else GetOn(actor=me.id, ride=ride.id)


def _in_a_whole_turn(fight: AnyFight, me: Combatant) -> Iterator[Deed]:
    if fight.phase != "fight" or not me.standing:
        return
    if me.place and fight.scene[me.place].way_out:
        yield GetAway(actor=me.id)
    for clock in fight.plot.clocks:
        if clock.worked and clock.place == me.place and fight.plot.running(clock):
            yield Work(actor=me.id, clock=clock.id)
    beside = [c for c in fight.combatants.values() if c.place == me.place and c.id != me.id]
    yield from _with_things(fight, me, beside)
    yield from _with_rides(fight, me)
    if not (me.keeping_down or nothing_to_hide_behind(fight, me.place)):
        yield KeepDown(actor=me.id)


def _of_the_scene(fight: AnyFight, me: Combatant) -> list[Deed]:
    late = fight.may_still_act(me.id)
    return [it for it in _in_a_whole_turn(fight, me) if not late or it.cost(fight).late]


def deeds_open_to(fight: AnyFight, me: Combatant) -> list[Action[Any]]:
    own = () if fight.may_still_act(me.id) else own_moves(fight, me)
    return [*own, *_of_the_scene(fight, me)]


def _which(fight: AnyFight, field: str, deeds: Sequence[Deed], form: Form) -> int:
    keys = list(dict.fromkeys(getattr(it, field) for it in deeds))
    if field == "to":
        if not (place := form.place("to", "To", [fight.scene[it] for it in keys])):
            form.want("Tap where to")
        return place
    if field == "target":
        people = [fight[who] for who in keys]
        target = form.target("Who", people, None if people[1:] else people[0])
        return target.id if target else 0
    everything: dict[str, Sequence[Any]] = {
        "thing": fight.plot.things,
        "clock": fight.plot.clocks,
        "ride": fight.standing(),
    }
    names = {it.id: it.name for it in everything[field] if it.id in keys}
    return int(form.pick(field, "Which", names, keys[0]) if keys[1:] else keys[0])


def _panel(deeds: list[Deed], fight: AnyFight, me: Combatant, form: Form) -> Deed | None:
    form.button = deeds[0].tab
    for field in (it for it in deeds[0].__struct_fields__ if it != "actor"):
        chosen = _which(fight, field, deeds, form)
        if not form.ready:
            return None
        deeds = [it for it in deeds if getattr(it, field) == chosen]
    form.button = deeds[0].button(fight)
    form.note(f"It costs {deeds[0].cost(fight).words}.")
    if isinstance(deeds[0], KeepDown):
        form.note("They are out of sight of every other place, until they attack or move.")
    return deeds[0]


def _slug(kind: type[Deed]) -> str:
    return kind.tab.lower().replace(" ", "-")


def _handy(fight: AnyFight, deeds: list[Deed]) -> bool:
    wanted = {it.person for it in fight.plot.goals if it.aim == "away"}
    return any(type(it) in HANDY or (isinstance(it, Lead) and it.target in wanted) for it in deeds)


def deed_offers(fight: AnyFight, me: Combatant) -> list[Offer[Any, Any]]:
    kinds: dict[type[Deed], list[Deed]] = {}
    for deed in _of_the_scene(fight, me):
        kinds.setdefault(type(deed), []).append(deed)
    offers = [
        Offer(_slug(kind), kind.tab, kind.rule, partial(_panel, deeds), handy=_handy(fight, deeds))
        for kind, deeds in kinds.items()
    ]
    return [*own_offers(fight, me), *offers]


def likeliest(fight: AnyFight, me: Combatant, offers: Sequence[Offer[Any, Any]]) -> Offer[Any, Any]:
    """The game's first, unless there is nobody to fight, and work to do or somewhere to go."""
    work = [it for it in offers if it.slug in (_slug(Work), _slug(TakeThing))]
    if work and not in_sight(fight, me, fight.foes(me)):
        return work[0]
    going = (it for it in offers if it.slug == MOVE and me.place and not fight.foes(me))
    return next(going, offers[0])


def opening_of(deed: Deed) -> Filled:
    fields = (it for it in deed.__struct_fields__ if it != "actor")
    return Filled(_slug(type(deed)), {it: getattr(deed, it) for it in fields})


def _take_up(fight: AnyFight, me: Combatant, form: Form) -> TakeUp | None:
    to = form.place("to", "To", [fight.scene[it] for it in adjoining(fight, me)])
    down = False
    if not nothing_to_hide_behind(fight, to or me.place):
        down = form.toggle(f"down{to}", "Keep down", me.keeping_down and not to)
    form.button = f"Move to {fight.scene[to].name}" if to else "Keep down"
    if not to and down == me.keeping_down:
        form.want("Tap where to stand")
    elif not (to or down):
        form.button = "Stand up"
    return TakeUp(actor=me.id, to=to, down=down)


def standoff_offers(fight: AnyFight, me: Combatant) -> list[Offer[Any, Any]]:
    waiting = fight.phase == "setup" and fight.turns.standoff and me.place and me.standing
    return [Offer(MOVE, "Move", "S12", _take_up, also=("S10",))] if waiting else []
