"""Changing a secret must leave the players' view identical."""

import msgspec
import pytest
from msgspec.structs import replace

from standoff.catalog import game_of
from standoff.engine.play.events import Event
from standoff.engine.play.session import Session
from standoff.engine.rules.turns import Pass
from standoff.engine.saying.card import Die
from standoff.engine.state.bonds import Bond
from standoff.engine.state.combatant import Tag
from standoff.engine.state.lineup import joined
from standoff.engine.views.knowledge import UNSEEN, as_known
from standoff.engine.views.players import player_view
from standoff.rulebooks.pigs.rules.state import HouseRules
from standoff.rulebooks.revolver.rules.attack import Attack
from standoff.rulebooks.revolver.rules.hiding import Hide
from standoff.rulebooks.revolver.rules.holds import Grapple
from standoff.rulebooks.revolver.rules.movement import Move
from standoff.rulebooks.violence.rules.shooting import Shoot
from standoff.rulebooks.violence.rules.state import SUPPRESSES
from tests.random_play import fought
from tests.rules.pigs import people as pigs
from tests.rules.revolver import people as revolver
from tests.rules.violence import people as violence
from tests.rules.violence.people import match, no_match
from tests.scripted import thrower


def seen(fight, action=None, *faces):
    session = Session(game_of(fight), fight)
    return player_view(session.act(action, thrower(*faces)) if action else session)


def test_armor_morale_and_ammunition_stay_secret():
    def shot(armor, morale, loaded):
        gun = replace(violence.gun(), loaded=loaded)
        fight = violence.fight_of(
            violence.pc(), violence.goon(armor=armor, morale=morale, leader=True, guns=(gun,))
        )
        return seen(fight, Shoot(actor=1, target=2), *match(3), *no_match(4 - armor), 1, 2)

    assert shot(0, 7, 6) == shot(2, 4, 1)
    assert [event.text for event in shot(0, 7, 6).log[0]] == [
        "Ada gets off a shot with the Colt Single Action Army.",
        "Ada: hit roll on Bandit",
        "Bandit takes a bullet, and is still standing.",
    ]


def test_grit_and_stats_stay_secret():
    def fight(**secrets):
        return revolver.fight_of(revolver.pc(), revolver.enemy(**secrets))

    attack, grapple = Attack(actor=1, target=2), Grapple(actor=1, target=2)
    assert seen(fight(grit=4), attack, 3) == seen(fight(grit=9), attack, 3)
    assert seen(fight(brawn=8), grapple, 1, 7) == seen(fight(brawn=14), grapple, 1, 7)


@pytest.mark.parametrize("open_pools", [False, True])
def test_enemy_pools_are_open_only_by_the_setting(open_pools):
    def rolled(*faces):
        fight = pigs.fight_of(pigs.pc(), pigs.goon(), house=HouseRules(open_pools=open_pools))
        return seen(fight, game_of(fight).new_round, 6, 6, 6, 6, *faces)

    assert (rolled(1, 1, 1, 1) != rolled(5, 4, 3, 2)) == open_pools
    assert rolled(1, 1, 1, 1).people[0].card.dice == (Die(6, 6),) * 4


@pytest.mark.parametrize("seed", range(5))
def test_notes_conditions_and_unseen_enemies_leave_no_trace(rules, seed):
    referee = fought(rules, seed, 20, real_dice=0)
    session, throw = referee.session.leave(), referee.throw
    before, fight = player_view(session), session.fight
    for who, me in fight.combatants.items():
        fight = fight.change(who, notes="a traitor", tags=me.tags if me.pc else (Tag("cursed"),))
    fight = joined(fight, replace(rules.templates()[0], name="Lurker", side="Ghosts", hidden=True))
    session = session.edit("Secrets", fight, throw, (Event("The bridge is mined"),))
    assert player_view(session.act(Pass(actor=fight.last_id), throw)) == before


def test_what_was_done_unseen_stays_secret_and_what_reveals_them_is_shown():
    fight = revolver.fight_of(revolver.enemy(), revolver.pc(grit=9))
    session = Session(game_of(fight), fight).act(Hide(actor=1, observers=(2,)), thrower())
    assert b"Rustler" not in msgspec.json.encode(player_view(session))
    session = session.act(Move(actor=1), thrower())
    view = player_view(session.act(Attack(actor=1, target=2), thrower(2)))
    assert [events[0].text for events in view.log] == [
        "Rustler comes out of hiding.",
        "Rustler ducks out of sight.",
    ]


def test_enemies_are_not_shown_during_the_set_up(rules):
    view = seen(rules.sample())
    assert len(view.people) == 4
    assert all(person.sheet for person in view.people)


def test_someone_who_joined_unseen_leaves_no_trace_once_removed():
    fight = violence.fight_of(violence.pc(), violence.goon())
    session = Session(game_of(fight), fight)
    sniper = violence.goon(name="Sniper", group="Roof", hidden=True)
    joining = session.edit("Added", joined(fight, sniper), thrower(3))
    assert player_view(joining.edit("Gone", fight, thrower())) == player_view(session)


def known(fight, own=()):
    return as_known(game_of(fight), fight, own)


def test_as_known_has_only_what_shows_of_an_enemy():
    foe = violence.goon(name="Silas", alias="A priest", armor=2, notes="A spy", fallen=True)
    fight = violence.fight_of(violence.pc(), foe).having(name="The trap", notes="Mined")
    seen = known(fight).fight
    assert seen[2] == type(foe)(name="A priest", id=2, side=foe.side, fallen=True)
    assert (seen.name, seen.tale.notes) == ("Fight", "")


def test_as_known_numbers_people_without_a_gap_and_can_be_mapped_back():
    fight = violence.fight_of(violence.goon(hidden=True), violence.pc(), violence.goon())
    seen = known(fight.having(acted=(1, 2)))
    assert (seen.ids, seen.true_ids) == ({2: 1, 3: 2}, {1: 2, 2: 3})
    assert (seen.fight.turns.order, seen.fight.turns.acted) == ((1, 2), (1,))


def test_as_known_gives_players_their_own_characters_but_not_the_notes_on_them():
    me = violence.pc(name="Belle", alias="A widow", hidden=True, notes="A spy")
    fight = violence.fight_of(me, violence.goon())
    assert [c.name for c in known(fight).fight.combatants.values()] == ["Bandit"]
    own = known(fight, own=[1])
    assert (own.fight[own.ids[1]].name, own.fight[own.ids[1]].notes) == ("Belle", "")
    assert own.ids[2] == known(fight).ids[2]


def test_as_known_has_one_stand_in_for_all_who_are_felt_unseen():
    sniper = violence.goon(hidden=True)
    fight = violence.fight_of(violence.pc(), sniper, sniper)
    seen = known(fight.bind(SUPPRESSES, 2, 1).bind(SUPPRESSES, 3, 1)).fight
    assert seen.bonds == (Bond(SUPPRESSES, UNSEEN, 1),)
    assert seen[UNSEEN].name == "someone"
