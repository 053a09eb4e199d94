"""Standoff: a referee's companion for tabletop gunfights. docs/python.md describes this API."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from standoff.api import (
        Forecast,
        Illegal,
        Match,
        Move,
        Person,
        encounter,
        encounters,
        games,
        load,
        new,
        sample,
    )

__all__ = [
    "Forecast",
    "Illegal",
    "Match",
    "Move",
    "Person",
    "encounter",
    "encounters",
    "games",
    "load",
    "new",
    "sample",
]


def __getattr__(name: str) -> Any:
    # On demand: the page has no use for it, and the build runs without the app's dependencies.
    if name in __all__:
        from standoff import api

        return getattr(api, name)
    raise AttributeError(f"module 'standoff' has no attribute {name!r}")
