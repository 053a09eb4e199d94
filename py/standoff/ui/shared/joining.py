"""Bringing someone into the open fight, and the draft of someone who is about to join."""

from collections.abc import Iterable

import msgspec
from msgspec.structs import replace

from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.lineup import joined
from standoff.library.campaign.roster import Entry, Party
from standoff.library.fights.drawing import drawn_in
from standoff.library.format import StoredCombatant, decoded
from standoff.library.storage.packs import BOOK
from standoff.ui.app import App
from standoff.ui.shared import identity

Draft = tuple[StoredCombatant, int]
"""Someone, and how many of them."""


def as_subject(draft: Draft) -> str:
    return msgspec.json.encode(draft).decode()


def held_draft(app: App) -> Draft:
    draft: Draft = decoded(app.view.subject, tuple[StoredCombatant, int])
    return draft


def _friendly_sides(fight: AnyFight) -> set[str]:
    """The PCs' sides and their allies'. Until there is a PC, theirs is the usual one."""
    sides = {c.side for c in fight.everyone().values() if c.pc} or {identity.PLAYERS}
    return {friend for side in sides for friend in fight.friends_of(side)}


def peers(fight: AnyFight, newcomer: Combatant, people: Iterable[Combatant]) -> list[Combatant]:
    """Those whose side a newcomer may take unasked. An enemy never takes an ally's."""
    alike = [
        c
        for c in people
        if (c.pc, c.bystander) == (newcomer.pc, newcomer.bystander) and not c.seats
    ]
    if newcomer.pc or newcomer.bystander:
        return alike
    friendly = _friendly_sides(fight)
    return [c for c in alike if c.side not in friendly]


def _usual_side(fight: AnyFight, newcomer: Combatant) -> str:
    if newcomer.seats:
        return next((c.side for c in fight.everyone().values() if c.pc), identity.PLAYERS)
    if found := peers(fight, newcomer, fight.everyone().values()):
        return found[0].side
    if newcomer.bystander:
        return "Bystanders"
    if newcomer.pc:
        return identity.PLAYERS
    friendly, side, number = _friendly_sides(fight), identity.ENEMIES, 1
    while side in friendly:
        number += 1
        side = f"{identity.ENEMIES} {number}"
    return side


def place_in_hand(app: App) -> int:
    """While the scene is being built, newcomers are put there."""
    place = app.view.building or 0
    return place if place and app.fight.scene.has(place) else 0


def sided(app: App, fight: AnyFight, newcomer: Combatant) -> Combatant:
    """On the side of those like them who are already here."""
    side = _usual_side(fight, newcomer)
    own_dice = newcomer.real_dice or (newcomer.pc and app.shelves.preferences.players_roll)
    return replace(newcomer, side=side, real_dice=own_dice, place=place_in_hand(app))


def _rules(fight: AnyFight) -> object:
    return fight.house, fight.custom


def by_their_rules(app: App, fight: AnyFight, party: Party | None) -> AnyFight:
    """The open set-up takes a party's rules, unless it has been given rules of its own."""
    if not (party and party.pack and fight.phase == "setup"):
        return fight
    theirs = app.shelves.ruled(app.game, fight, party)
    if theirs == fight or (fight.custom.pack and fight.custom.pack == theirs.custom.pack):
        return fight
    if party.pack != BOOK and not app.shelves.pack(party.pack):
        app.notices.say(f"{party.name} plays by a pack that is not on this device.")
        return fight
    plays_by = f"{party.name} plays by {theirs.custom.pack or 'the book'}"
    begun = app.session.back_to(app.session.history.floor).fight
    if _rules(fight) == _rules(begun) == _rules(app.shelves.ruled(app.game, fight)):
        app.notices.say(f"{plays_by}, and so does this fight.")
        return theirs
    app.notices.say(f"{plays_by}, but this fight keeps its own rules.")
    return fight


def brought_in(app: App, fight: AnyFight, newcomer: Combatant, count: int = 1) -> AnyFight:
    entry = app.shelves.entry(newcomer.origin)
    return by_their_rules(app, _drawn(app, fight, newcomer, count), entry.party if entry else None)


def _drawn(app: App, fight: AnyFight, newcomer: Combatant, count: int = 1) -> AnyFight:
    uid = newcomer.origin or newcomer.template
    if entry := app.shelves.entry(uid):
        fight = drawn_in(fight, uid, entry)
    return joined(fight, newcomer, count)


def with_party(app: App, fight: AnyFight, members: dict[str, Entry]) -> AnyFight:
    for uid, entry in sorted(members.items(), key=lambda it: it[1].who.name.casefold()):
        fight = _drawn(app, fight, sided(app, fight, entry.fighter(uid)))
    return fight
