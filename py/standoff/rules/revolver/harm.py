"""R12, R14, R15: taking damage."""

from msgspec.structs import replace

from standoff.engine.table import Table
from standoff.rules.revolver.checks import BRAWN
from standoff.rules.revolver.grisly import grisly_injury
from standoff.rules.revolver.state import Figure, Status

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


def _become(me: Figure, status: Status, table: Table) -> Figure:
    """Harm never leaves anyone better off than it found them."""
    if BEST_TO_WORST.index(status) < BEST_TO_WORST.index(me.status):
        return me
    if status == "dead":
        table.tell("R15", "{} dies.", me)
    elif status == "knocked out":
        table.tell("R12", "{} is knocked out.", me)
    elif status == "critical":
        table.tell("R15", "{} takes Critical Damage, and dies in an hour unless tended.", me)
        me = grisly_injury(me, table) if table.watched else me
    return replace(me, status=status)


def damaged(
    me: Figure, damage: int, by: Figure, table: Table, *, nonlethal: bool, referee: bool
) -> Figure:
    """`referee`: the setting by which they decide at 0 Grit."""
    if me.status == "dead":
        table.tell("R14", "{} is already dead.", me)
        return me
    excess = damage - me.grit_left
    me = replace(me, grit_lost=min(me.grit_lost + damage, me.grit))
    if excess < 0:
        table.confide(me, "R14", "{} has {} Grit left.", me, -excess)
        return me
    if nonlethal and table.chance("R12", "knockout?", by, 3):
        return _become(me, "knocked out", table)
    if me.role != "pc":
        table.tell("R14", "{} dies.", me)
        return replace(me, status="dead")
    if me.standing:
        table.tell("R14", "{} has no Grit left, and can move or act but not both.", me)
    if referee:
        ends: dict[Status, str] = {"standing": "Fights on", **ENDS}
        return _become(me, table.choose("R15", f"{me.name} is at 0 Grit.", ends, "critical"), table)
    if not excess:
        return me
    me = replace(me, brawn_lost=min(me.brawn_lost + excess, me.brawn))
    table.tell("R15", "{} loses {} Brawn, leaving {}.", me, excess, me.score("Brawn"))
    if not me.score("Brawn"):
        return _become(me, table.choose("R15", f"{me.name} is at 0 Brawn.", ENDS, "dead"), table)
    return me if BRAWN.passed(me, "R15", table) else _become(me, "critical", table)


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
