"""The relay: an MQTT broker, which sees only sealed messages on topics that cannot be guessed."""

import asyncio
import secrets
import time
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from js import Function, Uint8Array, crypto, document, window
from pyodide.ffi import JsException, create_proxy, to_js

from standoff.browser.scripts import script
from standoff.library.storage.seats import Relay, with_path
from standoff.match.protocol import LONGEST_SHOWN, LONGEST_WISH
from standoff.ui.host import Hear

# Pyodide raises on meeting the client's own subclass of array, so it is copied before it crosses.
PLAIN_BYTES = "return (topic, payload) => hear(new Uint8Array(payload))"
NONCE = 12
MOST_IN_HAND = 20
OPTIONS = {
    "keepalive": 10,
    "reconnectPeriod": 1000,
    "reconnectOnConnackError": True,
    "connectTimeout": 10_000,
    "resubscribe": False,
    "queueQoSZero": False,
    "timerVariant": "native",
}
GRACE_SECONDS = 3
"""A link that is back within this long, as after waking, is not worth a warning."""

SILENT = "The relay does not answer. Check its address and the network; it keeps trying."
INSECURE = "A relay needs Standoff to be opened over HTTPS, or on localhost."
UNSTARTED = "The link to the relay could not be started. Check its address, then reload."
REFUSALS = {
    1: "it does not speak MQTT 3.1.1",
    2: "it rejects this client's name",
    3: "it is unavailable",
    4: "the login is wrong",
    5: "not authorised",
}
"""By the return code of a CONNACK."""


class Sealed:
    def __init__(self, relay: Relay, hear: Hear, referee: bool) -> None:
        self._hear, self._longest = hear, LONGEST_WISH if referee else LONGEST_SHOWN
        self._client: Any = None
        self._key: Any = None
        self._out = self._in = ""
        self._closed = False
        self._down_at = time.monotonic()
        self._was_up = False
        self._fault = self._refusal = self._last_refusal = ""
        self._tasks: set[asyncio.Task[None]] = set()
        self._on_waking = create_proxy(self._wake)
        self._spawn(self._start(relay, referee))

    @property
    def up(self) -> bool:
        return bool(self._client and self._client.connected)

    @property
    def trouble(self) -> str:
        if self.up:
            return ""
        if why := self._refusal or self._last_refusal:
            return f"The relay refuses the connection: {why}. It keeps trying."
        return self._fault or (SILENT if time.monotonic() - self._down_at > GRACE_SECONDS else "")

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.ensure_future(work))
        task.add_done_callback(self._tasks.discard)

    async def _start(self, relay: Relay, referee: bool) -> None:
        if not window.isSecureContext:  # so there is nothing to seal with
            self._fault = INSECURE
            return
        try:
            await self._connect(relay, referee)
        except JsException:
            self._fault = UNSTARTED

    async def _connect(self, relay: Relay, referee: bool) -> None:
        secret, uses = to_js(bytes.fromhex(relay.key)), to_js(["encrypt", "decrypt"])
        self._key = await crypto.subtle.importKey("raw", secret, "AES-GCM", False, uses)
        topic = (await crypto.subtle.digest("SHA-256", secret)).to_bytes().hex()[:32]
        ways = f"{topic}/down", f"{topic}/up"
        self._out, self._in = ways if referee else reversed(ways)
        mqtt = await script("mqtt")
        if self._closed:
            return
        self._client = mqtt.connect(with_path(relay.broker), to_js(OPTIONS))
        self._client.on("connect", create_proxy(self._on_connect))
        self._client.on("close", create_proxy(self._on_close))
        self._client.on("error", create_proxy(self._on_error))
        self._client.on(
            "message", Function.new("hear", PLAIN_BYTES)(create_proxy(self._on_message))
        )
        document.addEventListener("visibilitychange", self._on_waking)

    def _on_connect(self, *_: Any) -> None:
        self._was_up, self._refusal = True, ""
        self._client.subscribe(self._in)

    def _on_error(self, error: Any) -> None:
        self._refusal = REFUSALS.get(getattr(error, "code", 0), self._refusal)

    def _on_close(self, *_: Any) -> None:
        """Every attempt ends here, so a refusal is shown until one ends in another way."""
        if self._was_up:
            self._down_at = time.monotonic()
        self._was_up, self._last_refusal, self._refusal = False, self._refusal, ""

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
