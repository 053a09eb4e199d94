"""What the editor is open on: the open fight's rules, or a stored pack."""

from typing import NamedTuple

from msgspec.structs import replace

from standoff.engine.forms.form import Form
from standoff.engine.house.pack import Pack
from standoff.engine.rules.game import AnyGame
from standoff.engine.state.data import Data, Refusal
from standoff.library.store import PACK
from standoff.packs.opening import Opened, spec_of_house
from standoff.packs.references import check_removals, following_renames
from standoff.ui.app import App


class Editing(NamedTuple):
    uid: str
    """Of the pack, or "" for the open fight."""
    tab: str
    topic: str
    """The rule whose numbers are unfolded."""
    game: AnyGame
    pack: Pack
    """A fight's rules are edited as a pack too."""
    house: Data

    def subject(self, tab: str, topic: str = "") -> str:
        return f"{self.uid}/{tab}/{topic}"


def editing(app: App) -> Editing:
    uid, tab, topic = [*app.view.subject.split("/", 2), "", ""][:3]
    if not uid:
        fight, custom = app.fight, app.fight.custom
        pack = Pack(
            custom.pack or "House rules",
            fight.key,
            house=spec_of_house(fight.house),
            moves=custom.moves,
            conditions=custom.conditions,
        )
        return Editing(uid, tab, topic, app.game, pack, fight.house)
    found = app.shelves.pack(uid)
    if found is None:
        raise Refusal("That pack is no longer here.")
    return Editing(uid, tab, topic, found.game, found.pack, found.house)


def keep(app: App, it: Editing, pack: Pack, form: Form) -> None:
    """Raises Refusal if the change would leave it unsound."""
    if pack == it.pack:
        return
    pack = following_renames(it.pack, pack)
    check_removals(it.game, it.pack, pack)
    opened = Opened(it.game, pack).checked()
    if it.uid:
        app.keeper.write_edit(PACK + it.uid, replace(pack, id=it.uid), form)
        return
    ruled = opened.ruling(app.fight)
    ruled = replace(ruled, custom=replace(ruled.custom, pack=app.fight.custom.pack))
    app.play.edit(f"House rules: {', '.join(form.changes)}", ruled)
