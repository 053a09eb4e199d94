"""R12, R14, R15: taking damage."""

from msgspec.structs import replace

from standoff.rulebooks.revolver.rules.checks import BRAWN
from standoff.rulebooks.revolver.rules.grisly import grisly_injury
from standoff.rulebooks.revolver.rules.state import Figure, HouseRules, Status
from standoff.rulebooks.revolver.rules.telling import death_of
from standoff.sdk import DEAD, Cue, Ending, Table
from standoff.sdk.words import HOUR, duration

KNOCKOUT = Cue[bool]("R12", "knockout", "knockout?")
BRAWN_CHECK = Cue[bool]("R15", "brawn", "{} Check")
AT_NO_GRIT = Cue[Status]("R15", "no-grit", "{} is at 0 Grit.")
AT_NO_BRAWN = Cue[Status]("R15", "no-brawn", "{} is at 0 Brawn.")
KNOCKED_OUT, CRITICAL = (
    Ending("down", "{} is knocked out"),
    Ending("down", "{} takes Critical Damage"),
)
SPENT = Ending("hurt", "{} has no Grit left")
STAYS_UP = Ending("hurt", "{} is wounded")
WOUNDED = (
    "{} is wounded for {} Brawn, but stays up with no Grit left.",
    "{} has no Grit left and loses {} Brawn, but does not fall.",
    "It draws blood: {} is out of Grit, and loses {} Brawn.",
)
FALLS = (
    "{} falls, and dies in {} unless tended.",
    "{} goes down, with {} to live unless tended.",
    "{} is badly hit, and will last {} unless tended.",
)

ENDS: dict[Status, str] = {"dead": "Dead", "critical": "Critical Damage"}
HARMS = ("no damage", "hurt", "knocked out", "Critical Damage", "dead")
BEST_TO_WORST = (
    "standing",
    "fled",
    "knocked out",
    "tended",
    "critical",
    "dead",
)


def time_to_tend(me: Figure) -> str:
    return "an hour" if me.minutes_to_tend == HOUR else duration(me.minutes_to_tend)


def _become(
    me: Figure, status: Status, by: Figure, house: HouseRules, table: Table, brawn: int = 0
) -> Figure:
    """Harm never leaves anyone better off than it found them. `brawn` is what it cost them."""
    if BEST_TO_WORST.index(status) < BEST_TO_WORST.index(me.status):
        return me
    if status == "standing" and brawn:
        table.tell("R15", WOUNDED, me, brawn, outcome=STAYS_UP(me, by))
    elif status == "standing":
        said = "{} has no Grit left, and can move or act but not both."
        table.tell("R14", said, me, outcome=SPENT(me, by))
    elif status == "dead":
        table.tell("R15", death_of(me), me, outcome=DEAD(me, by))
    elif status == "knocked out":
        table.tell("R12", "{} is knocked out.", me, outcome=KNOCKED_OUT(me, by))
    elif status == "critical":
        if me.status != "critical":
            me = replace(me, minutes_to_tend=house.minutes_to_tend)
        table.tell(
            "R15",
            FALLS,
            me,
            time_to_tend(me),
            outcome=CRITICAL(me, by),
        )
        me = grisly_injury(me, by, house, table) if table.watched else me
    return replace(me, status=status, waited=me.waited if status == me.status else 0)


def damaged(
    me: Figure, damage: int, by: Figure, house: HouseRules, table: Table, *, nonlethal: bool
) -> Figure:
    if me.status == "dead":
        table.narrate("R14", "{} is already dead.", me)
        return me
    if me.shape and me.vehicle:  # S17
        return me
    excess = damage - me.grit_left
    me = replace(me, grit_lost=min(me.grit_lost + damage, me.grit))
    if me.hours_of_rest != house.hours_of_rest and me.pc:
        me = replace(me, hours_of_rest=house.hours_of_rest)
    if excess < 0:
        table.confide(me, "R14", "{} has {} Grit left.", me, -excess)
        return me
    if nonlethal and table.chance(KNOCKOUT, by, house.knockout):
        return _become(me, "knocked out", by, house, table)
    if me.role != "pc":
        table.tell("R14", death_of(me), me, outcome=DEAD(me, by))
        return replace(me, status="dead")
    if house.referee_at_no_grit:
        ends: dict[Status, str] = {"standing": "Fights on", **ENDS}
        return _become(
            me, table.choose(AT_NO_GRIT, ends, "critical", about=(me,)), by, house, table
        )
    if not excess:
        return _become(me, "standing", by, house, table)
    me = replace(me, brawn_lost=min(me.brawn_lost + excess, me.brawn))
    table.tell("R15", "{} loses {} Brawn, leaving {}.", me, excess, me.score("Brawn"))
    if not me.score("Brawn"):
        return _become(me, table.choose(AT_NO_BRAWN, ENDS, "dead", about=(me,)), by, house, table)
    passed = BRAWN.passed(me, BRAWN_CHECK, house, table, me.edges_on("critical"))
    return _become(me, "standing" if passed else "critical", by, house, table, excess)


def most_felt(me: Figure, house: HouseRules) -> int:
    """The damage past which more makes no difference."""
    if me.status == "dead":
        return 0
    if not me.pc or house.referee_at_no_grit:
        return me.grit_left
    return me.grit_left + max(me.score("Brawn"), 1)


def harm_done(before: Figure, after: Figure) -> str:
    """The outcome, as odds name it."""
    if after.status != before.status:
        return "Critical Damage" if after.status == "critical" else after.status
    same = (after.grit_lost, after.brawn_lost) == (before.grit_lost, before.brawn_lost)
    return "no damage" if same else "hurt"


def assumed(target: Figure, most: int, referee: bool) -> str:
    """The referee's later choice that odds take for granted, if this much damage brings one."""
    if not target.pc:
        return ""
    if referee and most >= target.grit_left:
        return "Critical Damage at 0 Grit"
    return "death at 0 Brawn" if most >= target.grit_left + target.score("Brawn") else ""
