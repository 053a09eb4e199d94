"""A player's own character: bringing them to a fight, and taking them home."""

from htpy import Node

from standoff.engine.state.data import Refusal
from standoff.library.campaign.abridging import to_fit, without_history, without_notes
from standoff.library.campaign.roster import Entry
from standoff.library.fights.homecoming import Character, come_home
from standoff.library.format import to_text
from standoff.library.storage.shelves import entry_changes
from standoff.match.protocol import LONGEST_WISH, Shown
from standoff.ui.app import App, command
from standoff.ui.kit.widgets import button, row
from standoff.ui.seat.sitting import sitting
from standoff.ui.shared.people import ailments

MOST_TO_BRING = 30


def luggage(app: App, shown: Shown) -> Node:
    if shown.home:
        return button(f"Take {shown.home.name} home to my roster", "take-home")
    theirs = app.shelves.entries(shown.game).items() if shown.vacant and shown.game else ()
    own = [(uid, it.who.name) for uid, it in theirs if not it.template and it.who.status != "dead"]
    bring = [button(f"Bring {name}", "bring", uid) for uid, name in own[:MOST_TO_BRING]]
    return row(bring) if bring else None


@command("bring")
def bring(app: App, uid: str, value: str) -> None:
    def fits(entries: dict[str, Entry]) -> bool:
        return len(to_text(entries)) < LONGEST_WISH // 2

    seat, entry = sitting(app), app.shelves.entry(uid)
    if seat and entry:
        light = to_fit({uid: without_history(without_notes(entry))}, fits)
        if not fits(light):
            raise Refusal(f"{entry.who.name}'s sheet is too big to bring. Share it as a file.")
        seat.sitter.want({}, brings=Character(uid, light[uid]))
        seat.send()
        app.notices.say(f"Asking the referee to add {entry.who.name}.")


@command("take-home")
def take_home(app: App, name: str, value: str) -> None:
    seat = sitting(app)
    if not (seat and seat.sitter.shown.home):
        return
    home = seat.sitter.shown.home.opened()
    mine, who = app.shelves.entry(home.uid), home.entry.who
    if mine and type(mine.sheet) is not type(who):
        raise Refusal(f"Your roster has someone of another game in the place of {who.name}.")
    entry = come_home(mine, home)
    how = "Dead" if entry.who.status == "dead" else "; ".join(ailments(entry.who)) or "Unhurt"
    words = f"{entry.who.name} is in your roster. {how}."
    app.keeper.write_undoably(words, entry_changes({home.uid: entry}))
