"""The wheels that pyscript.toml lists."""

from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from standoff.site.build.cache import cached
from standoff.site.errors import SiteError


def wheel_of(listed: Path) -> Path:
    """A wheel, or the folder of a project that hatchling builds."""
    if not listed.exists():
        raise SiteError(f"pyscript.toml lists {listed}, which is not there.")
    if listed.is_file():
        return listed

    def make(out: Path) -> None:
        list(WheelBuilder(str(listed)).build(directory=str(out), versions=["standard"]))

    return next(cached("games", [listed], make).glob("*.whl"))
