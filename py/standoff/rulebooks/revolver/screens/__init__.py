"""Its cards, panels, sheets and reference."""
