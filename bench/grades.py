"""Whether every version that Balance offers reads as its grade once used. No browser is needed.

Give the keys of some games to check only those.
"""

import sys
from collections.abc import Iterator
from functools import cache

from standoff.analysis.balancing import enemies_in_words
from standoff.analysis.grades import GRADES
from standoff.engine.play.session import Session
from standoff.engine.rules.game import AnyGame
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.lineup import with_the_pcs_of
from standoff.library.fights.forecasts import run_batch
from standoff.ui.forecasts.balance import RECAST
from tests import campaign
from tests.desk import Desk, LimitedStore
from tests.games import THREE

played = cache(run_batch)
"""The searches for the four grades ask for many of the same batches."""


async def worker(request: str, lane: int) -> str:
    return played(request)


def set_ups(rules: AnyGame) -> Iterator[AnyFight]:
    yield rules.sample()
    for encounter in rules.encounters():
        yield with_the_pcs_of(rules.sample(), encounter.fight)


def searched(rules: AnyGame, fight: AnyFight, key: str, recast: bool) -> Desk:
    desk = Desk(LimitedStore(campaign.live(Session(rules, fight))))
    desk.host.forecast = worker
    desk.tap("How does")
    if recast:
        desk.tap(RECAST)
    return desk.tap(f"Make it {key}")


def once_used(rules: AnyGame, fight: AnyFight, key: str, recast: bool) -> Iterator[Desk]:
    """A desk for each version on offer, back at the set-up with that version in use."""
    for at in range(len(searched(rules, fight, key, recast).app.nav.held.balancing.versions)):
        desk = searched(rules, fight, key, recast)
        desk.host.quiet, desk.app.weighing = True, None  # the first weighing was left paused
        yield desk.send("use-version", "", str(at))


def differing(rules: AnyGame, fight: AnyFight, key: str) -> int:
    """Like a referee, it changes the cast when nothing else fits."""
    recast = "None fits" in searched(rules, fight, key, recast=False).text
    row = f"| {fight.name} | {GRADES[key].name} | {'Changed' if recast else 'Kept'} |"
    reads = []
    for desk in once_used(rules, fight, key, recast):
        reads.append(desk.soup.select_one("#verdict[aria-busy=false]").get_text().split(":")[0])
        print(f"{row} {enemies_in_words(desk.fight)} | {reads[-1]} |", flush=True)
    if not reads:
        print(f"{row} None fits | |", flush=True)
    return len(reads) - reads.count(GRADES[key].name)


if __name__ == "__main__":
    print("| Encounter | Offered as | Cast | Enemies | Reads as |")
    print("|---|---|---|---|---|")
    games = [THREE[key] for key in sys.argv[1:] or THREE]
    wrong = sum(
        differing(it, fight, key) for it in games for fight in set_ups(it) for key in GRADES
    )
    if wrong:
        sys.exit(f"Versions that read as another grade once used: {wrong}")
