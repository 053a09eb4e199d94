"""Turns a checkout into a folder for any static host. Needs Node; is left out of the wheel."""
