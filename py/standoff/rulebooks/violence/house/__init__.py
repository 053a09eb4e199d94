"""What a table can change: its tables, edges and tests, and the odds that show it."""
