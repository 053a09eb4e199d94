"""Malformed, forbidden, stale and other people's moves are refused, and change nothing."""

from collections import Counter
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from standoff.engine.play.questions import Answer
from standoff.engine.play.session import Session
from standoff.engine.rules.legality import Forbidden, Illegal, Malformed, NotYours, Stale
from standoff.engine.rules.turns import Pass
from standoff.match.match import Match
from standoff.match.viewers import WATCHER, player
from standoff.rulebooks import pigs, violence
from standoff.rulebooks.pigs.rules.raising import Raise
from standoff.rulebooks.pigs.rules.state import Held
from standoff.rulebooks.violence.rules.melee.charge import Charge
from standoff.rulebooks.violence.rules.shooting import Shoot
from standoff.rulebooks.violence.rules.state import Aim
from standoff.ui.app import UNEXPECTED
from standoff.ui.keeper import PUT_ASIDE
from tests import campaign
from tests.desk import Desk, LimitedStore
from tests.random_play import Referee
from tests.rules.pigs import people as desperados
from tests.rules.violence.people import fight_of, goon, match, pc
from tests.scripted import thrower
from tests.soak import many

ODD = (0, -1, 1, 2, 7, 99, 10**6, None, "x", (), (0,), (0, 0), (-5, 50), (1, 2, 3), True)


def no_dice(sides):
    pytest.fail("a refused move threw a die")


def refused(session, move, *args, **options):
    it, before = Match(session, no_dice), msgspec.json.encode(session.fight)
    with pytest.raises(Illegal) as refusal:
        it.play(move, *args, **options)
    assert (it.session, it.revision, msgspec.json.encode(it.fight)) == (session, 0, before)
    return refusal.type


@pytest.mark.parametrize("seed", range(many(2, 12)))
def test_in_random_play_a_bad_move_changes_nothing(rules, seed):
    referee, random, kinds = Referee(rules, seed), Random(seed), Counter()
    for _ in range(50):
        referee.step(meddling=0.1)
        session = referee.session
        it = Match(session, referee.throw)
        if not (moves := it.moves()):
            continue
        move = random.choice(moves)
        owner = session.prompt.owner if session.prompt else move.actor
        assert refused(session, move, revision=1) is Stale
        assert refused(session, move, WATCHER) is NotYours
        assert (
            refused(session, move, player(*session.fight.combatants.keys() - {owner})) is NotYours
        )
        assert refused(session, move, player(owner), force=True) is NotYours
        assert refused(session, Answer("no such question")) is Stale
        if isinstance(move, Answer):
            assert refused(session, Pass(actor=min(session.fight.combatants)), force=True) is Stale
            continue
        for who in session.fight.turns.acted if session.fight.phase == "fight" else ():
            assert refused(session, Pass(actor=who)) is Forbidden
        for field in move.__struct_fields__:
            odd = replace(move, **{field: random.choice(ODD)})
            try:  # whatever the match lets through, the rules can play
                Match(session, referee.throw).play(odd, force=True)
            except Illegal:
                kinds[refused(session, odd, force=True)] += 1
    assert Malformed in kinds
    assert kinds.keys() <= {Forbidden, Malformed}


@pytest.mark.parametrize("seed", range(many(2, 12)))
def test_every_move_that_is_listed_can_be_played(rules, seed):
    referee, random = Referee(rules, seed), Random(seed)
    it = Match(referee.session, referee.throw)
    for _ in range(40):
        if it.fight.decided():
            break
        assert it.allows(it.suggest())
        it.play(random.choice(it.moves()))
    assert "Forced" not in str([step.events for _, step in it.session.history.latest()])


@pytest.mark.parametrize(
    "bad",
    [
        Raise(actor=1, target=2, total=99),
        Raise(actor=1, target=2, dice=(0, 0)),
        Raise(actor=1, target=2, dice=(0, 1, 2)),
        Raise(actor=1, target=2, dice=(0, 1), call=(0,)),
        Raise(actor=1, target=1, dice=(0, 1)),
        Raise(actor=1, target=2, dice=(0, 1), gun=3),
        Raise(actor=3, target=2, total=99),
        Shoot(actor=1, target=2),
    ],
)
def test_a_raise_that_makes_no_sense_cannot_be_forced(bad):
    holder = desperados.pc(held=Held((6,) * 4, 4), ace=9)
    fight = desperados.fight_of(desperados.pc(6, 5, 1), desperados.goon(6, 6), holder)
    assert refused(Session(pigs.GAME, fight), bad, force=True) is Malformed


def test_the_referees_dice_and_a_defenders_answer_are_not_the_actors():
    session = Session(violence.GAME, fight_of(pc(), goon()))
    assert refused(session, Shoot(actor=1, target=2, aim=Aim(dice=3)), player(1)) is NotYours
    assert refused(session, Charge(actor=1, target=2), player(1)) is NotYours
    it = Match(session, no_dice)
    it.play(Charge(actor=1, target=2, asks=True), player(1))
    assert it.session.prompt.owner == 2
    assert (it.moves(player(1)), len(it.moves(player(2)))) == ([], 3)


def test_a_refusal_tells_a_player_nothing_of_the_unseen():
    def reason(move, *others):
        session = Session(violence.GAME, fight_of(*others, pc(), goon()))
        with pytest.raises(Illegal) as refusal:
            Match(session, no_dice).play(move, player(2))
        return refusal.type, str(refusal.value)

    lurker = goon(name="Lurker", hidden=True)
    assert reason(Shoot(actor=2, target=1), lurker) == reason(Shoot(actor=2, target=9), lurker)
    assert reason(Shoot(actor=2, target=3), lurker) == (Forbidden, "Wait for the referee.")


def test_a_fault_in_a_rule_is_shown_and_keeps_the_action_in_hand(monkeypatch, caplog):
    session = Session(violence.GAME, fight_of(pc(), pc(real_dice=True), pc(), goon()))
    session = session.act(Shoot(actor=1, target=2), thrower(*match(3), *match(4)))
    desk = Desk(LimitedStore(campaign.live(session)))
    with monkeypatch.context() as broken:
        broken.setattr(Shoot, "do", lambda *_: {}["fault"])
        assert UNEXPECTED in desk.send("ask", "who", "3").tap("Armor: more").text
        assert desk.app.session.pending == session.pending
        desk = desk.reloaded()
        assert PUT_ASIDE in desk.text
    assert desk.send("redo").app.session.prompt.events == session.prompt.events
