"""Characters and parties between fights."""
