"""Choosing someone's party by its name."""

from standoff.engine.forms.form import Form
from standoff.engine.rules.game import AnyGame
from standoff.library.campaign.chapters import TICKS
from standoff.library.campaign.parties import musters, party_named
from standoff.library.campaign.roster import Party
from standoff.library.storage.shelves import new_uid
from standoff.ui.app import App

MOST_SUGGESTED = 12


def ask_party(app: App, game: AnyGame, form: Form, name: str, required: bool = False) -> str:
    names = [it.party.name for it in musters(app.shelves.entries(game.key), game).values()]
    suggested = list(dict.fromkeys(names))[:MOST_SUGGESTED]
    return form.text("party", "Party", name, required=required, suggestions=suggested)


def party_called(app: App, game: AnyGame, name: str) -> Party | None:
    """A name that no party of this game has founds one."""
    if not name:
        return None
    known, era = party_named(app.shelves.entries(game.key), game, name), app.shelves.preferences.era
    return known or Party(new_uid()[:8], name, era, edited=app.host.minutes() * TICKS)
