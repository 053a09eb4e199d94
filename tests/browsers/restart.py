"""Starting the app afresh in a page whose Python is running, which is far quicker than a load."""

from tests.browsers.shell import run_python
from tests.browsers.table import NO_REHEARSAL

RESTART = """
import gc

import js

from standoff.browser import main

if "running" not in globals():
    gc.unfreeze()  # what is frozen is not listed
    running = next(it for it in gc.get_objects() if type(it) is main.Window)
    gc.freeze()

for task in (*running.platform._tasks, *running._rehearsed.values()):
    task.cancel()
js.localStorage.clear()
js.sessionStorage.clear()
js.tapGap = 1000
running.app = main.App(main.LocalStore(), running.platform)
running.guard = main.DoubleTapGuard()
main.routes.start(running.app, "")
running.paint(arrived=True)
js.scrollTo(0, 0)
"""


def restart(page, dice):
    """Leaves a new app on its home screen, with nothing stored and the dice back at this mark."""
    run_python(page, NO_REHEARSAL + RESTART)
    page.evaluate("(mark) => seededDice.rewind(mark)", dice)
