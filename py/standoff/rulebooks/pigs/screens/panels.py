"""The action panel's tabs."""

from collections.abc import Iterable
from contextlib import nullcontext
from functools import partial

from msgspec.structs import replace

from standoff.rulebooks.pigs.rules.advice import best_call, cheapest_raise, limits
from standoff.rulebooks.pigs.rules.calling import BLOWS, GUNFIRE, pick_call
from standoff.rulebooks.pigs.rules.dealing import undealt
from standoff.rulebooks.pigs.rules.fleeing import Flee
from standoff.rulebooks.pigs.rules.pool import (
    PAIRS,
    Pair,
    for_suppressing,
    lowest,
    most_held,
    put_forward,
    unspent,
)
from standoff.rulebooks.pigs.rules.raising import Raise, Reload, TakeAim, owed_cover_dice
from standoff.rulebooks.pigs.rules.state import MELEE, SUPPRESSES, Desperado, Firefight, Held
from standoff.rulebooks.pigs.rules.suppression import BreakOut, Move, Suppress, spelled
from standoff.rulebooks.pigs.rules.testing import Test
from standoff.sdk import Action
from standoff.sdk.gear import emptiest, in_hand
from standoff.sdk.scene import in_sight, not_beside, out_of_sight
from standoff.sdk.screens import (
    PASS,
    Die,
    Filled,
    Form,
    Offer,
    pick_destination,
    pick_gun,
    plain_opening,
)
from standoff.sdk.words import plural


def _break_out(fight: Firefight, me: Desperado, form: Form) -> BreakOut:
    raises = " and ".join(str(bond.value) for bond in fight.bonds_on(me.id, SUPPRESSES))
    form.note(f"{me.name} is Suppressed, and must Call {raises} to attack or move.")
    form.button = "Break out"
    return BreakOut(actor=me.id)


def _held_total(form: Form, label: str, me: Desperado, most: int) -> int:
    total = form.pick("total", label, {n: str(n) for n in range(2, max(most, 2) + 1)}, 0)
    if not total:
        form.want("Tap the Raise's total")
    return total


def _held_raise(fight: Firefight, raised: Raise, form: Form) -> Raise:
    me, target = fight[raised.actor], fight[raised.target]
    held, cover = me.held or Held((), 0), 0
    if raised.gun is not None and me.guns[raised.gun].loaded and fight.exposed(target, me):
        cover = fight.house.cover_dice if owed_cover_dice(fight, me, [target]) else held.cover
    used = 0
    if cover:
        form.note(f"{me.name} has {cover}d6 more against the exposed, for this turn.")
        counts = {n: str(n) for n in range(min(cover, 2) + 1)}
        used = form.pick("cover", "Cover dice in it", counts, 0)
    most = 6 * used + most_held(held.sides, me.ace, 2 - used)
    return replace(raised, total=_held_total(form, "Raise", me, most), of_cover=used)


def _faces(dice: Iterable[Die]) -> str:
    return ", ".join(str(die.face) for die in dice) or "nothing"


def _known_raise(fight: Firefight, raised: Raise, form: Form) -> Raise:
    me, target = fight[raised.actor], fight[raised.target]
    dice = unspent(me, cover=raised.gun is not None and fight.exposed(target, me))
    keys = form.dice("dice", "Raise", dice, (), 2)
    if cover := [die for key, die in dice.items() if key < 0]:
        form.note(f"The cover dice, marked +, are {_faces(cover)}. They go when the turn ends.")
    if len(keys) == 2:
        left = (die for key, die in unspent(me).items() if key not in keys)
        form.note(f"That leaves {_faces(left)} for defence.")
        return replace(raised, dice=keys)
    form.want("Tap two dice" if len(dice) > 1 else "There are not two dice left")
    if not (target.held or undealt(target)) and (form.referee or fight.house.open_pools):
        form.note(f"{target.name} holds {_faces(unspent(target).values())}.")
        offers, safe = {}, fight.house.safe_call
        hand = sorted((die.face, key) for key, die in dice.items())
        for above, what in zip(limits(target.pool, safe), ("a hit", "a Down"), strict=True):
            if pair := cheapest_raise(hand, above):
                faces = " + ".join(str(dice[key].face) for key in pair)
                offers[",".join(map(str, pair))] = f"{faces} forces {what}"
        if offers:
            form.suggest("dice", offers, "Cheapest")
        else:
            form.note(f"{target.name} can Call any of these with {spelled(safe)}.")
    return raised


def _targets(fight: Firefight, me: Desperado) -> list[Desperado]:
    """Those who keep down elsewhere come last, since only the referee can force a Raise at them."""
    return sorted(fight.others(me), key=lambda it: it.keeping_down and it.place != me.place)


def attack(melee: bool, fight: Firefight, me: Desperado, form: Form) -> Action[Firefight] | None:
    if fight.bonds_on(me.id, SUPPRESSES):
        return _break_out(fight, me, form)
    partners = [fight[who] for who in fight.partners(me.id, MELEE)]
    target = form.target(
        "Target", _targets(fight, me), partners[0] if melee and partners else None, fight.foes(me)
    )
    gun = None if melee else pick_gun(form, me.guns, in_hand(me.guns, me.gun))
    if target is None:
        form.note("Put up two dice that they must match. Keep some to match Raises at you.")
        if not me.held:
            form.dice("dice", "Raise", unspent(me), (), 2)
        return None
    loaded = gun is not None and me.guns[gun].loaded
    if out_of_reach := (not_beside if melee else out_of_sight)(fight, me, target):
        form.note(out_of_reach)  # before any die is picked. The referee can still force it
    elif loaded and not me.held and owed_cover_dice(fight, me, [target]):
        form.button = f"Roll {fight.house.cover_dice}d6 more: {target.name} is out of cover"
        return TakeAim(actor=me.id)
    elif me.place and not melee and fight.exposed(target, me):
        why = "the same place" if target.place == me.place else fight.scene[target.place].name
        form.note(f"{target.name} has no cover from here: {why}.")
    raised = Raise(actor=me.id, target=target.id, gun=gun)
    raised = (_held_raise if me.held else _known_raise)(fight, raised, form)
    if not form.ready:
        return None
    total, words = raised.value(me), BLOWS if melee else GUNFIRE
    form.button, safe = f"Raise {total}", fight.house.safe_call
    if target.held or undealt(target) or not form.referee:
        return raised
    if limits(target.pool)[1] < total:
        form.button = f"Raise {total}: {words['down']}"
    elif not target.pc:  # a player is asked; the referee answers here, in the same tap
        name = f"call-{target.id}-{total}"
        return replace(raised, call=pick_call(form, name, target, total, words, safe))
    else:
        best = put_forward(target, best_call(target.pool, total, safe) or ())
        form.note(f"{target.name}'s best Call is {_faces(best)}. They will be asked.")
    return raised


def reload(fight: Firefight, me: Desperado, form: Form) -> Reload:
    gun = pick_gun(form, me.guns, emptiest(me.guns))
    cost = 2 * me.guns[gun].raises_under(fight.house)
    form.button = f"Reload for {plural(cost, 'die', 'dice')}"
    if me.held or not cost:
        return Reload(actor=me.id, gun=gun)
    dice = form.dice(f"pay{cost}", "Spend", unspent(me), lowest(me, cost), cost)
    return Reload(actor=me.id, gun=gun, dice=dice)


def suppress(fight: Firefight, me: Desperado, form: Form) -> Action[Firefight] | None:
    if fight.bonds_on(me.id, SUPPRESSES):
        return _break_out(fight, me, form)
    target = form.target("Target", fight.others(me), foes=fight.foes(me))
    gun = pick_gun(form, me.guns, in_hand(me.guns, me.gun))
    dice, total = tuple[int, ...](), 0
    if me.held:
        total = _held_total(form, "The better Raise", me, me.ace)
    else:
        raises = fight.house.suppress_raises
        label = spelled(raises, "Raise", "Raises")
        label = label[0].upper() + label[1:]
        dice = form.dice("four", label, unspent(me), for_suppressing(me, raises), 2 * raises)
        if not dice:
            form.want(f"Tap {spelled(2 * raises)}")
    if target is None or not form.ready:
        return None
    fire = Suppress(actor=me.id, target=target.id, gun=gun, dice=dice, total=total)
    form.button = f"Suppress at {fire.kept(fight)}"
    if fire.better(fight) < fire.kept(fight):
        form.note(f"This makes only {fire.better(fight)}, so the earlier Raise is kept.")
    return fire


def move(fight: Firefight, me: Desperado, form: Form) -> Move:
    form.button = "Break out and move" if fight.bonds_on(me.id, SUPPRESSES) else "Move"
    to = pick_destination(fight, me, form)
    if to:
        form.button += f" to {fight.scene[to].name}"
    usual = bool(me.place) and not fight.scene[to or me.place].cover
    with form.judging() if me.place else nullcontext():
        exposed = form.pick(
            f"exposed{to or ''}", "Ending", {False: "In cover", True: "Out of cover"}, usual
        )
    if to and not me.moved:
        form.note("A turn has one move to another place.")
    if me.place and (to or exposed != me.exposed):
        form.note("They end out of cover." if exposed else "They end in cover.")
    tied = fight.bonds_on(me.id, SUPPRESSES) or fight.partners(me.id, MELEE)
    if me.place and not (to or tied or me.keeping_down or exposed != me.exposed):
        form.want("Tap where to move")
    return Move(actor=me.id, exposed=exposed, to=to)


def flee(fight: Firefight, me: Desperado, form: Form) -> Flee:
    form.note(f"{me.name} leaves the fight for good. This is our ruling.")
    form.button = "Break out and flee" if fight.bonds_on(me.id, SUPPRESSES) else "Flee the fight"
    return Flee(actor=me.id)


def test(fight: Firefight, me: Desperado, form: Form) -> Test:
    form.button = "Roll the test"
    pairs: dict[Pair, str] = {pair: " + ".join(stats) for pair, stats in PAIRS.items()}
    pair = form.pick("pair", "Stats", pairs, "endurance")
    traits = tuple[int, ...]()
    if me.traits:
        names = {at: f"{it.dice}d8 {it.name}" for at, it in enumerate(me.traits)}
        last = [at for at, it in enumerate(me.traits) if "test" in it.applies]
        traits = form.picks("traits", "Traits", names, last)
    with form.adjusting():
        what = form.text("what", "What is tried", "")
    with form.judging():
        extra = form.number("extra", "± d6", -9, 9, 0)
        rolled = form.toggle("rolled", "Roll the target")
    chosen = Test(actor=me.id, pair=pair, traits=traits, extra=extra, what=what)
    if not rolled:
        return replace(
            chosen, target=form.number("needs", "Target", 2, 16, fight.house.test_target)
        )
    sixes, eights = form.number("d6", "d6", 1, 12, 4), form.number("d8", "d8", 0, 8, 0)
    return replace(chosen, against=(6,) * sixes + (8,) * eights)


def offers(fight: Firefight, me: Desperado) -> list[Offer[Firefight, Desperado]]:
    testing = Offer("test", "Test", "P3", test, also=("P2",))
    if fight.phase != "fight":
        return [testing]
    guns = [
        Offer(
            "raise",
            "Raise",
            "P6",
            partial(attack, False),
            also=("P7", "P8", "P10", "P11", "P12", "P15"),
        ),
        Offer("reload", "Reload", "P11", reload, also=("P8",)),
    ]
    if not any(gun.loaded for gun in me.guns):
        guns.reverse()
    suppressing = Offer("suppress", "Suppress", "P14", suppress, also=("P8", "P11", "P15"))
    found = [*guns, suppressing] if me.guns else []
    melee = Offer(
        "melee", "Melee", "P16", partial(attack, True), also=("P6", "P7", "P8", "P15", "P17")
    )
    found.insert(0 if fight.partners(me.id, MELEE) else len(found), melee)
    moving = Offer("move", "Move", "P13", move, also=("P12", "P15", "S5"))
    fleeing = Offer("flee", "Flee", "P13", flee, also=("P15",))
    return [found[0], moving, replace(PASS, title="End turn"), *found[1:], testing, fleeing]


def _keys(dice: Iterable[int]) -> str:
    return ",".join(map(str, dice))


def opening(fight: Firefight, action: Action[Firefight]) -> Filled:
    me = fight[action.actor]
    match action:
        case Raise(target=target, gun=gun, dice=dice):
            draft = {"target": target, "gun": gun, "dice": _keys(dice)}
            return Filled("melee" if gun is None else "raise", draft)
        case Suppress(target=target, gun=gun, dice=dice):
            return Filled("suppress", {"target": target, "gun": gun, "four": _keys(dice)})
        case TakeAim():
            owed = (
                it for it in in_sight(fight, me, fight.foes(me)) if owed_cover_dice(fight, me, [it])
            )
            return Filled("raise", {"target": next(owed).id})
        case Reload(gun=gun):
            return Filled("reload", {"gun": gun})
        case Move(to=to):
            return Filled("move", {"to": to})
        case Flee():
            return Filled("flee")
        case BreakOut():
            return Filled("raise" if me.guns else "melee")
    return Filled(plain_opening(fight, action).offer)
