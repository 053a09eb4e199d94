"""What can be done in any game, beyond its book: S10–S17, and a table's own moves."""
