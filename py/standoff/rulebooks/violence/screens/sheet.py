"""The forms for a character, their condition, and the house rules."""

from msgspec.structs import replace

from standoff.rulebooks.violence.rules.edges import EDGED, with_edges
from standoff.rulebooks.violence.rules.morale import group_of, rating, take_stock
from standoff.rulebooks.violence.rules.numbers import BOOK, Numbers
from standoff.rulebooks.violence.rules.state import (
    COVER,
    SHOTS_COUNTED,
    STACKING,
    TIES,
    UNITS,
    Firearm,
    Gunfight,
    Gunhand,
    Injury,
    Skill,
    Status,
    firearm,
    usual_shots,
)
from standoff.rulebooks.violence.rules.words.harm import wound_title
from standoff.rulebooks.violence.rules.wounds import days_to_keep, unrolled
from standoff.sdk.data import LINE_LENGTH
from standoff.sdk.gear import Armory, Blade, Explosive, Gun
from standoff.sdk.house import edit_edges
from standoff.sdk.screens import Form, edit_blade, edit_carried, edit_explosive, edit_rounds
from standoff.sdk.words import signed

STATUSES: dict[Status, str] = {
    "standing": "Standing",
    "dying": "Down, dying",
    "stable": "Down, stable",
    "dead": "Dead",
    "subdued": "Subdued",
    "fled": "Fled",
    "surrendered": "Surrendered",
}
LASTING: tuple[Status, ...] = ("standing", "dying", "dead")


def _firearm(old: Firearm, form: Form) -> Firearm:
    trained = form.toggle("trained", "Trained with it", old.trained)
    most = form.number("most", "Most shots an attack", 1, 20, old.most_shots, "stand-in")
    new = edit_carried(old, form)
    if new.gun.working != old.gun.working:
        most = usual_shots(new.gun)
    gun = replace(new.gun, edges=edit_edges(new.gun.edges, form, EDGED, of_a_weapon=True))
    return replace(new, gun=gun, trained=trained, most_shots=most)


def _blade(old: Blade, form: Form) -> Blade:
    new = edit_blade(old, form)
    return replace(new, edges=edit_edges(new.edges, form, EDGED, of_a_weapon=True))


def _skill(skill: Skill, form: Form) -> Skill:
    name = form.text("name", "Skill", skill.name, required=True)
    return replace(skill, name=name, bonus=form.number("bonus", "Bonus", -9, 9, skill.bonus))


def _injury(injury: Injury, form: Form) -> Injury:
    shooting = form.toggle("shooting", "Inhibits shooting", injury.shooting)
    other = form.toggle("other", "Inhibits anything else", injury.other)
    parts = ("head", "torso", "left arm", "right arm", "left leg", "right leg")
    part = form.text("part", "Body part", injury.part, suggestions=parts)
    description = form.text("description", "Description", injury.description, most=LINE_LENGTH)
    days = form.number("days", "Days to mend", 0, 999, injury.days, "stand-in; 0 for never")
    return replace(
        injury, part=part, description=description, shooting=shooting, other=other, days=days
    )


def injury_title(injury: Injury, house: Numbers | None = None) -> str:
    """Outside a fight there are no house rules to say how large a penalty is."""
    words = [said for said in (injury.part, wound_title(injury.description)) if said]
    if injury.shooting:
        words.append(
            f"{signed(-house.shooting_penalty)}d6 shooting" if house else "inhibits shooting"
        )
    if injury.other:
        words.append(
            f"{signed(-house.other_penalty)} otherwise" if house else "inhibits other rolls"
        )
    return ", ".join(words) or "Injury"


def sheet(me: Gunhand, form: Form, armory: Armory) -> Gunhand:
    return replace(
        me,
        guns=form.rows(
            "guns",
            "Guns",
            me.guns,
            _firearm,
            lambda it: with_edges(
                it.described() + (", trained" if it.trained else ""), it.gun.edges
            ),
            {gun.name: firearm(gun, me.role != "goon") for gun in armory.guns},
        ),
        blades=form.rows(
            "blades",
            "Melee weapons",
            me.blades,
            _blade,
            lambda it: with_edges(f"{it.name}, reach {it.reach}", it.edges),
            {blade.name: blade for blade in armory.blades},
        ),
        explosives=form.rows(
            "explosives",
            "Explosives",
            me.explosives,
            edit_explosive,
            lambda it: it.name,
            {explosive.name: explosive for explosive in armory.explosives},
        ),
        skills=form.rows(
            "skills",
            "Skills",
            me.skills,
            _skill,
            lambda it: f"{it.name} {signed(it.bonus)}",
            {"skill": Skill("New skill")},
        ),
        armor=form.number("armor", "Armor", 0, 3, me.armor),
        morale=me.morale if me.pc else form.number("morale", "Group morale", 3, 9, me.morale),
        training=form.toggle("training", "Melee training", me.training),
        experience=form.toggle("experience", "Melee experience", me.experience),
        leader=not me.pc and form.toggle("leader", "Leader", me.leader),
    )


def condition(me: Gunhand, form: Form) -> Gunhand:
    in_a_fight = bool(me.id)
    statuses = STATUSES if in_a_fight else {it: STATUSES[it] for it in LASTING}
    status = form.pick("status", "Status", statuses, me.status)
    revived = me.status == "dead" and status != "dead"
    wound = "" if revived and me.wound in BOOK.wounds.fatal() else me.wound
    down = status == "dead" or (in_a_fight and status in ("dying", "stable")) or bool(wound)
    wound = form.text("wound", "Wound", wound, most=LINE_LENGTH) if down else ""
    deadline = form.text("deadline", "Dead within", me.deadline) if status == "dying" else ""
    me = replace(
        me,
        status=status,
        wound=wound,
        deadline=deadline,
        wound_days=me.wound_days if down or status == "dying" else None,
        waited=me.waited if (status, deadline) == (me.status, me.deadline) else 0,
        guns=edit_rounds(me.guns, form),
        injuries=form.rows(
            "injuries", "Injuries", me.injuries, _injury, injury_title, {"Injury": Injury()}
        ),
    )
    with form.adjusting():
        return replace(
            me,
            unaware=form.toggle("unaware", "Unaware", me.unaware),
            obscured=form.toggle("obscured", "Hidden from fire", me.obscured),
            covered=form.toggle("covered", "In cover", me.covered),
            fallen=form.toggle("fallen", "On the ground", me.fallen),
            disarmed=form.toggle("disarmed", "Disarmed", me.disarmed),
            forfeits=form.toggle("forfeits", "Loses next turn", me.forfeits),
        )


def for_editing(fight: Gunfight, me: Gunhand) -> Gunhand:
    """V31: the rating that their group rolls against."""
    return me if me.pc else replace(me, morale=rating(group_of(fight, me)))


def _by_the_house(house: Numbers, old: Gunhand, new: Gunhand) -> Gunhand:
    """V10–V12: the form knows only the book, so harm entered by hand takes the house's here."""
    had = len(old.injuries)
    added = (
        replace(it, days=house.injury_days) if it.days == BOOK.injury_days else it
        for it in new.injuries[had:]
    )
    new = replace(new, injuries=(*new.injuries[:had], *added))
    if old.status == "dead" and new.status != "dead" and new.wound in house.wounds.fatal():
        new = replace(new, wound="")
    if new.status == old.status or new.status not in ("dying", "stable"):
        return new
    wound = unrolled(house, new.wound)
    if not old.wound:
        new = replace(new, wound_days=days_to_keep(house, wound))
    if new.status == "dying" and not new.deadline and wound.minutes != BOOK.untended_minutes:
        new = replace(new, deadline=wound.deadline)
    return new


def edited(fight: Gunfight, old: Gunhand, new: Gunhand) -> Gunfight:
    """V31: the rating is the group's, so changing one member's changes all."""
    if fight.phase == "fight" and new.group_key != old.group_key:
        fight = take_stock(fight)
    fight = fight.put(_by_the_house(fight.house, old, new))
    if new.morale != old.morale:
        for mate in group_of(fight, new):
            if mate.id in fight.combatants:
                fight = fight.change(mate.id, morale=new.morale)
            else:
                waiting = {**fight.waiting, mate.id: replace(mate, morale=new.morale)}
                fight = replace(fight, waiting=waiting)
    return fight


def before_round(fight: Gunfight, form: Form) -> Gunfight:
    """S4: the text has no rule for cover, so the set-up asks wherever there is some."""
    if fight.phase != "setup" or not any(place.cover for place in fight.scene.places):
        return fight
    hint = "it takes dice off the hit roll"
    counts = form.toggle("cover-counts", "Cover counts", fight.house.cover_counts, hint)
    return replace(fight, house=replace(fight.house, cover_counts=counts))


def settings(fight: Gunfight, form: Form) -> Gunfight:
    house = fight.house
    house = replace(
        house,
        roll_off=form.pick("ties", "Initiative ties (V2)", TIES, house.roll_off),
        enemies_singly=form.pick(
            "units", "Enemies roll initiative (V1)", UNITS, house.enemies_singly
        ),
        first_shot_counts=form.pick(
            "shots", "Injury Check counts (V8)", SHOTS_COUNTED, house.first_shot_counts
        ),
        penalties_stack=form.pick(
            "stack", "Injury penalties (V11)", STACKING, house.penalties_stack
        ),
        cover_counts=form.pick("cover", "Cover (S4)", COVER, house.cover_counts),
    )
    return replace(fight, house=house)


def armed(me: Gunhand, weapon: Gun | Blade | Explosive) -> Gunhand:
    if isinstance(weapon, Gun):
        return replace(me, guns=(*me.guns, firearm(weapon, trained=me.role != "goon")))
    if isinstance(weapon, Blade):
        return replace(me, blades=(*me.blades, weapon))
    return replace(me, explosives=(*me.explosives, weapon))
