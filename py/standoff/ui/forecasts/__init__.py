"""Forecasts, the set-up's verdict, and balancing."""
