"""The referee's screens for a fight, from its set-up to its aftermath."""
