"""The words that are read aloud. The doer's part is told apart from what befalls the target."""

from collections.abc import Sequence

from standoff.rulebooks.pigs.rules.state import Desperado, Firefight
from standoff.sdk import Table
from standoff.sdk.words import the_place

# {0} is the doer, {1} the gun and {2} where it is fired from.
PC_FIRES = (
    "{0} fires the {1}{2}.",
    "{0} levels the {1} and fires{2}.",
    "{0} lets fly with the {1}{2}.",
    "{0}'s {1} cracks{2}.",
)
FIRES = ("{0} fires{2}.", "{0} opens fire{2}.", "{0} takes a shot{2}.", "{0} shoots{2}.")
RISES = ("{0} rises and fires{2}.", "{0} comes up shooting{2}.", "{0} leans out and fires{2}.")
FIRES_AGAIN = (
    "{0} fires again.",
    "{0} keeps shooting.",
    "{0} squeezes off another.",
    "Another shot from {0}.",
    "{0} lets another fly.",
)
PC_POURS = (
    "{0} keeps up a fire with the {1}{2}.",
    "{0} lays down fire with the {1}{2}.",
    "{0}'s {1} hammers away{2}.",
)
POURS = ("{0} keeps up a fire{2}.", "{0} lays down fire{2}.", "{0} blazes away{2}.")
STRIKES = ("{0} lashes out.", "{0} wades in.", "{0} swings hard.", "{0} lunges.")
STRIKES_AGAIN = ("{0} strikes again.", "{0} presses in.", "{0} does not let up.")
BREAKS_OUT = ("{} risks the fire.", "{} breaks out under fire.", "{} will not stay pinned.")

# {0} is the one whom it befalls.
MISSED = (
    "The shot goes wide of {0}.",
    "It misses {0}.",
    "{0} ducks in time.",
    "The shot passes {0} by.",
    "{0} is not touched.",
)
HIT = (
    "{0} is hit, but fights on.",
    "The shot finds {0}, who is still standing.",
    "{0} takes the hit and stays upright.",
    "It strikes {0}, who does not fall.",
)
GUNNED_DOWN = (
    "{0} is hit, and goes down.",
    "The shot drops {0}.",
    "{0} falls, shot.",
    "It catches {0}, who crumples.",
    "{0} is shot down.",
)
PARRIED = ("{0} turns the blow aside.", "{0} twists clear.", "The blow misses {0}.")
STRUCK = ("{0} is struck, but fights on.", "The blow lands, and {0} reels.", "It staggers {0}.")
BEATEN = ("{0} is beaten down.", "The blow fells {0}.", "{0} drops under the blow.")
PINNED = ("{0} is pinned down.", "{0} cannot stir without risking it.", "That pins {0}.")
STILL_PINNED = ("{0} stays pinned down.", "{0} is still pinned.", "That keeps {0} pinned.")
AIMS = (
    "{} draws a bead on someone in the open.",
    "{} has a clear shot, and lines it up.",
    "{} picks out a target in the open.",
)
RELOADING = ("{0} reloads the {1}.", "{0} feeds the {1} fresh rounds.", "{0} loads the {1} again.")

# {1} is where to.
TO_COVER = ("{0} makes for {1}.", "{0} runs for {1}.", "{0} slips over to {1}.")
TO_THE_OPEN = ("{0} crosses to {1}.", "{0} moves up to {1}.", "{0} heads for {1}.")


def _whence(fight: Firefight, me: Desperado, target: Desperado) -> str:
    if not me.place:
        return ""
    if me.place == target.place:
        return " at close quarters"
    return f" from {the_place(fight.scene[me.place].name)}"


def tell_a_shot(fight: Firefight, me: Desperado, target: Desperado, gun: int, table: Table) -> None:
    """An enemy's gun is on their sheet, so only a PC's is named."""
    said: tuple[str, ...] = PC_FIRES if me.pc else FIRES
    if me.fired:
        said = FIRES_AGAIN
    elif me.keeping_down and not me.pc:
        said = RISES
    table.narrate("P6", said, me, me.guns[gun].name, _whence(fight, me, target))


def tell_a_volley(
    fight: Firefight, me: Desperado, target: Desperado, gun: int, table: Table
) -> None:
    said = PC_POURS if me.pc else POURS
    table.narrate("P14", said, me, me.guns[gun].name, _whence(fight, me, target))


def crowd(people: Sequence[Desperado]) -> set[int]:
    """Those to tell of in one breath. A line that named someone unseen would be withheld."""
    seen = {it.id for it in people if not it.hidden}
    return seen if len(seen) > 1 else set()


def sum_up(table: Table, rule: str, people: list[Desperado], one: str, many: str) -> None:
    if people:
        table.narrate(rule, many if people[1:] else one, people)
