"""QR codes."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup


@lru_cache(maxsize=1)
def qr_code(link: str) -> Node:
    import segno  # slow to load, and most links are only copied

    code = segno.make_qr(link, error="l", boost_error=False, mask=0 if len(link) > 500 else None)
    drawn = code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None)
    return h.div(class_="qr", role="img", aria_label="QR code")[Markup(drawn)]
