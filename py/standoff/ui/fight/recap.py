"""The recap, set like a frontier newspaper."""

import htpy as h
from htpy import Node

from standoff.engine.forms.form import Form
from standoff.library.fights.recap import Recap, recap
from standoff.library.fights.report import in_markdown
from standoff.ui.app import App, command, screen
from standoff.ui.kit.controls import controls
from standoff.ui.kit.widgets import button, labelled, row, top_bar
from standoff.ui.shared.sending import copy_text


def _as_asked(app: App, form: Form) -> Recap:
    return recap(app.session, secrets=not form.toggle("public", "Without secrets, for players"))


@screen("recap")
def recap_screen(app: App) -> Node:
    story = _as_asked(app, form := Form(app.view.page))
    return [
        top_bar("Recap", button("Back to the fight", "go", "fight")),
        h.main(class_="page narrow")[
            h.article(class_="newspaper")[
                h.p(class_="nameplate")["The Evening Bullet"],
                h.p(class_="dateline")[story.dateline],
                h.h2[story.headline],
                h.div(class_="news")[[h.p[" ".join(it)] for it in story.paragraphs]],
            ],
            row(
                controls(form.fields, "page"),
                labelled("copy", "Copy as Markdown", "copy-recap"),
                labelled("printer", "Print", "print"),
                labelled("scroll-text", "The full log", "ask", "report"),
            ),
        ],
    ]


@command("copy-recap")
def copy_recap(app: App, name: str, value: str) -> None:
    copy_text(app, in_markdown(_as_asked(app, Form(app.view.page))))
