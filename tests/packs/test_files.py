"""Packs as people write them."""

from fractions import Fraction

import pytest

import standoff
from standoff.engine.house.pack import Pack
from standoff.engine.state.data import Refusal
from standoff.library.sharing.files import from_file
from standoff.library.storage.packs import of_eras, opened
from standoff.packs.encounters import spec_of_encounter
from standoff.packs.files import write_pack
from standoff.packs.opening import Opened
from standoff.packs.people import spec_of
from standoff.site import cli
from tests.packs.manual import PACK


def read(text):
    (pack,) = from_file(text).packs.values()
    return pack


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "dust.toml").write_text(PACK)
    return path


def test_the_manuals_pack_means_what_it_says():
    it = opened(read(PACK))
    wound, book = it.house.wounds.run_of_four, type(it.house)().wounds.run_of_four
    assert (it.house.skill_target, wound.words, wound.minutes) == (7, "shoulder", 60)
    assert wound.fate == book.fate
    (encounter,) = it.encounters
    fight = encounter.fight
    assert [(c.name, fight.scene[c.place].name) for c in fight.standing()] == [
        ("Bushwhacker", "Rimrock"), ("Bandit 1", "Dry creek"), ("Bandit 2", "Dry creek"),
    ]  # fmt: skip
    assert (fight[1].guns[0].trained, fight[1].guns[0].gun.edges[0].name) == (True, "Scope")
    assert (fight.house, fight.custom.moves[0].name) == (it.house, "Intimidate")


@pytest.mark.parametrize(
    "saved",
    [
        PACK.replace("\n", "\r\n").encode("utf-8-sig"),
        PACK.encode("utf-16"),
        f"Try this:\n```toml\n{PACK}```\n".replace('"violence"', '"Violence"'),
        f"# see https://example.org/#s3/AAAA {{[[\n\n{PACK}".encode(),
        write_pack(read(PACK)).encode(),
        PACK.replace(" = ", "\xa0=\xa0").replace("\n  ", "\n\xa0\xa0"),
        PACK.replace(" = ", "\t= ").replace("violence", "\uff56iolence"),
    ],
    ids=range(7),
)
def test_however_it_is_saved(saved):
    assert read(saved) == read(PACK)


@pytest.mark.parametrize(
    ("right", "typed", "why"),
    [
        (
            "skill_target",
            "skill_taget",
            "house: there is no key “skill_taget”. Did you mean “skill_target”",
        ),
        (
            "skill_target = 7",
            "skill_target = 70",
            "house.skill_target: it must be a whole number from",
        ),
        ("skill_target = 7", 'skill_target = "7"', "not '7'"),
        (
            "morale = 5",
            "moral = 5",
            "templates “Bushwhacker”: there is no stat “moral”. Did you mean “morale”",
        ),
        ('"Knife"]', '"knive"]', "Did you mean “Knife”"),
        (
            'place = "Rimrock"',
            'place = "Rim rock"',
            "people 1: there is no place “Rim rock”. Did you mean “Rimrock”",
        ),
        ('test = "talking"', 'test = "talk"', "Did you mean “talking”"),
        ('range = "far"', 'range = "long"', "There are: close, medium, far"),
        ("[[moves]]", "[[move]]", "Did you mean “moves”"),
        ('kind = "rifle"', 'kind = "Rifle"', "Did you mean “rifle”"),
        ("rounds = 2", "rounds = 2 2", "at line 11"),
        ('"Shaken"\nrounds', "“Shaken”\nrounds", "line 10.*straight quotes"),
        ("x = 1, obscured", "obscured", "Rimrock overlaps Dry creek"),
        ('game = "violence"', 'game = "chess"', "This needs the game “chess”"),
        ('game = "violence"\n', "", "needs a game"),
        ("scale = 500", "scale = " + "[" * 999 + "]" * 999, "nested deeper"),
        ("count = 2", "count = 200", "at most 200"),
        ('game = "violence"', 'game = "pig"', "Did you mean “pigs”"),
        ('game = "violence"', 'game = "A Life of Violence"', "Did you mean “violence”"),
        ('condition = "Shaken" }', 'condition = "Shakn" }', "Did you mean “Shaken”"),
        (
            '"Scope", roll = "hit", amount = 1, range = "far"',
            '"Scope", roll = "morale"',
            "no weapon",
        ),
        (
            '"Knife"]',
            '{ name = "Knife", edges = [{ name = "Grim", roll = "morale" }] }]',
            "Bushwhacker.*“morale” uses no weapon. Those that do: hit",
        ),
        ('test = "talking"\n', "", "a failure but no test"),
        ("[[guns]]", '[[moves]]\nname = "Intimidate"\n[[guns]]', "“Intimidate” is there twice"),
        ("[[guns]]", '[[conditions]]\nname = "Shaken"\n[[guns]]', "“Shaken” is there twice"),
        (
            'layout = "Mesa"',
            'layout = "Mesa"\nhouse.skil_target = 3',
            "rim”.house: there is no key",
        ),
        (
            'layout = "Mesa"',
            """layout = "Mesa"
            clocks = [{name="a", segments=2, after="b"}, {name="b", segments=2, after="a"}]""",
            "“a”: it could never start",
        ),
    ],
    ids=lambda it: it[:12],
)
def test_a_mistake_is_refused_with_its_place_and_the_nearest_name(right, typed, why):
    assert right in PACK
    with pytest.raises(Refusal, match=why):
        read(PACK.replace(right, typed))


def test_edges_need_a_game():
    with pytest.raises(Refusal, match="blades “B”: for its edges, the pack needs a game"):
        read('name = "X"\n[[blades]]\nname = "B"\nedges = [{ name = "E", roll = "hit" }]')


def test_a_move_may_give_a_plain_condition():
    pack = read(PACK.replace('condition = "Shaken" }', 'condition = "Cowed" }'))
    assert pack.moves[0].success.condition == "Cowed"


def test_an_encounters_own_numbers_hold_in_python(file):
    file.write_text(PACK.replace('layout = "Mesa"', 'layout = "Mesa"\nhouse.skill_target = 4'))
    link = standoff.encounter("violence", "A glint on the rim", pack=file).link()
    (save,) = from_file(link).fights.values()
    assert (save.fight.house.skill_target, len(save.fight.custom.moves)) == (4, 1)


def test_the_games_own_content_goes_out_and_comes_back_the_same(rules):
    stock = Opened(rules, Pack("None")).stock
    ready = [it.fight for it in rules.encounters()]
    pack = Pack(
        "All",
        rules.key,
        templates=tuple(spec_of(rules, it, stock.armory) for it in rules.templates()),
        encounters=tuple(spec_of_encounter(rules, it, stock) for it in ready),
    )
    again = opened(read(write_pack(pack)))
    assert again.templates == rules.templates()
    assert [it.fight for it in again.encounters] == ready


def test_today_has_ten_enemies_and_no_gun_of_the_old_west(rules):
    today = of_eras(rules)[2000].checked()
    assert len(today.templates) == 10
    assert not any(old in str(today.templates) for old in ("Henry", "Winchester", "Schofield"))


def test_python_takes_numbers_and_packs(file):
    def intimidation(**how):
        match = standoff.new("violence", seed=1, **how)
        match.add("Ada", pc=True, weapons=["Scoped Sharps"])
        match.add("Bushwhacker")
        while not (tries := [it for it in match.moves() if "Intimidate" in str(it)]):
            match.play(match.moves()[0])
        return match.odds(tries[0])["Intimidate"]["success"]

    assert intimidation(pack=file) == Fraction(7, 12)
    assert intimidation(pack=str(file), skill_target=8) == Fraction(5, 12)
    assert "A glint on the rim" in standoff.encounters("violence", pack=file)
    with pytest.raises(standoff.Illegal, match="a pack for A Life of Violence, not for Pigs"):
        standoff.sample("pigs", pack=file)
    deaths = [standoff.sample("pigs", mortal=it).forecast(60).pc_died for it in (17, 8)]
    assert deaths[0] < deaths[1]


def test_the_check_command_says_what_it_changes(file, monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["standoff", "check", str(file)])
    cli.main()
    said = capsys.readouterr().out
    for words in ("7, where the book has 8", "% → ", "Scope: +1 die to hit at far range"):
        assert words in said
    file.write_text(PACK.replace("morale", "moral"))
    with pytest.raises(SystemExit, match="Did you mean “morale”"):
        cli.main()
