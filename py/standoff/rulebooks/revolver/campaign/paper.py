"""Someone in a line, and on a printed sheet."""

from standoff.rulebooks.revolver.rules.state import BANDS, Figure, HouseRules
from standoff.sdk.campaign import Boxes, Paper


def _now(left: int, full: int) -> str:
    return str(full) if left == full else f"{left} of {full}"


def _scores(me: Figure) -> dict[str, str]:
    """As they stand: a Check is against the Brawn that is left."""
    return {
        "Brawn": _now(me.score("Brawn"), me.brawn),
        "Agility": str(me.agility),
        "Mind": str(me.mind),
    }


def stat_block(me: Figure, house: HouseRules) -> str:
    stats = ", ".join(f"{name} {score}" for name, score in _scores(me).items())
    weapons = [f"{it.name} {it.dice}d{it.die}" for it in me.weapons]
    return " · ".join([f"Grit {_now(me.grit_left, me.grit)}", stats, *weapons])


def paper(me: Figure, house: HouseRules) -> Paper:
    return Paper(
        scores=[*_scores(me).items(), ("Grit", _now(me.grit_left, me.grit))],
        rolls=[(it.name, f"{it.dice}d{it.die}, out to {BANDS[it.range]}") for it in me.arms],
        wounds=[Boxes("Grit", me.grit, me.grit_lost), Boxes("Brawn", me.brawn, me.brawn_lost)],
    )
