"""House rules as data: a game's numbers, the edges that it allows, and packs."""
