"""R17, R18: grapples and shoves."""

from typing import ClassVar

from standoff.rulebooks.revolver.rules.actions import Deed
from standoff.rulebooks.revolver.rules.attack import striking_distance
from standoff.rulebooks.revolver.rules.checks import BRAWN, WINNER, opposed
from standoff.rulebooks.revolver.rules.hiding import revealed, unseen_target
from standoff.rulebooks.revolver.rules.movement import cannot_close, come_to, displaced
from standoff.rulebooks.revolver.rules.state import CLOSE, GRAPPLES, HIDDEN, NEARBY, Combat
from standoff.rulebooks.revolver.rules.telling import Ways
from standoff.sdk import Action, Count, Ending, Table, at_oneself
from standoff.sdk.dice import Rolled, Stake
from standoff.sdk.scene import off
from standoff.sdk.turns import LETS_GO

HELD, FREE = Ending("held", "{} is held"), Ending("success", "{} breaks free")
PRONE, PUSHED = Ending("held", "{} is knocked prone"), Ending("held", "{} is pushed away")
HOLDS_OUT = Ending("miss", "{} does not budge")


class Contest(Deed, frozen=True, kw_only=True):
    """An opposed Brawn Check against someone Close."""

    naming = ("target",)
    rule: ClassVar[str] = "R17"
    tries: ClassVar[Ways]

    target: int
    feet: Count = CLOSE

    def won(self, fight: Combat, table: Table) -> Combat:
        raise NotImplementedError

    def attacks(self, fight: Combat) -> bool:
        return True

    def flaw(self, fight: Combat) -> str:
        return at_oneself(self.actor, self.target)

    def oversteps(self, fight: Combat) -> bool:
        return self.feet != striking_distance(fight, fight[self.actor], fight[self.target], True)

    def own_objection(self, fight: Combat) -> str:
        far = (
            ""
            if self.feet <= fight.house.close_feet
            else f"{fight[self.target].name} is not Close."
        )
        far = far or cannot_close(fight, self.actor, self.target, self.feet)
        return unseen_target(fight, self.actor, self.target) or far

    def do(self, fight: Combat, table: Table) -> Combat:
        me, target = fight[self.actor], fight[self.target]
        fight = revealed(come_to(fight, me.id, target.id, self.feet), me.id, table)
        table.narrate(self.rule, self.tries, me)
        winner = opposed(me, BRAWN, target, BRAWN, fight.house, table, "grapple")
        if winner is target:
            table.tell("R2", "{} has the better of it.", target, outcome=HOLDS_OUT(target, me))
        return self.won(fight, table) if winner is me else fight

    def stakes(self, fight: Combat) -> list[Stake[Combat]]:
        def judge(after: Combat, rolled: Rolled) -> str:
            return "success" if rolled.at(WINNER) == self.actor else "no change"

        outcomes = ("success", "no change")
        return [Stake("Opposed Brawn", outcomes, lambda table: self.resolve(fight, table), judge)]


class Grapple(Contest, frozen=True):
    tries = ("{} makes a grab.", "{} goes for a hold.", "{} tries to get a grip.")

    def label(self, fight: Combat) -> str:
        return f"{fight[self.actor].name} grapples {fight[self.target].name}"

    def won(self, fight: Combat, table: Table) -> Combat:
        me, target = fight[self.actor], fight[self.target]
        table.tell("R17", "{} is caught, and held fast.", target, outcome=HELD(target, me))
        seen = fight.part(self.actor, self.target, (HIDDEN,))
        return seen.bind(GRAPPLES, self.actor, self.target)


class Escape(Contest, frozen=True):
    tries = ("{} struggles.", "{} twists and heaves.", "{} strains against the hold.")

    def label(self, fight: Combat) -> str:
        return f"{fight[self.actor].name} tries to break free of {fight[self.target].name}"

    def attacks(self, fight: Combat) -> bool:
        return False

    def own_objection(self, fight: Combat) -> str:
        held = fight.bond(GRAPPLES, self.target, self.actor)
        return "" if held else f"{fight[self.target].name} is not holding them."

    def won(self, fight: Combat, table: Table) -> Combat:
        me, holder = fight[self.actor], fight[self.target]
        table.tell("R17", "{} breaks free of {}.", me, holder, outcome=FREE(me))
        return fight.part(self.actor, self.target, (GRAPPLES,))


class Shove(Contest, frozen=True, kw_only=True):
    rule = "R18"
    tries = ("{} shoves hard.", "{} barges in.", "{} puts a shoulder down.")

    prone: bool = True

    def label(self, fight: Combat) -> str:
        return f"{fight[self.actor].name} shoves {fight[self.target].name}"

    def won(self, fight: Combat, table: Table) -> Combat:
        me, target = fight[self.actor], fight[self.target]
        if self.prone:
            table.tell("R18", "{} is knocked prone.", target, outcome=PRONE(target, me))
            return fight.change(target.id, prone=True)
        table.tell("R18", "{} is pushed away.", target, outcome=PUSHED(target, me))
        feet = fight.house.nearby_feet
        fight = displaced(off(fight, target.id), target.id, NEARBY)
        return fight.apart(self.actor, target.id, feet)


class LetGo(Action[Combat], frozen=True):
    timing = "free"

    def label(self, fight: Combat) -> str:
        return f"{fight[self.actor].name} lets go"

    def objection(self, fight: Combat) -> str:
        holding = fight.bonds_from(self.actor, GRAPPLES)
        return "" if holding else f"{fight[self.actor].name} is holding nobody."

    def resolve(self, fight: Combat, table: Table) -> Combat:
        table.tell("R17", "{} lets go.", fight[self.actor], outcome=LETS_GO(fight[self.actor]))
        return fight.unbind(lambda bond: bond.kind == GRAPPLES and bond.who == self.actor)
