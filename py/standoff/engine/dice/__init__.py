"""How a rule asks for dice, and the exact odds of what they give."""
