"""Someone in a line, and on a printed sheet."""

from standoff.rulebooks.revolver.customs import EDGED
from standoff.rulebooks.revolver.rules.state import BANDS, REACHES, Figure, HouseRules, Weapon
from standoff.rulebooks.revolver.rules.weapons import arms_of
from standoff.sdk import total
from standoff.sdk.campaign import Boxes, Paper
from standoff.sdk.house import edge_words
from standoff.sdk.words import signed


def _now(left: int, full: int) -> str:
    return str(full) if left == full else f"{left} of {full}"


def _scores(me: Figure) -> dict[str, str]:
    """As they stand: a Check is against the Brawn that is left."""
    return {
        "Brawn": _now(me.score("Brawn"), me.brawn),
        "Agility": str(me.agility),
        "Mind": str(me.mind),
    }


def _damage(me: Figure, arm: Weapon, at: str = "") -> str:
    added = total(me.edges_on("damage", at, arm.edges))
    return f"{arm.dice}d{arm.die}{signed(added) if added else ''}"


def _attack(me: Figure, arm: Weapon) -> str:
    """Summed, with each range at which an edge makes it differ."""
    usual = _damage(me, arm)
    ranged = {it: _damage(me, arm, slug) for slug, it in REACHES.items()}
    others = (f"{sum_} at {BANDS[it]}" for it, sum_ in ranged.items() if sum_ != usual)
    return "; ".join([f"{usual}, out to {BANDS[arm.range]}", *others])


def _check_edges(me: Figure, arms: tuple[Weapon, ...]) -> list[tuple[str, str]]:
    own = [*me.edges, *(edge for tag in me.tags for edge in tag.edges)]
    held = [("Edge", own), *((f"{it.name}'s edge", list(it.edges)) for it in arms)]
    return [
        (whose, edge_words(it, EDGED))
        for whose, edges in held
        for it in edges
        if it.roll in EDGED and it.roll != "damage"
    ]


def stat_block(me: Figure, house: HouseRules) -> str:
    stats = ", ".join(f"{name} {score}" for name, score in _scores(me).items())
    weapons = [f"{it.name} {_damage(me, it)}" for it in arms_of(me, house)[: len(me.weapons)]]
    return " · ".join([f"Grit {_now(me.grit_left, me.grit)}", stats, *weapons])


def paper(me: Figure, house: HouseRules) -> Paper:
    arms = arms_of(me, house)
    return Paper(
        scores=[*_scores(me).items(), ("Grit", _now(me.grit_left, me.grit))],
        rolls=[*((it.name, _attack(me, it)) for it in arms), *_check_edges(me, arms)],
        wounds=[Boxes("Grit", me.grit, me.grit_lost), Boxes("Brawn", me.brawn, me.brawn_lost)],
    )
