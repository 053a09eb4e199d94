"""The action panel's tabs."""

from contextlib import nullcontext
from math import ceil

from msgspec.structs import replace

from standoff.rulebooks.revolver.rules.actions import Other
from standoff.rulebooks.revolver.rules.aftermath import Outcome, Tend
from standoff.rulebooks.revolver.rules.attack import Attack, Gambit, Spell, striking_distance
from standoff.rulebooks.revolver.rules.checks import Check, MakeCheck, terms_words
from standoff.rulebooks.revolver.rules.hiding import Hide, concealed
from standoff.rulebooks.revolver.rules.holds import Escape, Grapple, LetGo, Shove
from standoff.rulebooks.revolver.rules.movement import How, Move, Run, Stay, move_to, must_close
from standoff.rulebooks.revolver.rules.state import (
    BANDS,
    GRAPPLES,
    HIDDEN,
    Combat,
    Figure,
    HouseRules,
    Stat,
    band,
    feet_in,
)
from standoff.rulebooks.revolver.rules.weapons import arms_of
from standoff.sdk import Action
from standoff.sdk.data import LINE_LENGTH
from standoff.sdk.screens import PASS, Filled, Form, Offer, pick_destination, plain_opening
from standoff.sdk.words import listed, plural

STATS: tuple[Stat, ...] = ("Brawn", "Agility", "Mind")


def _stat(form: Form, name: str, label: str, me: Figure, usual: Stat) -> Stat:
    return form.pick(name, label, {stat: f"{stat} {me.score(stat)}" for stat in STATS}, usual)


def _check(house: HouseRules, form: Form, name: str, me: Figure, usual: Stat) -> Check:
    stat = _stat(form, name, "Check", me, usual)
    hard, very = house.hard, house.very_hard
    difficulties = {0: "Normal", hard: f"Hard +{hard}", very: f"Very hard +{very}"}
    return Check(stat, form.pick(f"{name}-difficulty", "At", difficulties, 0))


def _distance(fight: Combat, me: Figure, target: Figure | None, melee: bool, form: Form) -> int:
    """The scene gives it. With no places, it is the one thing that the referee must say."""
    if target is None:
        return fight.house.close_feet
    feet, name = striking_distance(fight, me, target, melee), f"feet{target.id}"
    with form.judging() if me.place else form.referees():
        if fight.house.feet:
            return form.number(name, "Feet", 0, 9999, feet)
        chosen = form.pick(name, "Distance", BANDS, band(feet, fight.house))
    return feet if chosen == band(feet, fight.house) else feet_in(chosen, fight.house)


def _closing(me: Figure) -> str:
    if not me.moved:
        return "Closes in with the free move"
    return "The move ends Close" if me.may_close else "Not Close, with no move left"


def _explained(fight: Combat, blow: Attack, usual: Attack) -> str:
    me, target, feet = fight[blow.actor], fight[blow.target], blow.feet or 0
    said = [f"{feet} ft" if fight.house.feet else BANDS[band(feet, fight.house)]]
    if must_close(fight, me.id, target.id, feet):
        said = [_closing(me)]
    elif me.place and feet == usual.feet:
        said[0] += " (same place)" if me.place == target.place else ""
    if blow.impaired:
        said.append("Impaired by cover" if usual.impaired else "Impaired")
    if blow.boosted:
        said.append("Boosted from hiding" if usual.boosted else "Boosted")
    return f"{', '.join(said)}."


def _gambit(fight: Combat, me: Figure, form: Form) -> Gambit:
    def term(name: str, label: str, *suggestions: str) -> str:
        return form.text(name, label, "", most=LINE_LENGTH, suggestions=suggestions)

    form.heading("The Gambit's terms", reveal=True)
    check = _check(fight.house, form, "gambit-stat", me, "Agility")
    return Gambit(
        check,
        term("effect", "Effect", "Disarmed", "Crippled"),
        term("consequence", "If it fails", "Drops the weapon", "Left exposed"),
        term("counter", "Referee's counter-offer"),
        form.toggle("tag", "Keep it as a condition"),
    )


def attack(fight: Combat, me: Figure, form: Form) -> Attack | None:
    target = form.target("Target", fight.others(me), foes=fight.foes(me))
    held = arms_of(me, fight.house)
    arms = {at: f"{arm.name} {arm.dice}d{arm.die}" for at, arm in enumerate(held)}
    usable = (at for at, arm in enumerate(me.arms) if arm.melee)
    last = next(usable) if fight.partners(me.id, GRAPPLES) else min(me.weapon, len(me.weapons))
    weapon = form.pick("weapon", "With", arms, last) if me.weapons else 0
    arm = held[weapon]
    if target is None:
        form.note("An Attack in Range always hits, and its damage comes off Grit.")
        return None
    usual = Attack.at(fight, me, target, weapon)
    blow = replace(usual, feet=_distance(fight, me, target, arm.melee, form))
    with form.judging():
        impaired = form.toggle("impaired", "Impaired", usual.impaired)
        blow = replace(
            blow, impaired=impaired, boosted=form.toggle("boosted", "Boosted", usual.boosted)
        )
    with form.adjusting():
        blow = replace(
            blow, nonlethal=form.toggle("nonlethal", "Nonlethal", hint=blow.not_nonlethal(fight))
        )
    beyond = blow.beyond_range(fight) and not arm.melee
    with form.judging():
        gambit = form.toggle("gambit", "Gambit", hint=blow.no_gambit(fight))
        blow = replace(blow, modifier=form.number("modifier", "± damage", -20, 20, 0))
        if form.toggle("to-hit", "Check to hit", beyond, "beyond Range" if beyond else ""):
            blow = replace(blow, to_hit=_check(fight.house, form, "to-hit-stat", me, "Agility"))
    form.note(_explained(fight, blow, usual) + (" It is beyond Range." if beyond else ""))
    if gambit:
        blow = replace(blow, gambit=_gambit(fight, me, form))
        form.suggest("gambit", {"0": "Withdraw the Gambit"}, "Or")
    counted = terms_words((*blow.terms(fight.house), *blow.edges(fight, "damage")))
    damage = " ".join([f"{arm.dice}d{arm.die}", *counted])
    form.button = f"Roll {damage}"
    if checks := [it for it in (blow.to_hit, blow.gambit and blow.gambit.check) if it]:
        form.button = f"Check {listed(it.stat for it in checks)}, then roll {damage}"
    if any(term.ignored for term in blow.terms(fight.house)):
        form.button += ": Impaired and Boosted cancel"
    return blow


def grapple(fight: Combat, me: Figure, form: Form) -> Grapple | None:
    form.button = "Roll opposed Brawn"
    target = form.target("Target", fight.others(me), foes=fight.foes(me))
    feet = _distance(fight, me, target, True, form)
    return Grapple(actor=me.id, target=target.id, feet=feet) if target else None


def shove(fight: Combat, me: Figure, form: Form) -> Shove | None:
    grab = grapple(fight, me, form)
    prone = form.pick("prone", "To", {True: "Knock prone", False: "Push to Nearby"}, True)
    return Shove(actor=me.id, target=grab.target, feet=grab.feet, prone=prone) if grab else None


def escape(fight: Combat, me: Figure, form: Form) -> Escape:
    form.button = "Roll opposed Brawn"
    holders = [fight[bond.who] for bond in fight.bonds_on(me.id, GRAPPLES)]
    holder = form.target("Holder", holders, holders[0]) or holders[0]
    return Escape(actor=me.id, target=holder.id, feet=fight.house.close_feet)


def let_go(fight: Combat, me: Figure, form: Form) -> LetGo:
    form.button = "Let go"
    return LetGo(actor=me.id)


def hide(fight: Combat, me: Figure, form: Form) -> Hide:
    form.button = "Hide"
    grappling = fight.partners(me.id, GRAPPLES)  # R17
    names = {c.id: c.name for c in fight.foes(me) if c.id not in grappling}
    spot = fight.scene[me.place].name if me.place else ""
    with form.judging() if me.place else nullcontext():
        place = form.text(
            "place", "Last seen", spot, suggestions=("by the wagon", "behind the rocks")
        )
    with form.judging():
        concealment = form.toggle("concealment", "Something to hide behind", concealed(fight, me))
        observers = form.picks("observers", "From", names, names)
    form.note("They must move to where they can see you. Your next Attack is Boosted.")
    return Hide(actor=me.id, observers=observers, place=place, concealment=concealment)


def _destination(fight: Combat, me: Figure, form: Form) -> int:
    if not fight.may_still_act(me.id):
        return pick_destination(fight, me, form)
    places = fight.nearby_places(me)
    return form.place("to", "To", places) if places else 0


def _ways_to_move(fight: Combat, me: Figure) -> dict[How, str]:
    hows: dict[How, str] = {"nearby": "Within this place" if me.place else "Nearby"}
    if not me.place and not fight.may_still_act(me.id):
        hows |= {"far": "Far", "distant": "Distant"}
    hows["stand" if me.prone else "drop"] = "Stand up" if me.prone else "Drop prone"
    return hows


def move(fight: Combat, me: Figure, form: Form) -> Move:
    to = _destination(fight, me, form)
    going = move_to(fight, me, to)
    how = going.how if to else form.pick("how", "Move", _ways_to_move(fight, me), "nearby")
    there = {c.id: c.name for c in fight.foes(me) if me.place and c.place == (to or me.place)}
    closes = 0
    if there and how == "nearby":
        with form.adjusting():
            closes = form.pick(f"closes{to}", "Close with", {0: "Nobody"} | there, 0)
    hiders = {bond.who: fight[bond.who].name for bond in fight.bonds_on(me.id, HIDDEN)}
    with form.judging() if me.place else nullcontext():
        in_cover = form.toggle(f"cover{to or ''}", "Ending in cover", going.in_cover)
    with form.referees():
        sees = (
            form.picks(f"sees{to or ''}", "To where they can see", hiders, going.sees)
            if hiders
            else ()
        )
    kind = Run if how in ("far", "distant") else Move
    form.button = f"Move to {fight.scene[to].name}" if to else "Move"
    if me.id not in fight.turns.acted:
        form.button += ", using the Action" if kind is Run else ", keeping the Action"
    if to and how == "distant":
        feet = fight.scene.span(me.place, to).feet
        covered = me.travelled if me.heading == to else 0
        turns = max(ceil((feet - covered) / fight.house.far_feet), 1)
        form.note(f"It takes {plural(turns, 'turn')} to get there.")
    return kind(actor=me.id, how=how, sees=sees, in_cover=in_cover, to=to, closes=closes)


def stay(fight: Combat, me: Figure, form: Form) -> Stay:
    form.button = "End the turn"
    return Stay(actor=me.id)


def spell(fight: Combat, me: Figure, form: Form) -> Spell | None:
    form.button = "Cast"
    name = form.text("name", "Spell", "")
    die = form.pick("die", "Damage", {0: "None"} | {n: f"d{n}" for n in (4, 6, 8, 10, 12)}, 0)
    count = form.number("count", "Dice", 1, 10, 1) if die else 0
    check = (
        _check(fight.house, form, "stat", me, "Mind")
        if form.toggle("check", "With a Check")
        else None
    )
    target = form.target("Target", fight.others(me), foes=fight.foes(me)) if die else None
    whom = target.id if target else 0
    return Spell(actor=me.id, name=name, check=check, target=whom, damage=(die,) * count)


def check(fight: Combat, me: Figure, form: Form) -> MakeCheck:
    form.button = "Roll the Check"
    made = MakeCheck(actor=me.id, check=_check(fight.house, form, "stat", me, "Agility"))
    with form.adjusting():
        made = replace(made, what=form.text("attempt", "What is tried", "", most=LINE_LENGTH))
    if form.toggle("opposed", "Opposed") and (other := form.target("Opponent", fight.others(me))):
        theirs = Check(_stat(form, "theirs", other.name, other, made.check.stat))
        return replace(made, opponent=other.id, theirs=theirs)
    return made


def other(fight: Combat, me: Figure, form: Form) -> Other:
    form.button = "Use the Action"
    usual = ("retrieves an item", "uses a magic item")
    form.note("Talking and dropping things are free, even out of turn.")
    return Other(actor=me.id, what=form.text("what", "What", "", suggestions=usual))


def tend(fight: Combat, me: Figure, form: Form) -> Tend:
    form.button = "Tend"
    dying = Outcome.patients(fight)
    return Tend(actor=me.id, target=(form.target("Patient", dying, dying[0]) or dying[0]).id)


def offers(fight: Combat, me: Figure) -> list[Offer[Combat, Figure]]:
    checking = Offer("check", "Check", "R1", check, also=("R2",))
    if fight.phase != "fight":
        return [checking]
    moving = Offer("move", "Move", "R6", move, also=("R5", "R9", "R19", "S5"))
    if fight.may_still_act(me.id):
        return [moving, Offer("stay", "Stay put", "R6", stay), checking]
    behind_attack = ("R1", "R5", "R9", "R10", "R11", "R12", "R13", "R14", "R15")
    found = [Offer("attack", "Attack", "R8", attack, also=behind_attack)]
    if fight.bonds_on(me.id, GRAPPLES):
        found.append(Offer("break-free", "Break free", "R17", escape, also=("R2",)))
    if fight.bonds_from(me.id, GRAPPLES):
        found.append(Offer("let-go", "Let go", "R17", let_go))
    found += [
        moving,
        Offer("hide", "Hide", "R19", hide, also=("R17", "S4")),
        Offer("grapple", "Grapple", "R17", grapple, also=("R2", "R5")),
        Offer("shove", "Shove", "R18", shove, also=("R2", "R5")),
        Offer("spell", "Spell", "R7", spell, also=("R1", "R14", "R15")),
    ]
    if Outcome.patients(fight):
        found.append(Offer("tend", "Tend", "R15", tend))
    return [*found, checking, Offer("other", "Other", "R7", other), PASS]


def opening(fight: Combat, action: Action[Combat]) -> Filled:
    match action:
        case Attack(target=target, weapon=weapon):
            return Filled("attack", {"target": target, "weapon": weapon})
        case Move(to=to, how=how, closes=closes):
            return Filled("move", {"to": to, "how": how, f"closes{to}": closes})
    return Filled(plain_opening(fight, action).offer)
