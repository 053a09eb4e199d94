"""Importing this registers every screen, dialog and command."""

# ruff: noqa: F401
from standoff.ui import routes
from standoff.ui.campaign import (
    armory,
    backup,
    display,
    entry,
    home,
    importing,
    licences,
    reference,
    sharing,
)
from standoff.ui.fight import adding, arrivals, forecast, scene, screen, tray, who
from standoff.ui.seat import devices, guest, players, scanner
