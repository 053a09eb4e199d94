"""Loading the icons ahead of need: each takes the browser some 3 ms, the first time."""

from collections.abc import Iterator

from js import document, window


def load_icons() -> Iterator[None]:
    """It pauses after each. They stay in the page, or the browser would let them go again."""
    if document.getElementById("icons"):
        return
    shelf = document.createElement("div")
    shelf.id = "icons"
    document.body.append(shelf)
    for sheet in document.styleSheets:
        for rule in sheet.cssRules:
            if (selector := getattr(rule, "selectorText", "")).startswith(".i-"):
                icon = shelf.appendChild(document.createElement("span"))
                icon.className = f"icon {selector.removeprefix('.')}"
                window.getComputedStyle(icon).getPropertyValue("mask-image")
                yield
