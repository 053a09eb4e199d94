"""V19, V22: what the one attacked chooses when someone closes with them."""

from typing import Literal, NamedTuple

from standoff.rulebooks.violence.rules.shooting import cannot_fire
from standoff.rulebooks.violence.rules.sightline import sightline
from standoff.rulebooks.violence.rules.state import UNARMED, Gunfight, Gunhand, Stance
from standoff.sdk import Cue, Table
from standoff.sdk.dice import Decision
from standoff.sdk.gear import in_hand
from standoff.sdk.screens import Form, pick_gun

Answer = Literal["none", "pointed", "draw"]


class Defence(NamedTuple):
    stance: Stance
    answer: Answer = "none"
    gun: int = 0


CHARGED = Cue[Defence]("V19", "answer", "{} is charged by {}")
SET_UPON = Cue[Defence]("V22", "stance", "{} is set upon by {}")


def cannot_answer(fight: Gunfight, me: Gunhand, charger: Gunhand, gun: int) -> str:
    if me.forfeits:
        return f"{me.name} has no turn left to give up."
    if fight.in_melee(me.id):
        return f"{me.name} is in melee."
    return cannot_fire(fight, me, gun) or sightline(fight, me, charger).objection


def usual_answer(fight: Gunfight, me: Gunhand, charger: Gunhand, gun: int) -> Answer:
    if not me.guns or cannot_answer(fight, me, charger, gun):
        return "none"
    return "draw" if me.unaware or fight.surprised(me) else "pointed"


def usual_defence(fight: Gunfight, me: Gunhand, by: Gunhand, charged: bool) -> Defence:
    if not charged:
        return Defence(me.stance.unjudged())
    gun = in_hand(me.guns, me.aim.gun)
    return Defence(me.stance.unjudged(), usual_answer(fight, me, by, gun), gun)


def pick_stance(fighter: Gunhand, form: Form, label: str) -> Stance:
    stance, key = fighter.stance, fighter.id
    blades = {at: blade.name for at, blade in enumerate(fighter.blades)} | {UNARMED: "Unarmed"}
    held = stance.blade if stance.blade in blades and not fighter.disarmed else UNARMED
    blade = form.pick(f"blade{key}", label, blades, held) if fighter.blades else held
    subdue = form.toggle(f"subdue{key}", "Subdue", stance.subdue)
    return Stance(stance.blade if blade == held else blade, subdue)


def ask_defence(fight: Gunfight, me: Gunhand, by: Gunhand, charged: bool, table: Table) -> Defence:
    usual = usual_defence(fight, me, by, charged)

    def ask(form: Form) -> Defence:
        form.button = "Meet them"
        gun, answer = 0, usual.answer
        if answer != "none":
            gun = pick_gun(form, me.guns, in_hand(me.guns, me.aim.gun))
            answer = usual_answer(fight, me, by, gun)
            options: dict[Answer, str] = {answer: "Shoot, giving up a turn", "none": "Hold fire"}
            answer = form.pick("answer", "First", options, answer)
        return Defence(pick_stance(me, form, "With"), answer, gun)

    cue = CHARGED if charged else SET_UPON
    return table.decide(Decision(cue, me, usual, ask, about=(me, by)))
