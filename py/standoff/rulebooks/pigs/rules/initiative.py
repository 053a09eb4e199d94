"""P4, P5, P9, P17: staying up, pools, and the order of turns."""

from functools import partial
from itertools import groupby

from msgspec.structs import replace

from standoff.rulebooks.pigs.rules import telling
from standoff.rulebooks.pigs.rules.calling import arriving, gunned_down
from standoff.rulebooks.pigs.rules.dealing import cleared, with_pool
from standoff.rulebooks.pigs.rules.pool import dice_left, has_a_raise
from standoff.rulebooks.pigs.rules.raising import can_shoot, owed_cover_dice
from standoff.rulebooks.pigs.rules.state import SUPPRESSES, Desperado, Firefight
from standoff.rulebooks.pigs.rules.testing import endure
from standoff.sdk import DOWN, AtLeast, Cue, Ending, Table
from standoff.sdk.dice import ACE, Rolled, Stake
from standoff.sdk.turns import (
    Opening,
    RoundOpening,
    ambush_round,
    begin,
    next_round,
    placed,
    release_the_fallen,
)

STAYING_UP = Cue[bool]("P9", "stay-up", "staying up")
ON_THEIR_FEET = Ending("success", "{} stays up")
STAYS_UP = ("{} is bleeding, but stays up.", "{} sways, and stays up.", "{} bears the wound.")
SINKS = ("{} goes down from the wound.", "The wound tells, and {} falls.", "{} sinks down, hurt.")


def stay_up(fight: Firefight, who: int, table: Table, quiet: bool = False) -> Firefight:
    """P9."""
    me = fight[who]
    if endure(table, STAYING_UP, me, AtLeast(fight.house.stay_up, ACE, yes="Stays up", no="Down")):
        table.tell("P9", STAYS_UP, me, outcome=replace(ON_THEIR_FEET(me), quiet=quiet))
        return fight.change(who, shot=False)
    table.tell("P9", SINKS, me, outcome=replace(DOWN(me), quiet=quiet))
    return fight.put(gunned_down(fight.house, me, table))


def _all_stay_up(fight: Firefight, table: Table) -> Firefight:
    owing = [me for me in fight.standing() if me.shot]
    crowd = telling.crowd(owing) if table.watched else ()
    for me in owing:
        fight = stay_up(fight, me.id, table, quiet=me.id in crowd)
    if crowd:
        told = [fight[me.id] for me in owing if me.id in crowd]
        up, down = [c for c in told if c.standing], [c for c in told if not c.standing]
        telling.sum_up(table, "P9", up, STAYS_UP[0], "{} are bleeding, but stay up.")
        telling.sum_up(table, "P9", down, SINKS[0], "{} go down from their wounds.")
    return fight


def stay_up_stake(fight: Firefight, who: int) -> Stake[Firefight]:
    def judge(after: Firefight, rolled: Rolled) -> str:
        return "stays up" if after[who].standing else "Down"

    return Stake(fight[who].name, ("stays up", "Down"), partial(stay_up, fight, who), judge)


def _rank(me: Desperado) -> tuple[int, int, list[int], bool, int]:
    """P4. The final 0 ranks after any die, so that the longer pool wins."""
    held = 0
    if me.held:  # its dice cannot be compared, so its ties go to the PC
        held = -1 if me.pc else 1
    return -me.ace, held, [*sorted([-die.face for die in me.pool]), 0], not me.pc, me.id


def _placed(fight: Firefight, who: int) -> Firefight:
    return placed(fight, who, lambda other: _rank(fight[other]))


def _under_way(fight: Firefight) -> bool:
    """Someone has had a turn or spent a die this round. An ambush's victims have had neither."""
    if any(fight.turns.round or fight.ambushing(fight[who]) for who in fight.turns.acted):
        return True
    return any(
        c.held.left < len(c.held.sides) if c.held else any(die.spent for die in c.pool)
        for c in fight.combatants.values()
    )


def _thrown(me: Desperado) -> tuple[int, list[int]]:
    return me.ace, [die.face for die in me.pool]


def edited(fight: Firefight, old: Desperado, new: Desperado) -> Firefight:
    """P4: a corrected pool takes its place in the order, unless the round is under way."""
    after = fight.put(new)
    if _thrown(old) == _thrown(new) or new.id not in fight.turns.order or _under_way(fight):
        return after
    others = tuple(who for who in fight.turns.order if who != new.id)
    return _placed(after.having(order=others), new.id)


def roll_pools(fight: Firefight, table: Table) -> Firefight:
    everyone = {
        who: with_pool(fight, me, table) if me.standing and not me.bystander else cleared(me)
        for who, me in fight.combatants.items()
    }
    ranked = sorted(everyone.values(), key=_rank)
    if table.watched:
        for ace, level in groupby(
            (c for c in ranked if c.standing and not c.bystander), lambda c: c.ace
        ):
            if len(tied := list(level)) > 1:
                why = "A tie at {}, settled die by die and then PCs first: {}."
                table.confide(None, "P4", why, ace, tied)
    return fight.having(combatants=everyone, order=tuple([c.id for c in ranked]))


class Start(Opening[Firefight], frozen=True):
    def new_round(self) -> "NewRound":
        return NewRound()

    def resolve(self, fight: Firefight, table: Table) -> Firefight:
        everyone = {who: arriving(me) for who, me in fight.combatants.items()}
        fight = roll_pools(begin(replace(fight, combatants=everyone)), table)
        if not fight.turns.ambushers:
            return next_round(fight, table)
        table.confide(None, "P5", "Ambush: {} have a free round.", fight.turns.ambushers)
        return ambush_round(fight, fight.turns.order)


class NewRound(RoundOpening[Firefight], frozen=True):
    def resolve(self, fight: Firefight, table: Table) -> Firefight:
        contested = not fight.decided()
        fight = next_round(fight, table)
        if fight.house.suppression_ends_with_round:  # P14
            fight = fight.unbind(lambda bond: bond.kind == SUPPRESSES)
        fight = _all_stay_up(fight, table)
        if contested and fight.decided():  # nobody is left to roll a pool against
            everyone = {who: cleared(me) for who, me in fight.combatants.items()}
            return fight.having(combatants=everyone, acted=tuple(everyone))
        return roll_pools(release_the_fallen(fight), table)

    def stakes(self, fight: Firefight) -> list[Stake[Firefight]]:
        return [stay_up_stake(fight, me.id) for me in fight.standing() if me.shot]


def _may_yet_keep_down(fight: Firefight, me: Desperado) -> bool:
    """S10 needs no dice. Only a fight with a goal waits for it, so a plain one costs no tap."""
    if me.fired or me.keeping_down or not (fight.plot.goals and me.place):
        return False
    return fight.scene[me.place].conceals


def _can_act(fight: Firefight, me: Desperado) -> bool:
    if has_a_raise(me, cover=True) or _may_yet_keep_down(fight, me):
        return True
    if fight.house.move_dice < 2 and dice_left(me) >= fight.house.move_dice:
        return True
    for gun in me.guns:
        if not (gun.raises_under(fight.house) or gun.cannot_reload()):
            return True
    return not me.aimed and can_shoot(me) and owed_cover_dice(fight, me, fight.foes(me))


def settle(fight: Firefight, table: Table) -> Firefight:
    for latecomer in fight.latecomers():
        me = arriving(latecomer)
        dealt_in = me.standing and not me.bystander
        fight = _placed(fight.put(with_pool(fight, me, table) if dealt_in else me), me.id)
        if fight.turns.round == 0 and not fight.ambushing(me):
            fight = fight.end_turn(me.id)
    while (up := fight.current()) and not _can_act(fight, up):
        if table.watched:
            say = table.tell if fight.house.open_pools else partial(table.confide, up)
            say("P6", "{} has no Raise left.", up)
        fight = fight.end_turn(up.id)
    return fight
