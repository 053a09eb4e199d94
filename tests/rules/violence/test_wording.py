"""The log and the panels say what really happens."""

import pytest
from msgspec.structs import replace

from standoff.common import scene_reference
from standoff.engine.play.session import Session
from standoff.rulebooks.violence import GAME
from standoff.rulebooks.violence.rules.initiative import NewRound
from standoff.rulebooks.violence.rules.melee.charge import Charge
from standoff.rulebooks.violence.rules.reloading import Reload
from standoff.rulebooks.violence.rules.shooting import Shoot
from standoff.rulebooks.violence.rules.skills import Move
from standoff.rulebooks.violence.rules.state import SUPPRESSES, Aim, HouseRules
from standoff.rulebooks.violence.rules.suppression import Suppress
from tests.rules.violence.people import fight_of, goon, gun, match, no_match, pc
from tests.scripted import play, thrower

VOLLEY = Shoot(actor=1, target=2, aim=Aim(shots=3))
DUEL = fight_of(goon("Henry"), pc())
UNDER_FIRE = DUEL.bind(SUPPRESSES, 2, 1, 1)


def test_v16_someone_cut_down_first_is_not_said_to_fire():
    step = Session(GAME, UNDER_FIRE).act(VOLLEY, thrower(1, *match(4))).history.to_undo
    assert step.label == "Bandit tries to shoot at Ada"
    assert not [event for event in step.events if "three" in event.text]
    assert "Bandit gets off three shots." in play(UNDER_FIRE, VOLLEY, 6, no_match(4)).text


@pytest.mark.parametrize(
    ("deed", "done", "tried"),
    [
        (VOLLEY, "shoots at Ada", "shoot at Ada"),
        (Reload(actor=1), "reloads the Henry", "reload the Henry"),
        (Suppress(actor=1, targets=(2,)), "suppresses Ada", "suppress Ada"),
        (Charge(actor=1, target=2), "charges Ada", "charge Ada"),
        (Move(actor=1), "moves", "move"),
    ],
)
def test_v16_a_deed_under_fire_is_labelled_as_an_attempt(deed, done, tried):
    assert deed.label(DUEL) == replace(deed, exposed=False).label(UNDER_FIRE) == f"Bandit {done}"
    assert deed.label(UNDER_FIRE) == f"Bandit tries to {tried}"


@pytest.mark.parametrize(("loaded", "fired", "dice"), [(6, 3, 4), (2, 2, 3)])
def test_v19_the_log_gives_the_shots_that_were_fired(loaded, fired, dice):
    fight = fight_of(goon(None), pc(guns=(replace(gun(), loaded=loaded),)))
    played = play(fight, Charge(actor=1, target=2, answer="pointed"), 1, 6, no_match(dice), 3, 3)
    assert played.throws("V19")[1].result == f"{fired} (rolled 6)"
    assert f"Ada gets off {'three' if fired == 3 else 'two'} shots" in played.text


def test_v16_the_lot_names_the_shooter():
    fight = fight_of(goon(), pc(), pc(name="Ben"))
    fight = fight.bind(SUPPRESSES, 2, 1, 2).bind(SUPPRESSES, 3, 1, 1)
    assert play(fight, Move(actor=1), 1, 3, no_match(4)).throws("V16")[1].result == "Ben"


def test_v2_the_lot_names_the_side():
    fight = fight_of(pc(), goon(), house=HouseRules(roll_off=True))
    assert play(fight, NewRound(), 3, 3, 4, 4, 2).throws("V2")[-1].result == "Gang"


@pytest.mark.parametrize(
    ("title", "rules"),
    [
        ("Shoot", {"V5", "V7", "V13", "V16"}),
        ("Reload", {"V16"}),
        ("Suppress", {"V16", "V17"}),
        ("Melee", {"V9", "V16", "V22"}),
        ("Charge", {"V9", "V16", "V20", "V22"}),
        ("Blast", {"V16"}),
    ],
)
def test_a_panel_cites_the_rules_of_its_toggles(title, rules):
    (offer,) = [it for it in GAME.screens.offers(UNDER_FIRE, UNDER_FIRE[1]) if it.title == title]
    assert (
        rules
        <= set(offer.also)
        <= {rule.id for rule in (*GAME.reference, *scene_reference.REFERENCE)}
    )
