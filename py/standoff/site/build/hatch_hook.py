"""Builds the site into the wheel, so that installing the wheel needs no Node."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, str(Path(self.root, "py")))
        from standoff.site.build.assemble import build_site

        build_data["force_include"] |= {
            str(build_site().parent): "standoff/site/packaged",
            "netlify.toml": "standoff/site/packaged/netlify.toml",
        }
