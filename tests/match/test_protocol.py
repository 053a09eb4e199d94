"""Seats and the referee, over a link that drops, repeats, delays and reorders."""

from random import Random

import pytest
from msgspec.structs import replace

from standoff.engine.play.session import Session
from standoff.library.format import to_text
from standoff.library.storage.seats import Seat
from standoff.match.match import Match
from standoff.match.protocol import MOST_A_SECOND, Served, Sitter, Wish, players_of
from standoff.match.seat import MOVED_ON, asked_of
from standoff.rulebooks import violence
from tests.games import THREE
from tests.rules.violence.people import fight_of, goon, pc
from tests.soak import many

MOVES = many(500, 10_000)


class Table:
    def __init__(self, rules, random):
        self.random, self.flying, self.now, self.played = random, [], 0, []
        self.tapped = {}
        fight = rules.sample().change(2, real_dice=True)
        self.match = Match(Session(rules, fight), lambda sides: random.randint(1, sides))
        self.seats = [(Served(Seat(fight[who].name), 1), Sitter()) for who in (1, 2, 3)]

    def post(self, at, up, text):
        self.flying += [(at, up, text)] * self.random.choice((0, 1, 1, 1, 2))

    def deliver(self, at, up, text):
        (served, sitter), self.now = self.seats[at], self.now + 1
        if not up:
            sitter.hear(text)
            return None
        wish, revision = served.admit(text, self.now), self.match.revision
        ask, _ = asked_of(self.match, players_of(self.match, served.seat), wish.draft)
        served.grant(wish, self.match)
        if self.match.revision != revision:
            assert self.tapped[at, wish.serial] == (ask.offer, ask.button)
            self.played.append((at, wish.serial))
        return served.shown(self.match)

    def tap(self, sitter):
        ask, draft = sitter.ask, sitter.wish.draft
        taps = [(it, option) for it in ask.fields for option in it.options if not option.chosen]
        if ask.button and ask.ready:
            self.propose(sitter, {}, ask.button)
        elif ask.offers and (not taps or self.random.random() < 0.3):
            sitter.want({"offer": "pass"})
            if self.random.random() < 0.3:  # and at once, on the button that was there
                self.propose(sitter, {}, ask.button)
        elif taps:
            field, option = self.random.choice(taps)
            if field.kind == "buttons":
                self.propose(sitter, {field.name: option.value}, ask.button)
            else:
                sitter.want({**draft, field.name: option.value})

    def propose(self, sitter, choice, button):
        """Note what the player was looking at."""
        sitter.propose(choice)
        at = [it for _, it in self.seats].index(sitter)
        self.tapped.setdefault((at, sitter.wish.serial), (sitter.shown.ask.offer, button))

    def step(self):
        wanted = [at for at, (_, sitter) in enumerate(self.seats) if sitter.shown.ask.wanted]
        at = self.random.choice([*wanted, *wanted, self.random.randrange(3)])
        if at in wanted:
            self.tap(self.seats[at][1])
        self.post(at, True, self.seats[at][1].message())
        self.random.shuffle(self.flying)
        while len(self.flying) > 2:
            message = self.flying.pop()
            if answer := self.deliver(*message):
                self.post(message[0], False, answer)
        prompt, up = self.match.session.prompt, self.match.fight.current()
        theirs = (prompt.owner if prompt else up and up.id) in (1, 2, 3)
        if not theirs or self.random.random() < 0.1:  # the referee can answer for anyone
            self.match.play(self.match.suggest())


def test_many_moves_end_with_every_seat_agreeing_and_each_played_once_as_its_button_said():
    random, moves, by_seats = Random(1), 0, 0
    while moves < MOVES:
        table = Table(random.choice(list(THREE.values())), random)
        match = table.match
        while match.revision < 60 and (match.session.prompt or not match.fight.decided()):
            table.step()
        for at, (served, sitter) in enumerate(table.seats):
            sitter.hear(table.deliver(at, True, sitter.message()))
            assert sitter.shown.view == match.view(players_of(match, served.seat))
            assert not sitter.waiting
        assert len(table.played) == len(set(table.played))
        moves, by_seats = moves + match.revision, by_seats + len(table.played)
    assert by_seats > MOVES / 20


def seated(*people):
    match = Match(Session(violence.GAME, fight_of(*people)), lambda sides: 1)
    served, sitter = Served(Seat("Ada"), 1), Sitter()
    sitter.hear(served.shown(match))
    return match, served, sitter


def propose(match, served, sitter, **draft):
    sitter.want(draft)
    served.grant(served.admit(sitter.message(), 0), match)
    sitter.hear(served.shown(match))
    sitter.propose({})
    served.grant(wish := served.admit(sitter.message(), 0), match)
    sitter.hear(served.shown(match))
    return wish


def test_changing_a_secret_changes_nothing_that_is_sent():
    match, served, _ = seated(pc(), goon(), goon(name="Lurker", hidden=True))
    before = served.shown(match)
    secrets = {"armor": 2, "morale": 4, "notes": "A coward", "guns": (), "temper": "wary"}
    match.edit("Armor 0 → 2", match.fight.change(2, **secrets).change(3, name="Spy"))
    assert served.shown(match) == before


def test_a_replayed_or_stale_proposal_is_not_played():
    match, served, sitter = seated(pc(), goon())
    wish = propose(match, served, sitter, offer="pass")
    match.undo()
    served.grant(wish, match)
    served.grant(replace(wish, serial=9), match)
    Served(Seat("Ada"), 2).grant(wish, match)  # the referee has reloaded
    assert match.fight.turns.acted == ()
    sitter.hear(served.shown(match))
    assert sitter.shown.said == MOVED_ON


def test_a_seat_cannot_act_for_another_or_make_the_referees_choices():
    match, served, sitter = seated(goon(), pc(), pc(name="Ben"))
    for actor in "13":
        propose(match, served, sitter, actor=actor, offer="pass")
    assert match.revision == 0
    match, served, sitter = seated(pc(), goon())
    propose(match, served, sitter, target="2", dice="5", advantage="1")
    assert (match.fight.turns.acted, match.fight[1].aim.dice, match.fight[1].aim.advantage) == (
        (1,),
        0,
        False,
    )


@pytest.mark.parametrize(
    "text",
    [
        "",
        "{",
        "[" * 5000,
        to_text(Wish()) + " " * 30_000,
        to_text({"undo": True}),
        '{"standoff": 9}',
    ],
    ids=["empty", "cut", "deep", "long", "unknown", "newer"],
)
def test_a_damaged_message_is_not_admitted(text):
    assert Served(Seat(), 1).admit(text, 0) is None


def test_a_flood_is_not_admitted():
    served = Served(Seat(), 1)
    assert len([n for n in range(1000) if served.admit(to_text(Wish(n)), 5.5)]) == MOST_A_SECOND
    assert served.admit(to_text(Wish()), 6.5)


def test_a_proposal_is_refused_if_its_draft_no_longer_means_what_was_on_the_button():
    match, served, sitter = seated(pc(), goon())
    sitter.want({"target": "2"})
    served.grant(served.admit(sitter.message(), 0), match)
    sitter.hear(served.shown(match))
    sitter.propose({})
    served.grant(replace(sitter.wish, draft={"offer": "pass"}), match)
    sitter.hear(served.shown(match))
    assert (match.revision, sitter.shown.said) == (0, MOVED_ON)
