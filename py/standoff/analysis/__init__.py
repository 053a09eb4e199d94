"""Whole fights played out by the tactics: forecasts, grades and balancing."""
