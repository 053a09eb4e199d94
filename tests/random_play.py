"""A seeded referee who plays any rule set through its own panels."""

from random import Random

from msgspec.structs import replace

from standoff.common.stock import STOCK
from standoff.engine.dice.rolls import Roll
from standoff.engine.forms.form import Form
from standoff.engine.play.questions import Answer
from standoff.engine.play.session import Session
from standoff.engine.rules.legality import flaw, objection
from standoff.engine.state.ground import put_in, set_in
from standoff.engine.state.lineup import joined, moved, removed
from standoff.engine.state.scene import Scene
from standoff.packs.layouts import LAYOUTS


class Referee:
    def __init__(self, rules, seed, real_dice=0.25):
        self.random = Random(seed)
        self.game = rules
        fight = self.filled(lambda form: rules.screens.settings(rules.sample(), form), 4)
        fight = fight.having(ambushers=self.random.choice(["", *fight.sides()]))
        if seed % 2:
            fight = set_in(fight, self.random.choice([Scene(), Scene(), *LAYOUTS.values()]), True)
        if seed % 3 == 2:
            extra = replace(rules.templates()[0], side="Others")
            fight = joined(joined(fight, replace(extra, bystander=True)), replace(extra, arrives=2))
            fight = replace(fight, allies=(("Others", self.random.choice(fight.sides()[:2])),))
        for who in fight.combatants:
            fight = fight.change(who, real_dice=self.random.random() < real_dice)
        self.session = Session(rules, fight).act(rules.start, self.throw)

    @property
    def fight(self):
        return self.session.fight

    def throw(self, sides):
        return self.random.randint(1, sides)

    def touch(self, fields, draft):
        """Change one field, as a tap would."""
        fields = [field for field in fields if field.name]
        if not fields:
            return
        field = self.random.choice(fields)
        if field.kind == "toggle":
            draft[field.name] = "0" if field.value == "1" else "1"
        elif field.kind == "number":
            near = int(field.value) + self.random.randint(-3, 3)
            draft[field.name] = str(max(field.low, min(near, field.high)))
        elif field.kind == "rows" and field.children and self.random.random() < 0.4:
            draft[f"{field.name}.remove"] = "0"
        elif field.options:
            name = f"{field.name}.add" if field.kind == "rows" else field.name
            draft[name] = self.random.choice(field.options).value

    def draft(self, layout, taps):
        """Make some taps, and then those that the form still wants."""
        draft = {}
        for tap in range(taps + 12):
            layout(form := Form(draft))
            if tap >= taps and form.ready:
                break
            needed = [
                f for f in form.fields if f.kind in ("target", "dice", "place") or f.name == "total"
            ]
            self.touch(needed if tap >= taps else form.fields, draft)
        return draft

    def filled(self, layout, taps):
        result = layout(form := Form(self.draft(layout, taps)))
        return result if form.ready else None

    def some_action(self, lawful=True):
        """What someone might do next, or None if the panel could not be filled."""
        fight = self.fight
        if fight.phase != "fight":
            care = self.game.aftermath.care(fight)
            return self.random.choice(care)[1] if care else None
        if fight.current() is None:
            return self.game.new_round
        me = self.random.choice(fight.next_up() if lawful else [*fight.combatants.values()])
        offers = self.game.every_offer(fight, me)
        offer = offers[0] if self.random.random() < 0.3 else self.random.choice(offers)
        action = self.filled(lambda form: offer.panel(fight, me, form), self.random.randrange(4))
        if lawful and self.random.random() < 0.1:
            action = self.random.choice([*self.game.moves(fight, me)])
        if action is None or flaw(fight, action):
            return None
        return None if lawful and objection(fight, action) else action

    def answer(self):
        prompt = self.session.prompt
        question = prompt.question
        if not isinstance(question, Roll):
            answer = Answer(prompt.key, draft=self.draft(question.ask, self.random.randrange(3)))
        elif (results := question.reading.results(question.sides)) and self.random.random() < 0.7:
            answer = Answer(prompt.key, value=self.random.choice(results))
        else:
            answer = Answer(prompt.key, tuple(map(self.throw, question.sides)))
        self.session = self.session.answer(answer, self.throw)

    def meddle(self):
        fight, rules = self.fight, self.game
        me, how = self.random.choice([*fight.combatants.values()]), self.random.randrange(6)
        if how == 0 and len(fight.combatants) > 3:
            fight = removed(fight, me.id)
        elif how == 1 and len(fight.combatants) < 14:
            fight = joined(fight, self.random.choice(rules.templates()))
        elif how == 2 and me.id in fight.turns.order:
            fight = moved(fight, me.id, self.random.randrange(len(fight.turns.order)))
        elif how == 4 and me.place:
            fight = put_in(fight, [me.id], self.random.choice(fight.scene.places).id)
        elif how == 3:
            fight = rules.screens.edited(
                fight, me, self.filled(lambda f: rules.screens.sheet(me, f, STOCK), 2) or me
            )
        else:
            fight = rules.screens.edited(
                fight, me, self.filled(lambda f: rules.screens.condition(me, f), 2) or me
            )
        self.session = self.session.edit("An edit", fight, self.throw)

    def step(self, meddling=0.0):
        """Do one thing. Gives the action if one was begun."""
        if self.random.random() < meddling:
            self.meddle()
        elif self.session.prompt:
            self.answer()
        elif self.fight.phase == "fight" and self.fight.decided():
            ended = replace(self.fight, phase="aftermath")
            self.session = self.session.edit("The end", ended, self.throw)
        elif action := self.some_action(lawful=self.random.random() >= meddling):
            self.session = self.session.act(action, self.throw)
            return action
        return None


def fought(rules, seed, steps, **options):
    referee = Referee(rules, seed, **options)
    for _ in range(steps):
        referee.step()
    return referee
