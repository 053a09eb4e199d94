"""What PyScript runs on the page."""

try:
    from standoff.browser.main import start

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
