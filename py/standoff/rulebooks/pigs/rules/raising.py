"""P6, P11, P12, P16: Raises, with a gun or hand to hand."""

from collections.abc import Iterable

from msgspec.structs import replace

from standoff.rulebooks.pigs.rules import telling
from standoff.rulebooks.pigs.rules.advice import limits
from standoff.rulebooks.pigs.rules.aftermath import death_stake
from standoff.rulebooks.pigs.rules.calling import (
    AGAINST_A_BLOW,
    AGAINST_A_SHOT,
    BLOWS,
    GUNFIRE,
    call,
    knowable,
    outcome_for,
    shot,
    struck,
)
from standoff.rulebooks.pigs.rules.dealing import undealt, with_pool
from standoff.rulebooks.pigs.rules.pool import (
    dice_left,
    most_held,
    not_in_hand,
    pay,
    put_forward,
    spend_held,
    spent,
)
from standoff.rulebooks.pigs.rules.state import MELEE, SUPPRESSES, Desperado, Firefight, Held
from standoff.sdk import Action, Count, Cue, Ending, Roll, Table, at_oneself, no_target
from standoff.sdk.data import swapped
from standoff.sdk.dice import Faces, Reading, Rolled, Stake
from standoff.sdk.gear import in_hand, no_such_gun
from standoff.sdk.scene import in_sight, not_beside, out_of_sight
from standoff.sdk.screens import Die
from standoff.sdk.turns import RELOADS
from standoff.sdk.words import listed

COVER_ROLL = Cue[tuple[int, ...]]("P12", "cover", "cover dice")
TAKES_AIM = Ending("done", "{} takes aim")


class Plain(Reading[tuple[int, ...]], frozen=True):
    """The faces themselves."""

    def read(self, faces: Faces) -> tuple[int, ...]:
        return tuple(faces)

    def results(self, sides: tuple[int, ...]) -> list[tuple[int, ...]]:
        return []

    def word(self, result: tuple[int, ...]) -> str:
        return ""


def can_shoot(me: Desperado) -> bool:
    return bool(me.guns and me.guns[in_hand(me.guns, me.gun)].loaded)


def owed_cover_dice(fight: Firefight, me: Desperado, targets: Iterable[Desperado]) -> bool:
    """P12, against any one of them."""
    if me.aimed or fight.house.cover_with_pool or not fight.house.cover_dice:
        return False
    for target in targets:  # noqa: SIM110 - quicker than any(), and forecasts ask at each step
        if fight.exposed(target, me):
            return True
    return False


def with_cover_dice(me: Desperado, count: int, table: Table, public: bool = False) -> Desperado:
    if me.held:
        table.tell("P12", "{} adds {} against the exposed, for this turn.", me, f"{count}d6")
        return replace(me, aimed=True, held=Held(me.held.sides, me.held.left, count))
    faces = table.roll(Roll(COVER_ROLL, me, (6,) * count, Plain(), public=public))
    return replace(me, aimed=True, cover_dice=tuple([Die(6, face) for face in faces]))


class TakeAim(Action[Firefight], frozen=True):
    timing = "in turn"
    prepares = True

    def label(self, fight: Firefight) -> str:
        return f"{fight[self.actor].name} aims at someone out of cover"

    def objection(self, fight: Firefight) -> str:
        me = fight[self.actor]
        if not can_shoot(me):
            return f"{me.name} has no loaded gun."
        if me.aimed:
            return f"{me.name} has had this round's cover dice."
        seen = in_sight(fight, me, fight.standing())
        others = (it for it in seen if it is not me and not it.vehicle)
        if not owed_cover_dice(fight, me, others):
            return "Nobody is out of cover to roll them against."
        return cannot_attack(fight, me)

    def stakes(self, fight: Firefight) -> list[Stake[Firefight]]:
        return []

    def resolve(self, fight: Firefight, table: Table) -> Firefight:
        me = fight[self.actor]
        table.tell("P12", telling.AIMS, me, outcome=TAKES_AIM(me))
        return fight.put(with_cover_dice(me, fight.house.cover_dice, table, fight.house.open_pools))


def cannot_attack(fight: Firefight, me: Desperado) -> str:
    """P15."""
    if fight.bonds and fight.bonds_on(me.id, SUPPRESSES):
        return f"{me.name} is Suppressed, and must break out first."
    return f"{me.name} was shot breaking out, and cannot attack this turn." if me.shaken else ""


class Raise(Action[Firefight], frozen=True, kw_only=True):
    timing = "in turn"
    naming = ("target",)
    rows = {"gun": ("actor", "guns"), "dice": ("actor", "pool"), "call": ("target", "pool")}

    target: int
    gun: Count | None = 0
    """None hand to hand."""
    dice: tuple[int, ...] = ()
    total: Count = 0
    """In place of the dice, for a held pool."""
    of_cover: Count = 0
    """How many of a held Raise's dice are cover dice."""
    call: tuple[int, ...] | None = None
    """The defender's dice, where the referee has already chosen them."""

    def named(self) -> tuple[int, ...]:
        return (self.target,)

    def attacks(self, fight: Firefight) -> bool:
        """Whoever it is aimed at: a friend, or the side's own cart."""
        return True

    def value(self, me: Desperado) -> int:
        total = self.total
        for key in () if total else self.dice:
            total += me.pool[key].face if key >= 0 else me.cover_dice[-1 - key].face
        return total

    def label(self, fight: Firefight) -> str:
        me, how = fight[self.actor], " in melee" if self.gun is None else ""
        return f"{me.name} Raises {self.value(me)} at {fight[self.target].name}{how}"

    def described(self, fight: Firefight) -> str:
        faces = [str(die.face) for die in put_forward(fight[self.actor], self.dice)]
        return f"{self.label(fight)}, with {listed(faces)}" if faces else self.label(fight)

    def flaw(self, fight: Firefight) -> str:
        me = fight[self.actor]
        why = at_oneself(me.id, self.target) or not_in_hand(me, self.dice, cover=True)
        why = why or ("" if self.gun is None else no_such_gun(me, self.gun))
        return why or self._wrong_dice(me) or self._wrong_call(fight)

    def _wrong_dice(self, me: Desperado) -> str:
        if me.held is None:
            two = len(self.dice) == 2 and not self.total and not self.of_cover
            return "" if two else "A Raise is two dice from the pool."
        if self.of_cover > 2:
            return "A Raise has room for only two cover dice."
        most = 6 * self.of_cover + most_held(me.held.sides, me.ace, 2 - self.of_cover)
        return "" if 2 <= self.total <= max(most, 2) else f"Those dice cannot Raise {self.total}."

    def _wrong_call(self, fight: Firefight) -> str:
        if self.call is None:
            return ""
        target, total = fight[self.target], self.value(fight[self.actor])
        if why := not_in_hand(target, self.call):
            return why
        called = sum([die.face for die in put_forward(target, self.call)])
        return "" if called >= total else f"That Call does not reach {total}."

    def oversteps(self, fight: Firefight) -> bool:
        return self.call is not None

    def _misused_cover(self, fight: Firefight, me: Desperado, target: Desperado) -> bool:
        """P12."""
        has = fight.house.cover_dice
        if me.held and not owed_cover_dice(fight, me, [target]):
            has = me.held.cover
        return self.gun is None or not fight.exposed(target, me) or self.of_cover > has

    def objection(self, fight: Firefight) -> str:
        me, target = fight.combatants[self.actor], fight.combatants[self.target]
        out_of_reach = not_beside if self.gun is None else out_of_sight  # S3, S5
        if why := no_target(fight, me.id, target.id) or out_of_reach(fight, me, target):
            return why
        uses_cover = self.of_cover or (self.dice and min(self.dice) < 0)
        if uses_cover and self._misused_cover(fight, me, target):
            return "Cover dice serve only for shots at someone out of cover."
        if self.gun is not None and not me.guns[self.gun].loaded:
            return f"The {me.guns[self.gun].gun.name} is empty."
        if me.held and me.held.left + self.of_cover < 2:
            return f"{me.name} has not two dice left."
        return cannot_attack(fight, me)

    def _put_up_real_dice(
        self, fight: Firefight, me: Desperado, target: Desperado, table: Table
    ) -> Desperado:
        loaded = self.gun is not None and me.guns[self.gun].loaded
        if loaded and owed_cover_dice(fight, me, [target]):
            me = with_cover_dice(me, fight.house.cover_dice, table)
        table.tell("P6", "{} Raises {} at {}.", me, self.value(me), target)
        return spend_held(me, 2, self.of_cover)

    def resolve(self, fight: Firefight, table: Table) -> Firefight:
        me, target = fight.combatants[self.actor], fight.combatants[self.target]
        total = self.value(me)
        if undealt(target):
            target = with_pool(fight, target, table)
        if me.held:
            me = self._put_up_real_dice(fight, me, target, table)
        elif table.watched:
            table.lay("P6", put_forward(me, self.dice), str(total), "{} Raises {}", me, target)
        pool = spent(me.pool, self.dice)
        cover = me.cover_dice and spent(me.cover_dice, self.dice, cover=True)
        if self.gun is None:  # P16
            table.narrate("P16", telling.STRIKES_AGAIN if me.fired else telling.STRIKES, me)
            me = replace(me, pool=pool, cover_dice=cover, fired=True)
            if target.id not in fight.partners(me.id, MELEE):
                fight = fight.bind(MELEE, me.id, target.id)
            target, outcome = call(fight, target, total, AGAINST_A_BLOW, table, self.call)
            return fight.put_both(me, struck(fight.house, target, me, outcome, table))
        gun = me.guns[self.gun]  # P11
        if table.watched:
            telling.tell_a_shot(fight, me, target, self.gun, table)
        guns = swapped(me.guns, self.gun, gun.fired(1))
        me = replace(me, pool=pool, cover_dice=cover, gun=self.gun, guns=guns, fired=True)
        target, outcome = call(fight, target, total, AGAINST_A_SHOT, table, self.call)
        return fight.put_both(me, shot(fight.house, target, me, gun, outcome, table))

    def stakes(self, fight: Firefight) -> list[Stake[Firefight]]:
        target, words = fight[self.target], BLOWS if self.gun is None else GUNFIRE
        if not target.standing or undealt(target) or not knowable(target):
            return []

        def play(table: Table) -> Firefight:
            return self.resolve(fight, table)

        def judge(after: Firefight, rolled: Rolled) -> str:
            return words[outcome_for(target, after[target.id])]

        cannot = not target.held and limits(target.pool)[1] < self.value(fight[self.actor])
        assumes = "" if self.call or cannot else "the best Call"
        called = Stake(target.name, tuple(words.values()), play, judge, assumes)
        if target.held or play(Table())[target.id].banked == target.banked:
            return [called]
        return [called, death_stake(target, play, ahead=True)]


class Reload(Action[Firefight], frozen=True, kw_only=True):
    """P11."""

    timing = "in turn"
    rows = {"gun": ("actor", "guns"), "dice": ("actor", "pool")}
    gun: Count = 0
    dice: tuple[int, ...] = ()

    def label(self, fight: Firefight) -> str:
        me = fight[self.actor]
        return f"{me.name} reloads the {me.guns[self.gun].gun.name}"

    def flaw(self, fight: Firefight) -> str:
        return no_such_gun(fight[self.actor], self.gun) or not_in_hand(fight[self.actor], self.dice)

    def objection(self, fight: Firefight) -> str:
        me = fight[self.actor]
        cost = 2 * me.guns[self.gun].raises_under(fight.house)
        if (dice_left(me) if me.held else len(self.dice)) < cost:
            return f"Reloading takes {cost} dice."
        return me.guns[self.gun].cannot_reload()

    def resolve(self, fight: Firefight, table: Table) -> Firefight:
        me = fight[self.actor]
        gun = me.guns[self.gun]
        me = pay(me, self.dice, 2 * gun.raises_under(fight.house), "P11", table)
        if table.watched:
            table.confide(me, "P11", telling.RELOADING, me, gun.name, outcome=RELOADS(me))
        return fight.put(replace(me, guns=swapped(me.guns, self.gun, gun.reloaded())))
