"""The forms for a character, their condition, declarations and the house rules."""

from collections.abc import Mapping
from contextlib import nullcontext
from typing import Any

from msgspec.structs import replace

from standoff.rulebooks.pigs.rules.dealing import pair_for
from standoff.rulebooks.pigs.rules.numbers import MOST_BANKED, SIZES
from standoff.rulebooks.pigs.rules.state import (
    COVER_ROLLED,
    DAMAGE,
    DAMAGE_ADDS,
    EDGED,
    SUPPRESSION_LASTS,
    Banked,
    Desperado,
    Firefight,
    Piece,
    Status,
    Trait,
    Use,
    piece,
)
from standoff.rulebooks.pigs.rules.testing import applying
from standoff.sdk import Refusal
from standoff.sdk.data import LINE_LENGTH, MOST_DICE
from standoff.sdk.dice import ACE
from standoff.sdk.gear import Armory, Blade, Explosive, Gun
from standoff.sdk.house import edge_words, edit_edges
from standoff.sdk.screens import Die, Form, edit_carried, edit_rounds
from standoff.sdk.words import notation

USES: dict[Use, str] = {"firefight": "Firefights", "melee": "Melee", "endurance": "Body + Will"}
STATUSES: dict[Status, str] = {
    "standing": "Standing",
    "down": "Down",
    "dying": "Dying",
    "dead": "Dead",
    "fled": "Fled",
}
LASTING: dict[Status, str] = {"standing": "Standing", "dying": "Dying", "dead": "Dead"}


def _trait(trait: Trait, form: Form) -> Trait:
    name = form.text("name", "Trait", trait.name, most=LINE_LENGTH, required=True)
    dice = form.number("dice", "d8", 1, 10, trait.dice)
    form.note("It counts in:")
    uses = [use for use, label in USES.items() if form.toggle(use, label, use in trait.applies)]
    applies = tuple(sorted({*uses, *({*trait.applies} - {*USES})}))
    return replace(trait, name=name, dice=dice, applies=applies)


def _piece(old: Piece, form: Form) -> Piece:
    count = form.number("count", "Damage dice", 1, MOST_BANKED, old.damage[0], "stand-in")
    damage = count, form.pick("sides", "Damage die", SIZES, old.damage[1])
    raises = form.number("raises", "Raises to reload", 0, 3, old.reload_raises)
    new = edit_carried(old, form)
    if new.gun.ammunition != old.gun.ammunition:
        damage = DAMAGE[new.gun.ammunition]
    gun = replace(new.gun, edges=edit_edges(old.gun.edges, form, EDGED, of_a_weapon=True))
    return replace(new, gun=gun, damage=damage, reload_raises=raises)


def _piece_title(it: Piece) -> str:
    edges = (edge_words(edge, EDGED) for edge in it.gun.edges)
    return ", ".join([it.described(), f"{it.damage[0]}d{it.damage[1]}", *edges])


def edit_stats(me: Desperado, form: Form) -> Desperado:
    acuity = form.number("acuity", "Acuity d6", 1, 20, me.acuity)
    body = form.number("body", "Body d6", 1, 20, me.body)
    will = form.number("will", "Will d6", 1, 20, me.will)
    return replace(me, acuity=acuity, body=body, will=will)


def sheet(me: Desperado, form: Form, armory: Armory) -> Desperado:
    me = edit_stats(me, form)
    new = {"Trait": Trait("New Trait", applies=("firefight",))}
    traits = form.rows("traits", "Traits", me.traits, _trait, lambda t: f"{t.dice}d8 {t.name}", new)
    guns = form.rows(
        "guns",
        "Guns",
        me.guns,
        _piece,
        _piece_title,
        {gun.name: piece(gun) for gun in armory.guns},
    )
    return replace(me, traits=traits, guns=guns)


def _die(die: Die, form: Form) -> Die:
    face = form.number("face", "Face", 1, die.sides, die.face)
    return Die(die.sides, face, form.toggle("spent", "Spent", die.spent))


def _banked(banked: Banked, form: Form) -> Banked:
    count = form.number("count", "Dice", 1, MOST_BANKED, len(banked.sides))
    return replace(
        banked, sides=(form.pick("sides", "Die", SIZES, max(banked.sides, default=8)),) * count
    )


def _wound(wound: str, form: Form) -> str:
    return form.text("wound", "Wound", wound, most=LINE_LENGTH, required=True)


def _dice_in_hand(me: Desperado, form: Form) -> Desperado:
    if me.held:
        left = form.number("left", "Dice left", 0, MOST_DICE, me.held.left)
        return replace(
            me, held=replace(me.held, left=left), ace=form.number("ace", "Ace", 1, 16, me.ace)
        )
    if not me.id:  # in the roster
        return me

    def title(die: Die) -> str:
        name = f"{die.face} on a d{die.sides}"
        return f"{name}, spent" if die.spent else name

    new = {title(die): die for die in (Die(s, f) for s in (6, 8) for f in range(1, s + 1))}
    pool = form.rows("pool", "Pool", me.pool, _die, title, new)
    if pool == me.pool:
        return me
    return replace(me, pool=pool, ace=ACE.read([die.face for die in pool]))


def _this_round(me: Desperado, form: Form) -> Desperado:
    fighting = bool(me.id)
    return replace(
        me,
        declares_melee=form.toggle("melee", "Declares melee", me.declares_melee),
        shaken=fighting and form.toggle("shaken", "Cannot attack this turn", me.shaken),
        moved=fighting and form.toggle("moved", "Has moved this turn", me.moved),
        fired=fighting and form.toggle("fired", "Has Raised this round", me.fired),
    )


def condition(me: Desperado, form: Form) -> Desperado:
    was_wounded, fighting = bool(me.wounds), bool(me.id)
    hits = {notation(sides): Banked(sides) for sides in ((6,), (8,), (10,), (6, 6))}
    me = replace(
        me,
        status=form.pick("status", "Status", STATUSES if fighting else LASTING, me.status),
        guns=edit_rounds(me.guns, form),
        exposed=form.toggle("exposed", "Out of cover", me.exposed),
        shot=fighting and form.toggle("shot", "Must roll to stay up", me.shot),
    )
    with nullcontext() if me.banked or me.wounds else form.adjusting():
        me = replace(
            me,
            banked=form.rows(
                "banked",
                "Banked damage",
                me.banked,
                _banked,
                lambda it: f"{notation(it.sides)} banked",
                hits,
            ),
            wounds=form.rows("wounds", "Wounds", me.wounds, _wound, str, {"wound": "injured"}),
        )
    if was_wounded and not me.wounds:
        me = me.recovered()
    if me.wounds or me.recovery:
        me = replace(me, recovery=form.text("recovery", "Recovery", me.recovery, most=LINE_LENGTH))
    if me.recovery and me.earlier_recovery:  # the referee's word covers every wound, from now
        me = me.reset("earlier_recovery", "waited")
    with form.adjusting():
        return _dice_in_hand(_this_round(me, form), form)


def before_round(fight: Firefight, form: Form) -> Firefight:
    """P2, P17: melee and Traits are declared before the roll."""
    if any(me.traits for me in fight.standing()):
        form.note("The chosen Traits add their d8s to the next pool. Tap to change them.")
    for me in fight.fighters():
        if me.traits:
            pair = pair_for(fight, me)
            names = {at: f"{it.dice}d8 {it.name}" for at, it in enumerate(me.traits)}
            last = [at for at, it in enumerate(me.traits) if pair in it.applies]
            fight = fight.put(
                applying(me, pair, form.picks(f"traits{me.id}", me.name, names, last))
            )
    if armed := {c.id: c.name for c in fight.fighters() if c.guns}:
        before = [who for who in armed if fight[who].declares_melee]
        with form.adjusting():
            declared = form.picks("declared", "Declaring melee", armed, before)
        for who in {*before} ^ {*declared}:
            fight = fight.change(who, declares_melee=who in declared)
    return fight


def settings(fight: Firefight, form: Form) -> Firefight:
    old = fight.house
    house = replace(
        old,
        cover_with_pool=form.pick(
            "cover-dice", "Cover dice are rolled (P12)", COVER_ROLLED, old.cover_with_pool
        ),
        suppression_ends_with_round=form.pick(
            "lasts", "Suppression lasts (P14)", SUPPRESSION_LASTS, old.suppression_ends_with_round
        ),
        two_highest=form.pick("counts", "The damage roll adds (P18)", DAMAGE_ADDS, old.two_highest),
        injury_rules=form.toggle("injuries", "Optional injury rules (P20, P21)", old.injury_rules),
        open_pools=form.toggle("pools", "Players see enemy pools", old.open_pools),
    )
    if house.injury_rules:
        form.note("The table of places is a stand-in.")
        places = [
            form.text(f"place{at}", f"On a {at}", place, required=True)
            for at, place in enumerate(old.places, 1)
        ]
        house = replace(house, places=tuple(places))
    return replace(fight, house=house)


def armed(me: Desperado, weapon: Gun | Blade | Explosive) -> Desperado | None:
    return replace(me, guns=(*me.guns, piece(weapon))) if isinstance(weapon, Gun) else None


def _with_its_uses(trait: Any) -> Any:
    if not isinstance(trait, Mapping):
        return trait
    switches = {"firefight": True} | {use: trait[use] for use in USES if use in trait}
    for use, on in switches.items():
        if not isinstance(on, bool):
            raise Refusal(f"{use} must be True or False, not {type(on).__name__}.")
    rest = {name: value for name, value in trait.items() if name not in USES}
    return {"name": "New Trait", "applies": sorted(it for it in switches if switches[it]), **rest}


def stats(given: Mapping[str, Any]) -> Mapping[str, Any]:
    """A Trait has a switch for each thing that it can count in."""
    if not isinstance(given.get("traits"), list):
        return given
    return {**given, "traits": [_with_its_uses(it) for it in given["traits"]]}
