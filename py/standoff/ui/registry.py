"""The screens, dialogs and commands, by the names that the HTML and the view use."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from htpy import Node

from standoff.ui.rooms import ON_DEMAND

if TYPE_CHECKING:
    from standoff.ui.app import App

T = TypeVar("T")

Command = Callable[["App", str, str], None]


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


COMMANDS = Registry[Command]()
SCREENS = Registry[Callable[["App"], Node]]()
DIALOGS = Registry[Callable[["App"], "Dialog"]]()


def _registrar(registry: dict[str, T]) -> Callable[[str], Callable[[T], T]]:
    def named(name: str) -> Callable[[T], T]:
        if name in registry:
            raise ValueError(f"Two things are registered as {name!r}.")
        return lambda thing: registry.setdefault(name, thing)

    return named


command, screen, dialog = _registrar(COMMANDS), _registrar(SCREENS), _registrar(DIALOGS)


class Dialog(NamedTuple):
    title: str
    body: Node
    foot: Node = None
    """It stays in view while the body scrolls."""
