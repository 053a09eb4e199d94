"""No secret, and nobody unseen, makes any difference to what a player is shown."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from standoff.common.stock import STOCK
from standoff.engine.play.events import Event, Throw
from standoff.engine.play.session import Session
from standoff.engine.rules.turns import Pass
from standoff.engine.state.combatant import Tag
from standoff.engine.state.lineup import joined, lineup, removed
from standoff.engine.views.players import player_view
from standoff.library.campaign.telling import tellings
from standoff.library.fights.recap import recap
from standoff.match.match import Match
from standoff.rulebooks import pigs, violence
from standoff.rulebooks.pigs.rules.raising import Raise
from standoff.rulebooks.pigs.rules.state import Held
from standoff.rulebooks.violence.rules.melee.exchange import Melee
from standoff.rulebooks.violence.rules.shooting import Shoot
from standoff.rulebooks.violence.rules.skills import Move
from standoff.rulebooks.violence.rules.state import SUPPRESSES, HouseRules
from tests import campaign
from tests.desk import Desk, LimitedStore, sample
from tests.random_play import Referee
from tests.rules.pigs import people as desperados
from tests.rules.violence.people import fight_of, goon, gun, match, no_match, pc
from tests.scripted import read_out, thrower
from tests.soak import many


def views(session):
    pcs = [c.id for c in session.fight.combatants.values() if c.pc]
    return [player_view(session, own) for own in ((), pcs[:1], pcs)]


def text_of(session):
    """Less the story, which is read aloud whoever it names."""
    untold = replace(session, fight=session.fight.having(story=""))
    return msgspec.json.encode(views(untold)).decode()


def with_other_secrets(referee):
    fight, rules = referee.fight, referee.game
    for who, me in fight.combatants.items():
        other = replace(me, notes="a traitor")
        if not me.pc:
            other = (
                referee.filled(lambda form, it=other: rules.screens.sheet(it, form, STOCK), 6)
                or other
            )
            name = f"Secret {who}" if me.alias else me.name
            other = replace(other, name=name, group="Night riders", tags=(Tag("cursed"),))
        fight = fight.put(other)
    return fight.having(name="The mine", notes="It is a trap")


@pytest.mark.parametrize("seed", range(many(2, 16)))
def test_changing_any_secret_leaves_every_view_identical(rules, seed):
    referee = Referee(rules, seed)
    disguised = referee.fight.change(5, name="Silas Crow", alias="A man in black")
    disguised = disguised.change(7, hidden=True)
    referee.session = referee.session.edit("Disguised", disguised, referee.throw)
    for _ in range(40):
        referee.step()
        session = referee.session
        assert views(replace(session, fight=with_other_secrets(referee))) == views(session)
        assert referee.fight[5].name not in text_of(session)


def steady(sides):
    return min(sides, 3)


@pytest.mark.parametrize("place", [0, 5, 6, 10])
@pytest.mark.parametrize("side", [None, "Ghosts"])
def test_someone_unseen_from_the_start_who_does_nothing_leaves_no_trace(rules, place, side):
    def played(lurks):
        setup = rules.sample()
        people = [(replace(c, name=c.name.rstrip(" 12345")), 1) for c in setup.combatants.values()]
        lurker = replace(people[6][0], hidden=True, side=side or people[6][0].side)
        people[place:place] = [(lurker, 1)] if lurks else []
        fight = lineup(rules.fight(), *people)
        session, seen = Session(rules, fight).act(rules.start, steady), []
        for _ in range(12):
            while (up := session.fight.current()) and up.hidden:
                session = session.act(Pass(actor=up.id), steady)
            seen.append(player_view(session))
            session = session.act(Pass(actor=up.id) if up else rules.new_round, steady)
        return seen

    assert played(lurks=True) == played(lurks=False)


def test_the_players_numbers_have_no_gap_and_never_change():
    fight = joined(joined(violence.GAME.fight(), pc()), goon(), 4).change(3, hidden=True)
    session = Session(violence.GAME, fight).act(violence.GAME.start, steady)
    assert [it.name for it in player_view(session).people][1:] == [f"Bandit {n}" for n in (1, 2, 3)]
    session = session.edit("Seen", session.fight.change(3, hidden=False), steady)
    assert [it.name[-1] for it in player_view(session).people][1:] == ["1", "4", "2", "3"]
    assert "Known as Bandit 4" in Desk(LimitedStore(campaign.live(session))).text


def begun(*people):
    return Session(violence.GAME, lineup(violence.GAME.fight(), *people)).act(
        violence.GAME.start, steady
    )


def changed(session, who, **fields):
    return session.edit("Changed", session.fight.change(who, **fields), steady)


def foes_by_id(session):
    return [it.name for it in sorted(player_view(session).people, key=lambda it: it.id)][1:]


@pytest.mark.parametrize("who", [2, 3])
def test_a_lone_bandit_has_no_number_and_keeps_that_name_when_a_second_shows(who):
    fight = lineup(violence.GAME.fight(), (pc(), 1), (goon(), 2)).change(who, hidden=True)
    session = Session(violence.GAME, fight).act(violence.GAME.start, steady)
    assert foes_by_id(session) == ["Bandit"]
    assert foes_by_id(changed(session, who, hidden=False)) == ["Bandit", "Bandit 2"]


def test_someone_under_an_alias_takes_a_number_only_once_revealed():
    session = begun((pc(), 1), (goon(alias="A priest"), 1), (goon(), 2))
    assert foes_by_id(session) == ["A priest", "Bandit 1", "Bandit 2"]
    assert foes_by_id(changed(session, 2, alias="")) == ["Bandit 3", "Bandit 1", "Bandit 2"]


def test_a_name_that_players_have_had_is_never_given_to_another():
    session = begun((pc(), 1), (goon(name="Silas", alias="Bandit 2"), 1), (goon(), 2))
    assert foes_by_id(session) == ["Bandit 2", "Bandit 1", "Bandit 3"]
    session = changed(session, 3, name="Joe")
    session = session.edit("Added", joined(session.fight, goon()), steady)
    assert foes_by_id(session) == ["Bandit 2", "Joe", "Bandit 3", "Bandit 4"]


def heard(session):
    return [event.text for event in player_view(session).log[0]]


def test_an_enemys_shot_is_told_without_the_dice_that_would_show_their_training(monkeypatch):
    monkeypatch.setattr("standoff.library.fights.recap.REMARKABLE", 2)

    def shot(trained, *faces):
        fight = fight_of(goon(guns=(replace(gun(), trained=trained),)), pc())
        return Session(violence.GAME, fight).act(Shoot(actor=1, target=2), thrower(*faces))

    trained, green = shot(True, *no_match(4)), shot(False, *no_match(3))
    assert views(trained) == views(green)
    assert heard(trained) == ["Bandit gets off a shot.", "Ada is not hit."]
    assert "unlikeliest" in str(recap(trained, secrets=True))
    assert recap(trained, secrets=False) == recap(green, secrets=False)


def test_a_player_with_real_dice_is_not_asked_for_a_roll_whose_size_shows_armor():
    session = Session(violence.GAME, fight_of(pc(real_dice=True), goon(armor=1)))
    session = session.act(Shoot(actor=1, target=2), thrower())
    assert session.prompt.owner == 1
    session = session.answer(read_out(session.prompt, "Match"), thrower())
    assert (session.prompt.question.rule, session.prompt.owner) == ("V8", 0)


def test_what_follows_an_unseen_turn_makes_no_break_in_the_log():
    def raised(*unseen):
        spent = replace(desperados.pc(1), name="Nena")
        fight = desperados.fight_of(
            desperados.pc(2, 2), *unseen, spent, desperados.goon(6, 6, 6, 6)
        )
        session = Session(pigs.GAME, fight)
        session = session.act(Raise(actor=1, target=fight.last_id, dice=(0, 1)), steady)
        session = session.answer(Match(session, steady).suggest(), steady)
        return session.act(Pass(actor=2), steady) if unseen else session

    assert views(raised(desperados.goon(5, 5, hidden=True))) == views(raised())


def test_an_exchange_is_told_without_an_enemys_total():
    def fought(**secrets):
        session = Session(violence.GAME, fight_of(goon(**secrets), pc()))
        return session.act(Melee(actor=1, target=2), thrower(4, 2, *no_match(3)))

    assert views(fought(training=True)) == views(fought(training=False))
    assert heard(fought()) == [
        "Ada: exchange on Bandit",
        "Bandit is hurt, but drives Ada back.",
        *heard(fought())[2:],
    ]


def test_an_older_log_gives_away_no_more_than_a_new_one():
    lines = (
        Event("", "V20", public=True, about=(1, 2), words=("A difference of 3 between ", 1, 2)),
        Event("Injury Check on Ada: 3 +1 slugs +3 shots fired.", "V8", public=True, about=(2,)),
        Event("Bandit: hit roll on Ada", "V4", Throw((6,) * 4, "Match"), True, about=(1, 2)),
        Event("Bandit misses Ada.", "V4", public=True, about=(1, 2)),
    )
    session = Session(violence.GAME, fight_of(goon(), pc()))
    assert heard(session.edit("Old", session.fight, steady, lines)) == ["Bandit misses Ada."]


def test_an_open_pool_shows_its_dice_and_not_the_stats_behind_them():
    fight = desperados.fight_of(desperados.pc(), desperados.goon())
    fight = replace(fight, house=replace(fight.house, open_pools=True))
    log = player_view(Session(pigs.GAME, fight).act(pigs.GAME.new_round, steady)).log[0]
    assert [(bool(it.throw.faces), bool(it.throw.pool)) for it in log] == [
        (True, True),
        (True, False),
    ]


@pytest.mark.parametrize("how", [{"hidden": True}, {"arrives": 9}])
def test_s16_only_those_who_were_met_decide_who_held_the_field(how):
    session = begun((pc(origin="ada"), 1), (goon(), 1), (goon(**how), 1))
    session = changed(session, 2, status="dead")
    assert not session.fight.decided()
    ended = session.end(steady)
    assert ended.fight.tale.victors == ("Posse",)
    stored_earlier = replace(ended, fight=ended.fight.having(victors=()))
    for it in (ended, stored_earlier):
        assert player_view(it).result == recap(it, secrets=False).headline == "Victory for Posse"
        assert tellings(it)[1].text == "Won."


def test_s16_a_foe_who_was_met_and_has_hidden_still_counts():
    session = changed(begun((pc(), 1), (goon(), 1)), 2, hidden=True).end(steady)
    assert player_view(session).result == "Nobody holds the field"


def test_s16_someone_never_met_is_not_left_standing():
    session = begun((pc(), 1), (goon(), 1), (goon(hidden=True), 1))
    session = changed(changed(session, 1, status="dead"), 2, status="dead").end(steady)
    assert player_view(session).result == "Nobody is left standing"


def test_the_passed_tablet_has_no_true_name_of_a_pc_who_is_unseen_or_has_an_alias():
    people = pc(name="Belle", alias="A widow"), pc(name="Cole", hidden=True), pc(), goon()
    session = Session(violence.GAME, fight_of(*people))
    page = Desk(LimitedStore(campaign.live(session))).send("players", "show").page.body
    assert "A widow, your turn" in page
    assert "Belle" not in page
    assert "Cole" not in page


def test_someone_unseen_stays_out_of_the_log_once_removed():
    session = Session(violence.GAME, fight_of(goon(name="Silas"), pc(), goon()))
    session = session.act(Move(actor=1), steady)
    assert "Silas" in text_of(session)
    session = session.edit("Unseen", session.fight.change(1, hidden=True), steady)
    assert "Silas" not in text_of(session.edit("Gone", removed(session.fight, 1), steady))


def test_the_unseen_are_felt_without_their_cause():
    fight = fight_of(goon(name="Sniper", hidden=True), pc(), goon())
    shot = Session(violence.GAME, fight).act(
        Shoot(actor=1, target=2), thrower(*match(3), *no_match(4))
    )
    assert [it.text for it in player_view(shot).log[0]] == [
        "Ada takes a bullet, and is still standing."
    ]
    revealed = shot.edit("Seen", shot.fight.change(1, hidden=False), steady)
    assert player_view(revealed).log == player_view(shot).log


def test_how_many_unseen_shooters_there_are_does_not_show():
    def crossed(shooters):
        fight = fight_of(pc(), goon(), *[goon(name="Sniper", hidden=True)] * shooters)
        for who in range(3, 3 + shooters):
            fight = fight.bind(SUPPRESSES, who, 1, 1)
        session = Session(violence.GAME, fight)
        return views(session), views(session.act(Move(actor=1), thrower(6)))

    assert crossed(1) == crossed(3)
    assert crossed(1)[0][0].people[0].card.facts[0].text == "Suppressed by someone"


def test_an_enemys_real_dice_call_does_not_show_their_pool():
    def called(size):
        holder = desperados.goon(held=Held((6,) * size, size), ace=11)
        session = Session(pigs.GAME, desperados.fight_of(desperados.pc(4, 4, 1, 1), holder))
        session = session.act(Raise(actor=1, target=2, dice=(0, 1)), thrower())
        return views(session), views(session.answer(read_out(session.prompt, "2 dice"), thrower()))

    assert called(5) == called(9)


def test_a_roll_off_against_the_unseen_does_not_show():
    def started(*others):
        fight = lineup(violence.GAME.fight(house=HouseRules(roll_off=True)), (pc(), 1), *others)
        session = Session(violence.GAME, fight).act(violence.GAME.start, steady)
        return [view.log for view in views(session)]

    assert started((goon(hidden=True), 1)) == started()


def test_a_name_for_the_players_lasts_until_it_is_revealed():
    desk = sample(violence.GAME).tap("Edit Silas", "A man in black")
    desk.app.play.edit("Old", desk.fight, Event("Silas Crow moves.", public=True, about=(5,)))
    assert "Silas" not in text_of(desk.app.session)
    assert "A man in black" in text_of(desk.app.session)
    assert "Silas Crow moves" in text_of(desk.tap("Reveal who A man in black is").app.session)


@pytest.mark.parametrize("seed", range(8))
def test_renaming_anything_at_any_moment_changes_no_die(rules, seed):
    referee, random, prompts = Referee(rules, seed, real_dice=0.4), Random(seed), 0
    for step in range(80):
        referee.step()
        before, fight = referee.session, referee.fight
        if not before.prompt:
            continue
        side = random.choice(fight.sides())
        for who in fight.combatants:
            fight = fight.change(who, name=f"{step} Person {who}")
        fight = renamed_side(fight, side, f"Side {step}")
        after = before.edit("Renamed", fight, lambda sides: pytest.fail("a reroll"))
        assert (after.prompt.key, after.pending.dice) == (before.prompt.key, before.pending.dice)
        assert after.pending.answers == before.pending.answers
        prompts += 1
    assert prompts


def renamed_side(fight, old, new):
    for me in fight.combatants.values():
        fight = fight.change(me.id, side=new) if me.side == old else fight
    return fight.having(ambushers=new) if fight.turns.ambushers == old else fight


def test_renaming_a_gang_whose_morale_has_broken_is_no_reroll():
    session = Session(violence.GAME, fight_of(pc(), goon(), goon()))
    session = session.act(Shoot(actor=1, target=2), thrower(*match(3), *match(4), 6, 6))
    renamed = session.edit("Renamed", renamed_side(session.fight, "Gang", "Mob"), thrower())
    assert renamed.prompt.key == session.prompt.key


def test_notes_go_in_a_partys_link_and_sheets_only_when_asked_for():
    desk = Desk(LimitedStore(campaign.stored(campaign.party(violence.GAME))))
    desk.tap("Roster", "Ada", "Edit the sheet").type("Notes", "a traitor").tap(
        "Done", "Share The Regulators"
    )

    def arrives():
        return "a traitor" in str(
            Desk().send("import", "", desk.shared_text()).tap("Add it").data()
        )

    assert not arrives()
    desk.tap("Include the referee's notes")
    assert arrives()
    assert "a traitor" not in desk.tap("Close", "The party", "Print").text
    assert "a traitor" in desk.tap("Include the referee's notes").text


@pytest.mark.parametrize("route", ["", "#/", "#/fight", "#/roster", "#/players"])
def test_a_turned_screen_stays_turned_whatever_address_is_loaded(route):
    desk = sample(violence.GAME).tap("Menu", "Players' devices", "Turn this screen")
    again = Desk(desk.store, route)
    assert again.page.route == "#/players"
    assert again.tap("Referee…").send("players", "slid", "10").page.route == "#/players"
    assert again.slide().page.route == "#/fight"
