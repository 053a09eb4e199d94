"""The shared suite, for any game. docs/games.md says what it holds a game to."""

from random import Random

from standoff.analysis.forecast import forecast
from standoff.catalog import GAMES
from standoff.engine.play.session import Session
from standoff.engine.rules.game import AnyGame
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.ground import set_in
from standoff.engine.state.scene import Scene
from standoff.engine.words import listed
from standoff.match.match import Match
from standoff.packs.layouts import LAYOUTS
from standoff.testing.dice import check_odds, check_real_dice, odds, scripted
from standoff.testing.house import house_ruled
from standoff.testing.keeping import check_link, check_save, check_undo
from standoff.testing.screens import check_panels, check_sheets
from standoff.testing.secrets import check_secrets
from standoff.testing.trying import played, require

__all__ = ["check", "odds", "scripted"]

RANDOM_STEPS = 25
"""After so many the tactics finish the fight."""
MOST_ROUNDS = 100


def _set_up(sample: AnyFight, nth: int, random: Random) -> AnyFight:
    """The sample as it is, then with no places, then elsewhere and with an ambush."""
    if nth % 3 == 1:
        return set_in(sample, Scene(), afresh=True)
    if nth % 3 == 2:
        elsewhere = set_in(sample, random.choice([*LAYOUTS.values()]), afresh=True)
        return elsewhere.having(ambushers=random.choice(sample.sides()))
    return sample


def _left(fight: AnyFight) -> str:
    where = {it.id: f" in {it.name}" for it in fight.scene.places}
    people = listed(f"{c.name}{where.get(c.place, '')}" for c in fight.fighters())
    return f"On {fight.scene.name or 'no layout'}, {people} are left, under {fight.house}."


def _check_a_fight(game: AnyGame, fight: AnyFight, random: Random) -> None:
    match = Match(Session(game, fight), lambda sides: random.randint(1, sides))
    for step in range(RANDOM_STEPS):
        if match.fight.decided():
            break
        before, seed = match.session, random.getrandbits(32)
        check_panels(before)
        move = random.choice([match.suggest(), random.choice(match.moves())])
        check_odds(before, move)
        check_real_dice(before, move, seed)
        check_secrets(before, move, seed, step)
        match.become(played(before, move, seed).session)
        check_save(match.session)
        check_undo(before, match.session)
    while not match.fight.decided() or match.session.prompt:
        if match.fight.turns.round == MOST_ROUNDS:
            raise AssertionError(f"It goes on for {MOST_ROUNDS} rounds. {_left(match.fight)}")
        suggestion = match.suggest()
        assert suggestion
        match.play(suggestion)
    match.end()
    for _, care in game.aftermath.care(match.fight)[:1]:
        check_odds(match.session, care)
        match.become(played(match.session, care, 0).session)
    check_sheets(match.session)
    check_link(match.session)


def check(game: AnyGame | str, fights: int = 6, *, sample: AnyFight | None = None) -> None:
    """Play a game, or the installed one with this key, at random. Raises AssertionError.

    Every other fight is under house rules made at random.
    `sample` is a set-up to play in place of the game's own.
    """
    game = GAMES[game] if isinstance(game, str) else game
    sample = sample or game.sample()
    with GAMES.including(game):
        require(not sample.decided(), "Its sample needs two sides.")
        for nth in range(fights):
            random = Random(nth)
            fight = _set_up(sample, nth, random)
            _check_a_fight(game, house_ruled(game, fight, random) if nth % 2 else fight, random)
        runs = [forecast(game, sample, 1, range(5)) for _ in range(2)]
        require(runs[0] == runs[1], "A forecast does not come out the same from the same seed.")
