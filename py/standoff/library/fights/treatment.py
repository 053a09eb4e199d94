"""The aftermath's own care, given to someone in the roster."""

from typing import Any

from msgspec.structs import replace

from standoff.catalog import game_of
from standoff.engine.play.session import Session
from standoff.engine.rules.action import Action
from standoff.engine.state.data import NOTES_LENGTH
from standoff.engine.state.fight import AnyFight
from standoff.library.campaign.abridging import within_limit
from standoff.library.campaign.comparing import changes
from standoff.library.campaign.roster import Entry, off_duty
from standoff.library.campaign.rows import with_ids
from standoff.library.storage.shelves import Shelves

PATIENT = 1


def sickroom(entry: Entry, shelves: Shelves) -> AnyFight:
    """An aftermath with them alone in it, under their party's house rules."""
    me = replace(entry.who, id=PATIENT, real_dice=True)
    fight: AnyFight = shelves.ruled(game_of(me), game_of(me).fight(), entry.party)
    return replace(fight, phase="aftermath", combatants={PATIENT: me}, last_id=PATIENT)


def treatments(entry: Entry, shelves: Shelves) -> list[tuple[str, Action[Any]]]:
    if entry.template:
        return []
    return list(game_of(entry.who).aftermath.care(sickroom(entry, shelves)))


def what_happened(session: Session) -> str:
    names, events = session.fight.names(), session.history[0].events
    return " ".join(event.named(names).text for event in events if event.outcome)


def treated(entry: Entry, session: Session, uid: str, now: int) -> Entry:
    """`uid` names the chapter."""
    before = off_duty(entry.who)
    after = with_ids(off_duty(session.fight[PATIENT]), uid, before)
    care = entry.next_chapter(uid, "care", now, changes(before, after, in_play=True))
    told = replace(care, title="After the fight", text=what_happened(session)[:NOTES_LENGTH])
    return within_limit(entry.with_chapter(told))
