"""Finding screens, dialogs and commands by the names that the HTML and the view use."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple, TypeVar

from htpy import Node

from standoff.ui.rooms import ON_DEMAND

T = TypeVar("T")


class Registry(dict[str, T]):
    """A name that is not here yet loads the room that has it."""

    def has(self, name: str) -> bool:
        for module, names in ON_DEMAND.items():
            if name not in self and name in names.split():
                import_module(f"standoff.ui.{module}")
        return name in self

    def __missing__(self, name: str) -> T:
        if not self.has(name):
            raise KeyError(name)
        return self[name]


def registrar(registry: dict[str, T]) -> Callable[[str], Callable[[T], T]]:
    def named(name: str) -> Callable[[T], T]:
        if name in registry:
            raise ValueError(f"Two things are registered as {name!r}.")
        return lambda thing: registry.setdefault(name, thing)

    return named


class Dialog(NamedTuple):
    title: str
    body: Node
    foot: Node = None
    """It stays in view while the body scrolls."""
