"""The forms for a character, their condition, and the house rules."""

from contextlib import nullcontext

from msgspec.structs import replace

from standoff.rulebooks.revolver.customs import EDGED
from standoff.rulebooks.revolver.rules.aftermath import STATUSES, needs_rest
from standoff.rulebooks.revolver.rules.grisly import name_of, rewritten, scars, slows, title_of
from standoff.rulebooks.revolver.rules.initiative import in_bands
from standoff.rulebooks.revolver.rules.numbers import PLACES, SEVERITIES
from standoff.rulebooks.revolver.rules.state import (
    AFTER,
    AT_NO_GRIT,
    BANDS,
    BEFORE,
    CANCELLED,
    ENEMIES,
    SURPRISE_LASTS,
    Combat,
    Figure,
    Grisly,
    Status,
    Weapon,
)
from standoff.rulebooks.revolver.rules.weapons import (
    called,
    from_blade,
    from_gun,
    kind_of,
    weapons_in,
)
from standoff.sdk.data import LINE_LENGTH
from standoff.sdk.gear import Armory, Blade, Explosive, Gun
from standoff.sdk.house import edge_words, edit_edges
from standoff.sdk.screens import Form

TURN_BANDS = {BEFORE: "Before", ENEMIES: "With", AFTER: "After"}
LASTING: tuple[Status, ...] = ("standing", "critical", "tended", "dead")


def _weapon(weapon: Weapon, form: Form) -> Weapon:
    form.note("Apart from a pistol's d6, these values are stand-ins.")
    name = form.text("name", "Name", weapon.name, required=True)
    return replace(
        weapon if name == weapon.name else called(weapon, name, kind_of(weapon)),
        die=form.pick("die", "Damage Die", {n: f"d{n}" for n in (4, 6, 8, 10, 12)}, weapon.die),
        dice=form.number("dice", "Dice", 1, 10, weapon.dice),
        range=form.pick("range", "Range", BANDS, weapon.range),
        melee=form.toggle("melee", "Melee", weapon.melee),
        edges=edit_edges(weapon.edges, form, EDGED, of_a_weapon=True),
    )


def _injury(injury: Grisly, form: Form) -> Grisly:
    plain = Grisly(injury.place, 0)
    rows = {row: name_of(replace(plain, row=row)) for row in range(len(SEVERITIES))}
    place = form.pick("place", "Place", {str(it): it for it in PLACES}, injury.place)
    row = form.pick("row", "Injury", rows | {injury.row: name_of(injury)}, injury.row)
    if (place, row) != (injury.place, injury.row):  # another injury, which is the book's
        injury = replace(injury, place=place, row=row, name="", scar=None, acts_last=None)
    injury = replace(
        injury,
        days=form.number("days", "Days", 0, 999, injury.days),
        note=form.text("note", "Effects", injury.note, most=LINE_LENGTH),
    )
    with form.adjusting():
        return rewritten(
            injury,
            form.text("name", "Another name", injury.name),
            form.toggle("scar", "Leaves a scar", scars(injury)),
            form.toggle("acts-last", "Acts after the enemies", slows(injury)),
        )


def edit_stats(me: Figure, form: Form) -> Figure:
    return replace(
        me,
        brawn=form.number("brawn", "Brawn", 1, 30, me.brawn),
        agility=form.number("agility", "Agility", 1, 30, me.agility),
        mind=form.number("mind", "Mind", 1, 30, me.mind),
        grit=form.number("grit", "Full Grit", 1, 999, me.grit),
    )


def sheet(me: Figure, form: Form, armory: Armory) -> Figure:
    def title(weapon: Weapon) -> str:
        plain = f"{weapon.name} {weapon.dice}d{weapon.die}, {BANDS[weapon.range]}"
        return " · ".join([plain, *(edge_words(it, EDGED) for it in weapon.edges)])

    me = edit_stats(me, form)
    weapons = form.rows("weapons", "Weapons", me.weapons, _weapon, title, weapons_in(armory))
    return replace(me, weapons=weapons)


def _wounds(me: Figure, form: Form) -> Figure:
    brawn = form.number("brawn-left", "Brawn now", 0, me.brawn, me.score("Brawn"))
    new = {"new": Grisly("torso", 0)}
    injuries = form.rows("injuries", "Grisly Injuries", me.injuries, _injury, title_of, new)
    return replace(me, brawn_lost=me.brawn - brawn, injuries=injuries)


def condition(me: Figure, form: Form) -> Figure:
    wounded = me.brawn_lost or me.injuries or not me.id
    grit = form.number("grit-left", "Grit", 0, me.grit, me.grit_left)
    statuses = STATUSES if me.id else {it: STATUSES[it] for it in LASTING}
    status = form.pick("status", "Status", statuses, me.status)
    me = replace(
        me,
        grit_lost=me.grit - grit,
        status=status,
        waited=me.waited if status == me.status else 0,
        in_cover=form.toggle("cover", "In cover", me.in_cover),
        prone=form.toggle("prone", "Prone", me.prone),
    )
    with nullcontext() if wounded else form.adjusting():
        me = _wounds(me, form)
    with form.adjusting():
        me = replace(
            me,
            surprised=form.toggle("surprised", "Surprised", me.surprised),
            moved=form.toggle("moved", "Has moved", me.moved),
        )
        if not me.id:  # in the roster
            return me
        return replace(
            me,
            turn_band=form.pick("band", "Acts, to the enemies", TURN_BANDS, me.turn_band),
            last_seen=form.text("last-seen", "Last seen", me.last_seen),
        )


def edited(fight: Combat, old: Figure, new: Figure) -> Combat:
    if not new.pc and new.status == old.status and bool(new.grit_left) != bool(old.grit_left):
        new = replace(new, status="standing" if new.grit_left else "dead")  # R14
    if new.status == "critical" and old.status != "critical":
        new = replace(new, minutes_to_tend=fight.house.minutes_to_tend)
    if new.pc and needs_rest(new) and not needs_rest(old):
        new = replace(new, hours_of_rest=fight.house.hours_of_rest)
    if new.turn_band != old.turn_band:  # R3: the referee's word takes the place of the Check
        new = replace(new, owes_mind_check=False)
    elif new.pc and not old.pc and fight.phase == "fight":
        new = replace(new, owes_mind_check=True)
    fight = fight.put(new)
    return fight if fight.rank(old) == fight.rank(new) else in_bands(fight)


def settings(fight: Combat, form: Form) -> Combat:
    old = fight.house
    house = replace(
        old,
        surprise_lasts=form.pick(
            "lasts", "Surprise lasts (R4)", SURPRISE_LASTS, old.surprise_lasts
        ),
        cancelled_forbids=form.pick(
            "both", "Boosted and Impaired (R13)", CANCELLED, old.cancelled_forbids
        ),
        referee_at_no_grit=form.pick(
            "decides", "At 0 Grit (R15)", AT_NO_GRIT, old.referee_at_no_grit
        ),
        feet=form.toggle("feet", "Distances in feet (R5)", old.feet),
    )
    return replace(fight, house=house)


def armed(me: Figure, weapon: Gun | Blade | Explosive) -> Figure | None:
    if isinstance(weapon, Explosive):
        return None
    arm = from_gun(weapon) if isinstance(weapon, Gun) else from_blade(weapon)
    return replace(me, weapons=(*me.weapons, arm))
