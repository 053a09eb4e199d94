"""The screens, dialogs and commands, by the names that the HTML and the view use."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from htpy import Node

if TYPE_CHECKING:
    from standoff.ui.app import App

T = TypeVar("T")

Command = Callable[["App", str, str], None]
COMMANDS: dict[str, Command] = {}
SCREENS: dict[str, Callable[["App"], Node]] = {}
DIALOGS: dict[str, Callable[["App"], "Dialog"]] = {}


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
