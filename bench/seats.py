"""Taps with players' devices connected, over the direct link."""

from contextlib import ExitStack
from statistics import median

from playwright.sync_api import Page

from bench.fights import endless
from bench.rig import Rig
from bench.taps import NEXT, TIMED
from tests.browsers.profiles import PHONE
from tests.browsers.table import Seat

TAPS = 20
# A hand's pace, so that the seats' own painting is not timed as the referee's on one machine.
PACED = f"""async (taps) => {{
  const timed = {TIMED}, next = {NEXT}, times = [];
  while (times.length < taps) {{
    await new Promise((resolve) => setTimeout(resolve, 400));
    times.push(await timed(next()));
  }}
  return times;
}}"""
ANSWERED = """(button) => new Promise((resolve) => requestAnimationFrame(() => {
  const start = performance.now(), channel = new MessageChannel();
  button.click();
  const watch = new MutationObserver(() => {
    // The phone shows the tap at once, with its main button off until the referee answers.
    if (document.querySelector("#act[aria-disabled]")) return;
    watch.disconnect();
    requestAnimationFrame(() => channel.port2.postMessage(0));
  });
  watch.observe(document.querySelector("#panel"), { subtree: true, attributes: true });
  channel.port1.onmessage = () => resolve(performance.now() - start);
}))"""


def _pair(referee: Page, device: Page, name: str) -> None:
    Seat(referee).tap(f"Invite {name}")
    device.goto(referee.inner_text("[data-invitation]"))
    referee.get_by_label("Paste the reply").fill(device.inner_text("[data-reply]"))
    referee.keyboard.press("Enter")
    device.locator("#order").wait_for()


def tap_times(rig: Rig) -> tuple[float, float, float]:
    """Medians, in milliseconds: the referee alone, with six seats, and a seat's own."""
    with ExitStack() as pages:
        referee = pages.enter_context(rig.page(endless()))
        referee.evaluate(PACED, TAPS)  # warms it
        alone = median(referee.evaluate(PACED, TAPS))
        Seat(referee).tap("Menu", "Players' devices")
        names = ("June", "Big Amos", "Sister Wren", "Eli", "a watcher", "a watcher")
        devices = [pages.enter_context(rig.page(viewport=PHONE)) for _ in names]
        for device, name in zip(devices, names, strict=True):
            _pair(referee, device, name)
        Seat(referee).tap("Close")
        with_six = median(referee.evaluate(PACED, TAPS))
        june, times = devices[0], []
        while not june.locator("#panel.wanted").count():
            referee.evaluate(PACED, 1)
            june.wait_for_timeout(300)
        for _ in range(TAPS):
            june.wait_for_timeout(400)
            times.append(
                june.locator(".target-field [aria-pressed=false]").first.evaluate(ANSWERED)
            )
        return alone, with_six, median(times)
