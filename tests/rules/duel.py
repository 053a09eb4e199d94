"""A whole rule set, as small as one can be: a d6 of 5 or more kills."""

from standoff.engine.dice.cues import Cue
from standoff.engine.dice.readings import AtLeast
from standoff.engine.dice.rolls import Roll
from standoff.engine.dice.table import Stake
from standoff.engine.rules.action import Action, Offer
from standoff.engine.rules.game import Game
from standoff.engine.rules.legality import at_oneself, no_target
from standoff.engine.rules.reference import rule
from standoff.engine.rules.tactics import Intent, Tactics, whim
from standoff.engine.rules.turns import PASS, Opening, RoundOpening, begin, next_round, placed
from standoff.engine.state.card import Card, Fate
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import Data
from standoff.engine.state.fight import Fight
from standoff.engine.state.lineup import lineup
from standoff.engine.state.outcomes import DEAD


class Duellist(Combatant, frozen=True, kw_only=True, tag="duel"):
    pass


class Duel(Fight[Duellist], frozen=True, kw_only=True, tag="duel"):
    house: Data = Data()


class Start(Opening, frozen=True):
    def resolve(self, fight, table):
        return next_round(begin(fight), table)


class NewRound(RoundOpening, frozen=True):
    def resolve(self, fight, table):
        return next_round(fight, table)


SHOT = Cue[bool]("D1", "shot", "shot")


class Fire(Action, frozen=True, kw_only=True):
    naming = ("target",)

    target: int

    def label(self, fight):
        return f"{fight[self.actor].name} fires at {fight[self.target].name}"

    def flaw(self, fight):
        return at_oneself(self.actor, self.target)

    def objection(self, fight):
        return no_target(fight, self.actor, self.target)

    def resolve(self, fight, table):
        me, target = fight[self.actor], fight[self.target]
        if not table.roll(Roll(SHOT, me, (6,), AtLeast(5), on=target, public=True)):
            return fight
        table.tell("D1", "{} kills {}.", me, target, outcome=DEAD(target, me))
        return fight.change(target.id, status="dead")

    def stakes(self, fight):
        def judge(after, rolled):
            return "miss" if after[self.target].standing else "dead"

        return [Stake("Shot", ("miss", "dead"), lambda table: self.resolve(fight, table), judge)]


def fire(fight, me, form):
    form.button = "Fire"
    target = form.target("Target", fight.foes(me))
    return target and Fire(actor=me.id, target=target.id)


def settle(fight, table):
    for me in fight.latecomers():
        fight = placed(fight, me.id, int)
    return fight


def intents(fight, me, foes):
    foe = min(foes, key=lambda it: whim(fight, me, it))
    yield Intent(
        Fire(actor=me.id, target=foe.id), "One is as good as another", "fire", {"target": foe.id}
    )


HERO, RIVAL = Duellist(name="Hero", role="pc", side="Us"), Duellist(name="Rival")

GAME = Game(
    title="Duel",
    blurb="Five or more.",
    credit="An example.",
    reference=[rule("D1", "Shooting", text="A d6 of 5 or more kills.")],
    fight=Duel,
    combatant=Duellist,
    actions=(Start, NewRound, Fire),
    sample=lambda: lineup(Duel(), (HERO, 1), (RIVAL, 1)),
    templates=lambda: [RIVAL],
    settings=lambda fight, form: fight,
    sheet=lambda me, form, armory: me,
    condition=lambda me, form: me,
    start=Start(),
    new_round=NewRound(),
    offers=lambda fight, me: [Offer("fire", "Fire", "D1", fire), PASS],
    moves=lambda fight, me: [Fire(actor=me.id, target=foe.id) for foe in fight.foes(me)],
    settle=settle,
    tactics=Tactics(words=["Everyone fires."], intents=intents),
    card=lambda fight, me: Card(),
    bonds={},
    outlook=lambda fight, me: [],
    fate=lambda fight, me: Fate("unhurt" if me.standing else "dead"),
    care=lambda fight: [],
    between_fights=lambda me: me,
    healed=lambda me: me.reset("status"),
)
