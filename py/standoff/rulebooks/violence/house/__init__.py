"""What the house rules go by: the costs of deeds, and the odds that show a change."""
