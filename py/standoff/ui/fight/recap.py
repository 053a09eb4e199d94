"""The recap, set like a frontier newspaper."""

import htpy as h
from htpy import Node

from standoff.engine.forms.form import Form
from standoff.engine.state.data import NOTES_LENGTH, Refusal
from standoff.engine.views.players import full_card, lined_up
from standoff.engine.views.plot import stakes_of
from standoff.library.fights.recap import Recap, recap
from standoff.library.fights.report import in_markdown
from standoff.ui.app import App, command, screen
from standoff.ui.kit.controls import controls
from standoff.ui.kit.widgets import button, labelled, row, top_bar
from standoff.ui.map.board import Board
from standoff.ui.shared.sending import copy_text


def _for_players(form: Form) -> bool:
    return form.toggle("public", "Without secrets, for players")


def _as_asked(app: App) -> Recap:
    return recap(app.session, secrets=not _for_players(Form(app.view.page)))


def _map(app: App, public: bool) -> Node:
    """As the fight left it."""
    fight = app.fight
    if not fight.scene.places:
        return None
    if public:
        view = app.match.view()
        people, things = {it.id: it for it in view.people}, view.stakes.things
    else:
        cards = {c.id: full_card(app.game, fight, c) for c in fight.combatants.values()}
        people, things = lined_up(fight, cards, ()), stakes_of(fight).things
    return Board(people, fight.scene, things).region()


def _editor(story: Recap) -> Node:
    box = h.textarea(id="recap-text", rows=14, data_do="edit-recap", maxlength=NOTES_LENGTH)
    label = h.span(class_="label")["In your words. Empty it to have the app's again"]
    return h.label(class_="field text-field")[label, box[story.text]]


@screen("recap")
def recap_screen(app: App) -> Node:
    public, story = _for_players(form := Form(app.view.page)), _as_asked(app)
    editing = app.view.page.get("editing") == "1"
    news = h.div(class_="news")[[h.p[" ".join(it)] for it in story.paragraphs]]
    return [
        top_bar("Recap", button("Back to the fight", "go", "fight")),
        h.main(class_="page narrow")[
            row(
                controls(form.fields, "page"),
                labelled(
                    "pencil", "Done" if editing else "Edit", "page", "editing", int(not editing)
                ),
                labelled("copy", "Copy as Markdown", "copy-recap"),
                labelled("printer", "Print", "print"),
                labelled("scroll-text", "The full log", "ask", "report"),
            ),
            h.article(class_="newspaper")[
                h.p(class_="nameplate")["The Evening Bullet"],
                h.p(class_="dateline")[story.dateline],
                h.h2[story.headline],
                _editor(story) if editing else news,
                _map(app, public),
            ],
        ],
    ]


@command("edit-recap")
def edit_recap(app: App, name: str, text: str) -> None:
    if len(text) > NOTES_LENGTH:
        raise Refusal(f"That is {len(text):,} characters; the most is {NOTES_LENGTH:,}.")
    field = "players_recap" if _for_players(Form(app.view.page)) else "recap"
    if text.strip() != _as_asked(app).text:
        app.play.edit("The recap is changed", app.fight.having(**{field: text.strip()}))


@command("copy-recap")
def copy_recap(app: App, name: str, value: str) -> None:
    copy_text(app, in_markdown(_as_asked(app)))
