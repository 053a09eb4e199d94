"""Screens and their handlers. They give HTML and take taps, and never touch the browser."""
