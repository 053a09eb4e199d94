"""Standoff: a referee's companion for tabletop gunfights."""
