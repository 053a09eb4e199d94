"""V29, V30: how a pin or a choke ends."""

from standoff.rulebooks.violence.rules.exposure import Deed
from standoff.rulebooks.violence.rules.melee.intent import beaten, beaten_as
from standoff.rulebooks.violence.rules.state import CHOKES, PINS, Gunfight
from standoff.sdk import Action, Table, at_oneself
from standoff.sdk.dice import Rolled, Stake
from standoff.sdk.scene import not_beside
from standoff.sdk.turns import LETS_GO


def _let_go(fight: Gunfight, holder: int) -> Gunfight:
    return fight.unbind(lambda bond: bond.who == holder and bond.kind in (PINS, CHOKES))


def _holds_nobody(fight: Gunfight, who: int) -> str:
    holding = fight.bonds_from(who, PINS) or fight.bonds_from(who, CHOKES)
    return "" if holding else f"{fight[who].name} is holding nobody."


class Choke(Action[Gunfight], frozen=True, kw_only=True):
    naming = ("target",)

    target: int

    def flaw(self, fight: Gunfight) -> str:
        return at_oneself(self.actor, self.target)

    def objection(self, fight: Gunfight) -> str:
        held = fight.bond(CHOKES, self.actor, self.target)
        return "" if held else f"{fight[self.actor].name} is not choking {fight[self.target].name}."

    def label(self, fight: Gunfight) -> str:
        return f"{fight[self.actor].name} completes the choke on {fight[self.target].name}"

    def resolve(self, fight: Gunfight, table: Table) -> Gunfight:
        table.narrate("V30", "{} finishes the choke.", fight[self.actor])
        return beaten(fight, self.actor, self.target, table)

    def stakes(self, fight: Gunfight) -> list[Stake[Gunfight]]:
        def judge(after: Gunfight, rolled: Rolled) -> str:
            return beaten_as(after[self.target])

        outcomes, name = ("subdued", "Down", "dead"), fight[self.target].name
        return [Stake(name, outcomes, lambda t: self.resolve(fight, t), judge, "no wound roll")]


class Release(Action[Gunfight], frozen=True, kw_only=True):
    timing = "free"

    def label(self, fight: Gunfight) -> str:
        return f"{fight[self.actor].name} lets go"

    def objection(self, fight: Gunfight) -> str:
        return _holds_nobody(fight, self.actor)

    def resolve(self, fight: Gunfight, table: Table) -> Gunfight:
        table.tell("V29", "{} lets go.", fight[self.actor], outcome=LETS_GO(fight[self.actor]))
        return _let_go(fight, self.actor)


class PullOff(Deed, frozen=True, kw_only=True):
    naming = ("target",)

    target: int

    def own_objection(self, fight: Gunfight) -> str:
        far = not_beside(fight, fight[self.actor], fight[self.target])
        return _holds_nobody(fight, self.target) or far

    def wording(self, fight: Gunfight) -> tuple[str, str]:
        return "pull", f"{fight[self.target].name} off"

    def do(self, fight: Gunfight, table: Table) -> Gunfight:
        me, holder = fight[self.actor], fight[self.target]
        table.tell("V30", "{} pulls {} off.", me, holder, outcome=LETS_GO(holder, me))
        return _let_go(fight, self.target)
