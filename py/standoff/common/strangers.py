"""What the games share in making a new character."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from standoff.engine.forms.form import Form
from standoff.engine.state.armory import Armory, Gun

T = TypeVar("T")
Thrower = Callable[[int], int]

FRONTIER = (
    "Abel Cora Dutch Etta Gideon Hattie Ike Josie Lafe Mercy Nate Opal Rufus Sadie Tobias Zelda",
    (
        "Ashby Boone Calloway Dunn Farrow Gault Hollis Kincaid Lark McCready Ochoa Pike Rourke "
        "Sayre Tull Yancey"
    ),
)
ISLANDS = (
    (
        "Andrés Benita Ciriaco Dolores Emilio Felisa Gregorio Hilaria Isko Juana Lorenzo Marcela "
        "Nicanor Pilar Ramón Trinidad"
    ),
    (
        "Abad Bautista Catindig Dimaano Escudero Galang Ilagan Lacson Magsino Natividad Ocampo "
        "Panganiban Quiambao Salonga Tolentino Villar"
    ),
)
MODERN = (
    "Alex Bree Carlos Dana Eli Farah Gus Hana Imani Jules Kai Lena Marcus Nadia Omar Priya",
    "Adeyemi Brandt Chen Duarte Ellis Fontaine Haddad Ito Kowalski Moreno Novak Okafor Reyes Voss",
)
"""First names, and last."""


def one_of(things: Sequence[T], die: Thrower) -> T:
    return things[die(len(things)) - 1]


def a_name(names: tuple[str, str], die: Thrower) -> str:
    return " ".join(one_of(part.split(), die) for part in names)


def carried_guns(armory: Armory) -> list[Gun]:
    return [gun for gun in armory.guns if gun.kind != "machine gun"]


def a_gun(armory: Armory, die: Thrower) -> list[Gun]:
    """One, or none from an empty armory."""
    guns = carried_guns(armory)
    return [one_of(guns, die)] if guns else []


def pick_one(form: Form, label: str, offered: Mapping[str, T], own: Mapping[str, T]) -> list[T]:
    """One thing by its name, or none. What they have stays on offer, whatever the era."""
    things = {**offered, **own}
    names = {"": "None"} | {name: name for name in things}
    chosen = form.pick(label.lower().replace(" ", "-"), label, names, next(iter(own), ""))
    return [things[chosen]] if chosen else []
