"""The direct link: a WebRTC data channel, with no server of any kind."""

import asyncio
from contextlib import suppress
from typing import Any

from js import RTCPeerConnection
from pyodide.ffi import JsException, create_proxy, to_js

from standoff.browser.camera import Camera
from standoff.engine.data import Refusal
from standoff.library.pairing import End, end_of
from standoff.ui.host import Hear

ASKING_SECONDS, GATHERING_SECONDS = 15, 3
MOST_BUFFERED = 500_000


class Channel:
    """It stays open when the connection fails, since that recovers once a sleeping phone wakes."""

    def __init__(self, hear: Hear) -> None:
        self._hear = hear
        # Without the camera, a page is given .local names, which some networks do not resolve.
        self._camera = Camera()
        self._peer = RTCPeerConnection.new()
        self._channel = self._peer.createDataChannel("seat", to_js({"negotiated": True, "id": 0}))
        self._channel.onmessage = create_proxy(self._on_message)

    @property
    def up(self) -> bool:
        return bool(self._channel.readyState == "open")

    def _on_message(self, event: Any) -> None:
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
        self._camera.close()
        self._peer.close()
