"""Panels and sheets, described by ordinary code."""
