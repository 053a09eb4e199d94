"""The action panel's tabs."""

from msgspec.structs import replace

from standoff.engine.action import Offer
from standoff.engine.data import LINE_LENGTH
from standoff.engine.form import Form
from standoff.engine.turns import PASS
from standoff.engine.words import listed, signed
from standoff.rules.revolver.actions import Other
from standoff.rules.revolver.aftermath import Outcome, Tend
from standoff.rules.revolver.attack import Attack, Gambit, Spell
from standoff.rules.revolver.checks import Check, MakeCheck
from standoff.rules.revolver.hiding import Hide
from standoff.rules.revolver.holds import Escape, Grapple, LetGo, Shove
from standoff.rules.revolver.movement import How, Move, Run
from standoff.rules.revolver.state import (
    BANDS,
    CLOSE,
    GRAPPLES,
    HIDDEN,
    NEARBY,
    Combat,
    Figure,
    Stat,
    band,
)

STATS: tuple[Stat, ...] = ("Brawn", "Agility", "Mind")
DIFFICULTIES = {0: "Normal", 3: "Hard +3", 6: "Very hard +6"}


def _stat(form: Form, name: str, label: str, me: Figure, usual: Stat) -> Stat:
    return form.pick(name, label, {stat: f"{stat} {me.score(stat)}" for stat in STATS}, usual)


def _check(form: Form, name: str, me: Figure, usual: Stat) -> Check:
    stat = _stat(form, name, "Check", me, usual)
    return Check(stat, form.pick(f"{name}-difficulty", "At", DIFFICULTIES, 0))


def _distance(fight: Combat, me: Figure, target: Figure | None, usual: int, form: Form) -> int:
    """Each target has a field of their own, which starts from any distance tapped before them."""
    last = fight.distance(me.id, target.id) if target else None
    early = form.draft.get("feet0", "")
    feet = usual if last is None else last
    if early.isdecimal() and len(early) < 5:
        feet = int(early)
    name = f"feet{target.id if target else 0}"
    if fight.house.feet:
        feet = form.number(name, "Feet", 0, 9999, feet)
        form.note(f"That is {BANDS[band(feet)]}.")
        return feet
    return form.pick(name, "Distance", BANDS, band(feet))


def _gambit(me: Figure, form: Form) -> Gambit:
    def term(name: str, label: str, *suggestions: str) -> str:
        return form.text(name, label, "", most=LINE_LENGTH, suggestions=suggestions)

    form.heading("The Gambit's terms", reveal=True)
    check = _check(form, "gambit-stat", me, "Agility")
    return Gambit(
        check,
        term("effect", "Effect", "Disarmed", "Crippled"),
        term("consequence", "If it fails", "Drops the weapon", "Left exposed"),
        term("counter", "Referee's counter-offer"),
        form.toggle("tag", "Keep it as a condition"),
    )


def attack(fight: Combat, me: Figure, form: Form) -> Attack | None:
    target = form.target("Target", fight.others(me))
    arms = {at: f"{arm.name} {arm.dice}d{arm.die}" for at, arm in enumerate(me.arms)}
    usable = (at for at, arm in enumerate(me.arms) if arm.melee)
    last = next(usable) if fight.partners(me.id, GRAPPLES) else min(me.weapon, len(me.weapons))
    weapon = form.pick("weapon", "With", arms, last) if me.weapons else 0
    arm = me.arms[weapon]
    feet = _distance(fight, me, target, CLOSE if arm.melee else NEARBY, form)
    in_cover = target is not None and target.in_cover and not arm.melee
    unseen = target is not None and fight.bond(HIDDEN, me.id, target.id) is not None
    blow = Attack(
        actor=me.id,
        target=target.id if target else 0,
        weapon=weapon,
        feet=feet,
        impaired=form.toggle("impaired", "Impaired", in_cover),
        boosted=form.toggle("boosted", "Boosted", unseen),
    )
    nonlethal = form.toggle("nonlethal", "Nonlethal", hint=blow.not_nonlethal(fight))
    blow = replace(blow, nonlethal=nonlethal)
    gambit = form.toggle("gambit", "Gambit", hint=blow.no_gambit(fight))
    beyond = blow.beyond_range(fight) and not arm.melee
    to_hit = form.toggle("to-hit", "Check to hit", beyond, "beyond Range" if beyond else "")
    blow = replace(blow, modifier=form.number("modifier", "± damage", -20, 20, 0))
    if to_hit:
        blow = replace(blow, to_hit=_check(form, "to-hit-stat", me, "Agility"))
    if gambit:
        blow = replace(blow, gambit=_gambit(me, form))
        form.suggest("gambit", {"0": "Withdraw the Gambit"}, "Or")
    counted = [f"{signed(it.amount)} {it.label}" for it in blow.terms() if not it.ignored]
    damage = " ".join([f"{arm.dice}d{arm.die}", *counted])
    form.button = f"Roll {damage}"
    if checks := [it for it in (blow.to_hit, blow.gambit and blow.gambit.check) if it]:
        form.button = f"Check {listed(it.stat for it in checks)}, then roll {damage}"
    if any(term.ignored for term in blow.terms()):
        form.button += ": Impaired and Boosted cancel"
    if target is None:
        form.note("An Attack in Range always hits, and its damage comes off Grit.")
    return blow if target else None


def grapple(fight: Combat, me: Figure, form: Form) -> Grapple | None:
    form.button = "Roll opposed Brawn"
    target = form.target("Target", fight.others(me))
    feet = _distance(fight, me, target, CLOSE, form)
    return Grapple(actor=me.id, target=target.id, feet=feet) if target else None


def shove(fight: Combat, me: Figure, form: Form) -> Shove | None:
    grab = grapple(fight, me, form)
    prone = form.pick("prone", "To", {True: "Knock prone", False: "Push to Nearby"}, True)
    return Shove(actor=me.id, target=grab.target, feet=grab.feet, prone=prone) if grab else None


def escape(fight: Combat, me: Figure, form: Form) -> Escape:
    form.button = "Roll opposed Brawn"
    holders = [fight[bond.who] for bond in fight.bonds_on(me.id, GRAPPLES)]
    return Escape(actor=me.id, target=(form.target("Holder", holders, holders[0]) or holders[0]).id)


def let_go(fight: Combat, me: Figure, form: Form) -> LetGo:
    form.button = "Let go"
    return LetGo(actor=me.id)


def hide(fight: Combat, me: Figure, form: Form) -> Hide:
    form.button = "Hide"
    grappling = fight.partners(me.id, GRAPPLES)  # R17
    names = {c.id: c.name for c in fight.foes(me) if c.id not in grappling}
    place = form.text("place", "Last seen", "", suggestions=("by the wagon", "behind the rocks"))
    concealment = form.toggle("concealment", "There is something to hide behind", True)
    observers = form.picks("observers", "From", names, names)
    return Hide(actor=me.id, observers=observers, place=place, concealment=concealment)


def move(fight: Combat, me: Figure, form: Form) -> Move:
    posture: How = "stand" if me.prone else "drop"
    hows: dict[How, str] = {"nearby": "Nearby", "far": "Far", "distant": "Distant"}
    hows[posture] = "Stand up" if me.prone else "Drop prone"
    how = form.pick("how", "Move", hows, "nearby")
    in_cover = form.toggle("cover", "Ending in cover", me.in_cover)
    hiders = {bond.who: fight[bond.who].name for bond in fight.bonds_on(me.id, HIDDEN)}
    sees = form.picks("sees", "To where they can see", hiders) if hiders else ()
    kind = Run if how in ("far", "distant") else Move
    form.button = "Move, using the Action" if kind is Run else "Move, keeping the Action"
    return kind(actor=me.id, how=how, sees=sees, in_cover=in_cover)


def spell(fight: Combat, me: Figure, form: Form) -> Spell | None:
    form.button = "Cast"
    name = form.text("name", "Spell", "")
    die = form.pick("die", "Damage", {0: "None"} | {n: f"d{n}" for n in (4, 6, 8, 10, 12)}, 0)
    count = form.number("count", "Dice", 1, 10, 1) if die else 0
    check = _check(form, "stat", me, "Mind") if form.toggle("check", "With a Check") else None
    target = form.target("Target", fight.others(me)) if die else None
    whom = target.id if target else 0
    return Spell(actor=me.id, name=name, check=check, target=whom, damage=(die,) * count)


def check(fight: Combat, me: Figure, form: Form) -> MakeCheck:
    form.button = "Roll the Check"
    made = MakeCheck(actor=me.id, check=_check(form, "stat", me, "Agility"))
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
    behind_attack = ("R1", "R5", "R9", "R10", "R11", "R12", "R13", "R14", "R15")
    found = [Offer("attack", "Attack", "R8", attack, also=behind_attack)]
    if fight.bonds_on(me.id, GRAPPLES):
        found.append(Offer("break-free", "Break free", "R17", escape, also=("R2",)))
    if fight.bonds_from(me.id, GRAPPLES):
        found.append(Offer("let-go", "Let go", "R17", let_go))
    found += [
        Offer("grapple", "Grapple", "R17", grapple, also=("R2", "R5")),
        Offer("shove", "Shove", "R18", shove, also=("R2", "R5")),
        Offer("hide", "Hide", "R19", hide, also=("R17",)),
        Offer("move", "Move", "R6", move, also=("R5", "R9", "R19")),
        Offer("spell", "Spell", "R7", spell, also=("R1", "R14", "R15")),
    ]
    if Outcome.patients(fight):
        found.append(Offer("tend", "Tend", "R15", tend))
    return [*found, checking, Offer("other", "Other", "R7", other), PASS]
