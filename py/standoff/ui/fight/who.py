"""The referee's controls for one combatant or several. Each change is a step that can be undone."""

from functools import partial

import htpy as h
from htpy import Node
from msgspec.structs import replace

from standoff.engine.dice.odds import odds
from standoff.engine.forms.fields import Field
from standoff.engine.forms.form import ADJUST, Form
from standoff.engine.play.events import Event
from standoff.engine.rules.deeds.riding import aboard, no_seat, off
from standoff.engine.saying.card import Harm, names_in_brief
from standoff.engine.saying.outcomes import DEAD, DOWN, Ending
from standoff.engine.saying.phrases import phrase
from standoff.engine.state.bonds import RIDES, Bond
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import Refusal
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.goals import following_a_side
from standoff.engine.state.ground import put_in
from standoff.engine.state.lineup import labels_used, moved, removed, squad_name, squads
from standoff.engine.views.players import BONDS
from standoff.library.campaign.roster import new_entry, off_duty
from standoff.library.format import to_text
from standoff.library.storage.shelves import new_uid
from standoff.library.store import ENTRY
from standoff.ui.app import App, command, dialog
from standoff.ui.fight.accepting import accept
from standoff.ui.fight.cards import referees_card
from standoff.ui.kit.bars import odds_bars
from standoff.ui.kit.controls import controls
from standoff.ui.kit.people import in_a_line
from standoff.ui.kit.widgets import button, labelled, row, tool
from standoff.ui.registry import Dialog
from standoff.ui.scene.putting import put
from standoff.ui.shared import identity

SEVERAL = "several"
FALLS: dict[Harm, Ending] = {"dead": DEAD, "dying": DOWN, "down": DOWN}
ONES_OWN = ("name", "notes", "alias")


def _subjects(app: App) -> list[Combatant]:
    fight = app.fight
    return [
        app.game.screens.for_editing(fight, fight[int(who)]) for who in app.view.subject.split(",")
    ]


def _edited(app: App, old: Combatant, form: Form) -> Combatant:
    fight, game = app.fight, app.game

    def taken(name: str) -> str:
        used = name.casefold() in labels_used(fight) - {old.name.casefold()}
        return "That name is already used in this fight." if used else ""

    me = identity.posture(old, form, fight)
    if not old.vehicle:
        me = identity.tags(game.screens.condition(me, form), form, game, fight)
    if fight.unopened or me.hidden:
        me = identity.unseen(me, form)
    with form.adjusting():
        if not (fight.unopened or old.hidden):
            me = identity.unseen(me, form)
        form.heading("Sheet")
        me = identity.figure(identity.name_and_role(me, form, taken), form)
        me = identity.edges(game.screens.sheet(me, form, app.weapons), form, game, fight)
        return identity.notes(identity.allegiance(me, form, fight), form)


def _shared(fields: list[Field]) -> list[Field]:
    """Several people have no one name, and no one list of rows to edit."""
    return [replace(it, children=()) for it in fields if it.name not in ONES_OWN]


def _bond_words(app: App, bond: Bond, me: Combatant) -> str:
    mine, theirs = {**BONDS, **app.game.screens.bonds}.get(bond.kind, ("", ""))
    words, other = (mine, bond.whom) if bond.who == me.id else (theirs, bond.who)
    return words and f"{words} {app.fight[other].name}"


def _in_order(fight: AnyFight, me: Combatant) -> list[Node]:
    """Each passes someone who has a slot of their own in the order, so that it shows."""
    order, squad = (
        fight.turns.order,
        next(it for it in squads(fight.combatants.values()) if me.id in [c.id for c in it]),
    )
    mates, at = {c.id for c in squad}, order.index(me.id)
    shown = [
        n for n, who in enumerate(order)
        if who not in mates and fight[who].standing and not fight[who].bystander
    ]  # fmt: skip
    earlier, later = [n for n in shown if n < at], [n for n in shown if n > at]
    return [
        tool(
            "arrow-left", "Earlier", "reorder", "earlier", max(earlier, default=0), off=not earlier
        ),
        tool("arrow-right", "Later", "reorder", "later", min(later, default=0), off=not later),
    ]


def _own_controls(app: App, me: Combatant) -> Node:
    fight = app.fight
    in_order = (
        fight.phase == "fight" and me.id in fight.turns.order and me.standing and not me.bystander
    )
    reveal = me.alias and labelled("eye", f"Reveal who {me.alias} is", "who", "alias", "")
    return [
        h.p[in_a_line(referees_card(app.game, fight, me))],
        row(
            labelled("play", "Act now", "actor", "", me.id),
            in_order and _in_order(fight, me),
            reveal,
        ),
    ]


def _seldom(app: App, people: list[Combatant]) -> Node:
    fight, me, alone = app.fight, people[0], len(people) == 1
    stakes = app.game.screens.outlook(fight, me) if alone and app.shelves.preferences.odds else ()
    bonds = [
        labelled("unlink", f"End: {words}", "unbind", "", at)
        for at, bond in enumerate(fight.bonds)
        if alone and me.id in (bond.who, bond.whom) and (words := _bond_words(app, bond, me))
    ]
    last = len(fight.turns.order) - 1
    has_a_turn = (
        alone and fight.phase == "fight" and me.id in fight.turns.order and not me.bystander
    )
    can_wait = has_a_turn and me.id != fight.turns.order[last]
    skipping = "Give the turn back" if me.id in fight.turns.acted else "Skip the turn"
    return [
        odds_bars((stake, odds(stake)) for stake in stakes),
        row(
            bonds,
            has_a_turn and button(skipping, "turn"),
            can_wait and labelled("hourglass", "Delay to last", "reorder", "last", last),
            alone and labelled("users", "Several…", "field", SEVERAL, "1"),
            alone and labelled("users", "Copy to the roster", "enlist"),
            labelled("trash-2", "Remove from the fight", "remove"),
        ),
    ]


def _putting(app: App, people: list[Combatant]) -> Node:
    fight = app.fight
    chips = [
        button(
            it.name,
            "put-them",
            "",
            it.id,
            style="chip",
            pressed=all(c.place == it.id for c in people),
        )
        for it in fight.scene.places
    ]
    rides = [c for c in fight.standing() if c.seats and len(people) == 1 and not people[0].seats]
    chips += [
        button(
            f"On {it.name}",
            "mount",
            "",
            it.id,
            style="chip",
            pressed=bool(fight.bond(RIDES, people[0].id, it.id)),
        )
        for it in rides
    ]
    return (
        chips
        and h.div(class_="field", role="group", aria_label="Place")[
            h.span(class_="label")["Put in"], chips
        ]
    )


def _choosing(fight: AnyFight, people: list[Combatant]) -> Node:
    form, everyone = Form(), fight.combatants.values()
    groups = {
        ",".join(str(c.id) for c in it): f"All {squad_name(it)}"
        for it in squads(everyone)
        if it[1:]
    }
    for side in fight.sides():
        groups.setdefault(",".join(str(c.id) for c in everyone if c.side == side), f"All of {side}")
    form.suggest("who", {ids: words for ids, words in groups.items() if ids}, "Groups")
    form.picks("who", "Who", {c.id: c.name for c in everyone}, [c.id for c in people])
    return controls(form.fields, "subjects")


@dialog("who")
def who_dialog(app: App) -> Dialog:
    fight, people = app.fight, _subjects(app)
    me, several = people[0], len(people) > 1
    _edited(app, me, form := Form(app.view.form))
    unfolded = app.view.form.get(ADJUST, str(int(fight.unopened))) == "1"
    fields = _shared(form.fields) if several else form.fields
    fold = button(
        "Place and whole sheet", "field", ADJUST, int(not unfolded),
        style="adjust", aria_expanded=str(unfolded).lower(),
    )  # fmt: skip
    rest = (
        [
            _putting(app, people),
            _seldom(app, people),
            controls((it for it in fields if it.folded), "who"),
        ]
        if unfolded
        else None
    )
    return Dialog(
        names_in_brief([c.name for c in people]),
        [
            _choosing(fight, people)
            if several or SEVERAL in app.view.form
            else _own_controls(app, me),
            controls((it for it in fields if not it.folded), "who"),
            row(fold),
            rest,
        ],
    )


@command("subjects")
def choose_subjects(app: App, name: str, people: str) -> None:
    app.nav.show(subject=people or app.view.subject, form={SEVERAL: "1"})


@command("put-them")
def put_them(app: App, name: str, place: str) -> None:
    put(app, [c.id for c in _subjects(app)], int(place))
    app.nav.ask("")


@command("mount")
def seat_them(app: App, name: str, ride: str) -> None:
    fight, me, on = app.fight, _subjects(app)[0], app.fight[int(ride)]
    if fight.bond(RIDES, me.id, on.id):
        app.play.edit(f"{me.name} is put on foot", off(fight, me.id))
        return
    fight = put_in(off(fight, me.id), [me.id], on.place) if on.place else fight
    if why := no_seat(fight, fight[me.id], on):
        raise Refusal(why)
    app.play.edit(f"{me.name} is put on {on.name}", aboard(fight, me.id, on.id))


def _fall(app: App, old: Combatant, fight: AnyFight) -> list[Event]:
    """A fall by the referee's word is an outcome like any other."""
    new = fight[old.id]
    ending = FALLS.get(app.game.aftermath.fate(fight, new).harm)
    if ending is None or old.status == new.status or fight.phase == "setup":
        return []
    words = phrase(f"{ending.headline}.", [new])
    return [Event(public=True, about=(new.id,), words=words, outcome=ending(new))]


@command("who")
def change(app: App, name: str, value: str) -> None:
    people, fight, events, changes = _subjects(app), app.fight, list[Event](), list[str]()
    app.nav.fill("form", name, value, partial(_edited, app, people[0]))
    for old in people:
        if (new := _edited(app, old, form := Form({name: value}))) != old:
            fight, changes = app.game.screens.edited(fight, old, new), changes or form.changes
            events += _fall(app, old, fight)
            if new.side != old.side and not old.bystander:
                fight = following_a_side(fight, old.side, new.side)
            if new.name.casefold() != old.name.casefold() and not fight.unopened:
                fight = fight.having(labels=(*fight.known.labels, old.name))
    if fight != app.fight:
        app.play.edit(
            f"{names_in_brief([c.name for c in people])}: {', '.join(changes)}", fight, *events
        )
    if any(c.id not in app.fight.combatants for c in people):  # they are now yet to arrive
        app.nav.ask("arrivals", app.view.subject)


@command("turn")
def toggle_turn(app: App, name: str, value: str) -> None:
    fight, me = app.fight, _subjects(app)[0]
    if me.id in fight.turns.acted:
        acted = tuple(who for who in fight.turns.acted if who != me.id)
        app.play.edit(f"{me.name} gets their turn back", fight.having(acted=acted))
    else:
        app.play.edit(f"{me.name} skips their turn", fight.end_turn(me.id))


@command("reorder")
def reorder(app: App, how: str, to: str) -> None:
    me = _subjects(app)[0]
    app.play.edit(f"{me.name} goes {how}", moved(app.fight, me.id, int(to)))


@command("unbind")
def unbind(app: App, name: str, at: str) -> None:
    me, ended = _subjects(app)[0], app.fight.bonds[int(at)]
    app.play.edit(f"{me.name}: ended “{_bond_words(app, ended, me)}”", app.fight.ending(ended))


@command("remove")
def remove(app: App, name: str, value: str) -> None:
    fight, people = app.fight, _subjects(app)
    for me in people:
        fight = removed(fight, me.id)
    verb = "are" if people[1:] else "is"
    app.play.edit(f"{names_in_brief([c.name for c in people])} {verb} removed", fight)
    app.nav.ask("")


@command("enlist")
def enlist(app: App, name: str, value: str) -> None:
    me = _subjects(app)[0]
    if me.role == "goon" and not me.origin:
        kind = replace(off_duty(me), bystander=me.bystander)
        template = {ENTRY + new_uid(): to_text(new_entry(kind, template=True))}
        app.keeper.write_undoably(f"{me.name} is now a template.", template)
        return
    fight = app.fight.change(me.id, origin=me.origin or new_uid(), template="")
    app.notices.say(f"{me.name} is in the roster.")
    accept(app, f"{me.name} is copied to the roster", fight, [fight[me.id]], told=False)
