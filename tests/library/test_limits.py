"""Past a stated limit comes a refusal that names it."""

import json
import zlib
from base64 import urlsafe_b64encode

import pytest

from standoff.engine.play.history import Step
from standoff.engine.play.packing import check_shape, pack
from standoff.engine.play.session import Session
from standoff.engine.state.data import Refusal
from standoff.engine.views.players import PlayerView
from standoff.library.format import from_text, to_text
from standoff.library.preferences import Preferences
from standoff.library.sharing.files import from_file, from_paste
from standoff.library.sharing.links import from_link
from standoff.library.sharing.parcel import Parcel
from standoff.library.storage import saves
from standoff.rulebooks import revolver, violence
from standoff.rulebooks.violence.rules.state import SUPPRESSES
from tests import campaign
from tests.rules.violence.people import fight_of, goon, pc

DEEP = '{"standoff":1,"data":{"house":{"x":' + "[" * 5000 + "]" * 5000 + "}}}"


def packed(text):
    return urlsafe_b64encode(zlib.compress(text.encode())).decode()


def with_log(chunk):
    save = saves.Save(violence.GAME.sample(), length=1, at=1, chunks=(chunk,))
    return to_text(Parcel(fights={"x": save}))


@pytest.mark.parametrize(
    "read",
    [
        lambda: from_paste("#s1/" + packed(DEEP)),
        lambda: from_link("#p1/" + packed(DEEP), PlayerView),
        lambda: from_file(DEEP.encode("utf-16")),
        lambda: from_file(DEEP[:5000]),
        lambda: from_text(DEEP, Preferences),
        lambda: from_file(with_log(packed(DEEP))),
    ],
)
def test_deep_nesting_is_refused_before_it_is_decoded(read):
    with pytest.raises(Refusal, match="limit of 32 levels"):
        read()


def test_brackets_in_text_are_not_nesting():
    check_shape(json.dumps({"notes": '\\"' + "[{" * 100}).encode())
    with pytest.raises(Refusal):
        check_shape(b'["\\\\",' + b"[" * 100)


@pytest.mark.parametrize(("events", "why"), [(1_400_000, "limit of 600,000"), (5001, "<= 5000")])
def test_a_step_of_too_many_events_is_refused(events, why):
    chunk = packed('[{"label":"x","events":[' + ",".join(['{"text":""}'] * events) + "]}]")
    with pytest.raises(Refusal, match=why):
        from_file(with_log(chunk))
    assert from_file(with_log(pack([Step("x")]))).fights


def test_a_gauge_below_nothing_is_refused():
    card = {"gauge": {"label": "x", "value": -(10**9), "most": 6}}
    view = {"stage": "", "people": [{"name": "x", "side": "y", "colour": 0, "card": card}]}
    with pytest.raises(Refusal, match=">= 0"):
        from_link("#p1/" + pack({"standoff": 1, "data": view}), PlayerView)


def test_a_d1000_is_refused():
    text = to_text(Parcel(campaign.party(revolver.GAME))).replace('"die":8', '"die":1000', 1)
    assert "<= 20" in from_file(text).left_out[0]


def test_a_step_stores_only_the_bonds_that_it_changed():
    def last_step(bonds):
        fight = fight_of(*[pc()] * 100, *[goon()] * 100)
        for n in range(bonds):
            fight = fight.bind(SUPPRESSES, 1 + n // 50, 101 + n % 50, 1)
        session = Session(violence.GAME, fight)
        after = session.edit("x", fight.bind(SUPPRESSES, 99, 200, 1), None)
        assert after.undo(None).fight == fight
        assert after.undo(None).redo(None).fight == after.fight
        return len(to_text(after.history.to_undo))

    assert last_step(1000) < last_step(0) + 20
