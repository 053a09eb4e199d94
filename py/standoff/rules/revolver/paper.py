"""Someone in a line, and on a printed sheet."""

from standoff.engine.campaign import Boxes, Paper
from standoff.rules.revolver.state import BANDS, Figure


def stat_block(me: Figure) -> str:
    stats = f"Brawn {me.brawn}, Agility {me.agility}, Mind {me.mind}"
    weapons = [f"{it.name} {it.dice}d{it.die}" for it in me.weapons]
    return " · ".join([f"Grit {me.grit}", stats, *weapons])


def paper(me: Figure) -> Paper:
    scores = {"Brawn": me.brawn, "Agility": me.agility, "Mind": me.mind, "Grit": me.grit}
    return Paper(
        scores=[(name, str(score)) for name, score in scores.items()],
        rolls=[(it.name, f"{it.dice}d{it.die}, out to {BANDS[it.range]}") for it in me.arms],
        wounds=[Boxes("Grit", me.grit, me.grit_lost), Boxes("Brawn", me.brawn, me.brawn_lost)],
    )
