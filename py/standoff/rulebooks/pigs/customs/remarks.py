"""What the house rules say of a sheet."""

from standoff.rulebooks.pigs.rules.numbers import Numbers
from standoff.rulebooks.pigs.rules.state import Desperado
from standoff.sdk.words import plural


def _budget(spent: int, allowed: int, die: str) -> str:
    """P1, P2: it warns, and never blocks."""
    if spent == allowed:
        return f"All {allowed}{die} are placed."
    left = allowed - spent
    return (
        f"{left}{die} left of {allowed}{die}." if left > 0 else f"{-left}{die} over {allowed}{die}."
    )


def remarks(me: Desperado, house: Numbers) -> list[str]:
    said = []
    if me.pc:
        said.append(_budget(me.acuity + me.body + me.will, house.stat_dice, "d6"))
        said.append(_budget(sum(it.dice for it in me.traits), house.trait_dice, "d8"))
    for gun in me.guns:  # its row shows what is stored on it
        count, sides = gun.damage_under(house)
        if (count, sides) != gun.damage:
            said.append(f"By the house rules, the {gun.name} banks {count}d{sides}.")
        if (raises := gun.raises_under(house)) != gun.reload_raises:
            cost = plural(raises, "Raise")
            said.append(f"By the house rules, the {gun.name} takes {cost} to reload.")
    return said
