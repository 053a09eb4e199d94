"""Passing the tablet."""

from random import Random

import pytest
from msgspec.structs import replace

from standoff.engine.play.session import Session
from standoff.rulebooks import pigs, violence
from standoff.rulebooks.pigs.rules.raising import Raise
from tests import campaign
from tests.desk import Desk, LimitedStore
from tests.rules.pigs import people as desperados
from tests.rules.violence.people import fight_of, goon, pc
from tests.scripted import thrower
from tests.soak import many


def turned(session, seed=1):
    return Desk(LimitedStore(campaign.live(session)), seed=seed).send("players", "show")


def test_whoever_is_up_takes_their_turn_in_two_taps():
    desk = turned(Session(violence.GAME, fight_of(pc(), goon(alias="A stranger"), goon())))
    assert "Ada, your turn" in desk.text
    assert desk.tap("A stranger", "Fire").reloaded().fight.turns.acted == (1,)


def test_a_player_makes_their_own_call_across_a_reload():
    fight = desperados.fight_of(desperados.goon(3, 2), desperados.pc(6, 4, 1))
    session = Session(pigs.GAME, fight).act(Raise(actor=1, target=2, dice=(0, 1)), thrower())
    desk = turned(session).reloaded().tap("Call 5 with 4 + 1")
    assert [die.spent for die in desk.fight[2].pool] == [False, True, True]


def test_out_of_turn_there_is_only_a_test_to_roll():
    desk = turned(Session(violence.GAME, fight_of(goon(), pc())))
    assert "Over to the referee" in desk.text
    assert [it.get_text() for it in desk.tap("Ada").soup.select(".tab")] == ["Skill"]
    assert desk.tap("Roll 2d6").app.session.undo_label == "Ada rolls unskilled"


def test_it_cannot_undo_edit_or_play_an_enemy_and_a_second_window_only_watches():
    desk = turned(Session(violence.GAME, fight_of(goon(), pc())))
    before = desk.fight
    for tap in (("seat-actor", "", "1"), ("seat-choose", "0"), ("act",), ("play-through", "", "1")):
        assert desk.send(*tap).fight == before
    referee = Desk(LimitedStore(campaign.live(Session(violence.GAME, fight_of(pc(), goon())))))
    watcher = Desk(referee.store, "#/players")
    assert not watcher.soup.find(id="panel")
    assert watcher.send("seat-offer", "pass").send("seat-choose", "0").fight.turns.acted == ()


def test_a_second_window_still_only_watches_after_the_tablet_is_passed_and_it_reloads():
    referee = Desk(LimitedStore(campaign.live(Session(violence.GAME, fight_of(pc(), goon())))))
    referee.tap("Menu", "Players' devices", "Open it in a second window")
    window = Desk(referee.store, referee.host.window)
    typed = Desk(referee.store, "#/players")
    referee.tap("Menu", "Players' devices", "Turn this screen")
    for watcher in (window.reloaded(), typed.reloaded()):
        assert watcher.soup.select(".watching")
        assert not watcher.soup.find(id="panel")
    assert referee.tap("Bandit", "Fire").fight.turns.acted == (1,)
    assert referee.reloaded().app.passed


def test_an_enemys_secrets_change_nothing_on_it():
    def shown(**secrets):
        fight = fight_of(pc(), goon(**secrets))
        return turned(Session(violence.GAME, fight)).tap("Bandit").page.body

    assert shown() == shown(armor=3, morale=4, notes="A coward", temper="wary", guns=())


@pytest.mark.parametrize("seed", range(many(1, 4)))
def test_players_tap_at_random_to_the_end_and_never_read_a_true_name(rules, seed, caplog):
    fight, random = rules.sample(), Random(seed)
    for me in fight.combatants.values():
        hidden = replace(me, name=f"Secret {me.id}", alias=f"Stranger {me.id}")
        fight = fight.put(replace(me, real_dice=bool(seed % 2)) if me.pc else hidden)
    desk = turned(Session(rules, fight.having(self_playing=(fight[10].side,))), seed)
    for _ in range(1500):
        assert "Secret" not in desk.page.body + desk.page.announcement
        match = desk.app.match
        if desk.fight.decided() and not match.session.prompt:
            break
        if "Over to the referee" in desk.text:
            desk.app.tap(lambda match=match: match.play(match.suggest()))
            desk.paint()
            continue
        taps = desk.soup.select("#panel button[data-do]:not([aria-disabled])")
        sends = [it for it in taps if it.get("id") == "act"]
        desk.press(random.choice(sends if sends and random.random() < 0.6 else taps))
    assert desk.fight.decided()
    assert not caplog.records
