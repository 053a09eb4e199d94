"""Ways to read a handful of dice. A rule sees only a reading's result, never the faces."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import astuple

T = TypeVar("T")
Faces = Sequence[int]


def pool_of(sides: tuple[int, ...]) -> Any:
    """The dice as an icepool Pool."""
    # Imported late: it is slow to load, and start-up does not need it.
    import icepool  # type: ignore[import-untyped]

    return icepool.Pool([icepool.d(size) for size in sides])


def sum_of(sides: tuple[int, ...]) -> Any:
    """The dice added up, as an icepool Die. For many dice it is far quicker than a Pool."""
    import icepool

    return sum(
        (count @ icepool.d(size) for size, count in Counter(sides).items()), icepool.Die([0])
    )


class Reading(Struct, Generic[T], frozen=True):
    def read(self, faces: Faces) -> T:
        raise NotImplementedError

    def weigh(self, sides: tuple[int, ...]) -> dict[T, int]:
        """The ways to roll each result. This brute force suits small pools of alike dice."""
        ways: Counter[T] = Counter()
        for faces, count in pool_of(sides).expand().items():
            ways[self.read(faces)] += count
        return ways

    def results(self, sides: tuple[int, ...]) -> Sequence[T]:
        """What someone with real dice may answer in place of the faces."""
        return list(weights(self, sides))

    def allows(self, sides: tuple[int, ...]) -> Sequence[T]:
        """The results, with any that only repeat one of them."""
        return self.results(sides)

    def terms(self) -> tuple[int, ...]:
        """The numbers in the question. An answer stands only while they do."""
        return tuple(value for value in astuple(self) if isinstance(value, int))

    def word(self, result: T) -> str:
        return str(result)

    def explain(self, faces: Faces) -> str:
        return self.word(self.read(faces))

    def asks(self) -> str:
        """The question for someone with real dice."""
        return "What came up?"

    def marked(self, faces: Faces) -> list[int]:
        """The positions of the dice that decided the result."""
        return []


@lru_cache(maxsize=2048)
def weights(reading: Reading[T], sides: tuple[int, ...]) -> dict[T, int]:
    """Each possible result with its number of ways."""
    return {result: ways for result, ways in reading.weigh(sides).items() if ways}


class Match(Reading[bool], frozen=True):
    """Are any two dice alike?"""

    def read(self, faces: Faces) -> bool:
        return len(set(faces)) < len(faces)

    def weigh(self, sides: tuple[int, ...]) -> dict[bool, int]:
        matched = pool_of(sides).largest_count() > 1
        return {True: matched.quantity(True), False: matched.quantity(False)}

    def word(self, result: bool) -> str:
        return "Match" if result else "No match"

    def asks(self) -> str:
        return "Are any two dice alike?"

    def marked(self, faces: Faces) -> list[int]:
        return [at for at, face in enumerate(faces) if faces.count(face) > 1]


class Sum(Reading[int], frozen=True):
    """The dice added up. Modifiers are the roll's, so real dice are entered as they lie."""

    def read(self, faces: Faces) -> int:
        return sum(faces)

    def weigh(self, sides: tuple[int, ...]) -> dict[int, int]:
        return dict(sum_of(sides).items())

    def results(self, sides: tuple[int, ...]) -> Sequence[int]:
        return range(len(sides), sum(sides) + 1)

    def asks(self) -> str:
        return "What do the dice show, before any modifier?"


class Ace(Reading[int], frozen=True):
    """The two highest dice added up."""

    def read(self, faces: Faces) -> int:
        return sum(sorted(faces)[-2:])

    def weigh(self, sides: tuple[int, ...]) -> dict[int, int]:
        return dict(pool_of(sides).highest(2).sum().items())

    def word(self, result: int) -> str:
        return f"Ace {result}"

    def asks(self) -> str:
        return "What do the two highest dice add up to?"

    def marked(self, faces: Faces) -> list[int]:
        return sorted(sorted(range(len(faces)), key=faces.__getitem__)[-2:])


MATCH, SUM, ACE = Match(), Sum(), Ace()


class Threshold(Reading[bool], frozen=True):
    """Does a measure of the dice, with a modifier, pass a target?"""

    target: int
    measure: Reading[int] = SUM
    plus: int = 0
    yes: str = "Success"
    no: str = "Failure"

    def passes(self, value: int) -> bool:
        raise NotImplementedError

    def needs(self, target: int) -> str:
        raise NotImplementedError

    def read(self, faces: Faces) -> bool:
        return self.passes(self.measure.read(faces) + self.plus)

    def weigh(self, sides: tuple[int, ...]) -> dict[bool, int]:
        ways = {True: 0, False: 0}
        for value, count in weights(self.measure, sides).items():
            ways[self.passes(value + self.plus)] += count
        return ways

    def word(self, result: bool) -> str:
        return self.yes if result else self.no

    def explain(self, faces: Faces) -> str:
        total = self.measure.word(self.measure.read(faces) + self.plus)
        return f"{total} against {self.needs(self.target)}: {self.word(self.read(faces))}"

    def asks(self) -> str:
        return f"{self.yes} if the dice show {self.needs(self.target - self.plus)}."

    def marked(self, faces: Faces) -> list[int]:
        return self.measure.marked(faces)


class AtLeast(Threshold, frozen=True):
    def passes(self, value: int) -> bool:
        return value >= self.target

    def needs(self, target: int) -> str:
        return f"{self.measure.word(target)} or more"


class AtOrUnder(Threshold, frozen=True):
    def passes(self, value: int) -> bool:
        return value <= self.target

    def needs(self, target: int) -> str:
        return f"{self.measure.word(target)} or under"


class Lot(Reading[int], frozen=True):
    """One die with a side for each ticket; the result is the position of the ticket drawn."""

    tickets: int
    names: tuple[str, ...] = ()
    """What each ticket stands for, where people are watching."""

    def read(self, faces: Faces) -> int:
        return faces[0] - 1

    def weigh(self, sides: tuple[int, ...]) -> dict[int, int]:
        return dict.fromkeys(range(self.tickets), 1)

    def results(self, sides: tuple[int, ...]) -> Sequence[int]:
        """Of several tickets for one thing, only the first."""
        return sorted({self.word(at): at for at in reversed(range(self.tickets))}.values())

    def allows(self, sides: tuple[int, ...]) -> Sequence[int]:
        return range(self.tickets)

    def word(self, result: int) -> str:
        return self.names[result] if self.names else f"Number {result + 1}"

    def asks(self) -> str:
        return "Which is drawn?"
