"""A fight and the people in it, as immutable data."""
