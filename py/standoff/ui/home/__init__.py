"""The first screen, and what it leads to: rules, sharing and backups."""
