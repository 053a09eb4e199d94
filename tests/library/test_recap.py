"""Every sentence of a recap is read back, and checked against the log and the fight."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from standoff.engine.play.session import Session
from standoff.engine.state.lineup import with_the_pcs_of
from standoff.library.fights.recap import recap
from standoff.match.match import Match
from standoff.rulebooks import violence
from tests.desk import sample


def fought(rules, seed, fight=None):
    random = Random(seed)
    match = Match(Session(rules, fight or rules.sample()), lambda sides: random.randint(1, sides))
    while match.session.prompt or not match.fight.decided():
        match.play(match.suggest())
    match.end()
    if seed % 2:
        while move := match.suggest():
            match.play(move)
    return match.session


def people_in(text):
    return re.split(", | and ", text)


class Reader:
    """It knows the log's lines and outcomes, and nothing of how a recap is made."""

    def __init__(self, session):
        self.session, self.fight, names = session, session.fight, session.fight.names()
        steps = [session.history[at] for at in range(session.history.at)]
        self.events = [
            (step.round.lower(), event) for step in steps for event in step.events
            if step.round != "Aftermath"
        ]  # fmt: skip
        self.harm = [
            (stage, it.outcome.end, names[it.outcome.whom], names.get(it.outcome.by))
            for stage, it in self.events
            if it.outcome and it.outcome.end in ("hurt", "down", "dead", "routed")
        ]
        self.side = {c.name: c.side for c in self.fight.combatants.values()}
        self.fates = {
            c.name: session.game.aftermath.fate(self.fight, c).harm
            for c in self.fight.combatants.values()
        }

    def fall(self, whom):
        """Where in the harm done, in what round, how, and by whose hand."""
        at = next(at for at, it in enumerate(self.harm) if it[2] == whom and it[1] != "hurt")
        stage, end, _, by = self.harm[at]
        wounders = [it[3] for it in self.harm[:at] if it[2] == whom]
        return at, stage, end, by or (wounders[-1] if wounders else None)

    def fallen(self):
        return {it[2] for it in self.harm if it[1] != "hurt"}

    def winner(self):
        (side,) = {side for name, side in self.side.items() if name not in self.fallen()}
        return side

    def listed(self, text, everyone):
        *named, last = people_in(text)
        others = re.fullmatch(r"(\d+) others", last)
        named += [] if others else [last]
        assert set(named) <= everyone
        assert len(named) + (int(others[1]) if others else 0) == len(everyone)

    def opening(self, rounds):
        assert f"round {rounds}" == self.events[-1][0]

    def sides(self, sides):
        assert people_in(sides) == [
            f"{it} numbered {n}" for it, n in Counter(self.side.values()).items()
        ]

    def first_blood(self, by, whom, stage):
        assert (self.harm[0][0], *self.harm[0][2:]) == (stage, whom, by)

    def fell(self, whom, by, stage):
        for one in people_in(whom):
            _, when, end, hand = self.fall(one)
            assert (when, hand, end != "routed") == (stage, by, True)

    def fell_late(self, people):
        for one in people_in(people):
            assert one not in self.fallen()
            assert self.fates[one] in ("dead", "dying", "down")

    def put_down(self, by, victims):
        theirs = {it for it in self.fallen() if self.fall(it)[2:] in (("down", by), ("dead", by))}
        self.listed(victims, {it for it in theirs if self.side[it] != "Posse"})

    def gave_up(self, people):
        self.listed(people, {it for it in self.fallen() if self.fall(it)[2] == "routed"})

    def tide(self, stage, whom, by):
        at, when, end, hand = self.fall(whom)
        pcs = {c.name for c in self.fight.everyone().values() if c.pc}
        just_told = whom in pcs and end != "routed"
        assert stage == (None if just_told else when)
        assert self.side[whom] != self.winner()
        assert by in (hand, None)
        assert all(self.fall(it)[0] < at for it in self.fallen() if self.side[it] == self.winner())

    def unlikeliest(self, title, who, stage, faces):
        names = self.fight.names()
        self.throw = next(
            it.throw
            for when, it in self.events
            if it.throw
            and (when, it.throw.title, ", ".join(map(str, it.throw.faces))) == (stage, title, faces)
            and it.named(names).text.startswith(who)
        )

    def how_unlikely(self, what, times):
        throw, times = self.throw, int(times.replace(",", ""))
        assert all(
            it.throw.one_in <= times for _, it in self.events if it.throw and it.throw.sides[1:]
        )
        if what == "That result":
            assert abs(100 / times - int(throw.chance.strip("<%"))) <= 50 / times**2 * 1.3 + 1
            return
        totals = Counter([0])
        for sides in throw.sides:
            before, totals = totals, Counter()
            for (total, ways), face in product(before.items(), range(1, sides + 1)):
                totals[total + face] += ways
        sign = 1 if "high" in what else -1
        ways = sum(n for total, n in totals.items() if sign * total >= sign * sum(throw.faces))
        assert abs(Fraction(totals.total(), ways) - times) <= Fraction(1, 2)

    def with_fate(self, harm, people=""):
        everyone = {name for name, its in self.fates.items() if its == harm}
        if people:
            self.listed(people, everyone)
        assert bool(people) == bool(everyone)

    def check(self, sentence):
        forms = {
            r"Lead flew for (\d+) rounds?": self.opening,
            r"(.+ numbered \d+)": self.sides,
            r"First blood went to (.+), against (.+), in (.+)": self.first_blood,
            r"The tide turned (?:in (.+), )?when (.+?) (?:fell to (.+)|fell|gave up the fight); "
            "from then on the victors lost nobody": self.tide,
            r"The unlikeliest roll that counted was the (.+) that (.+) threw in (.+): (.+)": (
                self.unlikeliest
            ),
            r"(.+) comes about once in ([\d,]+)": self.how_unlikely,
            r"The undertaker has (.+)": lambda people: self.with_fate("dead", people),
            r"(.+) may not see the morning": lambda people: self.with_fate("dying", people),
            r"So far, nobody has died": lambda: self.with_fate("dead"),
            r"(.+?) fell(?: to (.+))? in (.+)": self.fell,
            r"(.+) fell after the shooting": self.fell_late,
            r"(.+) put down (.+)": self.put_down,
            r"(.+) gave up the fight": self.gave_up,
        }
        for pattern, check in forms.items():
            if found := re.fullmatch(rf"{pattern}\.", sentence):
                check(*found.groups())
                return check.__name__
        raise AssertionError(f"Nothing checks: {sentence}")


def test_every_sentence_agrees_with_the_log(rules):
    checked, lengths = Counter(), []
    for seed in range(24):
        session = fought(rules, seed)
        story, reader = recap(session, secrets=True), Reader(session)
        assert story.headline == f"Victory for {reader.winner()}"
        (opening,), *rest = story.paragraphs
        assert opening == session.fight.tale.story
        sentences = [it for paragraph in rest for it in paragraph]
        checked.update(map(reader.check, sentences))
        lengths.append(len(" ".join(sentences).split()))
    assert min(checked[it] for it in ("opening", "first_blood", "put_down", "tide")) >= 15
    assert checked["fell"] >= 5
    assert checked["how_unlikely"] >= 3
    assert 50 <= min(lengths) <= max(lengths) <= 180


@pytest.mark.parametrize("seed", range(4))
def test_without_secrets_it_names_nobody_unseen_or_disguised(rules, seed):
    fight = rules.sample().change(5, alias="A man in black").change(7, hidden=True, name="Lurker")
    session = fought(rules, seed, fight.change(5, name="Traitor"))
    told = str(recap(session, secrets=False))
    assert [it for it in ("Lurker", "Traitor", fight.name) if it in told] == []
    assert "numbered 5" in told


def test_a_fall_that_the_referee_takes_back_is_not_told():
    desk = sample(violence.GAME).tap("Edit Ada", "Down, dying", "Close", "Menu", "Log", "Recap")
    assert "The fight goes on" in desk.text
    assert "Ada Quill fell in round 1." in desk.text
    desk.tap("Back to the fight", "Edit Ada", "Standing", "Close", "Menu", "Log", "Recap")
    assert "Ada Quill fell" not in desk.text


def test_it_is_copied_as_shown_and_names_stay_text():
    desk = sample(violence.GAME).tap("Edit Silas").type("Name", "*Crow* <b>")
    desk.tap("A man in black", "Dead", "Close", "Menu", "End the fight", "Recap", "Copy as")
    assert r"The undertaker has \*Crow\* \<b\>." in desk.host.clipboard
    assert "The undertaker has *Crow* <b>." in desk.text
    assert "has A man in black." in desk.tap("Without secrets", "Copy as").host.clipboard


@pytest.mark.ready_made
def test_the_course_of_a_scenario_is_told_in_order(rules):
    for seed, encounter in enumerate(rules.encounters()):
        fight = with_the_pcs_of(rules.sample(), encounter.fight)
        paragraphs = recap(fought(rules, seed, fight), secrets=True).paragraphs
        course = next(it for it in paragraphs if any("First blood" in one for one in it))
        rounds = [int(it) for it in re.findall(r"[Ii]n round (\d+)", " ".join(course))]
        assert rounds == sorted(rounds)
