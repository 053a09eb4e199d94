"""A parcel: what a link, a file or a backup holds."""

from contextlib import suppress

from msgspec.structs import replace

from standoff.engine.house.pack import Pack
from standoff.engine.state.armory import Armory
from standoff.engine.state.data import Data, Refusal
from standoff.library.campaign.roster import Entry
from standoff.library.format import Uid
from standoff.library.preferences import Preferences
from standoff.library.storage.saves import Save
from standoff.library.storage.shelves import ARMORY, PREFERENCES, Shelves


class Parcel(Data, frozen=True):
    entries: dict[Uid, Entry] = {}
    fights: dict[Uid, Save] = {}
    packs: dict[Uid, Pack] = {}
    armory: Armory | None = None
    preferences: Preferences | None = None
    unreadable: dict[str, str] = {}
    """In a backup: stored text that would not open, kept for a repair. It is never restored."""
    dormant: dict[str, str] = {}
    """In a backup: the stored text of records whose game is missing or broken."""
    left_out: tuple[str, ...] = ()
    """Each record that is not whole, by name and with the cause."""

    @property
    def only_packs(self) -> bool:
        """They were sent for their own sake, and not with a party or in a backup."""
        return replace(self, packs={}).empty

    @property
    def empty(self) -> bool:
        return not (
            self.entries
            or self.fights
            or self.packs
            or self.armory
            or self.preferences
            or self.dormant
        )


def everything(shelves: Shelves) -> Parcel:
    """All that is stored and whole, and the text of what is not."""
    fights = {}
    for uid in shelves.heads():
        with suppress(Refusal):  # it is now listed as unreadable
            fights[uid] = shelves.load(uid, whole_log=True)
    entries, dormant = shelves.entries(), shelves.dormant()
    trouble = {key: why for key, why in shelves.survey().items() if key not in dormant}
    return Parcel(
        entries=entries,
        fights=fights,
        packs=shelves.packs(),
        armory=shelves.read(ARMORY, Armory),
        preferences=shelves.read(PREFERENCES, Preferences),
        unreadable=shelves.raw(trouble),
        dormant=shelves.raw(dormant),
        left_out=tuple(f"{shelves.title(key)}. {why}" for key, why in trouble.items()),
    )
