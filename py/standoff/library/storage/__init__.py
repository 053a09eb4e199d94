"""What is in storage, and how it gets there."""
