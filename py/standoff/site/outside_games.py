"""Putting games' wheels on a site. Only its owner can, since a wheel can read every save."""

import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path

from msgspec.structs import replace

from standoff.entry_points import GROUP, with_keys_settled
from standoff.listing import Listing
from standoff.site.hashing import digest
from standoff.site.probing import described
from standoff.site.spare import Spare
from standoff.site.stamping import listed_in, stamp
from standoff.site.wheels import Wheel

FOLDER = "assets/games"


def _stored(site: Path, name: str, content: bytes) -> str:
    """In a folder named by its content, since micropip reads a wheel's own name."""
    address = f"{FOLDER}/{digest([content])}/{name}"
    (site / address).parent.mkdir(parents=True, exist_ok=True)
    (site / address).write_bytes(content)
    return address


def _by_name(site: Path, given: Iterable[Path]) -> dict[str, Wheel]:
    """A wheel takes the place of an earlier one of its distribution."""
    there = (site / it for listing in listed_in(site) for it in listing.wheels)
    return {it.name: it for it in map(Wheel, (*there, *given))}


def add_games(site: Path, given: Sequence[Path], spare_zip: Path) -> list[Listing]:
    """Gives all the site's games. If it raises SiteError, the site is as it was."""
    wheels, spare = _by_name(site, given), Spare(spare_zip)
    needs = {
        name: it.with_dependencies(wheels, spare) for name, it in wheels.items() if it.listings
    }
    for wheel in wheels.values():
        if all(wheel not in together for together in needs.values()):
            raise wheel.refused(f"it has no entry point in the group {GROUP}, and no game needs it")
    outside = [
        listing
        for name, together in needs.items()
        for listing in described(wheels[name].listings, (it.path for it in together))
    ]
    own = [it for it in listed_in(site) if it.own]
    contents = {name: it.path.read_bytes() for name, it in wheels.items()}
    shutil.rmtree(site / FOLDER, ignore_errors=True)
    imported = {
        target
        for wheel in wheels.values()
        for imports in wheel.imports.values()
        for module, name, _ in imports
        for target in (module, f"{module}.{name}")
    }
    games = with_keys_settled([*own, *outside])
    for at, game in enumerate(games):
        if not (game.own or game.trouble):
            files = [
                _stored(site, it.path.name, contents[it.name]) for it in needs[game.distribution]
            ]
            library = _stored(site, "library.zip.wasm", spare.library_for(imported))
            games[at] = replace(game, wheels=tuple(files), library=library)
    stamp(site, games)
    return games
