"""P6, P11, P12, P16: Raises, with a gun or hand to hand."""

from msgspec.structs import replace

from standoff.engine.action import Action
from standoff.engine.card import Die
from standoff.engine.data import Count, swapped
from standoff.engine.dice import Roll
from standoff.engine.readings import Faces, Reading
from standoff.engine.stake import Rolled, Stake
from standoff.engine.table import Table
from standoff.engine.words import listed, plural
from standoff.rules.pigs.advice import limits
from standoff.rules.pigs.aftermath import death_stake
from standoff.rules.pigs.calling import BLOWS, GUNFIRE, call, knowable, outcome_for, shot, struck
from standoff.rules.pigs.pool import dice_left, put_forward, spend, spend_held, unspent
from standoff.rules.pigs.state import MELEE, SUPPRESSES, Desperado, Firefight, Held

COVER_DICE = 2


class Plain(Reading[tuple[int, ...]], frozen=True):
    """The faces themselves."""

    def read(self, faces: Faces) -> tuple[int, ...]:
        return tuple(faces)

    def results(self, sides: tuple[int, ...]) -> list[tuple[int, ...]]:
        return []

    def word(self, result: tuple[int, ...]) -> str:
        return ""


def owed_cover_dice(fight: Firefight, me: Desperado, target: Desperado) -> bool:
    """P12."""
    return target.exposed and not me.aimed and not fight.house.cover_with_pool


def with_cover_dice(me: Desperado, table: Table, public: bool = False) -> Desperado:
    if me.held:
        table.tell("P12", "{} adds 2d6 against the exposed, for this turn.", me)
        return replace(me, aimed=True, held=Held(me.held.sides, me.held.left, COVER_DICE))
    faces = table.roll(Roll("P12", "cover dice", me, (6,) * COVER_DICE, Plain(), public=public))
    return replace(me, aimed=True, cover_dice=tuple([Die(6, face) for face in faces]))


class TakeAim(Action[Firefight], frozen=True):
    timing = "in turn"
    prepares = True

    def label(self, fight: Firefight) -> str:
        return f"{fight[self.actor].name} aims at someone out of cover"

    def objection(self, fight: Firefight) -> str:
        me = fight[self.actor]
        if not any(gun.loaded for gun in me.guns):
            return f"{me.name} has no loaded gun."
        if me.aimed:
            return f"{me.name} has had this round's cover dice."
        return cannot_attack(fight, me)

    def resolve(self, fight: Firefight, table: Table) -> Firefight:
        return fight.put(with_cover_dice(fight[self.actor], table, fight.house.open_pools))


def cannot_attack(fight: Firefight, me: Desperado) -> str:
    """P15."""
    if fight.bonds_on(me.id, SUPPRESSES):
        return f"{me.name} is Suppressed, and must break out first."
    return f"{me.name} was shot breaking out, and cannot attack this turn." if me.shaken else ""


class Raise(Action[Firefight], frozen=True, kw_only=True):
    timing = "in turn"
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

    def value(self, me: Desperado) -> int:
        return self.total or sum([die.face for die in put_forward(me, self.dice)])

    def label(self, fight: Firefight) -> str:
        me, how = fight[self.actor], " in melee" if self.gun is None else ""
        return f"{me.name} Raises {self.value(me)} at {fight[self.target].name}{how}"

    def objection(self, fight: Firefight) -> str:
        me = fight[self.actor]
        if self.gun is not None and not me.guns[self.gun].loaded:
            return f"The {me.guns[self.gun].gun.name} is empty."
        if me.held and me.held.left + self.of_cover < 2:
            return f"{me.name} has not two dice left."
        return cannot_attack(fight, me)

    def _put_up(self, fight: Firefight, total: int, table: Table) -> Desperado:
        me, target = fight[self.actor], fight[self.target]
        if not me.held:
            if table.watched:
                table.lay("P6", put_forward(me, self.dice), str(total), "{} Raises {}", me, target)
            return spend(me, self.dice)
        if self.gun is not None and me.guns[self.gun].loaded and owed_cover_dice(fight, me, target):
            me = with_cover_dice(me, table)
        table.tell("P6", "{} Raises {} at {}.", me, total, target)
        return spend_held(me, 2, self.of_cover)

    def resolve(self, fight: Firefight, table: Table) -> Firefight:
        total = self.value(fight[self.actor])
        me, whom = self._put_up(fight, total, table), self.target
        if self.gun is None:  # P16
            fight = fight.put(me)
            if whom not in fight.partners(me.id, MELEE):
                fight = fight.bind(MELEE, me.id, whom)
            fight, outcome = call(fight, whom, total, "P16", BLOWS, table, self.call)
            return fight.put(struck(fight[whom], outcome, table))
        gun = me.guns[self.gun]  # P11
        fight = fight.put(replace(me, gun=self.gun, guns=swapped(me.guns, self.gun, gun.fired(1))))
        fight, outcome = call(fight, whom, total, "P7", GUNFIRE, table, self.call)
        return fight if outcome == "safe" else fight.put(shot(fight[whom], gun, outcome, table))

    def stakes(self, fight: Firefight) -> list[Stake[Firefight]]:
        target, words = fight[self.target], BLOWS if self.gun is None else GUNFIRE
        if not target.standing or not knowable(target):
            return []

        def play(table: Table) -> Firefight:
            return self.resolve(fight, table)

        def judge(after: Firefight, rolled: Rolled) -> str:
            return words[outcome_for(target, after[target.id])]

        cannot = not target.held and limits(unspent(target))[1] < self.value(fight[self.actor])
        assumes = "" if self.call or cannot else "the best Call"
        called = Stake(target.name, tuple(words.values()), play, judge, assumes)
        if target.held or play(Table())[target.id].banked == target.banked:
            return [called]
        return [called, death_stake(target, play)]


class Reload(Action[Firefight], frozen=True, kw_only=True):
    """P11."""

    timing = "in turn"
    rows = {"gun": ("actor", "guns"), "dice": ("actor", "pool")}
    gun: Count = 0
    dice: tuple[int, ...] = ()

    def label(self, fight: Firefight) -> str:
        me = fight[self.actor]
        return f"{me.name} reloads the {me.guns[self.gun].gun.name}"

    def objection(self, fight: Firefight) -> str:
        me = fight[self.actor]
        cost = 2 * me.guns[self.gun].reload_raises
        if (dice_left(me) if me.held else len(self.dice)) < cost:
            return f"Reloading takes {cost} dice."
        return me.guns[self.gun].cannot_reload()

    def _log(self, me: Desperado, table: Table) -> None:
        dice, cost = put_forward(me, self.dice), 2 * me.guns[self.gun].reload_raises
        if dice and me.pc:
            table.lay("P11", dice, "spent", "{} reloads", me)
        elif dice:  # laid dice are public, and an enemy's reloading is not
            faces = listed(str(die.face) for die in dice)
            table.confide(me, "P11", "{} reloads, spending {}.", me, faces)
        elif me.held and cost:
            table.confide(me, "P11", "{} reloads, spending {}.", me, plural(cost, "die", "dice"))
        else:
            table.confide(me, "P11", "{} reloads.", me)

    def resolve(self, fight: Firefight, table: Table) -> Firefight:
        me = fight[self.actor]
        gun = me.guns[self.gun]
        if table.watched:
            self._log(me, table)
        me = spend_held(me, 2 * gun.reload_raises) if me.held else spend(me, self.dice)
        return fight.put(replace(me, guns=swapped(me.guns, self.gun, gun.reloaded())))
