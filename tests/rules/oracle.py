"""Judging a reason from the fight alone. Nothing here reads a tactic's criteria."""

from typing import Any, NamedTuple


class Turn(NamedTuple):
    fight: Any
    me: Any
    action: Any

    @property
    def foes(self):
        return self.fight.foes(self.me)


class Contest(NamedTuple):
    """The scores of what was chosen and of each other option. The higher, the better."""

    chosen: tuple
    rivals: list[tuple]


def contest(chosen, options, score):
    assert chosen in options
    return Contest(score(chosen), [score(it) for it in options if it != chosen])


def alone(judge):
    return lambda turn: (it := judge(turn)) and not it.rivals


def tied(judge):
    return lambda turn: (it := judge(turn)) and it.rivals and it.chosen == max(it.rivals)


def parted(judge, at):
    """It is level with the best of the rest on the scores before this one, and ahead on this."""

    def holds(turn):
        it = judge(turn)
        if not it or not it.rivals:
            return False
        runner_up = max(it.rivals)
        return it.chosen[:at] == runner_up[:at] and it.chosen[at] > runner_up[at]

    return holds


def either(*predicates):
    return lambda turn: any(holds(turn) for holds in predicates)


def check(reasons, plays):
    """Every reason given is known and holds, and every one that is known is given."""
    given = set()
    for fight, me, wanted in plays:
        assert reasons[wanted.why](Turn(fight, me, wanted.action)), (wanted.why, wanted.action)
        given.add(wanted.why)
    assert reasons.keys() - given == set()
