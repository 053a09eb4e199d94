"""Taps with players' devices connected, over the direct link."""

from collections.abc import Iterator
from contextlib import ExitStack
from statistics import median

from playwright.sync_api import Page

from bench import workloads
from bench.limits import Reading
from bench.rig import Rig, Tab
from tests.browsers.profiles import PHONE
from tests.browsers.shell import PATIENCE_MS

TAPS, SEATS = 6, 6
PAUSE = 250
"""A hand's pace, so that the seats' own painting is not timed as the referee's on one machine."""
TARGET = "[data-do=seat][data-name=target][aria-pressed=false]"
WAITING = "[data-do=seat-choose][aria-disabled]"
"""A phone shows its tap at once, with its main button off until the referee answers."""


def _seat(referee: Tab, device: Page, who: str) -> None:
    referee.call("send", ("invite", "", who))
    device.goto(referee.page.inner_text("[data-invitation]"))
    reply = device.inner_text("[data-reply]", timeout=PATIENCE_MS)
    referee.call("send", ("reply", "", reply))
    device.wait_for_selector("[data-reply]", state="detached", timeout=PATIENCE_MS)


def _seats_tap(player: Tab) -> float:
    player.page.wait_for_timeout(PAUSE)
    ms: float = player.call("untilGone", player.call("tapOf", TARGET), WAITING)
    return ms


def seated(rig: Rig, referee: Tab, sittings: int) -> Iterator[Reading]:
    """Pairing is slow, so the sittings alone come first, and then those with seats."""
    case = workloads.endless()

    def referees_tap() -> float:
        return float(median(ms for _, ms in referee.call("play", case.foes, TAPS, PAUSE)))

    referee.load(workloads.stored({"live": case})).open("live", case.session.game.key)
    referee.call("play", case.foes, 30)
    alone = [referees_tap() for _ in range(sittings)]
    pcs = [str(c.id) for c in case.session.fight.standing() if c.pc]
    with ExitStack() as contexts:
        referee.call("send", ("ask", "devices"))
        devices = []
        for who in pcs + [""] * (SEATS - len(pcs)):  # the rest only watch
            context = contexts.enter_context(rig.context(viewport=PHONE, service_workers="block"))
            devices.append(context.new_page())
            _seat(referee, devices[-1], who)
        referee.call("send", ("ask",))
        for local in alone:
            yield Reading("six seats", referees_tap() / local)
        player = Tab(devices[0])
        for _ in range(100):
            player.page.wait_for_timeout(PAUSE)
            if player.has(TARGET):
                break
            referee.call("play", case.foes, 1)
        for local in alone:
            yield Reading("seat", median(_seats_tap(player) for _ in range(TAPS)) / local)
