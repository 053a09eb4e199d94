"""Making the scene on the map itself, and saying what the fight is for."""
