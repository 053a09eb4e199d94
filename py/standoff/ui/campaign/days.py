"""Time passing for a party. The dialog shows what will happen, and asks before anyone dies."""

from typing import Any

import htpy as h
from htpy import Node
from msgspec.structs import replace

from standoff.engine.campaign import Passed
from standoff.engine.data import LINE_LENGTH, MOST_ROWS, NOTES_LENGTH
from standoff.engine.form import Form
from standoff.engine.words import DAY, HOUR, listed
from standoff.library.format import to_text
from standoff.library.roster import Chapter, Entry
from standoff.library.shelves import ENTRY
from standoff.rules.registry import campaign_of, rules_of
from standoff.ui.app import App
from standoff.ui.campaign.care import care_buttons
from standoff.ui.campaign.people import ailments
from standoff.ui.campaign.roster import entries_named
from standoff.ui.kit.controls import controls
from standoff.ui.kit.people import own_token
from standoff.ui.kit.widgets import button, hint, primary, row
from standoff.ui.registry import Dialog, command, dialog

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
        uid: (entry, campaign_of(rules_of(entry.who)).time_passes(entry.who, minutes))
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


def _lived(entry: Entry, passed: Passed[Any], dies: bool, chapter: Chapter) -> Entry:
    entry = replace(entry, who=passed.who)
    if dies:
        dead = replace(entry, who=replace(entry.who, status="dead"))
        return dead.remembering(replace(chapter, text="Died of their wounds."))
    if not passed.mended:
        return entry
    text = f"Mended: {'; '.join(passed.mended)}."[:NOTES_LENGTH]
    scars = tuple(it[:LINE_LENGTH] for it in passed.scars[:MOST_ROWS])
    return entry.remembering(replace(chapter, text=text, scars=scars))


@command("pass-time")
def pass_time(app: App, name: str, value: str) -> None:
    minutes = _span(Form(app.view.form))
    if app.view.dialog != "days" or _unanswered(app, minutes):
        return
    chapter = Chapter(f"{SPANS[minutes]} later", "", app.host.minutes())
    changes, said = {}, [f"{chapter.title}."]
    for uid, (entry, passed) in _passed(app, minutes).items():
        dies = passed.doomed and app.view.form[_fate_field(uid, minutes)] == DIES
        changes[ENTRY + uid] = to_text(_lived(entry, passed, dies, chapter))
        if dies:
            said.append(f"{entry.who.name} has died.")
        elif passed.mended:
            partly = ailments(passed.who)
            said.append(f"{entry.who.name} {'is on the mend' if partly else 'has mended'}.")
    app.keeper.write_undoably(" ".join(said), changes)
    app.nav.ask("")
