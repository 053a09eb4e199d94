"""What is read aloud."""
