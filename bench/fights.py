"""The stored fights that are measured."""

from itertools import count
from random import Random
from typing import Any

from msgspec.structs import replace

from standoff.engine.play.session import Session
from standoff.engine.rules.game import AnyGame
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.lineup import joined, lineup
from standoff.packs.layouts import LAYOUTS
from standoff.rulebooks import pigs, revolver, violence
from standoff.rulebooks.pigs.rules.state import Held
from tests import campaign
from tests.rules.pigs import people as desperados
from tests.rules.violence import people as gunhands
from tests.rules.violence.test_suppression import under_fire

Stored = dict[str, Any]


def started(rules: AnyGame, fight: AnyFight) -> Session:
    random = Random(1)
    return Session(rules, fight).act(rules.start, lambda sides: random.randint(1, sides))


def sample_at(rules: AnyGame, step: int, roster: int, combatants: int = 10) -> Stored:
    """The sample's first round, with this many steps of play behind it."""
    fight = rules.sample()
    for who in count(1):
        if len(fight.combatants) == combatants:
            break
        fight = joined(fight, fight[(who - 1) % 10 + 1])
    history = campaign.long_fight(rules, step - 1)
    session = history.edit("Afresh", started(rules, fight).fight, lambda sides: 1)
    return campaign.roster(roster) | campaign.live(session)


def _endless() -> AnyFight:
    fight = revolver.GAME.sample()
    for who in fight.combatants:
        fight = fight.change(who, grit=999, in_cover=True)
    return fight


def endless() -> Stored:
    """A fight with enough Grit in it for thousands of Attacks."""
    return campaign.live(started(revolver.GAME, _endless()))


def much_undo() -> dict[str, Stored]:
    """Stores in which undo must give way, once they are filled to the brim."""
    afresh = started(revolver.GAME, _endless()).fight
    long = campaign.long_fight(revolver.GAME, 2000).edit("Afresh", afresh, lambda sides: 1)
    return {
        "150 old fights": campaign.finished_fights(150) | endless(),
        "one of 2,000 steps": campaign.live(long),
    }


def twelve_up(rules: AnyGame) -> Stored:
    """Twelve against twelve who have had their turn. None is a PC, so nothing stops to ask."""
    soldier, empty = rules.templates()[0], replace(rules.fight(), scene=LAYOUTS["Street"])
    foe = replace(rules.templates()[-2], side="Others", place=4)
    # Each is a group, so that no rout ends the fight before all twelve have acted.
    foes = [(replace(foe, group=str(n)), 1) for n in range(12)]
    fight = started(rules, lineup(empty, (replace(soldier, place=6), 12), *foes)).fight
    return _held(rules, fight.having(acted=tuple(range(13, 25))))


def _held(rules: AnyGame, fight: AnyFight) -> Stored:
    return campaign.live(Session(rules, fight))


def hardest_odds() -> dict[str, tuple[Stored, list[str]]]:
    """Each with the buttons to tap, by name."""
    guns = [gunhands.COLT] * 4 + ["Spencer"] * 3 + ["Winchester 1897"] * 3
    fire = under_fire(*guns, armor=3, role="named")
    fire = fire.having(acted=tuple(range(1, 11)))
    ten = gunhands.fight_of(*[gunhands.pc()] * 5, *[gunhands.goon(role="named")] * 5)
    everyone = [c.name for c in ten.combatants.values()]
    big = [8, 7, 6, 5, 4, 3, 2, 1, 1, 1] * 2
    held = desperados.goon(held=Held((6,) * 12 + (8,) * 8, 20), ace=14, name="Holder")
    pools = desperados.fight_of(desperados.pc(*big), desperados.goon(*[1, 2] * 10), held)
    return {
        "ten suppressors": (
            _held(violence.GAME, fire),
            ["Move", "Shoot", "Ada 2", "Far", "Adjust", "Advantage"],
        ),
        "a blast on ten": (
            _held(violence.GAME, ten),
            ["More", "Blast", *everyone],
        ),
        "a charge": (_held(violence.GAME, ten), ["More", "Charge", "Bandit 2", "Subdue", "Draws"]),
        "pools of 20": (_held(pigs.GAME, pools), ["Gunman", "8 on a d8", "7 on a d8", "Holder"]),
        "opposed Checks": (
            endless(),
            ["Act as Big", "Rustler 1", "More", "Grapple", "Attack", "Adjust", "Gambit"],
        ),
    }
