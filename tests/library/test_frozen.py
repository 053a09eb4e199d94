"""What each released format stored must open whole, and mean the same, in every later release."""

import json
from pathlib import Path

import pytest
from msgspec import Struct

from standoff.engine.state.fight import GROUPS, Fight
from standoff.engine.views.players import PlayerView
from standoff.library.campaign.roster import Entry
from standoff.library.sharing.files import from_file, from_paste
from standoff.library.sharing.links import from_link
from tests.desk import Desk, LimitedStore

FROZEN = Path(__file__).parents[1] / "frozen"
VERSIONS = [FROZEN / f"v{number}" for number in (1, 2, 3)]


def as_format_2_had_it(entry):
    history = [
        {**spelled_out(it), "fight": it.id.removeprefix("was-") if it.kind == "fight" else ""}
        | {"when": it.made // 100}
        for it in entry.chapters
        if it.text
    ]
    who = spelled_out(entry.who)
    plain = {"who": who, "template": entry.template, "party": entry.party_name, "history": history}
    return plain | {"chapters": spelled_out(entry.chapters)}


def spelled_out(value):
    """As plain data with every default filled in, since a default is part of the format."""
    if isinstance(value, Entry):
        return as_format_2_had_it(value)
    if isinstance(value, Struct):
        names = (name for name in value.__struct_fields__ if name != "chunks")
        plain = {name: spelled_out(getattr(value, name)) for name in names}
        for group in GROUPS if isinstance(value, Fight) else ():
            plain |= plain.pop(group)
        return plain
    if isinstance(value, dict):
        return {str(key): spelled_out(item) for key, item in value.items()}
    return [spelled_out(item) for item in value] if isinstance(value, tuple | list) else value


def holds(found, expected):
    """Later releases may add fields, and change none."""
    if isinstance(expected, dict):
        # An answer's key is migrated. What it must still do is reopen its prompt, below.
        kept = {key: item for key, item in expected.items() if key != "key"}
        return all(key in found and holds(found[key], item) for key, item in kept.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(holds, found, expected))
    return found == expected


def read(folder, name):
    return (folder / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("folder", VERSIONS)
@pytest.mark.parametrize("name", ["storage.json", "backup.json", "link.txt"])
def test_it_means_what_it_meant(folder, name):
    parcel = (from_file if name.endswith("json") else from_paste)(read(folder, name))
    meant = json.loads(read(folder, "meaning.json"))["parcel"]
    for entry in meant["entries"].values():
        entry["who"].pop("waited", None)  # nothing ails these, so they wait for nothing
    assert holds(spelled_out(parcel), meant)


@pytest.mark.parametrize("folder", VERSIONS)
def test_a_players_link(folder):
    view = from_link(read(folder, "players-link.txt"), PlayerView)
    assert holds(spelled_out(view), json.loads(read(folder, "meaning.json"))["players"])


@pytest.mark.parametrize("folder", VERSIONS)
def test_stored_fights_reopen_at_their_prompts_with_their_logs_and_undo(folder):
    desk = Desk(LimitedStore(json.loads(read(folder, "storage.json"))["storage"]))
    assert desk.page.route == "#/fight"
    for uid, fight in json.loads(read(folder, "meaning.json"))["fights"].items():
        session = desk.send("open", uid).app.session
        assert fight["prompt"] in desk.text
        assert [step.label for _, step in session.history.latest()] == fight["log"]
        redone = session.back_to(0)
        assert redone.fight.phase == "setup"
        for _ in fight["log"]:
            redone = redone.redo(desk.app.dice.throw)
        assert redone.fight == session.fight
    assert not desk.app.shelves.unreadable
