"""Links and files as people really send them."""

import json
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from standoff.engine.play.packing import MOST_DEPTH, check_shape
from standoff.engine.state.data import Refusal
from standoff.library.format import to_text
from standoff.library.sharing import files, links
from standoff.library.sharing.files import from_file, from_paste
from standoff.library.sharing.links import SHARED, to_link
from standoff.library.sharing.parcel import Parcel
from standoff.library.storage.saves import Save
from standoff.library.storage.titles import titled
from standoff.library.store import ENTRY
from standoff.rulebooks import pigs, violence
from standoff.ui.home.importing import import_file
from tests.desk import Desk, sample

URL = "https://example.org/standoff/"
FIGHT = replace(pigs.GAME.sample(), name="El Niño")
PARCEL = Parcel(fights={"x": Save(FIGHT)})
LINK = to_link(URL, SHARED, PARCEL)
CLEAN = from_paste(LINK)
REPEATS = [
    "{0}<{0}>",
    "[{0}]({0})",
    '<style>p {{}}</style><a href="{0}">{0}</a>',
    "{0} <https://mail.example.org/?url={1}&data=05>",
    "Here: {0}\n\n> On Friday Ada wrote:\n> {0}\n> See you",
]


def repeated(form, link):
    return form.format(link, quote(link, safe=""))


def opened(content):
    import_file((desk := Desk()).app, len(content), content)
    desk.paint()
    return desk


@pytest.fixture(scope="module")
def players_link():
    return sample(violence.GAME).send("ask", "share", "players:").shared_text()


@pytest.mark.parametrize("form", REPEATS)
def test_a_repeated_link_opens_once(form):
    text = repeated(form, LINK)
    assert len(links.different_links(text)) == 1
    assert from_paste(text) == from_file(text.encode()) == CLEAN


def test_repeats_count_for_nothing_in_the_limit_or_the_numbering():
    many = [to_link(URL, SHARED, Parcel(fights={f"x{n}": Save(FIGHT)})) for n in range(21)]
    parcel = from_paste("\n".join(f"{it}<{it}>" for it in [*many[:19], LINK[:-30]]))
    assert (len(parcel.fights), [it[:8] for it in parcel.left_out]) == (19, ["Link 20."])
    with pytest.raises(Refusal, match="limit of 20"):
        from_paste("\n".join(many))


@pytest.mark.parametrize("form", ["{0}", *REPEATS])
def test_a_players_link_opens_pasted_or_in_a_file(players_link, form):
    text = repeated(form, players_link)
    shown = Desk(route=players_link[players_link.index("#") :]).text
    assert "Ada Quill" in shown
    assert Desk().send("import", "", text).text == opened(text.encode()).text == shown


def test_a_players_link_is_not_called_a_damaged_parcel(players_link):
    with pytest.raises(Refusal, match="players' view"):
        from_paste(players_link)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_a_link_among_words_in_any_encoding(encoding):
    text = f"Voilà, señor: “{LINK[:50]}\xa0{LINK[50:]}” – {{adiós}}\r\n"
    assert from_file(text.encode(encoding)) == CLEAN


def test_a_backup_that_is_not_utf_8_is_refused_and_never_misread():
    with pytest.raises(Refusal, match="El Ni” is not UTF-8"):
        from_file(to_text(PARCEL).encode("cp1252"))


def test_a_replacement_character_that_was_typed_is_kept():
    text = to_text(PARCEL).replace("ñ", "\ufffd")
    assert from_file(text.encode()).fights["x"].fight.name == "El Ni\ufffdo"


GUNS = [{"gun": {"name": "Webley"}, "notes": '"name": "x" }]' * 200}]
PERSON = {"guns": GUNS, "name": 'Luz "La Niña"'}


@pytest.mark.parametrize(
    "record",
    [
        {"who": PERSON},
        {"party": {"name": "The Regulators"}, "sheet": PERSON},
        {"fight": {"combatants": {"1": {"name": "Ada"}}, "scene": {"name": "Ford"}, **PERSON}},
        {"drawn": [{"who": {"name": "Ada"}}], "who": PERSON},
    ],
)
@pytest.mark.parametrize("indent", [None, 2])
def test_a_record_is_named_by_its_own_name_even_if_cut_off(record, indent):
    for value in (record, {"standoff": 2, "data": record}):
        text = json.dumps(value, indent=indent).rstrip("}\n ")
        assert titled("It", text) == 'It, “Luz "La Niña"”'
        assert titled("It", text[:-3]) == "It"


def test_a_record_left_out_of_a_backup_with_sorted_keys():
    plain = json.loads(to_text(PARCEL))
    plain["data"]["fights"]["x"]["fight"]["round"] = "one"
    with pytest.raises(Refusal, match=r"^A fight, “El Niño”\. It is damaged"):
        from_paste(json.dumps(plain, sort_keys=True))


@pytest.mark.parametrize(("room", "places"), [(5_000_000, 1), (12_000, 2)])
def test_the_preview_tells_runs_apart_in_its_list_and_its_choices(room, places):
    runs = {f"x{n}": Save(FIGHT.having(run=n), saved=100 + n) for n in (1, 2)}
    (desk := Desk()).store.room = room
    desk.send("import", "", to_text(Parcel(fights=runs)))
    assert [desk.text.count(f"Run {n} · minute 10{n}") for n in (1, 2)] == [places, places]


@pytest.mark.parametrize("text", ["# 5% of words / more", '{"a": [["b"]]}'])
def test_wrong_text_is_refused_before_any_slow_work(monkeypatch, text):
    monkeypatch.delattr(links, "unquote_to_bytes")
    monkeypatch.delattr(files, "check_shape")
    with pytest.raises(Refusal, match="not a Standoff"):
        from_paste(text)


def test_a_rescue_of_too_many_entries_is_refused_before_any_is_read(monkeypatch):
    monkeypatch.delattr(files, "everything")
    storage = {f"{ENTRY}{n}": "" for n in range(2001)}
    with pytest.raises(Refusal, match="2,001 entries"):
        from_paste(json.dumps({"standoff": 2, "storage": storage}))


@given(st.lists(st.text('\\"[]{}x', max_size=6), max_size=5))
def test_no_string_hides_nesting_or_adds_to_it(strings):
    def nested(depth):
        value = strings
        for _ in range(depth - 1):
            value = [*strings, value]
        return json.dumps(value).encode()

    check_shape(nested(MOST_DEPTH))
    with pytest.raises(Refusal):
        check_shape(nested(MOST_DEPTH + 1))
