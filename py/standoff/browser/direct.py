"""The direct link: a WebRTC data channel, with no server of any kind."""

import asyncio
from contextlib import suppress
from typing import Any

from js import RTCPeerConnection, navigator
from pyodide.ffi import JsException, create_proxy, to_js

from standoff.browser.camera import Camera
from standoff.engine.state.data import Refusal
from standoff.library.sharing.pairing import End, end_of
from standoff.ui.host import Hear

ASKING_SECONDS, GATHERING_SECONDS, REVIVING_SECONDS = 15, 3, 5
MOST_BUFFERED = 500_000
FAILS_FOR_GOOD = "Firefox/" in navigator.userAgent

SILENT = "The direct link is silent. It keeps trying; if it stays so, pair again."
ENDED = "The direct link has ended, and needs a new invitation. A relay suits phones that lock."
NEVER_MET = (
    "The devices did not reach each other in time. Start again with a new invitation, and scan "
    "the reply at once, or use a relay."
)


class Channel:
    def __init__(self, hear: Hear) -> None:
        self._hear = hear
        # Without the camera, a page is given .local names, which some networks do not resolve.
        self._camera = Camera()
        self._peer = RTCPeerConnection.new()
        self._channel = self._peer.createDataChannel("seat", to_js({"negotiated": True, "id": 0}))
        self._channel.onmessage = create_proxy(self._on_message)
        self._met = False
        self._reviving: asyncio.Task[None] | None = None

    @property
    def up(self) -> bool:
        # Chromium's channel still reads "open" when nothing can pass.
        return bool(self._channel.readyState == "open" and self._connected)

    @property
    def _connected(self) -> bool:
        return bool(self._peer.connectionState == "connected")

    @property
    def _lost(self) -> bool:
        failed = FAILS_FOR_GOOD and self._peer.connectionState == "failed"
        return bool(failed or self._channel.readyState in ("closing", "closed"))

    @property
    def trouble(self) -> str:
        if self._lost:
            return ENDED if self._met else NEVER_MET
        return SILENT if self._met and not self.up else ""

    def _on_message(self, event: Any) -> None:
        self._met = True
        if isinstance(event.data, str):
            self._hear(event.data)

    async def _own_end(self) -> End:
        with suppress(Refusal, TimeoutError):
            await asyncio.wait_for(self._camera.stream(), ASKING_SECONDS)
        try:
            await self._peer.setLocalDescription()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._gathered(), GATHERING_SECONDS)
        finally:
            self._camera.close()
        return end_of(self._peer.localDescription.sdp)

    async def _gathered(self) -> None:
        while self._peer.iceGatheringState != "complete":
            await asyncio.sleep(0.05)

    async def _meet(self, theirs: End, kind: str) -> None:
        description = {"type": kind, "sdp": theirs.description(offering=kind == "offer")}
        try:
            await self._peer.setRemoteDescription(to_js(description))
        except JsException as error:
            raise Refusal("That code does not fit. Start again with a new invitation.") from error
        self._reviving = asyncio.ensure_future(self._revive(theirs))

    async def _revive(self, theirs: End) -> None:
        """After 15 s of silence WebRTC forgets the other end's addresses, so it is told again."""
        attempt = 0
        while not self._lost:
            await asyncio.sleep(REVIVING_SECONDS)
            # Firefox cannot be revived, and new addresses would only put off its saying so.
            if not (self._connected or FAILS_FOR_GOOD):
                attempt += 1
                for candidate in theirs.candidates(attempt):
                    with suppress(JsException):
                        told = to_js({"candidate": candidate, "sdpMid": "0"})
                        await self._peer.addIceCandidate(told)

    async def offer(self) -> End:
        return await self._own_end()

    async def answer(self, theirs: End) -> End:
        await self._meet(theirs, "offer")
        return await self._own_end()

    async def accept(self, theirs: End) -> None:
        await self._meet(theirs, "answer")

    def send(self, text: str) -> None:
        if self.up and self._channel.bufferedAmount < MOST_BUFFERED:
            with suppress(JsException):  # the next heartbeat makes up for it
                self._channel.send(text)

    def close(self) -> None:
        if self._reviving:
            self._reviving.cancel()
        self._camera.close()
        self._peer.close()
