"""What a game is made of, and the turns that every game shares."""
