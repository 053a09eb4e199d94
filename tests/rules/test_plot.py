"""S10–S17, in every game. Each game's own costs are tested beside its other rules."""

import pytest
from msgspec.structs import replace

from standoff.analysis.forecast import forecast
from standoff.catalog import GAMES as CATALOG
from standoff.engine.play.session import Session
from standoff.engine.rules.deeds.hiding import KeepDown, TakeUp
from standoff.engine.rules.deeds.riding import Drive, GetAway, aboard
from standoff.engine.rules.deeds.things import HandOver, Lead, TakeThing
from standoff.engine.rules.deeds.working import Work
from standoff.engine.rules.legality import Illegal, objection
from standoff.engine.rules.turns import Pass
from standoff.engine.state.fight import unsound
from standoff.engine.state.goals import winners
from standoff.engine.state.ground import in_sight, put_in
from standoff.engine.state.lineup import joined, lineup
from standoff.engine.state.plot import Clock, Goal, Thing
from standoff.engine.state.scene import Place, Scene
from standoff.engine.views.chronicle import players_result
from standoff.library.campaign.telling import tellings
from standoff.library.fights.recap import recap
from standoff.match.match import Match
from standoff.match.viewers import player
from standoff.testing import check
from standoff_gearing import GAME as GEARING
from tests.games import THREE

VAULT, BANK, STREET, ROAD, ROOF = range(1, 6)
TOWN = Scene(
    (
        Place(VAULT, "Vault", shut=True),
        Place(BANK, "Bank", x=1, cover=True),
        Place(STREET, "Street", x=2),
        Place(ROAD, "Road", x=3, way_out=True),
        Place(ROOF, "Roof", x=2, y=1, high=True),
    ),
    scale=30,
)
ADA, BEN, GUARD, OTHER = 1, 2, 3, 4
SACK, SAFE, ALARM = 7, 8, 9


GAMES = {**THREE, "gearing": GEARING}


@pytest.fixture(params=GAMES)
def game(request):
    with CATALOG.including(GAMES[request.param]):
        yield GAMES[request.param]


def town(game, ada=BANK, ben=BANK, **plot):
    foe = replace(game.templates()[0], name="Guard", side="Law", place=ROOF)
    pcs = [
        replace(foe, name=name, role="pc", side="Posse", place=place, origin=name)
        for name, place in (("Ada", ada), ("Ben", ben))
    ]
    return lineup(game.fight(scene=TOWN), *((it, 1) for it in (*pcs, foe))).having(**plot)


class Table:
    """Whoever is asked to act is given the turn first."""

    def __init__(self, game, fight):
        self.match = Match(Session(game, fight), lambda sides: (sides + 1) // 2)
        self.play(game.start)

    @property
    def fight(self):
        return self.match.fight

    def play(self, action):
        if who := action.actor:
            order = (who, *(it for it in self.fight.turns.order if it != who))
            self.match.edit("Up", self.fight.having(order=order))
        self.match.play(action)
        while self.match.session.prompt:
            self.match.play(self.match.suggest())
        return self.fight

    def next_round(self):
        while me := self.fight.current():
            self.play(Pass(actor=me.id))
        return self.play(self.match.game.new_round)

    def edit(self, who, **fields):
        self.match.edit("Edit", self.fight.change(who, **fields))
        return self.fight

    def refuses(self, action):
        with pytest.raises(Illegal) as refusal:
            self.play(action)
        return str(refusal.value)

    def attacks(self, who, whom):
        moves = self.match.game.moves(self.fight, self.fight[who])
        up = self.fight.having(order=(who,), acted=())
        direct = (it for it in moves if whom in it.named() and it.attacks(up) and not it.indirect)
        return [it for it in direct if not objection(up, it)]


@pytest.mark.parametrize("key", ["violence", "pigs", "gearing"])
def test_s10_whoever_keeps_down_cannot_be_shot_until_they_attack(key):
    table = Table(GAMES[key], town(GAMES[key]))
    assert table.attacks(GUARD, ADA)
    assert table.play(KeepDown(actor=ADA))[ADA].keeping_down
    assert not table.attacks(GUARD, ADA)
    assert "nothing here" in table.refuses(KeepDown(actor=GUARD))
    assert not put_in(table.fight, [ADA], STREET)[ADA].keeping_down
    table.next_round()
    assert not table.play(table.attacks(ADA, GUARD)[0])[ADA].keeping_down


def test_s11_nothing_sees_into_a_shut_in_place_or_out_of_it(game):
    fight = town(game, ada=VAULT)
    assert [c.name for c in in_sight(fight, fight[GUARD], [fight[ADA], fight[BEN]])] == ["Ben"]
    assert in_sight(fight, fight[ADA], [fight[BEN]]) == []


def test_s12_in_a_standoff_players_see_and_move_but_no_round_begins(game):
    fight = town(game, clocks=(Clock(ALARM, "dawn"),))
    match = Match(Session(game, fight), lambda sides: 1)
    assert [it.name for it in match.view().people] == ["Ada", "Ben"]
    assert not match.allows(TakeUp(actor=ADA, to=STREET), player(ADA))
    match.edit("The standoff", fight.having(standoff=True))
    match.play(TakeUp(actor=ADA, to=STREET), player(ADA))
    assert not match.allows(TakeUp(actor=BEN, to=ROAD), player(BEN))
    assert [it.place for it in match.view().people] == [STREET, BANK, ROOF]
    assert (match.fight.turns.round, match.fight.plot.clocks[0].filled) == (0, 0)


def test_s13_whoever_gets_away_is_safe_and_is_back_for_the_aftermath(game):
    table = Table(game, town(game, ada=ROAD))
    assert "no way out" in table.refuses(GetAway(actor=BEN))
    fight = table.play(GetAway(actor=ADA))
    assert (ADA in fight.combatants, fight.waiting[ADA].standing, unsound(fight)) == (
        False,
        True,
        "",
    )
    assert ADA not in table.next_round().combatants
    table.match.end()
    assert "Got away." in tellings(table.match.session)[ADA].text
    assert "Ada got away in round 1." in recap(table.match.session, secrets=False).text


def test_s14_a_thing_is_taken_handed_over_and_dropped_by_the_fallen(game):
    table = Table(game, town(game, things=(Thing(SACK, "the sack", BANK),)))
    assert "not lying here" in table.refuses(TakeThing(actor=GUARD, thing=SACK))
    table.play(TakeThing(actor=ADA, thing=SACK))
    table.next_round()
    assert table.play(HandOver(actor=ADA, thing=SACK, target=BEN)).plot.things[0].holder == BEN
    table.match.edit("Put", put_in(table.fight, [BEN], STREET))
    assert table.edit(BEN, status="dead").plot.things == (Thing(SACK, "the sack", STREET),)
    table.match.undo()
    assert table.fight.plot.things[0].holder == BEN


def test_s14_a_bystander_who_is_led_comes_along_and_gets_away_too(game):
    fight = joined(town(game), game.combatant(name="Teller", bystander=True, place=BANK))
    table = Table(game, fight.having(goals=(Goal("Posse", "away", person=OTHER),)))
    table.match.edit("Put", put_in(table.play(Lead(actor=ADA, target=OTHER)), [ADA], ROAD))
    table.next_round()
    assert winners(table.play(GetAway(actor=ADA))) == ("Posse",)


def test_s15_work_fills_a_clock_which_frees_its_thing_and_starts_the_next(game):
    clocks = (
        Clock(SAFE, "the safe", 1, worked=True, place=BANK, frees=SACK, line="It swings open."),
        Clock(ALARM, "the alarm", 1, starts="after", after=SAFE),
    )
    fight = town(game, things=(Thing(SACK, "the sack", BANK),), clocks=clocks)
    table = Table(game, joined(fight, replace(fight[GUARD], name="Rider", awaits=ALARM)))
    assert "must wait for the safe" in table.refuses(TakeThing(actor=BEN, thing=SACK))
    assert [it.filled for it in table.next_round().plot.clocks] == [0, 0]
    table.play(Work(actor=ADA, clock=SAFE))
    assert "It swings open." in table.match.view().headline.sentence
    assert OTHER not in table.play(TakeThing(actor=BEN, thing=SACK)).combatants
    assert OTHER in table.next_round().turns.order


def test_s15_a_clock_can_wait_for_an_attack_and_put_a_side_out(game):
    table = Table(
        game, town(game, clocks=(Clock(ALARM, "the bell", 1, starts="attack", ends="Law"),))
    )
    assert not table.next_round().plot.clocks[0].filled
    table.play(table.attacks(GUARD, ADA)[0])
    assert table.next_round().waiting[GUARD].left == "out"
    assert table.fight.decided()


def test_s15_a_secret_clock_or_goal_changes_nothing_that_players_get(game):
    dawn = Clock(ALARM, "dawn", 9)
    secrets = {
        "clocks": (Clock(SAFE, "the fuse", 9, secret=True), dawn),
        "goals": (Goal("Law", "down", person=ADA, secret=True),),
    }
    both = Table(game, town(game, clocks=(dawn,))), Table(game, town(game, **secrets))
    for table in both:
        table.next_round()
    plain, secret = ((it.match.view(), recap(it.match.session, secrets=False)) for it in both)
    assert plain == secret
    assert [(it.name, it.filled) for it in plain[0].stakes.dials] == [("Dawn", 1)]


@pytest.mark.parametrize(
    ("goal", "befalls", "won"),
    [
        (Goal("Posse", "down", person=GUARD), GUARD, "Posse"),
        (Goal("Law", "down", person=ADA), ADA, "Law"),
        (Goal("Posse", "guard", person=ADA, clock=ALARM), ADA, "Law"),
        (Goal("Posse", "away", count=2), BEN, "Law"),
    ],
)
def test_s16_a_fall_can_decide_it_either_way(game, goal, befalls, won):
    table = Table(game, town(game, goals=(goal,), clocks=(Clock(ALARM, "dawn", 2),)))
    assert not table.fight.decided()
    assert winners(table.edit(befalls, status="dead")) == (won,)
    assert players_result(table.fight) == ""
    table.match.end()
    assert players_result(table.fight) == f"Victory for {won}"


def test_s16_holding_out_wins_with_the_foe_still_standing(game):
    plot = {"goals": (Goal("Posse", "hold", clock=ALARM),), "clocks": (Clock(ALARM, "dawn", 2),)}
    table = Table(game, town(game, **plot))
    assert winners(table.next_round()) == ()
    assert winners(table.next_round()) == ("Posse",)


def test_s16_the_players_keep_sight_of_a_getaway_that_is_half_done(game):
    goal, sack = Goal("Posse", "away", 2, SACK), Thing(SACK, "the sack", holder=ADA)
    table = Table(game, town(game, ROAD, ROAD, goals=(goal,), things=(sack,)))
    assert not table.play(GetAway(actor=ADA)).decided()
    assert table.match.view().stakes.goals == (
        "Posse must get two away with the sack. 1 of 2 so far.",
    )
    assert winners(table.play(GetAway(actor=BEN))) == ("Posse",)


def test_s16_tactics_and_forecasts_go_by_the_goal(game):
    sack = Thing(SACK, "the sack", ROAD)
    fight = put_in(town(game, ROAD, ROAD, things=(sack,)), [GUARD], VAULT)
    results = forecast(game, fight.having(goals=(Goal("Posse", "away", thing=SACK),)), 1, range(20))
    assert results.wins["Posse"] >= 15
    assert results.ends[f"{GUARD} unhurt"]


def test_s17_a_vehicle_takes_all_aboard_two_places_under_cover_until_it_is_stopped(game):
    truck = game.combatant(
        name="Truck", shape="truck", seats=2, bystander=True, side="Posse", place=BANK
    )
    table = Table(game, aboard(aboard(joined(town(game), truck), ADA, OTHER), BEN, OTHER))
    assert "cannot reach" in table.refuses(Drive(actor=ADA, ride=OTHER, to=ROOF))
    fight = table.play(Drive(actor=ADA, ride=OTHER, to=ROAD))
    assert {fight[who].place for who in (ADA, BEN, OTHER)} == {ROAD}
    assert fight[BEN].has_cover == fight[BEN].with_cover(True).has_cover
    assert "has moved this round" in table.refuses(GetAway(actor=BEN))
    assert not table.attacks(GUARD, OTHER)
    table.next_round()
    table.edit(OTHER, stopped=True)
    assert "is stopped" in table.refuses(Drive(actor=ADA, ride=OTHER, to=STREET))


def test_the_shared_suite_passes_with_all_of_it_in(game):
    horse = game.combatant(name="Horse", shape="horse", seats=2, bystander=True, place=STREET)
    plot = {
        "things": (Thing(SACK, "the sack", VAULT),),
        "clocks": (Clock(SAFE, "the safe", 2, worked=True, place=VAULT, frees=SACK),),
        "goals": (Goal("Posse", "away", thing=SACK),),
    }
    check(game, fights=1, sample=joined(town(game, **plot), horse))
