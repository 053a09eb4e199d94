"""Time passing for a party. The dialog shows what will happen, and asks before anyone dies."""

from typing import Any

import htpy as h
from htpy import Node

from standoff.catalog import game_of
from standoff.engine.forms.form import Form
from standoff.engine.rules.campaign import Passed
from standoff.engine.state.data import Refusal
from standoff.engine.words import DAY, HOUR, listed
from standoff.library.campaign.chapters import Chapter
from standoff.library.campaign.parties import after, before, date_of, last_days
from standoff.library.campaign.roster import Entry
from standoff.library.storage.shelves import entry_changes, new_uid
from standoff.ui.app import App, command, dialog
from standoff.ui.kit.controls import controls
from standoff.ui.kit.people import own_token
from standoff.ui.kit.widgets import button, hint, labelled, primary, row
from standoff.ui.registry import Dialog
from standoff.ui.roster.care import care_buttons
from standoff.ui.shared.people import ailments
from standoff.ui.shared.subjects import entries_named

SPANS = {
    10: "Ten minutes",
    HOUR: "An hour",
    DAY: "A day",
    3 * DAY: "Three days",
    7 * DAY: "A week",
    14 * DAY: "Two weeks",
    30 * DAY: "A month",
}
HANGS_ON, DIES = "Hangs on", "Dies"


def _span(form: Form) -> int:
    return form.pick("span", "How long", SPANS, DAY)


def _fate_field(uid: str, minutes: int) -> str:
    """An answer for one span is no answer for another."""
    return f"fate-{uid}-{minutes}"


def _passed(app: App, minutes: int) -> dict[str, tuple[Entry, Passed[Any]]]:
    living = (
        it for it in entries_named(app, app.view.subject).items() if it[1].who.status != "dead"
    )
    return {
        uid: (entry, game_of(entry.who).campaign().time_passes(entry.who, minutes))
        for uid, entry in sorted(living, key=lambda it: it[1].who.name.casefold())
    }


def _news(passed: Passed[Any]) -> list[str]:
    lines = [f"Mends: {'; '.join(passed.mended)}."] if passed.mended else []
    if passed.scars:
        lines.append("It leaves a scar.")
    return lines + [f"{it}." for it in passed.news]


def _line(app: App, uid: str, entry: Entry, passed: Passed[Any], field: str) -> Node:
    name = entry.who.name
    said = [*_news(passed), *(f"{it}." for it in ailments(passed.who))]
    fates = [
        button(
            it, "field", field, it,
            style="chip", pressed=app.view.form.get(field) == it, aria_label=f"{it}: {name}",
        )
        for it in (HANGS_ON, DIES)
    ]  # fmt: skip
    if passed.doomed:
        said = ["May die, unless someone sees to them first."]
    return h.li(id=f"passing-{uid}", class_=["person", {"doomed": passed.doomed}])[
        own_token(entry.who),
        h.span(class_="about")[h.b[name], " ", h.span[" ".join(said) or "Nothing ails them."]],
        row(care_buttons(app, uid, entry)[:1], passed.doomed and fates),
    ]


def _unanswered(app: App, minutes: int) -> list[str]:
    return [
        entry.who.name
        for uid, (entry, passed) in _passed(app, minutes).items()
        if passed.doomed and _fate_field(uid, minutes) not in app.view.form
    ]


@dialog("days")
def days_dialog(app: App) -> Dialog:
    minutes = _span(form := Form(app.view.form))
    lines = [
        _line(app, uid, entry, passed, _fate_field(uid, minutes))
        for uid, (entry, passed) in _passed(app, minutes).items()
    ]
    label = f"Let {SPANS[minutes].lower()} pass"
    if waiting := _unanswered(app, minutes):
        label = f"First say what becomes of {listed(waiting)}"
    return Dialog(
        "Time passes",
        [
            controls(form.fields, "field"),
            h.h3[f"After {SPANS[minutes].lower()}"],
            h.ul(class_="passing")[lines] if lines else hint("Nobody here is alive."),
        ],
        primary(label, "pass-time", off=bool(waiting) or not lines),
    )


def _party_of(subject: str) -> str:
    return subject.removeprefix("party:") if subject.startswith("party:") else ""


@command("pass-time")
def pass_time(app: App, name: str, value: str) -> None:
    minutes, subject = _span(Form(app.view.form)), app.view.subject
    if app.view.dialog != "days" or _unanswered(app, minutes):
        return
    entries, party, living = entries_named(app, subject), _party_of(subject), _passed(app, minutes)
    date = date_of(party, app.shelves.entries() if party else entries) + minutes
    title = f"{SPANS[minutes]} later"
    days = Chapter(new_uid(), "days", title=title, span=minutes, party=party, date=date)
    dying, said = set(), [f"{title}."]
    for uid, (entry, passed) in living.items():
        if passed.doomed and app.view.form[_fate_field(uid, minutes)] == DIES:
            dying.add(uid)
            said.append(f"{entry.who.name} has died.")
        elif passed.mended:
            partly = ailments(passed.who)
            said.append(f"{entry.who.name} {'is on the mend' if partly else 'has mended'}.")
    now = app.host.minutes()
    later = {uid: after(it, days, now, dies=uid in dying) for uid, it in entries.items()}
    app.keeper.write_undoably(" ".join(said), entry_changes(later))
    app.nav.ask("")


def _last_days(app: App, subject: str) -> Chapter | None:
    party = _party_of(subject)
    return last_days(party, app.shelves.entries() if party else entries_named(app, subject))


def time_buttons(app: App, subject: str) -> Node:
    buttons = [labelled("calendar-days", "Time passes", "ask", "days", subject)]
    if last := _last_days(app, subject):
        label = f"Take back {SPANS.get(last.span, 'the time').lower()}"
        buttons.append(labelled("rotate-ccw", label, "take-back-time", subject, last.id))
    return buttons


@command("take-back-time")
def take_back_time(app: App, subject: str, days: str) -> None:
    last, entries = _last_days(app, subject), app.shelves.entries()
    if last is None or last.id != days:
        raise Refusal("That time has been taken back already.")
    now = app.host.minutes()
    earlier = {uid: before(it, days, now) for uid, it in entries.items() if it.chapter(days)}
    changed = [
        f"{it.who.name}: {'; '.join(words)}."
        for uid, it in earlier.items()
        if (words := ailments(it.who)) and words != ailments(entries[uid].who)
    ]
    said = " ".join([f"{SPANS.get(last.span, 'That time')} did not pass after all.", *changed])
    app.keeper.write_undoably(said, entry_changes(earlier))
