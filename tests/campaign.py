"""Stored data for tests and benchmarks, made by playing."""

from itertools import cycle, islice

from msgspec.structs import replace

from bench.plain import in_place_of_the_ready_made, plain
from standoff.catalog import game_of
from standoff.library.campaign.parties import party_id
from standoff.library.campaign.roster import Party, new_entry, off_duty
from standoff.library.format import to_text
from standoff.library.storage import saves
from standoff.library.store import ENTRY
from standoff.ui.view import VIEW, View
from tests.games import THREE
from tests.random_play import Referee, fought


def party_of(rules, name="The Regulators"):
    return Party(party_id(rules, name), name, edited=2)


def party(rules, name="The Regulators"):
    """Six like the sample's PCs, by id."""
    pcs = [c for c in plain(rules.key).sample().combatants.values() if c.pc]
    pcs += [replace(c, role="pc") for c in rules.templates()[-2:]]
    ids = (
        "9f3a1c07be52",
        "41d8e6b2a90c",
        "c25b7f184d3e",
        "07e9a4d61fb8",
        "b86c30f5e217",
        "5a1fd92c8064",
    )
    own = party_of(rules, name)
    return {uid: new_entry(off_duty(c), party=own) for uid, c in zip(ids, pcs, strict=True)}


def stored(entries):
    return {ENTRY + uid: to_text(entry) for uid, entry in entries.items()}


def roster(size):
    people = cycle(entry for rules in THREE.values() for entry in party(rules).values())
    return stored(
        {
            f"entry{n}": new_entry(
                replace(it.sheet, name=f"{it.sheet.name} {n}"),
                party=party_of(game_of(it.sheet), f"Party {n // 6}"),
            )
            for n, it in enumerate(islice(people, size))
        }
    )


def long_fight(rules, steps, seed=1):
    """The plain sample, with everyone patched up whenever someone falls."""
    with in_place_of_the_ready_made():
        referee = Referee(rules, seed, real_dice=0)
    while referee.session.history.at < steps or referee.session.prompt:
        fight = referee.fight
        if not referee.session.prompt and len(fight.standing()) < len(fight.combatants):
            for me in fight.combatants.values():
                fight = fight.put(rules.aftermath.healed(me))
            referee.session = referee.session.edit("Everyone is patched up", fight, referee.throw)
        else:
            referee.step()
    return referee.session


def live(session):
    return saves.to_store("live", saves.save_of(session, 2)) | {
        VIEW: to_text(View("fight", "live"))
    }


def finished_fights(count):
    texts = {}
    for n, rules in enumerate(islice(cycle(THREE.values()), count)):
        referee = fought(rules, n, 60, real_dice=0)
        done = replace(referee.fight, phase="finished", name=f"Old fight {n}")
        session = referee.session.leave().edit("Put away", done, referee.throw)
        texts |= saves.to_store(f"old{n}", saves.save_of(session, 1))
    return texts
