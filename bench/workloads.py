"""What is stored for the benchmark to open. All but the largest encounter never changes."""

from collections.abc import Mapping
from functools import cache
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from bench.plain import in_place_of_the_ready_made, plain
from standoff.catalog import game_of
from standoff.engine.play.session import Session
from standoff.engine.rules.game import AnyGame
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.lineup import lineup, with_the_pcs_of
from standoff.engine.state.terms import Edge
from standoff.library.campaign.chapters import chapter
from standoff.library.campaign.comparing import changes
from standoff.library.campaign.roster import new_entry
from standoff.library.campaign.rows import with_ids
from standoff.library.storage import saves
from standoff.library.storage.packs import of_eras
from standoff.packs.layouts import LAYOUTS
from standoff.rulebooks import revolver, violence
from standoff.rulebooks.pigs.rules.state import Held
from standoff.rulebooks.violence.rules.state import Injury
from tests import campaign
from tests.games import THREE
from tests.rules.pigs import people as desperados
from tests.rules.violence import people as gunhands
from tests.rules.violence.test_suppression import under_fire

Stored = dict[str, str | None]
Tap = tuple[str, ...]
"""A command, with its name and value."""


class Case(NamedTuple):
    title: str
    session: Session
    taps: tuple[Tap, ...] = ()

    @property
    def foes(self) -> list[int]:
        return [c.id for c in self.session.fight.everyone().values() if not (c.pc or c.bystander)]


def as_it_is(title: str, fight: AnyFight, *taps: Tap) -> Case:
    return Case(title, Session(game_of(fight), fight), taps)


def begun(fight: AnyFight) -> Session:
    random, game = Random(1), game_of(fight)
    return Session(game, fight).act(game.start, lambda sides: random.randint(1, sides))


def stored(cases: Mapping[str, Case]) -> Stored:
    """Under these ids, with nothing to undo."""
    texts: Stored = {}
    for uid, case in cases.items():
        texts |= saves.to_store(uid, saves.save_of(case.session, 2).without_undo())
    return texts


def samples() -> list[Case]:
    """As set-ups."""
    return [as_it_is(game.title, plain(key).sample()) for key, game in THREE.items()]


@cache
def largest() -> Case:
    """The ready-made fight with the most figures, as a set-up."""
    ready = []
    for game in THREE.values():
        modern = (it for pack in of_eras(game).values() for it in pack.encounters)
        ready += [with_the_pcs_of(game.sample(), it.fight) for it in (*game.encounters(), *modern)]
        ready.append(game.sample())
    fight = max(ready, key=lambda it: len(it.everyone()))
    return as_it_is(f"{fight.name}, {len(fight.everyone())} figures", fight)


def on_the_map() -> list[Case]:
    return [Case(it.title, begun(it.session.fight)) for it in (*samples(), largest())]


@cache
def return_visit() -> Stored:
    """A first round, with 20 steps behind it and ten in the roster."""
    with in_place_of_the_ready_made():
        history, fight = campaign.long_fight(violence.GAME, 19), violence.GAME.sample()
        session = history.edit("Afresh", begun(fight).fight, lambda sides: 1)
        return campaign.roster(10) | campaign.live(session)


def endless() -> Case:
    """A fight with enough Grit in it for thousands of Attacks."""
    fight = plain("revolver").sample()
    for who in fight.combatants:
        fight = fight.change(who, grit=999, in_cover=True)
    return Case("", begun(fight))


@cache
def much_undo() -> dict[str, Stored]:
    """Stores in which undo must give way, once they are filled to the brim."""
    afresh = endless().session
    with in_place_of_the_ready_made():
        long = campaign.long_fight(revolver.GAME, 2000)
        return {
            "150 old fights": campaign.finished_fights(150) | campaign.live(afresh),
            "one of 2,000 steps": campaign.live(long.edit("Afresh", afresh.fight, lambda sides: 1)),
        }


def _twelve_up(game: AnyGame) -> Case:
    """Twelve against twelve who have had their turn. None is a PC, so nothing stops to ask."""
    templates, empty = plain(game.key).templates(), replace(game.fight(), scene=LAYOUTS["Street"])
    foe = replace(templates[-2], side="Others", place=4)
    # Each is a group, so that no rout ends the fight before all twelve have acted.
    foes = [(replace(foe, group=str(n)), 1) for n in range(12)]
    fight = begun(lineup(empty, (replace(templates[0], place=6), 12), *foes)).fight
    everyone = ("play-through", "", _up_to(12))
    return as_it_is(game.title, fight.having(acted=tuple(range(13, 25))), everyone)


def squads() -> list[Case]:
    return [_twelve_up(game) for game in THREE.values()]


def _up_to(last: int) -> str:
    return ",".join(str(who) for who in range(1, last + 1))


def _with_edges(fight: AnyFight) -> AnyFight:
    """Everyone has one on each roll that can take it."""
    edges = tuple(Edge("Steady", roll) for roll in game_of(fight).customs.edged)
    for who in fight.combatants:
        fight = fight.change(who, edges=edges)
    return fight


def hardest_odds() -> list[Case]:
    guns = [gunhands.COLT] * 4 + ["Spencer"] * 3 + ["Winchester 1897"] * 3
    fire = under_fire(*guns, armor=3, role="named").having(acted=tuple(range(1, 11)))
    ten = gunhands.fight_of(*[gunhands.pc()] * 5, *[gunhands.goon(role="named")] * 5)
    big = [8, 7, 6, 5, 4, 3, 2, 1, 1, 1] * 2
    held = desperados.goon(held=Held((6,) * 12 + (8,) * 8, 20), ace=14, name="Holder")
    pools = desperados.fight_of(desperados.pc(*big), desperados.goon(*[1, 2] * 10), held)
    return [
        as_it_is(
            "ten suppressors", _with_edges(fire),
            ("offer", "move"), ("offer", "shoot"), ("card", "", "2"), ("panel", "range2", "far"),
            ("panel", "advantage", "1"),
        ),
        as_it_is(
            "a blast on ten", _with_edges(ten),
            ("offer", "blast"), *(("panel", "targets", _up_to(last)) for last in range(1, 11)),
        ),
        as_it_is(
            "a charge", _with_edges(ten),
            ("offer", "charge"), ("card", "", "7"), ("panel", "subdue1", "1"),
            ("panel", "answer", "draw"),
        ),
        as_it_is(
            "pools of 20", _with_edges(pools),
            ("card", "", "2"), ("panel", "dice", "0"), ("panel", "dice", "0,1"), ("card", "", "3"),
        ),
        as_it_is(
            "opposed Checks", _with_edges(endless().session.fight),
            ("actor", "", "2"), ("card", "", "5"), ("offer", "grapple"), ("offer", "attack"),
            ("panel", "gambit", "1"),
        ),
    ]  # fmt: skip


@cache
def roster(size: int) -> Stored:
    """In parties of six. One more, `first`, is opened to load the code."""
    with in_place_of_the_ready_made():
        party = [it.sheet for it in campaign.party(violence.GAME).values()]
    entries = {
        f"entry{n}": new_entry(
            replace(it, name=f"{it.name} {n}"),
            party=campaign.party_of(violence.GAME, f"Party {n // 6}"),
        )
        for n, it in enumerate(islice(cycle(party), size - 1))
    }
    return campaign.stored(entries | {"first": new_entry(party[0])})


@cache
def veteran() -> Stored:
    """With `new`, who has the same sheet. In each of 100 fights, five wounds come and go."""
    new = old = new_entry(plain("violence").sample()[1].reset("place"))
    for n in range(100):
        hurt = with_ids(replace(new.who, injuries=(Injury(),) * 5), f"fight{n}", new.who)
        facts = [*changes(new.who, hurt, in_play=False), *changes(hurt, new.who, in_play=False)]
        told = chapter(f"fight{n}", "fight", 0, 2 * n + 2, facts)
        old = old.with_chapter(replace(told, title=f"Fight {n}", text="Was wounded, and mended."))
    return campaign.stored({"first": new, "new": new, "veteran": old})
