"""Text that is being typed, which a browser hands over only when the focus leaves its field."""

from typing import Any

from js import document

ONE_LINE = "input[type=text][data-do]"
SENT_ON_LEAVING = f"{ONE_LINE}, textarea[data-do]"
TAPPABLE = "button, a, summary, label"


def unsent_field() -> Any:
    """The field that has the focus, if it holds text that the app has not seen."""
    field = document.activeElement
    if field and field.matches(SENT_ON_LEAVING) and field.value != field.defaultValue:
        return field
    return None


def select_all(target: Any) -> None:
    """So that typing replaces a placeholder name or a number."""
    if target.matches(ONE_LINE):
        target.select()


def steer_focus(press: Any) -> None:
    """Take over from the browser where its handling of a `mousedown` would do harm."""
    target = press.target
    if target.matches(ONE_LINE) and target != document.activeElement:
        # WebKit would go on to place a caret, undoing the selection made on focus.
        press.preventDefault()
        target.focus()
    elif target.closest(TAPPABLE) and unsent_field():
        # Leaving the field now would repaint, and could move the control away before its click.
        press.preventDefault()
