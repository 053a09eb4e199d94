"""What a player takes home from a fight, whether or not the referee has accepted it."""

from msgspec.structs import replace

from standoff.engine.play.session import Session
from standoff.engine.state.data import Data, Name
from standoff.library.campaign.abridging import abridged, without_fights_names, without_notes
from standoff.library.campaign.editing import joined
from standoff.library.campaign.roster import Entry
from standoff.library.campaign.telling import tellings
from standoff.library.fights.carrying import accepted, as_they_came, source_of, told_of
from standoff.library.fights.drawing import identified_in
from standoff.library.format import Uid
from standoff.library.storage.shelves import Shelves

MOST_CHAPTERS_SENT = 100


class Character(Data, frozen=True):
    """Someone on the way between a player's roster and the referee's."""

    uid: Uid
    entry: Entry
    fight: Name = ""
    """Going home: the chapter of the fight that they are leaving."""


def going_home(
    session: Session, uid: str, who: int, shelves: Shelves, now: int
) -> Character | None:
    """With this fight in their history as it stands."""
    fight, source = identified_in(uid, session.fight), source_of(session.fight, uid)
    origin = fight[who].origin
    fight = accepted(fight, source, [fight[who]], shelves, tellings(replace(session, fight=fight)))
    if origin not in fight.tie.accepted:
        return None
    kept = shelves.entry(origin) or as_they_came(fight, origin)
    entry = told_of(kept, fight, origin, source, kept.stamp(now))
    if entry != kept and (told := entry.chapter(source)):
        entry = entry.with_chapter(replace(told, provisional=True))
    entry = without_notes(without_fights_names(entry))
    return Character(origin, abridged(entry, MOST_CHAPTERS_SENT), source)


def without_hearsay(entry: Entry, shelves: Shelves) -> Entry:
    """What a player took home from a fight that is here is for that fight to say."""
    if not any(it.provisional for it in entry.chapters):
        return entry
    here = {source_of(save.fight, uid) for uid, save in shelves.heads().items()}
    kept = (it for it in entry.chapters if not (it.provisional and it.id in here))
    return replace(entry, chapters=tuple(kept))


def come_home(mine: Entry | None, home: Character) -> Entry:
    """The fight that they have just left is as the referee's device has it now."""
    if mine is None:
        return home.entry
    both, told = joined(mine, home.entry), home.entry.chapter(home.fight)
    return both.with_chapter(told) if told else both
