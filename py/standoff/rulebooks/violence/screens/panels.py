"""The action panel's tabs."""

from typing import TypeVar

from msgspec.structs import replace

from standoff.rulebooks.violence.rules.blast import ZONES, Blast, Bomb, Zones, in_reach, zones_round
from standoff.rulebooks.violence.rules.melee.charge import Charge
from standoff.rulebooks.violence.rules.melee.defending import Answer, pick_stance, usual_answer
from standoff.rulebooks.violence.rules.melee.exchange import Melee
from standoff.rulebooks.violence.rules.melee.holds import Choke, PullOff, Release
from standoff.rulebooks.violence.rules.morale import ROUTS, Fold, Morale, Rout
from standoff.rulebooks.violence.rules.reloading import Reload
from standoff.rulebooks.violence.rules.shooting import Shoot, hit_pool, shots_fired
from standoff.rulebooks.violence.rules.sightline import explained, sightline
from standoff.rulebooks.violence.rules.skills import Move, SkillRoll
from standoff.rulebooks.violence.rules.state import (
    CHOKES,
    MELEE,
    PINS,
    RANGES,
    SUPPRESSES,
    Aim,
    Gunfight,
    Gunhand,
    Range,
    Stance,
)
from standoff.rulebooks.violence.rules.suppression import Suppress, suppression_cost
from standoff.rulebooks.violence.rules.tending import Outcome, Tend
from standoff.sdk import Action
from standoff.sdk.gear import Explosive, emptiest, in_hand
from standoff.sdk.scene import in_sight, nothing_to_hide_behind
from standoff.sdk.screens import (
    PASS,
    Filled,
    Form,
    Offer,
    pick_destination,
    pick_gun,
    plain_opening,
)
from standoff.sdk.words import listed, plural, signed

M = TypeVar("M", bound=Melee)

THEIR_TURN, NOBODYS_TURN = -1, -2
"""The sources of a blast that are not one of the actor's explosives."""


def _exposed(fight: Gunfight, me: Gunhand, form: Form, usually: bool = True) -> bool:
    if not fight.bonds_on(me.id, SUPPRESSES):
        return usually
    with form.referees():
        return form.toggle("exposed", "Exposed to the suppressing fire", usually)


def _range(fight: Gunfight, form: Form, name: str, usual: Range) -> Range:
    """The scene gives it. With no places, it is the one thing that the referee must say."""
    with form.judging() if fight.scene.places else form.referees():
        return form.pick(name, "Range", RANGES, usual)


def _targets(fight: Gunfight, me: Gunhand) -> list[Gunhand]:
    """S10: those who keep down elsewhere come last, since only Force reaches them."""
    return sorted(fight.others(me), key=lambda c: c.keeping_down and c.place != me.place)


def shoot(fight: Gunfight, me: Gunhand, form: Form) -> Shoot | None:
    form.button = "Fire"
    target = form.target("Target", _targets(fight, me), foes=fight.foes(me))
    gun = pick_gun(form, me.guns, in_hand(me.guns, me.aim.gun))
    firearm = me.guns[gun]
    last = me.aim if gun == me.aim.gun else replace(me.aim, shots=None)
    most = min(firearm.most(fight.house), firearm.loaded or firearm.most(fight.house))
    usual = shots_fired(fight.house, firearm, last)
    counts = {n: str(n) for n in range(1, most + 1)}
    shots = form.pick(f"shots{gun}", "Shots", counts, usual) if most > 1 else 1
    exposed = _exposed(fight, me, form)
    if target is None:
        form.note("Any two dice alike hit. A second match puts the target Down.")
        return None
    line = sightline(fight, me, target)
    distance = _range(fight, form, f"range{target.id}", line.range)
    with form.judging():
        advantage = form.toggle("advantage", "Advantage", line.above)
        unaware = form.toggle("unaware", "Unaware", target.unaware)
        cover = line.cover
        if fight.house.cover_counts:
            cover = form.toggle(f"cover{target.id}", "In cover", line.cover)
        dice = form.number("dice", "± dice", -5, 5, 0)
    aim = Aim(
        gun=gun,
        range=distance,
        shots=last.shots if shots == usual else shots,
        advantage=advantage and not line.above,  # height is the scene's to give, not the referee's
        dice=dice,
    )
    shot = Shoot(
        actor=me.id,
        target=target.id,
        aim=aim,
        unaware=unaware,
        exposed=exposed,
        cover=None if cover == line.cover else cover,
        above=False if line.above and not advantage else None,
    )
    line = shot.line(fight)
    form.working(
        explained(fight, me, target, line), *hit_pool(fight, me, target, aim, unaware, line)
    )
    return shot


def reload(fight: Gunfight, me: Gunhand, form: Form) -> Reload:
    gun = pick_gun(form, me.guns, emptiest(me.guns))
    form.button = f"Reload the {me.guns[gun].gun.name}"
    return Reload(actor=me.id, gun=gun, exposed=_exposed(fight, me, form, usually=False))


def suppress(fight: Gunfight, me: Gunhand, form: Form) -> Suppress:
    others = fight.others(me)
    place = form.place("place", "All in", fight.scene.places) if fight.scene.places else 0
    there = [c.id for c in others if place and c.place == place and not c.seats]  # S6
    name = f"targets{place or ''}"
    targets = form.targets("In the position", others, there, name, may_be_none=bool(place))
    gun = pick_gun(form, me.guns, in_hand(me.guns, me.aim.gun))
    usual = sightline(fight, me, fight[targets[0]]).range if targets else "close"
    distance = _range(fight, form, "range", usual)
    double = form.toggle("double", "Pay double")
    all_hidden = bool(targets) and all(fight.obscured(fight[who]) for who in targets)
    with form.judging():
        hidden = form.toggle("hidden", "They are all hidden", all_hidden)
    if targets:
        form.note(f"At {listed(fight[who].name for who in targets)}.")
    cost = suppression_cost(fight.house, me.guns[gun], double)
    form.button = f"Suppress with {plural(cost, 'round')}"
    return Suppress(
        actor=me.id,
        targets=targets,
        gun=gun,
        range=distance,
        place=place,
        double=double,
        hidden=None if hidden == all_hidden else hidden,
        exposed=_exposed(fight, me, form),
    )


def _stance(fighter: Gunhand, form: Form) -> Stance:
    stance = pick_stance(fighter, form, fighter.name)
    with form.judging():
        modifier = form.number(f"modifier{fighter.id}", "±", -9, 9, 0, fighter.name)
    return replace(stance, modifier=modifier)


def _opponent(fight: Gunfight, me: Gunhand, form: Form) -> Gunhand | None:
    locked = [fight[who] for who in fight.partners(me.id, MELEE)]
    waiting = [c for c in locked if c.id not in fight.turns.acted] or locked
    return form.target(
        "Opponent", _targets(fight, me), waiting[0] if waiting else None, fight.foes(me)
    )


def _contact(fight: Gunfight, blow: M, form: Form) -> M:
    me, target = fight[blow.actor], fight[blow.target]
    exposed, mine = _exposed(fight, me, form, blow.usually_exposed(fight)), _stance(me, form)
    with form.judging():
        theirs = _stance(target, form)
        armor = bool(me.armor or target.armor) and form.toggle("armor", "Armor counts")
    return replace(
        blow, exposed=exposed, mine=mine, theirs=theirs, armor=armor, asks=not form.referee
    )


def melee(fight: Gunfight, me: Gunhand, form: Form) -> Melee | None:
    form.button = "Roll the exchange"
    target = _opponent(fight, me, form)
    return _contact(fight, Melee(actor=me.id, target=target.id), form) if target else None


def charge(fight: Gunfight, me: Gunhand, form: Form) -> Charge | None:
    form.button = "Charge"
    target = _opponent(fight, me, form)
    if target is None:
        return None
    rush = Charge(actor=me.id, target=target.id)
    if target.guns and form.referee:
        gun = pick_gun(form, target.guns, in_hand(target.guns, target.aim.gun), "Their gun")
        answers: dict[Answer, str] = {"pointed": "Pointed", "draw": "Draws", "none": "No"}
        usual = usual_answer(fight, target, me, gun)
        rush = replace(rush, gun=gun, answer=form.pick("answer", "They shoot", answers, usual))
    return _contact(fight, rush, form)


def _zones(fight: Gunfight, form: Form, place: int, explosive: Explosive) -> Zones:
    usual = dict(zones_round(fight, place, explosive)) if place else {}
    if not form.referee:
        return ()
    caught = form.targets("Caught in it", in_reach(fight), usual, f"targets{place or ''}")
    return tuple(
        (who, form.cycle(f"zone{place}-{who}", fight[who].name, ZONES, usual.get(who, "shrapnel")))
        for who in caught
    )


def blast(fight: Gunfight, me: Gunhand, form: Form) -> Action[Gunfight] | None:
    form.button = "Set it off"
    sources = {at: explosive.name for at, explosive in enumerate(me.explosives)}
    if form.referee:
        sources |= {THEIR_TURN: f"{me.name}'s turn", NOBODYS_TURN: "Nobody's turn"}
    if not sources or not (form.referee or fight.scene.places):
        form.want("Tell the referee what you set off, and where")
        return None
    with form.adjusting():
        source = form.pick("source", "Source", sources, next(iter(sources)))
    it = me.explosives[source] if source >= 0 else Explosive("A blast")
    place = form.place("place", "At", fight.scene.places) if fight.scene.places else 0
    form.note(
        f"{it.name}: kill zone {it.kill} m, shrapnel {it.shrapnel} m, tertiary {it.tertiary} m."
    )
    if fight.scene.places and not place and not form.draft.get("targets"):
        form.want("Tap where it goes off")
    zones = _zones(fight, form, place, it)
    if source == NOBODYS_TURN:
        return Blast(zones=zones)
    explosive, exposed = source if source >= 0 else None, _exposed(fight, me, form)
    return Bomb(actor=me.id, zones=zones, explosive=explosive, place=place, exposed=exposed)


def move(fight: Gunfight, me: Gunhand, form: Form) -> Move:
    to = pick_destination(fight, me, form)
    form.button = f"Move to {fight.scene[to].name}" if to else "Take the turn"
    if not to:
        form.note(
            "Tap a place to move there. Staying to get up or keep down takes the turn too."
            if me.place
            else "Move, get up, pick up a weapon, or anything else that takes the turn."
        )
    down = False
    if not nothing_to_hide_behind(fight, to or me.place):  # S10
        down = form.toggle("down", "Keep down", me.keeping_down and not to, "at no cost")
    exposed = _exposed(fight, me, form)
    if me.place and not (to or me.fallen or me.disarmed or down != me.keeping_down):
        form.want("Tap where to move")
    return Move(actor=me.id, to=to, down=down, exposed=exposed)


def skill(fight: Gunfight, me: Gunhand, form: Form) -> SkillRoll:
    form.button = f"Roll {fight.house.skill_dice}d6"
    skills = {at: f"{it.name} {signed(it.bonus)}" for at, it in enumerate(me.skills)}
    at = form.pick("skill", "Skill", skills | {-1: "None"}, 0 if skills else -1)
    with form.referees():
        modifier = form.number("modifier", "Modifier", -9, 9, 0)
    with form.adjusting():
        what = form.text("what", "What is tried", "")
    used = me.skills[at] if at >= 0 else None
    return SkillRoll(actor=me.id, skill=used, modifier=modifier, what=what)


def morale(fight: Gunfight, me: Gunhand, form: Form) -> Morale:
    form.button = "Roll morale now"
    losses = fight.house.morale_losses
    form.note(f"It is rolled unasked when the leader is hit and when {losses}% are lost.")
    return Morale(actor=me.id)


def fold(fight: Gunfight, me: Gunhand, form: Form) -> Fold | None:
    form.button = "Fold"
    ways: dict[Rout | None, str] = dict(ROUTS.items())
    rout = form.pick("rout", "How", ways, None)
    if rout is None:
        form.want("Tap Flee or Surrender")
        return None
    return Fold(actor=me.id, rout=rout)


def tend(fight: Gunfight, me: Gunhand, form: Form) -> Tend:
    form.button = "Tend"
    dying = Outcome.patients(fight)
    target = form.target("Patient", dying, dying[0])
    return Tend(actor=me.id, target=(target or dying[0]).id, exposed=_exposed(fight, me, form))


def choke(fight: Gunfight, me: Gunhand, form: Form) -> Choke:
    form.button = "Complete the choke"
    return Choke(actor=me.id, target=fight.bonds_from(me.id, CHOKES)[0].whom)


def release(fight: Gunfight, me: Gunhand, form: Form) -> Release:
    form.button = "Let go"
    return Release(actor=me.id)


def _holders(fight: Gunfight, me: Gunhand) -> list[Gunhand]:
    holds = (b for b in fight.bonds if b.kind in (PINS, CHOKES) and me.id not in (b.who, b.whom))
    return [fight[bond.who] for bond in holds]


def pull_off(fight: Gunfight, me: Gunhand, form: Form) -> PullOff:
    form.button = "Pull them off"
    holders = _holders(fight, me)
    target = form.target("Holder", holders, holders[0])
    return PullOff(actor=me.id, target=(target or holders[0]).id, exposed=_exposed(fight, me, form))


def offers(fight: Gunfight, me: Gunhand) -> list[Offer[Gunfight, Gunhand]]:
    roll_skill = Offer("skill", "Skill", "V32", skill, also=("V11",))
    if fight.phase != "fight":
        return [roll_skill]
    exposure = ("V16", "V17") if fight.bonds_on(me.id, SUPPRESSES) else ()
    shot = ("V5", "V6", "V7", "V8", "V9", "V11", "V13", "S4", *exposure)
    blows = ("V21", "V22", "V23", "V8", "V9", "V11", *exposure)
    guns = [
        Offer("shoot", "Shoot", "V4", shoot, also=shot),
        Offer("reload", "Reload", "V14", reload, also=exposure),
    ]
    if not any(firearm.loaded for firearm in me.guns):
        guns.reverse()
    moving = Offer("move", "Move", "V16", move, also=("V17", "S5", "S10"))
    charging = Offer("charge", "Charge", "V19", charge, also=("V20", *blows, "S5"))
    fighting = Offer("melee", "Melee", "V20", melee, also=blows)
    if me.guns:
        suppressing = Offer("suppress", "Suppress", "V15", suppress, also=("V16", "V17", "S6"))
        found = [guns[0], moving, guns[1], suppressing, charging]
        if (foes := fight.foes(me)) and guns[0].slug == "shoot" and not in_sight(fight, me, foes):
            found = [moving, suppressing, guns[1], guns[0], charging]
    else:
        found = [charging, moving]
    found.insert(0 if fight.partners(me.id, MELEE) else len(found), fighting)
    found += [Offer("blast", "Blast", "V18", blast, also=("V8", "V9", "S6", *exposure)), roll_skill]
    found.append(Offer("fold", "Fold", "V31", fold))
    if not me.pc:
        found.append(Offer("morale", "Morale", "V31", morale))
    if Outcome.patients(fight):
        found.append(Offer("tend", "Tend", "V12", tend, also=exposure))
    if _holders(fight, me):
        found.append(Offer("pull-off", "Pull off", "V30", pull_off, also=("V29", *exposure)))
    if fight.bonds_from(me.id, CHOKES):
        complete = Offer("choke", "Choke", "V30", choke, also=("V22",))
        return [complete, Offer("let-go", "Let go", "V30", release), *found]
    if fight.bonds_from(me.id, PINS):
        return [replace(PASS, title="Hold"), Offer("let-go", "Let go", "V29", release), *found]
    return [*found, PASS]


def opening(fight: Gunfight, action: Action[Gunfight]) -> Filled:
    match action:
        case Shoot(target=target, aim=aim):
            return Filled("shoot", {"target": target, "gun": aim.gun, f"shots{aim.gun}": aim.shots})
        case Suppress(targets=targets, gun=gun, double=double):
            people = ",".join(map(str, targets))
            return Filled("suppress", {"targets": people, "gun": gun, "double": int(double)})
        case Bomb(zones=((who, zone),)):
            return Filled("blast", {"targets": who, f"zone0-{who}": zone})
        case Bomb(place=place):
            return Filled("blast", {"place": place})
        case Melee(target=target):
            return Filled("charge" if isinstance(action, Charge) else "melee", {"target": target})
        case Release():
            return Filled("let-go")
        case Reload(gun=gun):
            return Filled("reload", {"gun": gun})
        case Move(to=to, down=down):
            return Filled("move", {"to": to, "down": int(down)})
        case Fold(rout=rout):
            return Filled("fold", {"rout": rout})
    return Filled(plain_opening(fight, action).offer)
