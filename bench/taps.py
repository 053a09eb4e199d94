"""Taps, odds, forecasts and memory."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import quantiles

from playwright.sync_api import Page

from bench.fights import Stored, endless
from bench.rig import Rig
from standoff.analysis.grades import GRADES
from standoff.engine.play.session import Session
from standoff.engine.rules.game import AnyGame
from tests import campaign
from tests.browsers.shell import run_python
from tests.browsers.table import Seat

# The tap is made as a frame begins and timed until that frame is done, so the time holds the
# handler, the save, layout and paint, and no idle wait for the display.
TIMED = """(element) => new Promise((resolve) => requestAnimationFrame(() => {
  const start = performance.now(), channel = new MessageChannel();
  element.click();
  channel.port1.onmessage = () => resolve(performance.now() - start);
  channel.port2.postMessage(0);
}))"""
NEXT = """() => {
  const find = (it) => document.querySelector(it), act = find("#act");
  if (!find(".tabs")) return find("#panel :is(.primary, .big)");
  const pass = find(".tab[data-name=pass]") ?? find(".more");
  const side = find(".card.current").className.match(/side\\d/)[0];
  if (find(".objection")) return pass;
  if (!act.ariaDisabled) return act;
  if (!find(".card.aimed")) return find(`.card:not(.${side}, .out) .body[aria-pressed]`);
  return find("[data-name=dice].pick-die[aria-pressed=false]") ?? pass;
}"""
PLAY = f"""async (taps) => {{
  const timed = {TIMED}, next = {NEXT}, times = [];
  const undo = () => document.querySelector("[data-do=undo]");
  while (times.length < taps) {{
    for (let tap = 0; tap < 40 && next().dataset.do !== "phase"; tap++) {{
      times.push(await timed(next()));
    }}
    times.push(await timed(undo()));
    while (!undo().ariaLabel.endsWith("Afresh")) undo().click();
    await timed(document.body);  // paints that rewinding, which is no part of the next tap
  }}
  return times;
}}"""
STEPS = f"""async (steps) => {{
  const next = {NEXT};
  while (steps) {{
    const button = next();
    steps -= button.matches(".primary");
    button.click();
    if (steps % 10 === 0) await new Promise(requestAnimationFrame);
  }}
}}"""
FILL = """() => {
  for (let size = 2 ** 22, n = 0; size > 1; size /= 2) {
    try { localStorage[`filler${n++}`] = "x".repeat(size); } catch {}
  }
}"""
WHEN_FULL = f"""async () => {{
  const timed = {TIMED}, next = {NEXT}, times = [];
  let gaveWay = false;
  while (times.length < 200) {{
    times.push(await timed(next()));
    gaveWay ||= /Storage was full/.test(document.querySelector("#notice")?.textContent);
  }}
  return [times, gaveWay];
}}"""
FORECAST = """() => new Promise((resolve) => {
  const start = performance.now();
  document.querySelector("dialog [data-do=forecast]").click();
  new MutationObserver(() => {
    if (!document.querySelector("dialog progress")) resolve(performance.now() - start);
  }).observe(document.querySelector("dialog"), { subtree: true, childList: true });
})"""
UNTIL = """(button, [where, words]) => new Promise((resolve) => {
  const start = performance.now();
  button.click();
  new MutationObserver(() => {
    const said = document.querySelector(where)?.textContent ?? "";
    if (new RegExp(words).test(said)) resolve(performance.now() - start);
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
})"""


def _warm(page: Page) -> None:
    """Let the app finish the imports that it makes just after start-up."""
    page.wait_for_timeout(1000)


def tap_time(rig: Rig, stored: Stored) -> float:
    """The 95th percentile, in milliseconds."""
    with rig.page(stored) as page:
        _warm(page)
        return quantiles(page.evaluate(PLAY, 300), n=20)[-1]


def slowest_odds(rig: Rig, stored: Stored, buttons: list[str]) -> float:
    """Each tap is the first of its kind in that session, so nothing is cached."""
    with rig.page(stored) as page:
        _warm(page)
        slowest = max(Seat(page).button(name).evaluate(TIMED) for name in buttons)
        assert page.locator(".odds").count()
        return slowest


def squad_time(rig: Rig, stored: Stored) -> float:
    with rig.page(stored) as page:
        _warm(page)
        ms = Seat(page).button("Play all 12").evaluate(TIMED)
        assert page.locator("#order .current").count() == 0, "the round should be over"
        return ms


def when_full(rig: Rig, stored: Stored) -> float:
    with rig.page(stored) as page:
        _warm(page)
        page.evaluate(FILL)
        times, gave_way = page.evaluate(WHEN_FULL)
        assert gave_way
        assert not page.locator(".banner").count(), "the fight should be saved"
        return max(times)


@contextmanager
def forecasting(rig: Rig, rules: AnyGame) -> Iterator[Callable[[], float]]:
    """Gives a way to time one more forecast, on a new seed."""
    with rig.page(campaign.live(Session(rules, rules.sample()))) as page:
        Seat(page).tap("How does this go?")
        page.get_by_text("1,000 of 1,000 runs").wait_for(timeout=120_000)
        page.wait_for_timeout(2000)  # for the second worker to be up too
        yield lambda: Seat(page).tap("Seed: more").page.evaluate(FORECAST)


def verdict_and_balance_times(rig: Rig, rules: AnyGame) -> tuple[float, float]:
    """To the first verdict after a change, and to the slowest grade's first version."""
    with rig.page(campaign.live(Session(rules, rules.sample()))) as page:
        seat, settled = Seat(page), page.locator("#verdict[aria-busy=false]")
        settled.wait_for(timeout=120_000)
        verdict = seat.button("The app plays").evaluate(UNTIL, ["#verdict", "the PCs win"])
        settled.wait_for(timeout=120_000)
        firsts = []
        for grade in GRADES:
            asking = seat.tap("Balance").button(f"Make it {grade}")
            firsts.append(asking.evaluate(UNTIL, ["dialog", "the PCs win|None fits"]))
            seat.tap("Close")
        return verdict, max(firsts)


def _megabytes(page: Page) -> float:
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    heap = session.send("Runtime.getHeapUsage")
    python = run_python(page, "import pyodide_js; pyodide_js._module.HEAP8.length")
    return (heap["usedSize"] + heap["embedderHeapUsedSize"] + python) / 1e6


def memory(rig: Rig) -> tuple[float, float]:
    """Megabytes after 20 steps and after 2,000, all played by taps."""
    with rig.page(endless()) as page:
        _warm(page)
        page.evaluate(STEPS, 20)
        early = _megabytes(page)
        page.evaluate(STEPS, 1980)
        return early, _megabytes(page)
