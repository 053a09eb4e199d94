"""What someone might do on their turn."""

from collections.abc import Iterator
from itertools import combinations

from msgspec.structs import replace

from standoff.rulebooks.pigs.rules.pool import for_suppressing, lowest, unspent
from standoff.rulebooks.pigs.rules.raising import Raise, Reload, TakeAim
from standoff.rulebooks.pigs.rules.state import Desperado, Firefight
from standoff.rulebooks.pigs.rules.suppression import BreakOut, Move, Suppress
from standoff.sdk import Action
from standoff.sdk.gear import in_hand
from standoff.sdk.scene import adjoining


def _raises(fight: Firefight, me: Desperado, foe: Desperado, gun: int | None) -> Iterator[Raise]:
    """One for each different pair of faces."""
    blank = Raise(actor=me.id, target=foe.id, gun=gun)
    if me.held:
        yield from (replace(blank, total=total) for total in range(2, me.ace + 1))
        return
    dice = unspent(me, cover=gun is not None and fight.exposed(foe, me))
    pairs = {tuple(sorted(dice[key].face for key in pair)): pair for pair in combinations(dice, 2)}
    yield from (replace(blank, dice=pair) for pair in pairs.values())


def moves(fight: Firefight, me: Desperado) -> Iterator[Action[Firefight]]:
    yield BreakOut(actor=me.id)
    gun = in_hand(me.guns, me.gun)
    for foe in fight.foes(me):
        if me.guns:
            yield from _raises(fight, me, foe, gun)
            dice = for_suppressing(me, fight.house.suppress_raises)
            total = me.ace if me.held else 0
            yield Suppress(actor=me.id, target=foe.id, gun=gun, dice=dice, total=total)
        yield from _raises(fight, me, foe, None)
    if not me.held:
        yield TakeAim(actor=me.id)
    for at, piece in enumerate(me.guns):
        yield Reload(actor=me.id, gun=at, dice=lowest(me, 2 * piece.raises_under(fight.house)))
    for place in adjoining(fight, me):
        yield Move(actor=me.id, to=place, exposed=not fight.scene[place].cover)
    if not me.place or me.keeping_down:
        yield Move(actor=me.id, exposed=me.exposed if me.place else not me.exposed)
