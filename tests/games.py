"""The three games that come with Standoff, by key."""

from standoff.catalog import GAMES

THREE = {key: GAMES[key] for key in ("violence", "pigs", "revolver")}
