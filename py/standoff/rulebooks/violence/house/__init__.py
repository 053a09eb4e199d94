"""What a table can change, what deeds cost, and the odds that show a change."""
