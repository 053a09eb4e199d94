"""Saves, links and undo give back what they were given."""

from standoff.engine.play.session import Session
from standoff.engine.state.data import Refusal
from standoff.library.sharing.files import from_paste
from standoff.library.sharing.links import SHARED, to_link
from standoff.library.sharing.parcel import Parcel
from standoff.library.storage import saves
from standoff.library.store import MemoryStore, write_all
from standoff.testing.trying import require


def check_save(session: Session) -> None:
    try:
        write_all(store := MemoryStore(), saves.to_store("a", saves.save_of(session)))
        opened = saves.load(store, "a")
    except (Refusal, TypeError) as error:
        raise AssertionError(f"A save does not open. {error}") from error
    require(opened.fight == session.fight, "A save opens as a different fight.")


def check_link(session: Session) -> None:
    link = to_link("", SHARED, Parcel(fights={"a": saves.save_of(session).for_sharing()}))
    require(from_paste(link).fights["a"].fight == session.fight, "A link opens differently.")


def check_undo(before: Session, after: Session) -> None:
    undone = after.back_to(before.history.at)
    require(undone.fight == before.fight, f"Undoing “{after.undo_label}” leaves a difference.")
