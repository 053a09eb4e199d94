"""One stylesheet: fonts, icons, the app's styles and the shell's."""

import re

from standoff.site.build.art import as_url, with_art
from standoff.site.build.assets import Assets
from standoff.site.build.tools import NODE_MODULES, STATIC
from standoff.site.errors import SiteError

FONTS = (
    ("rye", 400),
    ("zilla-slab", 700),
    ("atkinson-hyperlegible", 400),
    ("atkinson-hyperlegible", 700),
)


def add_styles(assets: Assets) -> None:
    sheets = [*sorted(STATIC.glob("style/*.css")), STATIC / "shell" / "shell.css"]
    icons = (STATIC / "icons.txt").read_text(encoding="utf-8").split()
    parts = [
        *(_font_faces(assets, family, weight) for family, weight in FONTS),
        *map(icon_rule, icons),
        *(with_art(sheet.read_text(encoding="utf-8")) for sheet in sheets),
    ]
    assets.add("style.css", "\n".join(parts).encode())


def icon_rule(name: str) -> str:
    file = NODE_MODULES / "lucide-static" / "icons" / f"{name}.svg"
    if not file.is_file():
        raise SiteError(f"static/icons.txt names {name!r}, which is not a Lucide icon.")
    svg = re.sub(r'<!--.*?-->|class="[^"]*"', "", file.read_text(encoding="utf-8"))
    return f".i-{name}{{--icon:{as_url(svg)}}}"


def _font_faces(assets: Assets, family: str, weight: int) -> str:
    package = NODE_MODULES / "@fontsource" / family

    def woff2_only(source: re.Match[str]) -> str:
        file = assets.add(source[1], (package / "files" / source[1]).read_bytes())
        return f"src: url({file}) format('woff2');"

    faces = (package / f"{weight}.css").read_text(encoding="utf-8")
    return re.sub(r"src: url\(\./files/([\w-]+\.woff2)\).*;", woff2_only, faces)
