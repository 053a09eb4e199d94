"""Packs: reading and writing their TOML, and making their people, scenes and rules."""
