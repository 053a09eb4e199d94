"""Bringing someone into the open fight, and the draft of someone who is about to join."""

import msgspec
from msgspec.structs import replace

from standoff.engine.fight import AnyFight, Combatant
from standoff.engine.lineup import joined
from standoff.library.drawing import drawn_in
from standoff.library.format import StoredCombatant
from standoff.library.roster import Entry
from standoff.ui.app import App
from standoff.ui.campaign import identity

Draft = tuple[StoredCombatant, int]
"""Someone, and how many of them."""


def as_subject(draft: Draft) -> str:
    return msgspec.json.encode(draft).decode()


def held_draft(app: App) -> Draft:
    draft: Draft = msgspec.json.decode(app.view.subject, type=Draft)
    return draft


def sided(app: App, fight: AnyFight, newcomer: Combatant) -> Combatant:
    """On the side of those like them who are already here."""
    alike = (
        c.side
        for c in fight.combatants.values()
        if (c.pc, c.bystander) == (newcomer.pc, newcomer.bystander)
    )
    usual = identity.PLAYERS if newcomer.pc else identity.ENEMIES
    side = next(alike, "Bystanders" if newcomer.bystander else usual)
    own_dice = newcomer.real_dice or (newcomer.pc and app.shelves.preferences.players_roll)
    return replace(newcomer, side=side, real_dice=own_dice)


def brought_in(app: App, fight: AnyFight, newcomer: Combatant, count: int = 1) -> AnyFight:
    uid = newcomer.origin or newcomer.template
    if entry := app.shelves.entry(uid):
        fight = drawn_in(fight, uid, entry)
    return joined(fight, newcomer, count)


def with_party(app: App, fight: AnyFight, members: dict[str, Entry]) -> AnyFight:
    for uid, entry in sorted(members.items(), key=lambda it: it[1].who.name.casefold()):
        fight = brought_in(app, fight, sided(app, fight, entry.fighter(uid)))
    return fight
