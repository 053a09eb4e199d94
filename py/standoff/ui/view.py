"""Where the referee is in the app. It is saved too, so that a reload gives the same screen."""

from standoff.engine.state.data import Data
from standoff.library.store import PREFIX

VIEW = PREFIX + "view"


class View(Data, frozen=True):
    screen: str = "home"
    fight: str = ""
    """The id of the open fight."""
    actor: int = 0
    """Whom the referee has picked to act; 0 for whoever is next."""
    offer: str = ""
    called: bool = False
    draft: dict[str, str] = {}
    """The action panel's, or the open prompt's."""
    resumed: dict[str, str] = {}
    """The action panel's, kept over the prompts of an action that only prepares another."""
    building: int | None = None
    """While the scene is being built: the place in hand, or 0."""
    page: dict[str, str] = {}
    """The screen's own controls, such as a search box."""
    dialog: str = ""
    subject: str = ""
    """Whom or what the dialog is about."""
    form: dict[str, str] = {}
    """The dialog's controls."""
