"""In the public API, a value of the wrong type raises Illegal and changes nothing."""

import pytest

import standoff

VALUES = [None, True, 1, 1.0, "1", b"1", [1], {"x": 1}, object()]
LINK = standoff.sample("pigs").link()


def adding(game, argument):
    return lambda value: standoff.new(game).add(**{"name": "Luz", argument: value})


def in_a_row(game, rows, key):
    return lambda value: standoff.new(game).add("Luz", **{rows: [{key: value}]})


NOTHING = type(None)
ARGUMENTS = {
    "sample game": (standoff.sample, [str]),
    "new game": (standoff.new, [str]),
    "sample seed": (lambda it: standoff.sample("pigs", it), [int, NOTHING]),
    "new seed": (lambda it: standoff.new("pigs", it), [int, NOTHING]),
    "house rule": (lambda it: standoff.new("pigs", open_pools=it), [bool]),
    "load": (standoff.load, [str]),
    "load seed": (lambda it: standoff.load(LINK, it), [int, NOTHING]),
    "load name": (lambda it: standoff.load(LINK, name=it), [str, NOTHING]),
    "name": (adding("pigs", "name"), [str]),
    "template": (adding("pigs", "template"), [str, NOTHING]),
    "count": (adding("pigs", "count"), [int]),
    "side": (adding("pigs", "side"), [str, NOTHING]),
    "pc": (adding("pigs", "pc"), [bool]),
    "weapons": (adding("pigs", "weapons"), [str]),
    "a weapon": (lambda it: adding("pigs", "weapons")([it]), [str]),
    "acuity": (adding("pigs", "acuity"), [int]),
    "grit": (adding("revolver", "grit"), [int]),
    "leader": (adding("violence", "leader"), [bool]),
    "traits": (adding("pigs", "traits"), []),
    "a trait": (lambda it: adding("pigs", "traits")([it]), [dict]),
    "trait name": (in_a_row("pigs", "traits", "name"), [str]),
    "trait dice": (in_a_row("pigs", "traits", "dice"), [int]),
    "trait firefight": (in_a_row("pigs", "traits", "firefight"), [bool]),
    "skill name": (in_a_row("violence", "skills", "name"), [str]),
    "skill bonus": (in_a_row("violence", "skills", "bonus"), [int]),
    "runs": (lambda it: standoff.sample("pigs").forecast(runs=it), [int]),
    "forecast seed": (lambda it: standoff.sample("pigs").forecast(1, seed=it), [int]),
    "url": (lambda it: standoff.sample("pigs").link(it), [str]),
    "odds": (lambda it: standoff.sample("pigs").odds(it), []),
    "play": (lambda it: standoff.sample("pigs").play(it), []),
}


@pytest.mark.parametrize("argument", ARGUMENTS)
def test_every_wrong_type_is_illegal(argument):
    call, right = ARGUMENTS[argument]
    for value in VALUES:
        if type(value) not in right:
            with pytest.raises(standoff.Illegal):
                call(value)


@pytest.mark.parametrize(
    ("row", "why"),
    [
        ({"firefight": "yes"}, "must be True or False, not str"),
        ({1: 2}, "traits “New Trait”: there is no key “1”"),
    ],
)
def test_the_cause_is_named_and_nobody_is_added(row, why):
    match = standoff.new("pigs")
    with pytest.raises(standoff.Illegal, match=why):
        match.add("Luz", traits=[{"name": "quick"}, row])
    assert match.forecast(1).wins == {}


def test_too_many_rows_and_an_impossible_path_are_illegal():
    with pytest.raises(standoff.Illegal, match="at most 100 rows"):
        standoff.new("pigs").add("Luz", traits=[{}] * 101)
    with pytest.raises(standoff.Illegal, match="neither a link nor a file"):
        standoff.load("a\0b")


@pytest.mark.parametrize("fragment", ["", "#", "#/", "#/fight", "#s2/AAAA"])
def test_a_link_replaces_the_fragment_of_its_address(fragment):
    link = standoff.sample("pigs").link(f"https://example.org/standoff/{fragment}")
    assert link.startswith("https://example.org/standoff/#s")
    assert link.count("#") == 1
    assert not standoff.load(link).over
