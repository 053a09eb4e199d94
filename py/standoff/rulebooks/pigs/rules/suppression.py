"""P13–P15: moving, suppressing and breaking out."""

from msgspec.structs import replace

from standoff.rulebooks.pigs.rules import telling
from standoff.rulebooks.pigs.rules.calling import (
    BREAKING_OUT,
    GUNFIRE,
    call,
    knowable,
    outcome_for,
    shot,
)
from standoff.rulebooks.pigs.rules.pool import (
    dice_left,
    most_held,
    not_in_hand,
    put_forward,
    spend,
    spend_held,
)
from standoff.rulebooks.pigs.rules.raising import cannot_attack
from standoff.rulebooks.pigs.rules.state import MELEE, SUPPRESSES, Desperado, Firefight, piece
from standoff.sdk import Action, Count, Ending, Table, at_oneself, no_target
from standoff.sdk.data import Serial, swapped
from standoff.sdk.dice import Rolled, Stake
from standoff.sdk.gear import Gun, no_such_gun
from standoff.sdk.scene import no_such_place, not_adjoining, out_of_sight, put_in
from standoff.sdk.turns import MOVES
from standoff.sdk.words import the_place

SUPPRESSED = Ending("held", "{} is Suppressed")

SPELLED = ("no", "one", "two", "three", "four", "five", "six")


def spelled(count: int, one: str = "die", many: str = "dice") -> str:
    return f"{SPELLED[count]} {one if count == 1 else many}"


class Suppress(Action[Firefight], frozen=True, kw_only=True):
    """P14. The two highest of the dice are the better Raise."""

    timing = "in turn"
    indirect = True
    naming = ("target",)
    rows = {"gun": ("actor", "guns"), "dice": ("actor", "pool")}
    target: int
    gun: Count = 0
    dice: tuple[int, ...] = ()
    total: Count = 0
    """The better Raise of a held pool."""

    def attacks(self, fight: Firefight) -> bool:
        return True

    def better(self, fight: Firefight) -> int:
        faces = sorted(die.face for die in put_forward(fight[self.actor], self.dice))
        return self.total or sum(faces[-2:])

    def kept(self, fight: Firefight) -> int:
        """The better Raise, or a higher one that they already keep on this target."""
        earlier = fight.bond(SUPPRESSES, self.actor, self.target)
        return max(self.better(fight), earlier.value if earlier else 0)

    def label(self, fight: Firefight) -> str:
        me, target = fight[self.actor], fight[self.target]
        return f"{me.name} suppresses {target.name} at {self.kept(fight)}"

    def flaw(self, fight: Firefight) -> str:
        me = fight[self.actor]
        if me.held and not 2 <= self.total <= max(most_held(me.held.sides, me.ace, 2), 2):
            return f"Those dice cannot Raise {self.total}."
        cost = 2 * fight.house.suppress_raises
        if not me.held and (self.total or not 0 < len(self.dice) <= cost):
            return f"Suppressing is paid with up to {spelled(cost)} from the pool."
        why = at_oneself(me.id, self.target) or no_such_gun(me, self.gun)
        return why or not_in_hand(me, self.dice)

    def objection(self, fight: Firefight) -> str:
        me, target = fight[self.actor], fight[self.target]
        risen = replace(target, keeping_down=False)  # S10: it is their place that must be in sight
        if why := no_target(fight, me.id, target.id) or out_of_sight(fight, me, risen):
            return why
        if fight.exposed(target, me) and not (target.keeping_down and target.place != me.place):
            return f"{target.name} is not in cover."
        raises = fight.house.suppress_raises
        if me.guns[self.gun].loaded < raises:
            return f"Suppressing takes {spelled(raises, 'shot', 'shots')}."
        if (dice_left(me) if me.held else len(self.dice)) < 2 * raises:
            return f"Suppressing takes {spelled(2 * raises)}."
        return cannot_attack(fight, me)

    def resolve(self, fight: Firefight, table: Table) -> Firefight:
        me, kept = fight[self.actor], self.kept(fight)
        better, target = self.better(fight), fight[self.target]
        if self.dice:
            table.lay(
                "P14", put_forward(me, self.dice), str(better), "{} suppresses {}", me, target
            )
        if table.watched:
            telling.tell_a_volley(fight, me, target, self.gun, table)
            said = telling.STILL_PINNED if better < kept else telling.PINNED
            table.tell("P14", said, target, outcome=SUPPRESSED(target, me))
            earlier = "the earlier " if better < kept else ""
            table.tell("P14", "{} must Call {}{} to attack or move.", target, earlier, kept)
        if better >= kept:
            me = replace(me, suppressing_gun=self.gun)
        raises = fight.house.suppress_raises
        me = spend_held(me, 2 * raises) if me.held else spend(me, self.dice)
        guns = swapped(me.guns, self.gun, me.guns[self.gun].fired(raises))
        fight = fight.put(replace(me, gun=self.gun, guns=guns, fired=True))
        return fight.bind(SUPPRESSES, me.id, self.target, kept)


def break_out(fight: Firefight, who: int, table: Table) -> Firefight:
    """P15."""
    for bond in sorted(fight.bonds_on(who, SUPPRESSES), key=lambda bond: -bond.value):
        shooter = fight[bond.who]
        guns = shooter.guns or (piece(Gun("gun")),)  # theirs may have been edited away
        gun = guns[min(shooter.suppressing_gun, len(guns) - 1)]
        table.narrate("P15", telling.BREAKS_OUT, fight[who])
        me, outcome = call(fight, fight[who], bond.value, BREAKING_OUT, table)
        me = shot(fight.house, me, shooter, gun, outcome, table)
        fight = fight.ending(bond).put(replace(me, shaken=me.shaken or outcome == "hit"))
        if outcome == "down":
            break
    return fight


class BreakOut(Action[Firefight], frozen=True):
    timing = "in turn"
    prepares = True

    def label(self, fight: Firefight) -> str:
        return f"{fight[self.actor].name} breaks out"

    def objection(self, fight: Firefight) -> str:
        held = fight.bonds_on(self.actor, SUPPRESSES)
        return "" if held else f"{fight[self.actor].name} is not Suppressed."

    def resolve(self, fight: Firefight, table: Table) -> Firefight:
        return break_out(fight, self.actor, table)

    def stakes(self, fight: Firefight) -> list[Stake[Firefight]]:
        me, fire = fight[self.actor], fight.bonds_on(self.actor, SUPPRESSES)
        if not fire or not me.standing or not knowable(me) or (me.held and len(fire) > 1):
            return []

        def judge(after: Firefight, rolled: Rolled) -> str:
            return GUNFIRE[outcome_for(me, after[me.id])]

        outcomes, title = tuple(GUNFIRE.values()), f"{me.name} breaking out"
        return [
            Stake(title, outcomes, lambda t: break_out(fight, me.id, t), judge, "the best Call")
        ]


def too_few_to_move(fight: Firefight, me: Desperado) -> str:
    """P13."""
    needs = fight.house.move_dice
    return f"{me.name} needs {spelled(needs)} in hand to move." if dice_left(me) < needs else ""


def cannot_go(fight: Firefight, me: Desperado) -> str:
    """P13, S5: a turn has one move to another place, or a whole map could be crossed in it."""
    return f"{me.name} has moved this turn." if me.moved else too_few_to_move(fight, me)


class Move(BreakOut, frozen=True, kw_only=True):
    """P13."""

    prepares = False
    exposed: bool = False
    to: Serial = 0

    def _where(self, fight: Firefight) -> str:
        if self.to:
            return f"to {fight.scene[self.to].name}"
        return "into the open" if self.exposed else "to cover"

    def label(self, fight: Firefight) -> str:
        return f"{fight[self.actor].name} moves {self._where(fight)}"

    def flaw(self, fight: Firefight) -> str:
        return no_such_place(fight, self.to)

    def oversteps(self, fight: Firefight) -> bool:
        place = self.to or fight[self.actor].place
        return bool(place) and not (self.exposed or fight.scene[place].cover)

    def objection(self, fight: Firefight) -> str:
        me = fight[self.actor]
        if self.to in (0, me.place):
            return too_few_to_move(fight, me)
        return cannot_go(fight, me) or not_adjoining(fight, me, self.to)

    def _tell(self, fight: Firefight, me: Desperado, table: Table) -> None:
        if self.to:
            said = telling.TO_THE_OPEN if self.exposed else telling.TO_COVER
            where = the_place(fight.scene[self.to].name)
            table.tell("P13", said, me, where, outcome=MOVES(me))
        elif me.keeping_down:
            table.tell("P13", "{} gets up.", me, outcome=MOVES(me))
        else:
            table.tell("P13", "{} moves {}.", me, self._where(fight), outcome=MOVES(me))

    def resolve(self, fight: Firefight, table: Table) -> Firefight:
        fight = break_out(fight, self.actor, table)
        me = fight[self.actor]
        if not me.standing:
            return fight
        if table.watched:
            self._tell(fight, me, table)
        fight = fight.unbind(lambda bond: bond.kind == MELEE and me.id in (bond.who, bond.whom))
        fight = put_in(fight, [me.id], self.to) if self.to else fight
        moved = me.moved or self.to not in (0, me.place)
        return fight.change(me.id, exposed=self.exposed, moved=moved, keeping_down=False)
