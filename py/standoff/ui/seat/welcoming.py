"""The characters that players bring, as the referee adds them or turns them away."""

import htpy as h
from markupsafe import Markup
from msgspec.structs import replace

from standoff.engine.state import lineup
from standoff.engine.state.data import Refusal
from standoff.library.campaign.editing import joined
from standoff.library.campaign.roster import off_duty
from standoff.library.fights.drawing import drawn_in
from standoff.library.fights.homecoming import without_hearsay
from standoff.ui.app import App, command
from standoff.ui.kit.widgets import button, html, primary
from standoff.ui.seat.serving import serving
from standoff.ui.seat.whose import taken_by
from standoff.ui.shared.identity import PLAYERS


def arrivals(app: App) -> Markup:
    seats, banners = serving(app), []
    for uid, brought in seats.brought().items():
        name = brought.entry.sheet.name
        banners.append(
            h.div(class_="banner arrival", role="status")[
                h.span[f"The seat of {seats.seats[uid].title} brings {name}."],
                primary(f"Add {name} to the fight", "welcome", uid),
                button("Not now", "turn-away", uid),
            ]
        )
    return html(*banners)


@command("turn-away")
def turn_away(app: App, uid: str, value: str) -> None:
    serving(app).served[uid].brings = None


@command("welcome")
def welcome(app: App, uid: str, value: str) -> None:
    """Add the character that a player has brought."""
    seats, fight = serving(app), app.fight
    brought = seats.served[uid].brings
    if brought is None or not isinstance(brought.entry.sheet, app.game.combatant):
        raise Refusal(f"That is not a character for {app.game.title}.")
    if uid not in seats.brought():
        raise Refusal(f"That seat still plays {seats.seats[uid].title}.")
    # The referee's own copy may know what the player's does not, such as that they are dead.
    mine = app.shelves.entry(brought.uid)
    theirs = without_hearsay(brought.entry, app.shelves)
    entry = replace(joined(mine, theirs) if mine else theirs, template=False)
    if any(c.origin == brought.uid for c in fight.everyone().values()):
        raise Refusal(f"{entry.who.name} is in the fight already.")
    if entry.who.status == "dead":
        raise Refusal(f"{entry.who.name} is dead.")
    side = next((c.side for c in fight.combatants.values() if c.pc), PLAYERS)
    me = replace(off_duty(entry.who), role="pc", side=side, origin=brought.uid)
    fight = lineup.joined(drawn_in(fight, brought.uid, entry), me)
    app.play.edit(f"Added {me.name}", fight)
    app.play.carry({brought.uid: entry} if mine else {})
    seats.keep(uid, taken_by(seats.seats[uid], fight[fight.last_id].name, brought.uid))
    seats.served[uid].brings = None
