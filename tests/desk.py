"""The whole app without a browser: it is rendered to HTML, and its controls are tapped by name."""

from contextlib import suppress
from functools import lru_cache
from random import Random
from types import coroutine

from bs4 import BeautifulSoup

from standoff.engine.state.data import Refusal
from standoff.library.fights.forecasts import run_batch
from standoff.library.store import MemoryStore, StorageFull
from standoff.ui import page, routes
from standoff.ui.app import App
from tests.air import Air


class LimitedStore(MemoryStore):
    """Like localStorage, it refuses a write that would grow it past its room."""

    room = 5_000_000

    def size(self):
        return sum(len(key) + len(text) for key, text in self.texts.items())

    def set(self, key, text):
        old = self.texts.get(key)
        growth = len(text or "") - (-len(key) if old is None else len(old))
        if text is not None and growth > 0 and self.size() + growth > self.room:
            raise StorageFull
        super().set(key, text)


class Settled:
    """A promise that has been kept already."""

    def __init__(self, result):
        self.result = result

    def __await__(self):
        yield from ()
        return self.result


class Host:
    url = "https://example.org/standoff/"
    can_share = persistent = False
    keeping = "browser"
    site_relay = ""
    lanes = 2
    quiet = False
    camera = None
    lets_out = True
    """The user goes through with a share sheet, and the browser allows a copy."""

    def __init__(self):
        self.downloads, self.clipboard, self.work, self.clock = {}, "", [], 29_000_000
        self.now, self.timers = 1.0, []

    def minutes(self):
        return self.clock

    def date(self, minutes):
        return f"minute {minutes}"

    def download(self, name, text):
        if self.lets_out:
            self.downloads[name] = text
        return Settled(self.lets_out)

    async def read(self, path):
        return f"The text of {path}"

    def spawn(self, work, then_paint=True):
        self.work.append(work)

    @coroutine
    def pause(self, seconds):
        """What waits for a quiet moment gets one only in the tests that are about it."""
        if not self.quiet:
            yield

    def seconds(self):
        return self.now

    def later(self, seconds, work):
        self.timers.append((self.now + seconds, work))

    def wait(self, seconds):
        self.now += seconds
        due = [it for it in self.timers if it[0] <= self.now]
        self.timers = [it for it in self.timers if it[0] > self.now]
        for _, work in due:
            work()

    def direct(self, hear):
        return self.air.direct(hear)

    def relay(self, relay, hear, referee):
        return self.air.relay(relay, hear, referee)

    async def scan(self, wanted):
        if self.camera is None:
            raise Refusal("There is no camera.")
        return self.camera

    def copy(self, text):
        if self.lets_out:
            self.clipboard = text
        return Settled(self.lets_out)

    async def forecast(self, request, lane):
        return run_batch(request)

    async def forecasts(self, requests):
        return [await self.forecast(it, lane) for lane, it in enumerate(requests)]

    def paint(self):
        """This changes nothing that a test can see."""

    print = scroll_to_top = paint

    def open_window(self, route):
        self.window = route


FOLDED = ".more[aria-expanded=false], .adjust[aria-expanded=false]"


def name_of(element):
    return element.get("aria-label") or " ".join(element.get_text().split())


@lru_cache(maxsize=32)
def parsed(html):
    """Parsing costs more than drawing, and pages recur. Do not change the result."""
    return BeautifulSoup(str(html), "html.parser")  # Markup is slow to slice


class Desk:
    def __init__(self, store=None, route="", seed=1, air=None):
        self.store = LimitedStore() if store is None else store
        self.host, self.random = Host(), Random(seed)
        self.host.air = air or Air()
        self.app = App(self.store, self.host, lambda sides: self.random.randint(1, sides))
        routes.start(self.app, route)
        self.catch_up()
        self.paint()

    def paint(self):
        earlier, self.host.work = self.host.work, []
        self.page = page.shown(self.app)
        if self.host.work:  # showing it began something
            self.catch_up()
            self.page = page.shown(self.app)
        self.host.work = earlier

    def reloaded(self):
        return Desk(self.store, self.page.route, air=self.host.air)

    @property
    def soup(self):
        """What can be reached: the dialog if one is open."""
        return parsed(self.page.dialog or self.page.body)

    @property
    def text(self):
        return " ".join(self.soup.get_text().split())

    @property
    def fight(self):
        return self.app.fight

    def buttons(self):
        buttons = self.soup.find_all("button")
        return [it for it in buttons if it.has_attr("data-do") and not it.has_attr("aria-disabled")]

    def send(self, do, name="", value="", wait=True, paint=True):
        self.app.handle(do, name, value)
        if wait:
            self.catch_up()
        if paint:
            self.paint()
        return self

    def catch_up(self):
        while self.host.work:
            with suppress(StopIteration):  # only a pause waits here, so one step ends it
                self.host.work.pop(0).send(None)

    def press(self, element, wait=True):
        return self.send(*(element.get(f"data-{it}", "") for it in ("do", "name", "value")), wait)

    def tap(self, *names):
        for name in names:
            named = [(name_of(button), button) for button in self.buttons()]
            found = [b for its, b in named if its == name] or [
                b for its, b in named if its.startswith(name)
            ]
            if not found and (fold := self.soup.select_one(FOLDED)):
                self.press(fold).tap(name)
                continue
            assert found, f"no button {name!r} among {[its for its, _ in named]}"
            self.press(found[0])
        return self

    def act_as(self, name):
        return self.tap(f"Edit {name}", "Act now")

    def add(self, template):
        return self.tap("Add combatants", f"One more {template}", "Done")

    def add_pc(self, name):
        return self.tap("Add combatants", "New PC").type("Name", name).tap(f"Add {name}", "Done")

    def leave_the_players(self):
        return self.tap("Referee…").slide()

    def slide(self):
        for value in range(1, 11):
            self.send("players", "slid", str(value))
        return self

    def field(self, label):
        labels = [it for it in self.soup.select("label") if name_of(it).startswith(label)]
        labels.sort(key=lambda it: name_of(it) != label)
        if not labels and (fold := self.soup.select_one(".adjust[aria-expanded=false]")):
            return self.press(fold).field(label)
        assert labels, f"no field {label!r}"
        return (
            self.soup.find(id=labels[0]["for"])
            if labels[0].get("for")
            else labels[0].find(["input", "textarea"])
        )

    def type(self, label, text):
        field = self.field(label)
        return self.send(field["data-do"], field.get("data-name", ""), text)

    def shared_text(self):
        return self.soup.find(id="shared-text").get_text()

    def data(self):
        """What is stored, less what is only about this window."""
        passing = ("standoff:view", "standoff:writer", "standoff:tally")
        return {key: text for key, text in self.store.texts.items() if key not in passing}


def sample(rules, **options):
    return Desk(**options).tap(f"Sample fight: {rules.title}")
