"""Reading QR codes from the camera. Safari has no BarcodeDetector."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from js import document, navigator
from pyodide.ffi import JsException, to_js

from standoff.browser.scripts import script
from standoff.engine.state.data import Refusal

NO_CAMERA = "There is no camera, or it was refused. Allow it in the browser, or copy and paste."
BETWEEN_FRAMES = 0.1
# With no size asked for, WebKit gives 640×480, in which small codes cannot be read.
REAR = {"facingMode": "environment", "width": {"ideal": 1920}, "height": {"ideal": 1080}}


async def _granted(promise: Any) -> Any:
    with suppress(JsException):
        return promise and await promise


def _stop(asked: asyncio.Future[Any]) -> None:
    if stream := asked.result():
        for track in stream.getTracks():
            track.stop()


class Camera:
    """It is asked for at once, since WebKit remembers for longer what was allowed during a tap."""

    def __init__(self) -> None:
        devices = getattr(navigator, "mediaDevices", None)
        promise = devices and devices.getUserMedia(to_js({"video": REAR}))
        self._asked = asyncio.ensure_future(_granted(promise))

    async def stream(self) -> Any:
        if stream := await asyncio.shield(self._asked):
            return stream
        raise Refusal(NO_CAMERA)

    def close(self) -> None:
        """Now, or as soon as a late permission opens it."""
        self._asked.add_done_callback(_stop)


async def scan(camera: Camera, wanted: Callable[[], bool]) -> str:
    canvas = document.createElement("canvas")
    pen = canvas.getContext("2d", to_js({"willReadFrequently": True}))
    try:
        decode, stream = await script("qr"), await camera.stream()
        while wanted() and (video := document.getElementById("scanner")):
            if not video.srcObject:
                video.muted, video.srcObject = True, stream
            if video.videoWidth:
                canvas.width, canvas.height = video.videoWidth, video.videoHeight
                pen.drawImage(video, 0, 0)
                with suppress(JsException):  # which is how it says that it sees no code
                    return str(decode(pen.getImageData(0, 0, canvas.width, canvas.height)))
            await asyncio.sleep(BETWEEN_FRAMES)
        return ""
    finally:
        camera.close()
