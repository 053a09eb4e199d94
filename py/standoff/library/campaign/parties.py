"""Parties, and the time that passes for them."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple
from zlib import crc32

from msgspec.structs import replace

from standoff.catalog import game_of
from standoff.engine.rules.game import AnyGame
from standoff.engine.words import DAY, duration
from standoff.library.campaign.abridging import within_limit
from standoff.library.campaign.chapters import TICKS, Chapter, chapter, in_order
from standoff.library.campaign.comparing import changes
from standoff.library.campaign.editing import latest_party
from standoff.library.campaign.roster import Entry, Party

Entries = Mapping[str, Entry]


class Muster(NamedTuple):
    """A party with its members."""

    party: Party
    game: AnyGame
    members: dict[str, Entry]

    def fit_to_fight(self) -> dict[str, Entry]:
        members = self.members.items()
        return {uid: it for uid, it in members if it.who.status != "dead" and not it.sits_out}

    def edited(self, now: int, **fields: object) -> dict[str, Entry]:
        party = replace(self.party, edited=max(now * TICKS, self.party.edited + 1), **fields)
        return {uid: replace(it, party=party) for uid, it in self.members.items()}


def party_id(game: AnyGame, name: str, source: str = "") -> str:
    return f"{crc32(f'{game.key} {name} {source}'.encode()):08x}"


def musters(entries: Entries, game: AnyGame | None = None) -> dict[str, Muster]:
    """By the party's id, in order of name. With `rules`, only that game's."""
    found: dict[str, Muster] = {}
    for uid, entry in entries.items():
        if entry.party and not entry.template and game in (None, game_of(entry.sheet)):
            muster = found.get(entry.party.id) or Muster(entry.party, game_of(entry.sheet), {})
            muster.members[uid] = entry
            found[entry.party.id] = muster._replace(party=latest_party(muster.party, entry.party))
    return dict(sorted(found.items(), key=lambda it: (it[1].party.name.casefold(), it[0])))


def party_named(entries: Entries, game: AnyGame, name: str) -> Party | None:
    parties = (it.party for it in musters(entries, game).values())
    return next((it for it in parties if it.name.casefold() == name.casefold()), None)


def _told(entries: Iterable[Entry]) -> Iterable[Chapter]:
    return (it for entry in entries for it in entry.chapters if not it.withdrawn)


def date_of(party: str, entries: Entries) -> int:
    """The minutes that have passed for it."""
    return max((it.date for it in _told(entries.values()) if it.party == party), default=0)


def date_words(minutes: int) -> str:
    days, rest = divmod(minutes, DAY)
    return f"Day {days + 1:,}, {duration(rest)} in" if rest else f"Day {days + 1:,}"


def last_days(party: str, entries: Entries) -> Chapter | None:
    """The time that last passed for a party, or with none for those given."""
    days = (it for it in _told(entries.values()) if it.span and it.party == party)
    return max(days, key=lambda it: (it.date, it.made, it.id), default=None)


def after(entry: Entry, days: Chapter, now: int, dies: bool) -> Entry:
    """`days` says how long, and for whom."""
    death = changes(entry.who, replace(entry.who, status="dead"), in_play=True) if dies else []
    own = chapter(days.id, "days", entry.life.today + days.span, entry.stamp(now), death)
    text = "Died of their wounds." if dies else ""
    told = replace(days, at=own.at, made=own.made, facts=own.facts, text=text)
    return within_limit(entry.with_chapter(told))


def before(entry: Entry, days: str, now: int) -> Entry:
    """As if that time had never passed. Whatever has happened since happened that much sooner."""
    gone = entry.chapter(days)
    if gone is None or gone.withdrawn:
        return entry

    def sooner(at: int, made: int) -> int:
        return max(at - gone.span, 0) if (at, made) > (gone.at, gone.made) else at

    def moved(old: Chapter) -> Chapter:
        facts = tuple(replace(it, at=sooner(it.at, it.made)) for it in old.facts)
        new = replace(old, at=sooner(old.at, old.made), facts=facts)
        return old if new == old else replace(new, revised=stamp)

    stamp = entry.stamp(now)
    return replace(entry, chapters=in_order(map(moved, entry.chapters))).withdrawing(days, now)


def _caught_up(entry: Entry, told: list[Chapter], date: int) -> Entry:
    """`told` is what has come of their party's calendar, which stood at `date` here."""
    for days in (it for it in told if it.withdrawn):
        entry = before(entry, days.id, days.stamp // TICKS)
    latest = max((it for it in told if not it.withdrawn), key=lambda it: it.date, default=None)
    if latest is None or latest.date <= date:
        return entry
    days = Chapter(latest.stands_for or latest.id, "days", party=latest.party, date=latest.date)
    return after(entry, replace(days, span=latest.date - date), latest.made // TICKS, dies=False)


def in_step(here: Entries, arriving: Entries) -> dict[str, Entry]:
    """The members who are not arriving, with the name and the date that the others bring."""
    moved = {}
    for party, muster in musters({**here, **arriving}).items():
        staying = muster.members.keys() - arriving.keys()
        if staying and len(staying) < len(muster.members):
            told = [it for entry in arriving.values() for it in entry.chapters if it.party == party]
            date = date_of(party, here)
            for uid in staying:
                moved[uid] = _caught_up(replace(here[uid], party=muster.party), told, date)
    return {uid: entry for uid, entry in moved.items() if entry != here[uid]}
