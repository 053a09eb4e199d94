"""What PyScript runs on the page."""

import gc

try:
    # Modules live as long as the page, so the collector need never look at them.
    gc.disable()
    from standoff.browser.main import start

    gc.freeze()
    gc.enable()
    start()
except BaseException:
    import traceback

    import js
    from pyscript.ffi import to_js

    # PyScript would only log it; the shell tells the user and offers their data.
    js.dispatchEvent(
        js.CustomEvent.new("standoff:failed", to_js({"detail": traceback.format_exc()}))
    )
    raise
