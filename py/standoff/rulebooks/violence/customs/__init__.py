"""What deeds cost in A Life of Violence, and the odds that show a table its changes."""
