"""The tactics."""
