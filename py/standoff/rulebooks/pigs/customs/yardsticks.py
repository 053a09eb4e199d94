"""Telling chances, among people with two dice in each stat."""

from functools import cache

from standoff.rulebooks.pigs.rules.aftermath import Treat
from standoff.rulebooks.pigs.rules.initiative import NewRound
from standoff.rulebooks.pigs.rules.raising import Raise
from standoff.rulebooks.pigs.rules.state import Banked, Desperado, Firefight, Held, piece
from standoff.rulebooks.pigs.rules.testing import Test
from standoff.sdk import lineup
from standoff.sdk.gear import Gun
from standoff.sdk.house import Yardstick
from standoff.sdk.screens import Die

PISTOL = Gun("gun")
FALLS = Desperado(name="Target")
HURT_FALLS = Desperado(name="Target", banked=(Banked((8,)),))
# A Raise of 11 takes all four dice, which is a hit under any house rules.
HURT_STANDS = Desperado(name="Target", pool=(Die(6, 3),) * 4, banked=(Banked((8, 8)),))


def _facing(target: Desperado, gun: Gun = PISTOL) -> Firefight:
    me = Desperado(
        name="Shooter", role="pc", side="Posse", guns=(piece(gun),), pool=(Die(6, 6), Die(6, 5))
    )
    fight = lineup(Firefight().having(phase="fight", round=1), (me, 1), (target, 1))
    return fight.having(order=tuple(fight.combatants))


def _mortal(title: str, target: Desperado, gun: Gun | None) -> Yardstick:
    raised = Raise(actor=1, target=2, gun=0 if gun else None, dice=(0, 1))
    return Yardstick(title, _facing(target, gun or PISTOL), raised, ("dying or dead",), stake=1)


@cache
def yardsticks() -> tuple[Yardstick, ...]:
    plain = _facing(FALLS)
    return (
        _mortal("Being gunned Down with a pistol is mortal", FALLS, PISTOL),
        Yardstick(
            "Someone who was shot stays up",
            _facing(Desperado(name="Target", shot=True)),
            NewRound(),
            ("stays up",),
        ),
        Yardstick(
            "A fresh 4d6 Calls a Raise of 11 unhurt",
            _facing(Desperado(name="Target", held=Held((6,) * 4, 4))),
            Raise(actor=1, target=2, dice=(0, 1)),
            ("not shot",),
        ),
        Yardstick(
            "4d6 can Raise 11 or more at someone exposed",
            plain,
            lambda it: Test(actor=1, pair="firefight", extra=it.house.cover_dice, target=11),
            ("success",),
        ),
        _mortal("Being gunned Down with a rifle is mortal", FALLS, Gun("gun", ammunition="rifle")),
        _mortal(
            "Being gunned Down with buckshot is mortal", FALLS, Gun("gun", ammunition="buckshot")
        ),
        _mortal(
            "With 1d8 banked, falling to a pocket pistol is mortal",
            HURT_FALLS,
            Gun("gun", ammunition="pocket"),
        ),
        _mortal("With 1d8 banked, being beaten Down is mortal", HURT_FALLS, None),
        _mortal("With 2d8 banked, one more blow is mortal", HURT_STANDS, None),
        Yardstick("A patient mends quickly", plain, Treat(actor=1), ("a few days", "quickly")),
        Yardstick(
            "A survivor escapes shock",
            plain,
            lambda it: Test(actor=1, pair="endurance", target=it.house.shock),
            ("success",),
        ),
        Yardstick(
            "4d6 passes the usual test",
            plain,
            lambda it: Test(actor=1, pair="endurance", target=it.house.test_target),
            ("success",),
        ),
    )
