"""Writing the pieces of static/style/art.svg into a stylesheet, as layers of a background."""

import re
from urllib.parse import quote

from standoff.site.build.tools import STATIC
from standoff.site.errors import SiteError

PIECE = re.compile(r'<svg id="([\w-]+)" (viewBox="0 0 (\d+) (\d+)">.*</svg>)')
CALL = re.compile(r"art\((?!\)|name)([\w-]+)(?: (at|along|down) ((?:[^()]|\([^()]*\))+))?\)")
REPEATS = {None: "repeat", "at": "no-repeat", "along": "repeat-x", "down": "repeat-y"}
EM = 16


def as_url(svg: str) -> str:
    data = quote(" ".join(svg.replace('"', "'").split()), safe=" '=:/,")
    return f'url("data:image/svg+xml,{data}")'


def with_art(css: str) -> str:
    drawn = (STATIC / "style" / "art.svg").read_text(encoding="utf-8")
    pieces = {it[1]: it for it in PIECE.finditer(drawn)}

    def layer(call: re.Match[str]) -> str:
        if call[1] not in pieces:
            raise SiteError(f"static/style/art.svg has no {call[1]!r}.")
        _, rest, width, height = pieces[call[1]].groups()
        url = as_url(f'<svg xmlns="http://www.w3.org/2000/svg" preserveAspectRatio="none" {rest}')
        size = f"{int(width) / EM}em {int(height) / EM}em"
        return f"{url} {call[3] or '0 0'} / {size} {REPEATS[call[2]]}"

    return CALL.sub(layer, css)
