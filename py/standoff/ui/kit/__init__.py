"""Widgets, controls, dice and charts that every screen draws with."""
