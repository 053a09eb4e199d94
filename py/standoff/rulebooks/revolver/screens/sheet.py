"""The forms for a character, their condition, and the house rules."""

from msgspec.structs import replace

from standoff.rulebooks.revolver.rules.aftermath import STATUSES
from standoff.rulebooks.revolver.rules.grisly import PLACES, name_of, title_of
from standoff.rulebooks.revolver.rules.initiative import in_bands
from standoff.rulebooks.revolver.rules.state import (
    AFTER,
    BANDS,
    BEFORE,
    ENEMIES,
    Combat,
    Figure,
    Grisly,
    HouseRules,
    Status,
    Weapon,
)
from standoff.rulebooks.revolver.rules.weapons import from_blade, from_gun, weapons_in
from standoff.sdk.data import LINE_LENGTH
from standoff.sdk.gear import Armory, Blade, Explosive, Gun
from standoff.sdk.screens import Form

TURN_BANDS = {BEFORE: "Before", ENEMIES: "With", AFTER: "After"}
LASTING: tuple[Status, ...] = ("standing", "critical", "tended", "dead")


def _weapon(weapon: Weapon, form: Form) -> Weapon:
    form.note("Apart from a pistol's d6, these values are stand-ins.")
    return replace(
        weapon,
        name=form.text("name", "Name", weapon.name, required=True),
        die=form.pick("die", "Damage Die", {n: f"d{n}" for n in (4, 6, 8, 10, 12)}, weapon.die),
        dice=form.number("dice", "Dice", 1, 10, weapon.dice),
        range=form.pick("range", "Range", BANDS, weapon.range),
        melee=form.toggle("melee", "Melee", weapon.melee),
    )


def _injury(injury: Grisly, form: Form) -> Grisly:
    rows = {row: name_of(replace(injury, row=row)) for row in range(3)}
    return replace(
        injury,
        place=form.pick("place", "Place", {place: place for place in PLACES}, injury.place),
        row=form.pick("row", "Injury", rows, injury.row),
        days=form.number("days", "Days", 0, 999, injury.days),
        note=form.text("note", "Effects", injury.note, most=LINE_LENGTH),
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
        return f"{weapon.name} {weapon.dice}d{weapon.die}, {BANDS[weapon.range]}"

    me = edit_stats(me, form)
    weapons = form.rows("weapons", "Weapons", me.weapons, _weapon, title, weapons_in(armory))
    return replace(me, weapons=weapons)


def condition(me: Figure, form: Form) -> Figure:
    grit = form.number("grit-left", "Grit", 0, me.grit, me.grit_left)
    brawn = form.number("brawn-left", "Brawn now", 0, me.brawn, me.score("Brawn"))
    statuses = STATUSES if me.id else {it: STATUSES[it] for it in LASTING}
    status = form.pick("status", "Status", statuses, me.status)
    me = replace(
        me,
        grit_lost=me.grit - grit,
        brawn_lost=me.brawn - brawn,
        status=status,
        waited=me.waited if status == me.status else 0,
        in_cover=form.toggle("cover", "In cover", me.in_cover),
        prone=form.toggle("prone", "Prone", me.prone),
        surprised=form.toggle("surprised", "Surprised", me.surprised),
        moved=form.toggle("moved", "Has moved", me.moved),
        injuries=form.rows(
            "injuries",
            "Grisly Injuries",
            me.injuries,
            _injury,
            title_of,
            {"new": Grisly("torso", 0)},
        ),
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
    if new.turn_band != old.turn_band:  # R3: the referee's word takes the place of the Check
        new = replace(new, owes_mind_check=False)
    elif new.pc and not old.pc and fight.phase == "fight":
        new = replace(new, owes_mind_check=True)
    fight = fight.put(new)
    return fight if fight.rank(old) == fight.rank(new) else in_bands(fight)


def settings(fight: Combat, form: Form) -> Combat:
    old = fight.house
    lasts = {False: "Round 1", True: "The whole fight"}
    both = {False: "Allows a Gambit or Nonlethal", True: "Forbids them"}
    decides = {False: "Brawn and a Check", True: "The referee decides"}
    house = HouseRules(
        form.pick("lasts", "Surprise lasts (R4)", lasts, old.surprise_lasts),
        form.pick("both", "Boosted and Impaired (R13)", both, old.cancelled_forbids),
        form.pick("decides", "At 0 Grit (R15)", decides, old.referee_at_no_grit),
        form.toggle("feet", "Distances in feet (R5)", old.feet),
    )
    return replace(fight, house=house)


def armed(me: Figure, weapon: Gun | Blade | Explosive) -> Figure | None:
    if isinstance(weapon, Explosive):
        return None
    arm = from_gun(weapon) if isinstance(weapon, Gun) else from_blade(weapon)
    return replace(me, weapons=(*me.weapons, arm))
