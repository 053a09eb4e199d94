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
    """Pairing is slow, so a second referee, with no seats, takes turns with the one who has six."""
    case = workloads.endless()

    def usual_tap(tab: Tab) -> float:
        tab.page.wait_for_timeout(PAUSE)
        return float(median(ms for _, ms in tab.call("play", case.foes, TAPS, PAUSE)))

    def warmed(tab: Tab) -> Tab:
        tab.load(workloads.stored({"live": case})).open("live", case.session.game.key)
        tab.call("play", case.foes, 30)
        return tab

    warmed(referee)
    pcs = [str(c.id) for c in case.session.fight.standing() if c.pc]
    with ExitStack() as contexts:
        alone = warmed(Tab(contexts.enter_context(rig.page())))
        referee.call("send", ("ask", "devices"))
        devices = []
        for who in pcs + [""] * (SEATS - len(pcs)):  # the rest only watch
            context = contexts.enter_context(rig.context(viewport=PHONE, service_workers="block"))
            devices.append(context.new_page())
            _seat(referee, devices[-1], who)
        referee.call("send", ("ask",))
        for _ in range(sittings):
            local = usual_tap(alone)
            yield Reading("six seats", usual_tap(referee) / local)
        player = Tab(devices[0])
        for _ in range(100):
            player.page.wait_for_timeout(PAUSE)
            if player.has(TARGET):
                break
            referee.call("play", case.foes, 1)
        for _ in range(sittings):
            local = usual_tap(alone)
            yield Reading("seat", median(_seats_tap(player) for _ in range(TAPS)) / local)
