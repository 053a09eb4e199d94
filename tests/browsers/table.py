"""Playing in a real browser, by what the screen shows."""

import re

from playwright.sync_api import expect

from bench.plain import KEYS, plain
from standoff.library.format import to_text
from tests.browsers.shell import run_python, wait_ready

# The app's dice come from the platform's generator. Seeding that keeps tests repeatable.
SEEDED_DICE = """if (location.protocol === "http:") {
  const loads = Number(sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1);
  let state = %d + loads * 7919;
  window.seededDice = {
    mark: () => ({ state, loads }),
    rewind: (mark) => { state = mark.state; sessionStorage.loads = mark.loads; },
  };
  Crypto.prototype.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (let at = 0; at < bytes.length; at++) {
      state = (state + 0x6d2b79f5) | 0;
      let mixed = Math.imul(state ^ (state >>> 15), state | 1);
      mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
      bytes[at] = mixed ^ (mixed >>> 14);
    }
    return array;
  };
}"""
PLAIN_SAMPLES = """
import builtins, msgspec
from standoff.catalog import GAMES
from standoff.library.format import opened
own = builtins.__dict__.setdefault("own_samples", {{}})
for key, sample in own.items():
    msgspec.structs.force_setattr(GAMES[key], "sample", sample)
for key, text in {fights!r}.items():
    own.setdefault(key, GAMES[key].sample)
    fight = msgspec.json.decode(opened(text).data, type=GAMES[key].fight)
    msgspec.structs.force_setattr(GAMES[key], "sample", lambda fight=fight: fight)
"""
# It takes seconds, and draws on the seeded dice at no fixed moment. The smoke tests have it.
NO_REHEARSAL = "import standoff.browser.main as main; main.rehearse = lambda *given: ()"
MOST_TAPS = {"Shoot": 2, "Attack": 2, "Raise": 4, "Melee": 4, "round": 1, "prompt": 1}
UNHURT_FOES = """() => {
  const side = (card) => card.className.match(/side\\d/)?.[0] ?? "bystander";
  const mine = side(document.querySelector(".card.current"));
  const bodies = ".card:not(.out, .bystander, .ducked) .body[aria-pressed=false]";
  return [...document.querySelectorAll(bodies)]
    .filter((body) => side(body.parentElement) !== mine)
    .filter((body) => !body.closest(".place")?.innerText.includes("Out of sight"))
    .map((body) => `#${body.parentElement.id} .body`);
}"""

PANEL = """() => {
  const find = (selector) => document.querySelector(selector);
  return {
    tab: find(".tabs") && (find("#panel .tab[aria-pressed=true]")?.innerText ?? ""),
    prompt: !!find("[data-do=leave]"),
    label: find("#act")?.innerText,
    waits: !!find("#act[aria-disabled]"),
    objection: !!find(".objection"),
  };
}"""
SPOT = """(selector) => {
  const control = document.querySelector(selector);
  if (!control || control.matches("[aria-disabled], :disabled")) return null;
  const box = control.getBoundingClientRect();
  const spot = [box.x + box.width / 2, box.y + box.height / 2];
  return control.contains(document.elementFromPoint(...spot)) ? spot : null;
}"""


class Seat:
    """A page, and a count of the taps made on it."""

    def __init__(self, page):
        self.page, self.taps = page, 0

    def button(self, name):
        scope = self.page.locator("dialog[open], body:not(:has(dialog[open])) > #app")
        return scope.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).first

    def press(self, locator):
        self.taps += 1
        locator.click()

    def hit(self, selector):
        """Like `press` in half the time, for a screen that changes only when it is tapped."""
        if spot := self.page.evaluate(SPOT, selector):
            self.taps += 1
            self.page.mouse.click(*spot)
        else:
            self.press(self.page.locator(selector).first)

    def tap(self, *names):
        for name in names:
            self.press(self.button(name))
        return self

    def plain(self, wanted=True):
        """Until a reload, the samples are the plain shoot-outs, whose ground a test can know."""
        fights = {key: to_text(plain(key).sample()) for key in KEYS} if wanted else {}
        run_python(self.page, PLAIN_SAMPLES.format(fights=fights))
        return self

    def whole_sheet(self, name):
        return self.tap(f"Edit {name}", "Place and whole sheet")

    def act_as(self, name):
        return self.tap(f"Edit {name}", "Act now")

    def offer(self, title):
        if not self.page.locator(".tabs").get_by_text(title, exact=True).count():
            self.tap("More")
        self.press(self.page.locator(".tabs").get_by_text(title, exact=True))
        return self

    def has(self, selector):
        return self.page.locator(selector).count() > 0

    def html(self):
        """The page, with its attributes in one order."""
        return self.page.evaluate(
            """[...document.querySelectorAll("#app *, dialog *")].map((it) => [it.tagName,
              [...it.attributes].filter((a) => a.name !== "style")
                .map((a) => `${a.name}=${a.value}`).sort(),
              it.children.length ? "" : it.textContent].join()).join("\\n")"""
        )

    def stored(self):
        return self.page.evaluate("({...localStorage})")

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        wait_ready(self.page)
        run_python(self.page, NO_REHEARSAL)
        return self

    def load(self, texts):
        self.page.evaluate("(texts) => Object.assign(localStorage, texts)", texts)
        self.page.evaluate("history.replaceState(null, '', location.pathname)")
        return self.reload()

    def sees(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def aim(self):
        if foes := self.page.evaluate(UNHURT_FOES):
            self.hit(foes[0])

    def pass_turn(self):
        self.hit("[data-do=pass]")

    def move(self):
        """Do the obvious thing, as a newcomer would. Gives what kind of thing it was."""
        panel = self.page.evaluate(PANEL)
        if panel["tab"] is None:
            self.hit("#panel :is(.primary, .big, .pad-key)")
            return "prompt" if panel["prompt"] else "round"
        if panel["waits"]:
            self.aim()
            panel = self.page.evaluate(PANEL)
        while panel["label"] == "Tap two dice":
            self.hit("#panel [data-name=dice].pick-die[aria-pressed=false]")
            panel = self.page.evaluate(PANEL)
        if panel["waits"] or panel["objection"]:
            self.pass_turn()
            return "Pass"
        self.hit("#act")
        return panel["tab"]

    def play_until(self, selector):
        for _ in range(300):
            if self.has(selector):
                return self
            self.move()
        raise AssertionError(f"{selector} never came")


def take_seat(context, url, seed=1):
    """Open the app in a profile, with seeded dice."""
    context.add_init_script(SEEDED_DICE % seed)
    page = context.new_page()
    page.goto(url)
    return Seat(page).ready()
