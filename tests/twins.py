"""Two fights that differ in one secret, played with the same moves and the same dice."""

from random import Random

import msgspec
from msgspec.structs import replace

from standoff.engine.dice.rolls import Roll
from standoff.engine.play.questions import Answer
from standoff.engine.play.session import Session
from standoff.engine.play.table import PlayTable
from standoff.engine.rules.legality import Illegal
from standoff.engine.rules.turns import Pass
from standoff.library.campaign.telling import tellings
from standoff.library.fights.homecoming import going_home
from standoff.library.fights.recap import recap
from standoff.library.format import to_text
from standoff.library.sharing.links import PLAYERS, to_link
from standoff.library.storage.seats import Seat
from standoff.library.storage.shelves import Shelves
from standoff.library.store import MemoryStore
from standoff.match.match import Match
from standoff.match.protocol import Served, Wish, players_of
from standoff.match.seat import asked_of
from standoff.match.viewers import REFEREE, all_the_players, player
from standoff.ui.seat.panel import seat_panel
from standoff.ui.seat.table import table_view

LURKER = "lurker"
"""Everyone's `template` is their tag, the same in both fights. Only one fight has this one."""
IN_PLAIN_SIGHT = ("status", "place")


class KeyedDice:
    """The same roll by the same person falls alike in both fights, whatever else is rolled."""

    def __init__(self, monkeypatch):
        self.moment, self._random, roll_it = "", Random(), PlayTable.roll
        self._in_earnest = 0

        def keyed(table, roll):
            self._random.seed(f"{self.moment} {roll.cue.slug} {self._rollers(roll)}")
            # All but four of an enemy's pool are ones, or its size would move them in the order.
            self._in_earnest = 4 if roll.cue.slug == "pool" and not roll.by.pc else len(roll.sides)
            return roll_it(table, roll)

        monkeypatch.setattr(PlayTable, "roll", keyed)

    def _rollers(self, roll):
        if roll.cue.slug == "roll-off":
            return roll.by.side
        if roll.by and not roll.by.pc and roll.rule in ("V1", "V31"):  # one for the group
            return roll.by.band
        return [it.template for it in (roll.by, roll.on) if it]

    def __call__(self, sides):
        self._in_earnest -= 1
        return self._random.randint(1, sides) if self._in_earnest >= 0 else 1


class Twin:
    def __init__(self, rules, fight, dice):
        self.match = Match(Session(rules, fight), dice)
        self.tags = {who: me.template for who, me in fight.combatants.items()}
        self.ids = {tag: who for who, tag in self.tags.items()}
        pcs = [c for c in fight.combatants.values() if c.pc and c.template != LURKER]
        self.seats = {c.template: Served(Seat(c.name, c.origin), 1) for c in pcs}
        self.refusals = []

    def play(self, move, by=REFEREE):
        try:
            self.match.play(move, by)
        except Illegal as refusal:
            if not by.referee:
                self.refusals.append(str(refusal))
            return False
        self._carry_on()
        return True

    def edit(self, change):
        """Of everyone but the lurker."""
        fight = self.match.fight
        for me in fight.combatants.values():
            fight = fight if me.template == LURKER else fight.put(change(me))
        self.match.edit("An edit", fight)
        self._carry_on()

    def _carry_on(self):
        """The referee deals with all that no player has a part in."""
        match = self.match
        while True:
            prompt, up = match.session.prompt, match.fight.current()
            if prompt and self.tags.get(prompt.owner) not in self.seats:
                match.play(match.suggest())
            elif not prompt and up and up.template == LURKER:
                match.play(Pass(actor=up.id), force=True)
            else:
                return

    def in_sight(self):
        """What someone standing there would see. It owes nothing to the code that keeps secrets."""
        session, tags = self.match.session, self.tags
        fight, prompt = session.fight, session.prompt
        here = {who: c for who, c in fight.combatants.items() if tags[who] != LURKER}
        unseen = {tags[who] for who in fight.unseen()} - {LURKER}
        fields = (*IN_PLAIN_SIGHT, *session.game.secrets.open_fields(fight))
        people = [
            replace(c, id=0, name="", notes="") if c.pc else [getattr(c, it) for it in fields]
            for c in here.values()
        ]
        bonds = [it for it in fight.bonds if it.whom in here]
        return (
            people,
            unseen,
            [
                [tags[who] for who in it if who in here]
                for it in (fight.turns.order, fight.turns.acted)
            ],
            [(it.kind, tags[it.who], tags[it.whom], it.value) for it in bonds if it.who in here],
            {(it.kind, tags[it.whom]) for it in bonds if it.kind in session.game.secrets.felt},
            prompt and (tags[prompt.owner], prompt.question.cue.slug),
            self._deeds(here),
        )

    def _deeds(self, here):
        """How things ended, the dice put forward or thrown by PCs, and the shots to be heard."""
        session, deeds = self.match.session, []
        steps = [session.history[at] for at in range(session.history.at)]
        for event in (it for step in (*steps, session.prompt) if step for it in step.events):
            who = here.get(event.about[0]) if event.about else None
            if event.outcome and event.public and event.outcome.whom in here:
                deeds.append((self.tags[event.outcome.whom], event.outcome.headline))
            elif who and event.throw and event.public and (who.pc or event.throw.laid):
                thrown = event.throw
                deeds.append((thrown.faces, thrown.sides, thrown.pool, thrown.modifiers))
            elif who and event.rule == "V13":
                deeds.append(event.words[1:])
            elif who and event.rule == "V20" and "gets the better" in str(event.words):
                deeds.append(("wins the exchange", who.template))
        return deeds

    def to_a_seat(self, tag, wish):
        """Its whole message, once it has been granted a wish."""
        self.seats[tag].grant(wish, self.match)
        return self.seats[tag].shown(self.match)

    def ask(self, tag, draft):
        return asked_of(self.match, players_of(self.match, self.seats[tag].seat), draft)[0]

    def to_the_table(self, draft):
        match = self.match
        view, ask = match.view(), asked_of(match, all_the_players(match.fight), draft)[0]
        return {
            "watcher": msgspec.json.encode(view),
            "tablet": str(table_view(view, ask, seat_panel(ask, draft, ""))),
            "link": to_link("", PLAYERS, view),
            "recap": recap(match.session, secrets=False),
            "refusals": self.refusals,
        }

    def to_take_home(self, tag):
        session = self.match.session
        home = going_home(session, "fight", self.ids[tag], Shelves(MemoryStore()), 1)
        told = {self.tags[who]: it for who, it in tellings(session).items()}
        return to_text(home), self.seats[tag].shown(self.match, home), told


class Twins:
    """The referee chooses every move by the plain fight, and makes it in both."""

    def __init__(self, referee, plain, secret, dice):
        self.referee, self.random, self.dice = referee, referee.random, dice
        self.both = Twin(referee.game, plain, dice), Twin(referee.game, secret, dice)
        self.plain, self.secret = self.both
        self.serial = 0

    def compare(self):
        """A seat's taps are random, and so are sometimes nonsense, or aimed at nobody."""
        up = self.plain.match.fight.current()
        prompt = self.plain.match.session.prompt
        tag = self.plain.tags.get(prompt.owner if prompt else up and up.id)
        if tag not in self.plain.seats:
            tag = self.random.choice([*self.plain.seats])
        offers = self.plain.ask(tag, {}).offers
        draft = {"offer": self.random.choice(offers)[0]} if offers else {}
        self.referee.touch(self.plain.ask(tag, draft).fields, draft)
        if self.random.random() < 0.2:
            draft["target"] = str(self.random.randrange(13))
        self.serial += 1
        wish = Wish(self.serial, draft)
        assert self.plain.to_a_seat(tag, wish) == self.secret.to_a_seat(tag, wish)
        assert self.plain.to_the_table(draft) == self.secret.to_the_table(draft)

    def _in_both(self, action, as_a_player):
        played = set()
        for twin in self.both:
            move = action.renumbered({who: twin.ids[it] for who, it in self.plain.tags.items()})
            played.add(twin.play(move, player(move.actor) if as_a_player else REFEREE))
        return played

    def _answer(self):
        prompt = self.plain.match.session.prompt
        if isinstance(prompt.question, Roll) and not prompt.question.lying:
            return {it.play(Answer(it.match.session.prompt.key)) for it in self.both}
        return {it.play(it.match.suggest()) for it in self.both}

    def step(self):
        """False once the secret has acted in sight."""
        match, self.dice.moment = self.plain.match, self.random.random()
        self.referee.session = match.session
        if match.session.prompt:
            played = self._answer()
        elif match.fight.phase == "fight" and match.fight.decided():
            played = {
                twin.edit(match.game.aftermath.healed) for twin in self.both
            }  # so that it runs long
        else:
            action = match.suggest()
            if match.fight.phase == "fight" and self.random.random() < 0.4:
                action = self.referee.some_action(lawful=self.random.random() < 0.7) or action
            by_a_player = self.plain.tags.get(action.actor) in self.plain.seats
            played = self._in_both(action, by_a_player)
            if by_a_player and played == {False}:
                played = self._in_both(action, as_a_player=False)
        return len(played) == 1 and self._look_alike()

    def _look_alike(self):
        return self.plain.in_sight() == self.secret.in_sight()

    def play(self, steps):
        """Gives how many steps were compared before the secret acted in sight."""
        self.compare()
        for step in range(steps):
            if not self.step():
                return step
            self.compare()
        return steps

    def end(self):
        """As it stands, or with every foe in sight dead. False if the secret acts in sight."""
        wiped_out = self.random.random() < 0.6
        for twin in self.both:
            twin.match.put_off()
            if wiped_out:
                twin.edit(lambda me: me if me.pc else replace(me, status="dead"))
        if self._look_alike():
            self.compare()
        for twin in self.both:
            twin.match.end()
        if not self._look_alike():
            return False
        self.compare()
        for tag in self.plain.seats:
            assert self.plain.to_take_home(tag) == self.secret.to_take_home(tag)
        return True
