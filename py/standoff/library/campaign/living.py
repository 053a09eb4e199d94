"""How someone is today: their sheet, with their facts folded over it in order."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from standoff.catalog import game_of
from standoff.engine.state.combatant import Combatant
from standoff.library.campaign.changes import AnyChange, Gained
from standoff.library.campaign.chapters import TICKS, TOLD_BEFORE, Chapter, Fact
from standoff.library.campaign.comparing import changes, sheet_of
from standoff.library.campaign.rows import lists_of, with_ids

MOST_WEIGHED = 4

Position = tuple[int, bool, int, str, int]


class Told(NamedTuple):
    """One entry in a history."""

    title: str
    text: str
    when: int
    """Minutes since 1970."""
    fight: bool = False
    felled: int = 0
    scars: tuple[str, ...] = ()
    edit: tuple[Combatant, Combatant] | None = None
    """Before and after a run of the referee's edits, which is worded only when it is read."""


class Life(NamedTuple):
    who: Combatant
    sheet: Combatant
    """With what fights have changed on it, but nothing that has befallen them."""
    today: int
    history: tuple[Told, ...]


class Moment(NamedTuple):
    position: Position
    chapter: Chapter
    fact: Fact | None
    """None for the chapter's own beginning."""


def moments(chapter: Chapter) -> Iterator[Moment]:
    later = chapter.kind != "opening"
    if not chapter.withdrawn:
        yield Moment((chapter.at, later, chapter.made, chapter.id, 0), chapter, None)
    for nth, fact in enumerate(chapter.live, 1):
        yield Moment((fact.at, later, fact.made, chapter.id, nth), chapter, fact)


def _as_fights_left_it(
    sheet: Combatant, edited: Mapping[str, int], facts: Iterable[Fact]
) -> Combatant:
    for fact in sorted(facts, key=lambda it: it.made):
        if (path := fact.change.path(sheet)) and fact.made > edited.get(path, 0):
            sheet = fact.change.applied(sheet)
    return sheet_of(sheet)


def _afresh(me: Combatant, sheet: Combatant, chapter: Chapter) -> Combatant:
    """Nothing but the referee's word undoes a death or a lasting hurt."""
    again = {it.change.row_id for it in chapter.live if isinstance(it.change, Gained)}
    kept = {
        field: tuple(row for row in rows if row.lasting and row.id not in again)
        for field, rows in lists_of(me)
        if field in me.hurts
    }
    if me.status == "dead":
        kept |= {field: getattr(me, field) for field in me.plight}
    return replace(sheet, **kept)


class _Living:
    def __init__(self, sheet: Combatant, chapters: Sequence[Chapter], weighed: list[str]) -> None:
        self._retold = {TOLD_BEFORE + it.id for it in chapters if it.text and not it.withdrawn}
        self.me, self.sheet, self.today = sheet, sheet, 0
        self.history: list[Told] = []
        self._game = game_of(sheet)
        self._void: set[str] = set()
        self._chapters, self._weighed = chapters, weighed
        self._unknown: list[AnyChange] = []

    def live(self, moment: Moment) -> None:
        self._pass_time(moment)
        chapter, fact = moment.chapter, moment.fact
        if fact is None:
            self._begin(chapter)
        elif not fact.change.path(self.sheet):
            change, before = fact.change, self.me
            if chapter.id not in self._void or change.kills:
                self.me = change.applied(self.me)
            if chapter.kind == "word" and not chapter.text:
                self._tell_edit(chapter, before)
        if chapter.stands_for and moment.position[-1] == len(chapter.live):
            for change in self._unknown:
                self.me = change.applied(self.me)

    def _summed_up(self, summary: Chapter) -> None:
        """Clear what the summary knows of, and keep what only this device does."""
        self._unknown = []
        if summary.id not in self._weighed:
            self.me = _afresh(self.me, self.sheet, summary)
            return
        first = next(moments(summary)).position
        earlier = [
            it for it in self._chapters if any(moment.position < first for moment in moments(it))
        ]
        known = [it for it in earlier if summary.sums_up(it)]
        if len(known) < len(earlier):
            today = Chapter("", "days", summary.at, summary.made)
            without = befallen(self.sheet, [*known, today], weigh=False).who
            self._unknown = changes(without, self.me, in_play=True)
        unlisted = [it for it in earlier if it.mark not in summary.marks]
        self.me = _afresh(befallen(self.sheet, unlisted, weigh=False).who, self.sheet, summary)

    def _pass_time(self, moment: Moment) -> None:
        minutes, self.today = moment.position[0] - self.today, moment.position[0]
        if not minutes or self.me.status == "dead":
            return
        passed = self._game.campaign().time_passes(
            self._game.aftermath.between_fights(self.me), minutes
        )
        self.me, chapter = passed.who, moment.chapter
        if passed.mended and not chapter.afresh:
            title = (chapter.kind == "days" and chapter.title) or "In time"
            text = f"Mended: {'; '.join(passed.mended)}."
            self.history.append(Told(title, text, chapter.made // TICKS, scars=(*passed.scars,)))

    def _begin(self, chapter: Chapter) -> None:
        self.me = self._game.aftermath.between_fights(self.me)
        if chapter.stands_for:
            self._summed_up(chapter)
        elif chapter.afresh:
            self.me = _afresh(self.me, self.sheet, chapter)
        done = [it.change for it in chapter.live]
        # A treatment of something that has been treated already, or undone, never took place.
        if chapter.kind == "care" and not all(it.fits(self.me) for it in done):
            self._void.add(chapter.id)
            if self.me.status == "dead" or not any(it.kills for it in done):
                return
        if (chapter.text or chapter.scars) and chapter.id not in self._retold:
            fight = chapter.kind == "fight"
            title = chapter.title or ("A fight" if fight else "Earlier")
            told = Told(title, chapter.text, chapter.made // TICKS, fight)
            self.history.append(told._replace(felled=chapter.felled, scars=chapter.scars))

    def _tell_edit(self, chapter: Chapter, before: Combatant) -> None:
        if self.history and (run := self.history[-1].edit) and run[1] == before:
            before = run[0]
            self.history.pop()
        when = chapter.made // TICKS
        self.history.append(Told("By the referee's word", "", when, edit=(before, self.me)))


def befallen(sheet: Combatant, chapters: Sequence[Chapter], weigh: bool = True) -> Life:
    """`weigh`: the latest summaries are set against the chapters before them, which is slow."""
    summaries = [it.id for it in chapters if it.stands_for] if weigh else []
    living = _Living(sheet, chapters, weighed=summaries[-MOST_WEIGHED:])
    timeline = (moment for it in chapters for moment in moments(it))
    for moment in sorted(timeline, key=lambda it: it.position):
        living.live(moment)
    who = game_of(sheet).aftermath.between_fights(living.me)
    return Life(who, sheet, living.today, tuple(living.history))


def lived(sheet: Combatant, edited: Mapping[str, int], chapters: Sequence[Chapter]) -> Life:
    """Raises Refusal if a fact does not fit the game."""
    facts = (fact for it in chapters for fact in it.live)
    return befallen(_as_fights_left_it(with_ids(sheet), edited, facts), chapters)
