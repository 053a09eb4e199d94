"""V19–V30: hand to hand."""
