"""The three games that come with Standoff."""
