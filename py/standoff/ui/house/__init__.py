"""House rules and packs."""
