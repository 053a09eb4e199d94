"""The rules, a few to a file."""
