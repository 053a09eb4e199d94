"""The relay: an MQTT broker, which sees only sealed messages on topics that cannot be guessed."""

import asyncio
import secrets
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from js import Function, Uint8Array, crypto, document
from pyodide.ffi import JsException, create_proxy, to_js

from standoff.browser.scripts import script
from standoff.library.seats import Relay
from standoff.match.protocol import LONGEST_SHOWN, LONGEST_WISH
from standoff.ui.host import Hear

# Pyodide raises on meeting the client's own subclass of array, so it is copied before it crosses.
PLAIN_BYTES = "return (topic, payload) => hear(new Uint8Array(payload))"
NONCE = 12
MOST_IN_HAND = 20
OPTIONS = {
    "keepalive": 10,
    "reconnectPeriod": 1000,
    "queueQoSZero": False,
    "timerVariant": "native",
}


class Sealed:
    def __init__(self, relay: Relay, hear: Hear, referee: bool) -> None:
        self._hear, self._longest = hear, LONGEST_WISH if referee else LONGEST_SHOWN
        self._client: Any = None
        self._key: Any = None
        self._out = self._in = ""
        self._closed = False
        self._tasks: set[asyncio.Task[None]] = set()
        self._on_waking = create_proxy(self._wake)
        self._spawn(self._connect(relay, referee))

    @property
    def up(self) -> bool:
        return bool(self._client and self._client.connected)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.ensure_future(work))
        task.add_done_callback(self._tasks.discard)

    async def _connect(self, relay: Relay, referee: bool) -> None:
        secret, uses = to_js(bytes.fromhex(relay.key)), to_js(["encrypt", "decrypt"])
        self._key = await crypto.subtle.importKey("raw", secret, "AES-GCM", False, uses)
        topic = (await crypto.subtle.digest("SHA-256", secret)).to_bytes().hex()[:32]
        ways = f"{topic}/down", f"{topic}/up"
        self._out, self._in = ways if referee else reversed(ways)
        mqtt = await script("mqtt")
        if self._closed:
            return
        self._client = mqtt.connect(relay.broker, to_js(OPTIONS))
        self._client.on("error", create_proxy(lambda *_: None))  # it retries by itself
        self._client.on(
            "message", Function.new("hear", PLAIN_BYTES)(create_proxy(self._on_message))
        )
        self._client.subscribe(self._in)
        document.addEventListener("visibilitychange", self._on_waking)

    def _wake(self, event: Any) -> None:
        """A phone that slept may hold a dead socket that looks open."""
        if not document.hidden and self.up:
            self._client.stream.destroy()

    def _cipher(self, nonce: bytes, topic: str) -> Any:
        return to_js({"name": "AES-GCM", "iv": nonce, "additionalData": topic.encode()})

    def _on_message(self, payload: Any) -> None:
        if NONCE < payload.length <= self._longest and len(self._tasks) < MOST_IN_HAND:
            self._spawn(self._open(payload.to_bytes()))

    async def _open(self, sealed: bytes) -> None:
        cipher = self._cipher(sealed[:NONCE], self._in)
        try:
            opened = await crypto.subtle.decrypt(cipher, self._key, to_js(sealed[NONCE:]))
        except JsException:
            return
        if not self._closed:
            self._hear(opened.to_bytes().decode(errors="replace"))

    async def _seal(self, text: str) -> None:
        nonce = secrets.token_bytes(NONCE)
        cipher = self._cipher(nonce, self._out)
        sealed = await crypto.subtle.encrypt(cipher, self._key, to_js(text.encode()))
        with suppress(JsException):
            self._client.publish(self._out, Uint8Array.new(to_js(nonce + sealed.to_bytes())))

    def send(self, text: str) -> None:
        if self.up:
            self._spawn(self._seal(text))

    def close(self) -> None:
        self._closed = True
        document.removeEventListener("visibilitychange", self._on_waking)
        if self._client:
            self._client.end()
