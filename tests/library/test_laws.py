"""Two devices do everything in any order, and the laws of the roster hold.

Doing anything twice is doing it once. Two devices that have swapped everything agree. Nothing
but the referee's own word undoes a death or a lost limb.
"""

from collections import Counter

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test
from msgspec.structs import replace

from standoff.engine.state.combatant import Tag
from standoff.library.campaign.abridging import abridged, without_history
from standoff.library.campaign.parties import date_of
from standoff.library.fights.homecoming import Character, come_home, going_home
from standoff.library.fights.treatment import treatments
from standoff.library.format import from_text, to_text
from standoff.library.sharing.links import SHARED, to_link
from standoff.library.sharing.parcel import Parcel
from standoff.library.storage.shelves import entry_changes
from standoff.rulebooks.pigs.rules.state import Banked
from standoff.rulebooks.revolver.rules.state import Grisly
from standoff.rulebooks.violence.rules.state import Injury
from tests import campaign
from tests.desk import Desk, LimitedStore
from tests.soak import many

DEVICE, PERSON, ANY = st.integers(0, 1), st.integers(0, 1), st.integers(0, 5)


def violence_harms(me, name):
    return [
        {"injuries": (*me.injuries, Injury(name))},
        {"injuries": (*me.injuries, Injury(name, days=0))},
        {"status": "dying", "deadline": "4 hours", "wound": name},
        {"guns": (me.guns[0].fired(2), *me.guns[1:])},
    ]


def pigs_harms(me, name):
    return [
        {"banked": (*me.banked, Banked((8,)))},
        {"wounds": (*me.wounds, name), "recovery": ""},
        {"status": "dying", "wounds": (*me.wounds, name), "recovery": ""},
        {"guns": (me.guns[0].reloaded().fired(1), *me.guns[1:])},
    ]


def revolver_harms(me, name):
    return [
        {"injuries": (*me.injuries, Grisly("head", 1, 9, name))},
        {"injuries": (*me.injuries, Grisly("left arm", 2, 0, name))},
        {"status": "critical", "grit_lost": me.grit, "brawn_lost": 1},
        {"grit_lost": min(me.grit_lost + 2, me.grit)},
    ]


HARMS = {"violence": violence_harms, "pigs": pigs_harms, "revolver": revolver_harms}
STATS = {"violence": "armor", "pigs": "body", "revolver": "mind"}


def wounds(me):
    """Each has a name of its own, with whether it lasts."""
    rows = [*me.tags, *getattr(me, "injuries", ())]
    words = ((getattr(it, "note", "") or it.known_as.strip("/"), it.lasting) for it in rows)
    return [it for it in words if it[0]] + [
        (it, False) for it in getattr(me, "wounds", ()) if "#" in it
    ]


def for_good(uid, me):
    dead = {(uid, "dead")} if me.status == "dead" else set()
    return dead | {(uid, name) for name, lasting in wounds(me) if lasting}


class TwoDevices(RuleBasedStateMachine):
    def __init__(self, rules):
        super().__init__()
        entries = dict(list(campaign.party(rules).items())[:2])
        self.rules_, self.people, self.party = rules, list(entries), campaign.party_of(rules).id
        self.desks = [Desk(LimitedStore(campaign.stored(entries)), seed=n) for n in (1, 2)]
        self.desks[1].host.clock += 3  # their clocks differ
        self.fights, self.names = [[], []], 0
        self.lasting, self.pardoned = [set(), set()], set()
        self.swapped, self.unaccepted = False, set()
        for device in (0, 1):
            self.start_a_fight(device)

    def send(self, device, *taps):
        desk = self.desks[device]
        for tap in taps:
            desk.send(*tap, paint=False)
            assert not (desk.app.notices.current and desk.app.notices.current.error), (
                desk.app.notices.current
            )
        return desk

    def roster(self, device):
        return self.desks[device].app.shelves.entries()

    def twice(self, device, work):
        work()
        once = self.roster(device)
        self.desks[device].host.clock += 1
        work()
        assert self.roster(device) == once

    def opened(self, device, nth):
        fights = self.fights[device]
        return self.send(device, ("open", fights[nth % len(fights)]))

    def pardon(self, people):
        """The referee has spoken of these, so any copy of them may yet follow."""
        for uid, me in people:
            self.pardoned |= for_good(uid, me)

    @rule(device=DEVICE)
    def start_a_fight(self, device):
        enemy = next(
            it
            for it in self.desks[0].app.shelves.roster(self.rules_)
            if it.startswith(self.rules_.key)
        )
        desk = self.send(device, ("new-fight", self.rules_.key), ("add-party", self.party))
        self.send(device, ("one-more", enemy), ("phase", "aftermath"))
        self.fights[device].append(desk.app.view.fight)

    @rule(device=DEVICE, nth=ANY, person=PERSON, harm=ANY, accept=st.booleans())
    def harm(self, device, nth, person, harm, accept):
        desk, self.names = self.opened(device, nth), self.names + 1
        for me in desk.fight.combatants.values():
            if me.origin == self.people[person] and me.status != "dead":
                name = f"#{self.names}"
                harms = HARMS[self.rules_.key](me, name)
                harms += [{"status": "dead"}, {"tags": (*me.tags, Tag(name))}]
                after = desk.fight.change(me.id, **harms[harm])
                desk.app.tap(lambda: desk.app.play.edit("Harm", after))  # noqa: B023
        if accept:
            self.accept(device, nth)

    @rule(person=PERSON, harms=st.permutations(range(6)), device=DEVICE)
    def harm_in_fights_that_know_nothing_of_each_other(self, person, harms, device):
        self.start_a_fight(device)
        self.start_a_fight(device)
        self.start_a_fight(1 - device)
        for where, nth, harm in zip(
            (device, device, 1 - device), (-1, -2, -1), harms, strict=False
        ):
            self.harm(where, nth, person, harm, accept=True)
            self.nothing_is_doubled_and_what_lasts_lasts()

    @rule(device=DEVICE, nth=ANY)
    def accept(self, device, nth):
        desk = self.opened(device, nth)
        self.twice(device, lambda: self.send(device, ("carry",)))
        for me in desk.fight.combatants.values():
            if me.pc:
                kept = for_good(me.origin, self.roster(device)[me.origin].who)
                assert for_good(me.origin, me) - self.pardoned <= kept

    @rule(device=DEVICE, nth=ANY, which=ANY)
    def care_in_the_aftermath(self, device, nth, which):
        desk = self.opened(device, nth)
        fight, care = desk.fight, self.rules_.aftermath.care(desk.fight)
        if care and fight.phase not in care[which % len(care)][1].phases:
            desk.send("care", "", str(which % len(care)), paint=False)
            assert desk.app.notices.current.error
            assert desk.fight == fight
        elif care:
            self.send(device, ("care", "", str(which % len(care))))
            while desk.app.session.prompt:
                desk.app.tap(lambda: desk.app.play.answer(desk.app.match.suggest()))

    @rule(device=DEVICE, nth=ANY, redo=st.booleans())
    def undo(self, device, nth, redo):
        desk = self.opened(device, nth)
        if desk.app.session.undo_label != "The fight is reopened":
            before = self.roster(device)
            self.pardon((c.origin, c) for c in desk.fight.combatants.values())
            self.send(device, ("undo",))
            if redo:
                self.send(device, ("redo",))
                if not self.swapped:
                    assert whos(self.roster(device)) == whos(before)

    @rule(device=DEVICE, person=PERSON, which=ANY)
    def treat(self, device, person, which):
        desk, uid = self.desks[device], self.people[person]
        if care := treatments(self.roster(device)[uid], desk.app.shelves):
            self.send(device, ("go", "roster"), ("treat", uid, str(which % len(care))))
            while desk.app.view.dialog == "treatment":
                self.send(device, ("treat-answer", "", "0"))

    @rule(device=DEVICE, span=st.sampled_from([60, 1440, 10080]), dies=st.booleans())
    def time_passes(self, device, span, dies):
        fates = [
            ("field", f"fate-{it}-{span}", "Dies" if dies else "Hangs on") for it in self.people
        ]
        date = date_of(self.party, self.roster(device))
        self.send(
            device, ("ask", "days", f"party:{self.party}"), ("field", "span", str(span)), *fates
        )
        self.twice(device, lambda: self.send(device, ("pass-time",)))
        assert date_of(self.party, self.roster(device)) == date + span

    @rule(device=DEVICE)
    def take_time_back(self, device):
        desk = self.send(device, ("go", "roster"), ("ask", "party", self.party))
        desk.paint()
        for button in desk.soup.select("[data-do=take-back-time]"):
            for uid, entry in self.roster(device).items():
                if (days := entry.chapter(button["data-value"])) and days.text:
                    self.pardoned.add((uid, "dead"))
            desk.press(button)

    @rule(device=DEVICE, person=PERSON, what=st.integers(0, 3), value=st.integers(1, 3))
    def edit(self, device, person, what, value):
        rows = "weapons" if self.rules_.key == "revolver" else "guns"
        edits = [
            (STATS[self.rules_.key], str(value)),
            ("name", f"Name {value}"),
            (f"{rows}.0.name", f"Gun {value}"),
            (f"{rows}.add", ["Webley", "Henry", "Sharps"][value - 1]),
        ]
        self.send(device, ("ask", "entry", self.people[person]), ("entry", *edits[what]), ("ask",))

    @rule(device=DEVICE, person=PERSON)
    def heal(self, device, person):
        uid = self.people[person]
        if self.roster(device)[uid].who.status == "dead":
            self.pardoned.add((uid, "dead"))
        self.twice(device, lambda: self.send(device, ("heal", f"entry:{uid}")))

    def receive(self, device, text):
        self.swapped = True
        self.twice(device, lambda: self.send(device, ("import", "", text), ("accept",)))

    @rule(device=DEVICE, keep=st.sampled_from([None, 0, 2]))
    def send_a_link(self, device, keep):
        entries = {uid: without_history(it) for uid, it in self.roster(device).items()}
        if keep is not None:
            entries = {uid: abridged(it, keep) for uid, it in entries.items()}
        assert whos(entries) == whos(self.roster(device))
        self.receive(1 - device, to_link("", SHARED, Parcel(entries)))

    @rule(device=DEVICE, nth=ANY, person=PERSON)
    def take_home(self, device, nth, person):
        app, other = self.opened(device, nth).app, self.desks[1 - device].app
        for me in app.fight.combatants.values():
            if me.origin == self.people[person]:
                sent = going_home(
                    app.session, app.view.fight, me.id, app.shelves, app.host.minutes()
                )
                home, self.swapped = from_text(to_text(sent), Character), True

                pardoned = set(self.pardoned)

                def take(home=home):
                    entry = come_home(other.shelves.entry(home.uid), home)
                    other.keeper.write(entry_changes({home.uid: entry}))

                self.twice(1 - device, take)
                self.unaccepted.add((device, nth % len(self.fights[device])))
                # Until the referee accepts it, their word on that fight may be otherwise.
                self.pardoned |= for_good(me.origin, me) - for_good(
                    me.origin, app.shelves.entry(me.origin).who
                )
                kept = for_good(me.origin, other.shelves.entry(home.uid).who)
                assert for_good(me.origin, me) - pardoned <= kept

    @rule(at_once=st.booleans(), first=DEVICE)
    def swap_backups(self, at_once, first):
        def backup(device):
            parcel = from_text(self.send(device, ("backup", "copy")).host.clipboard, Parcel)
            return to_text(replace(parcel, fights={}))

        while self.unaccepted:
            self.accept(*self.unaccepted.pop())
        early = backup(1 - first)
        self.receive(1 - first, backup(first))
        self.receive(first, early if at_once else backup(1 - first))
        one, other = self.roster(0), self.roster(1)
        assert {uid: it.life for uid, it in one.items()} == {
            uid: it.life for uid, it in other.items()
        }
        assert date_of(self.party, one) == date_of(self.party, other)

    @invariant()
    def nothing_is_doubled_and_what_lasts_lasts(self):
        for device in (0, 1):
            roster = self.roster(device)
            assert list(roster) == sorted(self.people)
            now = {it for uid, entry in roster.items() for it in for_good(uid, entry.who)}
            assert self.lasting[device] - self.pardoned <= now
            self.lasting[device] = now
            for entry in roster.values():
                assert max(Counter(wounds(entry.who)).values(), default=1) == 1

    def teardown(self):
        self.swap_backups(at_once=True, first=0)


def whos(entries):
    return {uid: it.who for uid, it in entries.items()}


def test_the_laws_hold(rules):
    quick = settings(max_examples=many(12, 100), stateful_step_count=30, phases=[Phase.generate])
    run_state_machine_as_test(lambda: TwoDevices(rules), settings=quick)
