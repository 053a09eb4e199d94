"""What a game shows of a combatant."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta

from standoff.engine.state.bonds import RIDES
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import MOST_DICE, Count, Data, Name, Sides
from standoff.engine.state.fight import AnyFight
from standoff.engine.words import listed

Harm = Literal["dead", "dying", "down", "hurt", "unhurt"]


class Die(Data, frozen=True, array_like=True):
    sides: Sides
    face: Sides
    spent: bool = False
    extra: Name = ""
    """What kind of die it is, if it is not one of the pool but lent for a purpose."""


class Fact(Data, frozen=True):
    text: str
    tone: Literal["plain", "harm", "hold"] = "plain"
    public: bool = False
    """Players may see it on an enemy."""
    drawn: bool = False
    """The map draws it, so a plate need not say it."""


class Gauge(Data, frozen=True):
    label: str
    value: Count
    most: Count
    pip: Literal["cartridge", "bead"] = "cartridge"


class Card(Data, frozen=True, cache_hash=True):
    initiative: str = ""
    """A short mark of their place in the order."""
    facts: Annotated[tuple[Fact, ...], Meta(max_length=1000)] = ()
    gauge: Gauge | None = None
    dice: Annotated[tuple[Die, ...], Meta(max_length=2 * MOST_DICE)] = ()
    public_dice: bool = False
    """Players may see an enemy's dice and initiative."""


class Fate(Data, frozen=True):
    """How someone comes out of the fight, as things stand."""

    harm: Harm
    words: str = ""


def bond_facts(fight: AnyFight, me: Combatant, words: Mapping[str, tuple[str, str]]) -> list[Fact]:
    """Their bonds, each kind worded for its two ends, such as ("Holds", "Held by")."""
    names: dict[tuple[str, bool], list[str]] = {}
    for bond in fight.bonds:
        if me.id in (bond.who, bond.whom) and bond.kind in words:
            from_me, on_me = words[bond.kind]
            word, other = (from_me, bond.whom) if bond.who == me.id else (on_me, bond.who)
            if word:
                drawn = bond.kind == RIDES or (
                    bond.who == me.id and bond.kind not in fight.local_bonds
                )
                names.setdefault((word, drawn), []).append(fight[other].name)
    return [
        Fact(f"{word} {names_in_brief(who)}", "hold", public=True, drawn=drawn)
        for (word, drawn), who in names.items()
    ]


def names_in_brief(names: list[str]) -> str:
    return listed(names) if len(names) < 4 else f"{len(names)} people"
