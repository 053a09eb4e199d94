"""The panel beside the board: an action, or the open question."""
