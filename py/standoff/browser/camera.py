"""Reading QR codes from the camera. Safari has no BarcodeDetector."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from js import document, navigator
from pyodide.ffi import JsException, to_js

from standoff.browser.scripts import script
from standoff.engine.data import Refusal

NO_CAMERA = "There is no camera, or it was refused. Allow it in the browser, or copy and paste."
BETWEEN_FRAMES = 0.1


async def open_camera() -> Any:
    if not hasattr(navigator, "mediaDevices"):
        raise Refusal(NO_CAMERA)
    try:
        rear = to_js({"video": {"facingMode": "environment"}})
        return await navigator.mediaDevices.getUserMedia(rear)
    except JsException as error:
        raise Refusal(NO_CAMERA) from error


def close_camera(stream: Any) -> None:
    for track in stream.getTracks():
        track.stop()


async def scan(wanted: Callable[[], bool]) -> str:
    decode, stream = await script("qr"), await open_camera()
    canvas = document.createElement("canvas")
    pen = canvas.getContext("2d", to_js({"willReadFrequently": True}))
    try:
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
        close_camera(stream)
