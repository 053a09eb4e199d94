"""Small pieces of wording."""

from standoff.engine.words import DAY, HOUR, duration, listed, notation, plural, signed

__all__ = ["DAY", "HOUR", "duration", "listed", "notation", "plural", "signed"]
