"""What the app has to say about the last tap."""

from typing import NamedTuple

from standoff.library.store import Changes


class Notice(NamedTuple):
    text: str
    error: bool = False
    restore: Changes | None = None
    """The writes that take it back."""


class Notices:
    def __init__(self) -> None:
        self.current: Notice | None = None
        self.last: Notice | None = None
        """The one that was showing when the tap was made."""
        self.announcement = ""
        """For a screen reader."""

    def clear(self) -> None:
        self.last, self.current, self.announcement = self.current, None, ""

    def say(self, text: str, restore: Changes | None = None) -> None:
        self.current = Notice(text, restore=restore)

    def warn(self, text: str) -> None:
        self.current = Notice(text, error=True)
