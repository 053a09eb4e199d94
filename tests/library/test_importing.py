"""Links, files and saves as they really arrive."""

import json
import textwrap
import zlib
from base64 import urlsafe_b64encode
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from standoff.engine.play.packing import pack
from standoff.engine.state.data import Refusal
from standoff.library.format import VERSION, to_text
from standoff.library.sharing.files import from_file, from_paste
from standoff.library.sharing.links import SHARED, to_link
from standoff.library.sharing.parcel import Parcel
from standoff.library.storage import saves
from standoff.rulebooks import pigs
from standoff.ui.app import UNEXPECTED
from tests import campaign
from tests.desk import Desk, LimitedStore
from tests.games import THREE
from tests.random_play import fought
from tests.soak import many


def prompted(rules):
    sessions = (fought(rules, seed, 20, real_dice=0.5).session for seed in range(50))
    return next(session for session in sessions if session.prompt)


SAVES = {key: saves.save_of(prompted(rules)) for key, rules in THREE.items()}
PARCEL = Parcel(campaign.party(pigs.GAME, "Niño's"), SAVES)
LINK = to_link("https://example.org/standoff/", SHARED, PARCEL)
FILE = to_text(PARCEL)
CLEAN = from_paste(LINK)


def test_a_link_and_a_file_give_back_the_parcel():
    assert to_text(CLEAN) == to_text(from_file(FILE.encode())) == FILE


@pytest.mark.parametrize(
    "sent",
    [
        f"  {LINK}\n",
        f"{LINK}.",
        f"Here you go: <{LINK}>. See you Friday!",
        f"[the party]({LINK})",
        f"{LINK}==",
        "\r\n".join(textwrap.wrap(LINK, 72)),
        "> " + "\n> ".join(textwrap.wrap(LINK, 30)),
        "=\n".join(textwrap.wrap(LINK, 75)),
        "\u200b".join(textwrap.wrap(LINK, 40)),
        "%20".join(textwrap.wrap(LINK, 72)),
        LINK.replace("_", "\\_"),
        f"https://mail.example.org/?url={quote(LINK, safe='')}&data=05",
        LINK[LINK.index("#") :],
    ],
    ids=range(13),
)
def test_a_link_as_chat_and_mail_programs_deliver_it(sent):
    assert from_paste(sent) == CLEAN


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_that_a_windows_editor_saved_again(encoding):
    text = json.dumps(json.loads(FILE), indent=2, ensure_ascii=False).replace("\n", "\r\n") + "\r\n"
    assert from_file(text.encode(encoding)) == from_paste("\ufeff" + text) == CLEAN


def test_a_backup_pasted_from_a_chat():
    assert from_paste(f"Here it is:\n```json\n{FILE}\n```\n") == CLEAN


def test_a_rescue_file_restores_like_a_backup():
    storage = campaign.stored(PARCEL.entries) | saves.to_store("pigs", SAVES["pigs"])
    rescued = from_file(json.dumps({"standoff": 2, "storage": storage}))
    assert (rescued.entries, rescued.fights) == (CLEAN.entries, {"pigs": CLEAN.fights["pigs"]})


def changed(path, value):
    plain = here = json.loads(FILE)
    for key in path[:-1]:
        here = here[key]
    here[path[-1]] = value
    return json.dumps(plain)


FIGHT = ("data", "fights", "pigs", "fight")
BOMB = urlsafe_b64encode(zlib.compress(b" " * 20_000_001)).decode()
CROWD = {str(n): {"name": "x", "id": n} for n in range(1, 202)}


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (LINK[:-30], "cut off"),
        (FILE[:-30], "cut off"),
        ("howdy", "not a Standoff link"),
        ('{"name": "x"}', "not a Standoff file"),
        (LINK.replace(f"#s{VERSION}/", f"#s{VERSION + 1}/"), "newer version"),
        ("#s1/" + pack({"standoff": VERSION + 1, "data": []}), "newer version"),
        (changed(["standoff"], VERSION + 1), "newer version"),
        ("#s1/" + BOMB, "limit of 20 MB"),
        ("{" + " " * 20_000_000, "limit of 20 MB"),
        ('{"standoff":1,"data":' + "[" * 100_000, "nested deeper"),
    ],
    ids=range(10),
)
def test_a_refusal_names_its_cause(text, why):
    with pytest.raises(Refusal, match=why):
        from_paste(text)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (
            changed([*FIGHT, "turns", "round"], "one"),
            "Expected `int`, got `str` - at `$.turns.round",
        ),
        (changed([*FIGHT, "combatants", "1", "name"], ""), "length >= 1"),
        (changed([*FIGHT, "turns", "order"], [99]), "someone who is not in the fight"),
        (changed([*FIGHT, "combatants"], CROWD), "at most 200 combatants"),
        (
            changed([*FIGHT[:-1], "pending", "action"], {"action": "Move", "actor": 99}),
            "not in the fight",
        ),
        (changed([*FIGHT[:-1], "length"], 900), "wrong length"),
    ],
    ids=range(6),
)
def test_a_record_that_is_left_out_is_named_with_its_cause(text, why):
    parcel = from_paste(text)
    (left_out,) = parcel.left_out
    assert left_out.startswith("A fight, “The churchyard")
    assert why in left_out
    assert (parcel.entries, len(parcel.fights)) == (CLEAN.entries, len(SAVES) - 1)


ODD = st.sampled_from(
    [None, True, -1, 0, 1, 7, 10**12, 1.5, "", "x", "\ud800", [], [0], [99], {}, {"x": 1}]
)


@st.composite
def with_a_wrong_value(draw, text):
    plain = here = json.loads(text)
    while True:
        key = draw(st.sampled_from(sorted(here) if isinstance(here, dict) else range(len(here))))
        if not (isinstance(here[key], dict | list) and here[key]) or draw(st.integers(0, 9)) == 9:
            break
        here = here[key]
    if draw(st.integers(0, 4)):
        here[key] = draw(ODD)
    else:
        del here[key]
    return json.dumps(plain)


@st.composite
def with_wrong_characters(draw, text):
    at = draw(st.integers(0, len(text) - 1))
    return (
        text[:at] + draw(st.text(max_size=3)) + text[at + draw(st.sampled_from([0, 1, 5, 10**6])) :]
    )


def damaged(text):
    return with_a_wrong_value(text) | with_wrong_characters(text)


def looks(desk, *taps):
    for tap in taps:
        desk.send(*tap)
        assert UNEXPECTED not in desk.page.body + desk.page.dialog


def looks_at_everything(desk, passed_over=()):
    for uid in [it for it in desk.app.shelves.heads() if it not in passed_over]:
        looks(desk, ("open", uid), ("ask", "log"), ("ask",), ("undo",), ("undo",), ("redo",))
    looks(desk, ("go", "roster"), ("backup",), ("go", "home"))


def imported(text):
    return Desk().send("import", "", text)


def records(desk):
    """The stored texts of each fight."""
    store = desk.store
    return {
        uid: [store.get(key) for key in saves.keys_of(store, uid)]
        for uid in desk.app.shelves.heads()
    }


WHOLE = records(imported(FILE).tap("Add it"))


def test_an_undamaged_backup_can_be_looked_at():
    assert len(WHOLE) == len(SAVES)
    looks_at_everything(imported(FILE).tap("Add it"))


def ends_well(text):
    desk = imported(text)
    if desk.app.notices.current:
        assert desk.app.notices.current.text.startswith("Nothing was added. ")
        assert desk.data() == {}
    else:
        assert desk.tap("Add it").app.notices.current.text in (
            "Added.",
            "All of it was here already.",
        )
        # The damage is in one place, and the fights that it missed are looked at above.
        missed = [uid for uid, texts in records(desk).items() if texts == WHOLE.get(uid)]
        looks_at_everything(desk, missed)
        assert not desk.app.shelves.unreadable


@settings(max_examples=many(30, 400))
@given(damaged(FILE))
def test_a_damaged_backup_is_valid_or_plainly_refused(text):
    ends_well(text)


@settings(max_examples=many(30, 400))
@given(
    with_wrong_characters(LINK)
    | with_a_wrong_value(FILE).map(
        lambda text: "#s1/" + urlsafe_b64encode(zlib.compress(text.encode())).decode()
    )
)
def test_a_damaged_link_is_valid_or_plainly_refused(text):
    ends_well(text)


STORED = campaign.stored(PARCEL.entries) | campaign.live(prompted(pigs.GAME))


@settings(max_examples=many(30, 400))
@given(st.data())
def test_a_damaged_save_never_stops_the_app_and_is_kept(data):
    key = data.draw(
        st.sampled_from([key for key in STORED if "entry" not in key] + [next(iter(STORED))])
    )
    text = data.draw(with_wrong_characters(STORED[key]) if ":log:" in key else damaged(STORED[key]))
    desk = Desk(LimitedStore(STORED | {key: text}))
    looks_at_everything(desk)
    assert key not in desk.app.shelves.unreadable or desk.store.get(key) == text
    assert desk.tap("Sample fight: Revolver").fight.phase == "fight"
