"""Installing a game at its first use, and then doing what had to wait for it."""

from collections.abc import Callable

from standoff.catalog import GAMES
from standoff.listing import Listing
from standoff.ui.host import Host


class Installer:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._waiting: list[Callable[[], None]] = []
        self.busy_with: Listing | None = None

    def install(self, listing: Listing) -> None:
        if self.busy_with is None:
            self.busy_with = listing
            self._host.spawn(self._install(listing))

    def then(self, work: Callable[[], None]) -> None:
        self._waiting.append(work)

    async def _install(self, listing: Listing) -> None:
        try:
            await self._host.install(listing)
        except Exception as error:
            cause = str(error).strip().rpartition("\n")[2].removesuffix(".")
            GAMES.revise(
                listing, trouble=f"It could not be installed: {cause}. Reload to try again."
            )
        else:
            GAMES.revise(listing, wheels=())
        waiting, self._waiting, self.busy_with = self._waiting, [], None
        for work in waiting:
            work()
