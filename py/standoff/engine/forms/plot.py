"""S14, S15: the forms for a fight's things and clocks."""

from collections import Counter
from collections.abc import Mapping

from msgspec.structs import replace

from standoff.engine.forms.form import Form
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import NOTES_LENGTH
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.ground import likeliest_place
from standoff.engine.state.lineup import squad_name, squads
from standoff.engine.state.plot import MOST_OF_EACH, MOST_SEGMENTS, Clock, Start, Thing, id_for
from standoff.engine.words import capitalised

CLOCKS = {
    it.name: it
    for it in (
        Clock(0, "the safe", 3, worked=True),
        Clock(0, "the alarm", 3, starts="attack"),
        Clock(0, "dawn", 6),
        Clock(0, "the fuse", 3),
        Clock(0, "the job", 4, worked=True),
    )
}
THINGS = ("the sack", "the strongbox", "the papers", "the keys")
STARTS: dict[Start, str] = {"now": "At once", "attack": "At the first attack", "after": "After…"}
TICKS = {False: "Each round", True: "When someone works at it"}


def new_clock(fight: AnyFight, name: str) -> Clock:
    key = id_for(name, [it.id for it in fight.plot.clocks])
    clock = replace(CLOCKS[name], id=key, place=likeliest_place(fight.scene))
    if name != "the safe":
        return clock
    inside = (it.id for it in fight.plot.things if it.place == clock.place and not it.holder)
    return replace(clock, frees=next(inside, 0))


def new_thing(fight: AnyFight, name: str) -> Thing:
    return Thing(
        id_for(name, [it.id for it in fight.plot.things]), name, likeliest_place(fight.scene)
    )


def _place(fight: AnyFight, form: Form, label: str, place: int) -> int:
    names = {it.id: it.name for it in fight.scene.places}
    return form.pick("place", label, names, place) if names else 0


def edit_things(fight: AnyFight, form: Form) -> AnyFight:
    def edit(thing: Thing, form: Form) -> Thing:
        name = form.text("name", "Name", thing.name, required=True)
        able = (c for c in fight.everyone().values() if c.standing and not c.seats)
        people = {0: "Nobody"} | {
            c.id: c.name for c in able if c.id == thing.holder or c.id in fight.combatants
        }
        holder = form.pick("holder", "Carried by", people, thing.holder)
        place = thing.place if holder else _place(fight, form, "Lies in", thing.place)
        if thing.holder and not holder:
            place = fight.everyone()[thing.holder].place
        return Thing(thing.id, name, place, holder)

    def title(thing: Thing) -> str:
        if thing.holder:
            return f"{capitalised(thing.name)}, with {fight.everyone()[thing.holder].name}"
        where = f", in {fight.scene[thing.place].name}" if thing.place else ""
        return capitalised(thing.name) + where

    new = {name: new_thing(fight, name) for name in THINGS}
    things = form.rows("things", "Things", fight.plot.things, edit, title, new, most=MOST_OF_EACH)
    return fight.having(things=things)


def _awaiting(fight: AnyFight, me: Combatant, clock: int) -> Combatant:
    """Freed of a clock in mid-fight they come next round, so that they can still be called off."""
    if clock or me.id not in fight.waiting or me.left:
        return replace(me, awaits=clock)
    return replace(me, awaits=0, arrives=max(me.arrives, fight.turns.round + 1))


class _Clocks:
    """Whom a clock brings is kept on those people, so editing one changes the fight too."""

    def __init__(self, fight: AnyFight, tests: Mapping[str, str]) -> None:
        self.fight, self._tests = fight, tests

    def _brings(self, clock: Clock, form: Form) -> None:
        fight = self.fight
        able = [c for c in fight.everyone().values() if c.standing and not (c.pc or c.left)]
        groups = {it[0].id: it for it in squads(able, apart=lambda c: (c.place, c.arrives))}
        was = [key for key, it in groups.items() if it[0].awaits == clock.id]
        names = {key: squad_name(it) for key, it in groups.items()}
        repeated = Counter(names.values())
        for key, it in groups.items():
            if repeated[squad_name(it)] > 1:
                where = f" in {fight.scene[it[0].place].name}" if it[0].place else ""
                when = f", round {it[0].arrives}" if it[0].arrives else ""
                names[key] += where + when
        now = form.picks("brings", "It brings", names, was) if names else ()
        for key in {*was} ^ {*now}:
            awaits = clock.id if key in now else 0
            for me in (_awaiting(fight, it, awaits) for it in groups[key]):
                if me.id in fight.waiting:
                    self.fight = replace(self.fight, waiting=self.fight.waiting | {me.id: me})
                else:
                    self.fight = self.fight.put(me)

    def _ticking(self, clock: Clock, form: Form) -> Clock:
        fight = self.fight
        clock = replace(clock, worked=form.pick("worked", "It ticks", TICKS, clock.worked))
        if clock.worked:
            clock = replace(clock, place=_place(fight, form, "In", clock.place))
        if clock.worked and self._tests:
            clock = replace(
                clock, test=form.pick("test", "Test", {"": "None", **self._tests}, clock.test)
            )
        others = {
            it.id: it.name
            for it in fight.plot.clocks
            if it.id != clock.id and not fight.plot.waits_for(it, clock.id)
        }
        starts = {
            it: words
            for it, words in STARTS.items()
            if others or it in ("now", "attack", clock.starts)
        }
        clock = replace(clock, starts=form.pick("starts", "It starts", starts, clock.starts))
        if clock.starts == "after" and others:
            after = clock.after if clock.after in others else next(iter(others))
            clock = replace(clock, after=form.pick("after", "After", others, after))
        return clock

    def edit(self, clock: Clock, form: Form) -> Clock:
        fight = self.fight
        filled = form.number("filled", "Filled", 0, clock.segments, clock.filled)
        segments = form.number("segments", "Segments", 1, MOST_SEGMENTS, clock.segments)
        name = form.text("name", "Name", clock.name, required=True)
        clock = replace(clock, name=name, segments=segments, filled=min(filled, segments))
        clock = replace(clock, secret=form.toggle("secret", "Secret clock", clock.secret))
        self._brings(clock, form)
        if things := {it.id: it.name for it in fight.plot.things}:
            clock = replace(
                clock, frees=form.pick("frees", "It frees", {0: "Nothing"} | things, clock.frees)
            )
        clock = self._ticking(clock, form)
        bands = {it: it for c in fight.fighters() if not c.pc for it in (c.side, c.band)}
        return replace(
            clock,
            ends=form.pick("ends", "It ends the fight for", {"": "Nobody"} | bands, clock.ends),
            line=form.text("line", "To read aloud when it fills", clock.line, most=NOTES_LENGTH),
        )


def _without(fight: AnyFight, gone: set[int]) -> AnyFight:
    """Nothing goes on waiting for a clock that has been removed."""
    for me in fight.combatants.values():
        fight = fight.change(me.id, awaits=0) if me.awaits in gone else fight
    waiting = {
        who: _awaiting(fight, c, 0) if c.awaits in gone else c for who, c in fight.waiting.items()
    }
    clocks = (
        replace(it, starts="now", after=0) if it.after in gone else it for it in fight.plot.clocks
    )
    return fight.having(waiting=waiting, clocks=tuple(clocks))


def edit_clocks(fight: AnyFight, form: Form, tests: Mapping[str, str]) -> AnyFight:
    def title(it: Clock) -> str:
        return f"{capitalised(it.name)}: {it.filled} of {it.segments}, {TICKS[it.worked].lower()}"

    editor, was = _Clocks(fight, tests), fight.plot.clocks
    new = {name: new_clock(fight, name) for name in CLOCKS}
    clocks = form.rows("clocks", "Clocks", was, editor.edit, title, new, most=MOST_OF_EACH)
    gone = {it.id for it in was} - {it.id for it in clocks}
    fight = editor.fight.having(clocks=clocks)
    return _without(fight, gone) if gone else fight
