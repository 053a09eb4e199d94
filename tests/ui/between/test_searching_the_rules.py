import pytest

from tests.desk import Desk


def found(query):
    page = Desk().tap("Rules").type("Search", query).soup
    return {rule.get_text() for rule in page.select(".rule-id")}


@pytest.mark.parametrize("query", ["non-lethal", "Non lethal", "nonlethal"])
def test_non_lethal_finds_knocking_out_and_subduing(query):
    assert {"R12", "V22"} <= found(query)


@pytest.mark.parametrize("query", ["search", "searching"])
def test_search_finds_the_rules_about_the_hidden(query):
    assert {"R19", "V17"} <= found(query)


def test_a_word_is_not_found_inside_another():
    assert {"R9", "P12"} <= found("cover")
    assert {"R2", "R16"} <= found("recovered") - found("cover")


def test_an_id_finds_its_rule_and_not_those_that_begin_alike():
    assert found("r1") == {"R1"}


def test_a_hyphenated_word_is_found_whole_or_by_its_parts():
    assert "R8" in found("stand-in") & found("stand in")


def test_a_panels_book_opens_at_its_own_rule_and_goes_on_to_those_of_its_toggles():
    page = Desk().tap("Sample fight: Revolver", "Rules behind: Attack").soup
    cited = [rule.get_text() for rule in page.select(".rule .rule-id")]
    assert cited[0] == "R8"
    assert {"R9", "R10", "R12", "R13"} <= set(cited)
