"""What is shown of a fight, and to whom."""
