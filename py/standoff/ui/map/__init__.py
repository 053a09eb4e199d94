"""The map, which is the same for the referee, a phone and a TV."""
