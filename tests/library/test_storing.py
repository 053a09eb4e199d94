"""The writes that store a fight."""

import pytest
from msgspec.structs import replace

from standoff.engine.play.history import CHUNK
from standoff.engine.play.session import Session
from standoff.engine.state.data import Refusal
from standoff.library.storage import saves
from standoff.library.store import MemoryStore, write_all
from standoff.rulebooks import violence


def test_a_save_that_would_not_open_again_is_not_stored():
    nameless = violence.GAME.sample().change(1, name="")
    with pytest.raises(Refusal, match="length >= 1"):
        saves.to_store("x", saves.Save(nameless))


def test_a_log_that_has_grown_shorter_leaves_no_chunks_behind():
    def renamed(session, name):
        return session.edit("Renamed", replace(session.fight, name=name), None)

    store, session = MemoryStore(), Session(violence.GAME, violence.GAME.sample())
    for step in range(2 * CHUNK + 1):
        session = renamed(session, f"Step {step}")
    long, short = saves.save_of(session), saves.save_of(renamed(session.back_to(1), "Again"))
    write_all(store, saves.to_store("x", long))
    assert len(store.starting(saves.LOG)) == 3
    write_all(store, saves.to_store("x", short, long.chunks))
    assert store.starting(saves.LOG) == [f"{saves.LOG}x:0"]
    assert saves.load(store, "x") == short
