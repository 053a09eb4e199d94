"""Measurements and screenshots of the built site in Chromium. See docs/performance.md."""
