"""The benchmark's arithmetic, and that its workloads still fit the app."""

import msgspec
import pytest

from bench import table, workloads
from bench.limits import Reading
from bench.results import Run, failures
from standoff.ui.panel.actions import open_panel
from tests.desk import Desk, LimitedStore


def run_of(*shares, **others):
    return Run("Chromium", 360, [4000], {"reload": {"": [*shares], **others}})


def opened(case):
    return Desk(LimitedStore(workloads.stored({"it": case}))).send("open", "it")


def test_a_time_is_a_share_of_the_stock_pages_on_either_side_of_it():
    run = Run("Chromium", stock=[9000, 3000, 5000])
    run.add([Reading("reload", 1000), Reading("facts", 1.2)])
    assert run.rows == {"reload": {"": [0.25]}, "facts": {"": [1.2]}}


def test_a_row_fails_only_when_a_whole_interval_is_past_its_limit():
    assert not failures([run_of(0.31, 0.5, 0.6)])
    assert failures([run_of(0.32, 0.33, 0.34)]) == ["Return visit by reload"]
    assert failures([run_of(0.2, 0.5, 0.6, steady=[0.32, 0.32, 0.32])])


def test_the_table_is_the_median_of_three_runs(tmp_path, monkeypatch, capsys):
    for n, low in enumerate((0.9, 0.1, 0.4, 0.2)):
        run = run_of(low, low + 0.01, low + 0.05)
        (tmp_path / f"whole-{n}.json").write_bytes(msgspec.json.encode(run))
    monkeypatch.setattr(table, "FOLDER", tmp_path)
    monkeypatch.setattr("sys.argv", ["table"])
    table.main()
    assert "| Return visit by reload | 21% | 20% to 25% | 31% | 24% |" in capsys.readouterr().out


def test_every_tap_for_odds_is_on_a_control_and_odds_are_shown():
    for case in workloads.hardest_odds():
        desk = opened(case)
        for do, name, *value in case.taps:
            panel = open_panel(desk.send(do, name, *value).app)
            assert do != "offer" or panel.offer.slug == name, case.title
            assert do != "panel" or name in [it.name for it in panel.form.fields], case.title
            assert not desk.page.dialog, case.title
        assert desk.soup.select(".odds"), case.title


@pytest.mark.parametrize("at", range(3))
def test_a_squad_of_twelve_ends_the_round(at):
    case = workloads.squads()[at]
    assert opened(case).send(*case.taps[0]).soup.select("[data-do=new-round]")


def test_the_veteran_has_a_thousand_facts():
    entry = Desk(LimitedStore(workloads.veteran())).app.shelves["veteran"]
    assert sum(len(it.facts) for it in entry.chapters if it.kind == "fight") == 1000
