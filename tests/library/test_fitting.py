"""What an import says will fit does fit, however the browser counts."""

from standoff.library.sharing.adding import Choices, unpacked
from standoff.library.sharing.fitting import fitted
from standoff.library.sharing.parcel import Parcel
from standoff.library.storage.saves import Save
from standoff.library.storage.shelves import Shelves
from standoff.library.store import MemoryStore, StorageFull, write_all
from standoff.rulebooks import violence
from tests.desk import LimitedStore

ROOM = 100_000


class SafariStore(MemoryStore):
    def set(self, key, text):
        texts = self.texts | {key: text or ""}
        sizes = (len(it) if max(it, default="") <= "\xff" else 2 * len(it) for it in texts.values())
        if sum(sizes) + len("".join(texts)) > ROOM:
            raise StorageFull
        super().set(key, text)


def fights_with(character):
    """They fill about three quarters of the room, at a byte a character."""
    fight = violence.GAME.fight().having(notes=character + "x" * 4900)
    return Parcel(fights={f"x{n}": Save(fight, saved=n) for n in range(15)})


def test_one_curly_quote_doubles_a_text_in_safari():
    shelves = Shelves(SafariStore())
    fit = fitted(fights_with("’"), shelves)
    write_all(shelves.store, unpacked(fit.parcel, shelves, Choices(without=fit.without)))
    assert list(shelves.heads()) == [f"x{n}" for n in range(14, 6, -1)]


def test_latin_1_does_not():
    assert not fitted(fights_with("ñ"), Shelves(SafariStore())).tight


def test_other_browsers_lose_no_undo_to_it():
    (store := LimitedStore()).room = ROOM
    assert not fitted(fights_with("’"), Shelves(store)).tight
    assert store.texts == {}
