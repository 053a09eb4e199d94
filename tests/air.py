"""Links between seats that exist only in a test."""

from standoff.library.sharing.pairing import End


class Link:
    def __init__(self, air, hear, name, to=None):
        self.air, self.hear, self.name, self.to = air, hear, name, to
        air.links[name] = self

    @property
    def up(self):
        return self.air.working and self.to is not None

    @property
    def trouble(self):
        relayed = isinstance(self.name, tuple)
        return "The relay does not answer." if relayed and not self.air.working else ""

    def send(self, text):
        if self.up and self.air.links.get(self.name) is self:
            self.air.flying.append((self.to, text))

    def close(self):
        self.to = None

    async def offer(self):
        return End(self.name, "secret", "A" * 64, ("10.0.0.1 1",))

    async def accept(self, theirs):
        self.to = theirs.name

    async def answer(self, theirs):
        await self.accept(theirs)
        return await self.offer()


class Air:
    def __init__(self):
        self.links, self.flying, self.working = {}, [], True

    def direct(self, hear):
        return Link(self, hear, f"link{len(self.links)}")

    def relay(self, relay, hear, referee):
        return Link(self, hear, (relay.key, referee), (relay.key, not referee))

    def settle(self, *desks, seconds=2):
        for _ in range(seconds * 2):
            for desk in desks:
                desk.host.wait(0.5)
            while self.flying:
                to, text = self.flying.pop(0)
                if (link := self.links.get(to)) and link.to:
                    link.hear(text)
        for desk in desks:
            desk.paint()
