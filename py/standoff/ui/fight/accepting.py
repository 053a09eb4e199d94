"""Accepting a fight's people into the roster, and showing first what that would change."""

from collections.abc import Sequence

from msgspec.structs import replace

from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight
from standoff.library.campaign.telling import tellings
from standoff.library.fights.carrying import Entries, accepted, source_of, waiting
from standoff.library.storage.shelves import entry_changes
from standoff.ui.app import App


def if_accepted(
    app: App, fight: AnyFight, people: Sequence[Combatant], *, told: bool
) -> tuple[AnyFight, Entries]:
    """`told`: the fight goes into their histories too."""
    source = source_of(fight, app.view.fight)
    words = tellings(replace(app.session, fight=fight)) if told else {}
    fight = accepted(fight, source, people, app.shelves, words)
    return fight, waiting(fight, people, source, app.shelves, app.host.minutes())


def accept(
    app: App, label: str, fight: AnyFight, people: Sequence[Combatant], *, told: bool
) -> None:
    fight, entries = if_accepted(app, fight, people, told=told)
    if fight != app.fight:
        app.play.edit(label, fight)
        app.play.carry(entries)
    elif entries:  # the roster has lost what this fight told it, as by a backup restored over it
        app.keeper.write_undoably("The roster is up to date.", entry_changes(entries))
