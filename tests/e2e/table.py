"""Playing in a real browser, by what the screen shows."""

import re

from playwright.sync_api import expect

from tests.e2e.shell import wait_ready

# The app's dice come from the platform's generator. Seeding that keeps tests repeatable.
SEEDED_DICE = """if (location.protocol === "http:") {
  const loads = Number(sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1);
  let state = %d + loads * 7919;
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
MOST_TAPS = {"Shoot": 2, "Attack": 2, "Raise": 4, "Melee": 4, "round": 1, "prompt": 1}
UNHURT_FOES = """() => {
  const side = (card) => card.className.match(/side\\d/)?.[0] ?? "bystander";
  const mine = side(document.querySelector(".card.current"));
  return [...document.querySelectorAll(".card:not(.out, .bystander) .body[aria-pressed=false]")]
    .filter((body) => side(body.parentElement) !== mine)
    .map((body) => `#${body.parentElement.id} .body`);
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

    def tap(self, *names):
        for name in names:
            self.press(self.button(name))
        return self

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
              [...it.attributes].map((a) => `${a.name}=${a.value}`).sort(),
              it.children.length ? "" : it.textContent].join()).join("\\n")"""
        )

    def stored(self):
        return self.page.evaluate("({...localStorage})")

    def reload(self):
        self.page.reload()
        wait_ready(self.page)
        return self

    def load(self, texts):
        self.page.evaluate("(texts) => Object.assign(localStorage, texts)", texts)
        self.page.evaluate("history.replaceState(null, '', location.pathname)")
        return self.reload()

    def sees(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def aim(self):
        if foes := self.page.evaluate(UNHURT_FOES):
            self.press(self.page.locator(foes[0]))

    def offer_to_pass(self):
        if not self.has(".tab[data-name=pass]"):
            self.tap("More")
        self.press(self.page.locator(".tab[data-name=pass]"))

    def move(self):
        """Do the obvious thing, as a newcomer would. Gives what kind of thing it was."""
        panel = self.page.locator("#panel")
        act = self.page.locator("#act")
        if not self.has(".tabs"):
            prompt = self.has("[data-do=leave]")
            self.press(panel.locator(".primary, .big, .pad-key").first)
            return "prompt" if prompt else "round"
        if act.get_attribute("aria-disabled"):
            self.aim()
        while act.inner_text() == "Tap two dice":
            self.press(panel.locator("[data-name=dice].pick-die[aria-pressed=false]").first)
        if act.get_attribute("aria-disabled") or self.has(".objection"):
            self.offer_to_pass()
        kind = panel.locator(".tab[aria-pressed=true]").inner_text()
        self.press(act)
        return kind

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
    wait_ready(page)
    return Seat(page)
