"""The action panel: who acts, what they can do, and the odds of it."""

from functools import lru_cache
from typing import Any, NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

from standoff.engine.action import Action, Offer
from standoff.engine.fields import Option
from standoff.engine.fight import Combatant
from standoff.engine.form import Form
from standoff.engine.legality import flaw, objection
from standoff.engine.odds import action_odds
from standoff.ui.app import App
from standoff.ui.fight.answers import one_tap
from standoff.ui.kit.bars import odds_bars
from standoff.ui.kit.controls import controls
from standoff.ui.kit.widgets import button, hint, html, icon, labelled, primary, tool
from standoff.ui.registry import command


class Panel(NamedTuple):
    actor: Combatant
    offers: tuple[tuple[str, str], ...]
    offer: Offer[Any, Any]
    form: Form
    action: Action[Any] | None

    def targets(self) -> dict[int, tuple[str, Option]]:
        """For each card that is a target now, the field and option that a tap on it stands for."""
        fields = (field for field in self.form.fields if field.kind == "target")
        return {option.who: (field.name, option) for field in fields for option in field.options}


def open_panel(app: App) -> Panel | None:
    fight, view = app.fight, app.view
    actor = fight.combatants.get(view.actor)
    if actor is None and fight.phase == "fight" and not fight.decided():
        actor = fight.current()
    if actor is None or app.session.prompt or fight.phase == "finished":
        return None
    offers = app.rules.offers(fight, actor)
    offer = next((offer for offer in offers if offer.slug == view.offer), offers[0])
    action = offer.panel(fight, actor, form := Form(view.draft))
    if action and form.ready:
        form.want(flaw(fight, action))
    titles = tuple((offer.slug, offer.title) for offer in offers)
    return Panel(actor, titles, offer, form, action if form.ready else None)


@lru_cache(maxsize=64)
def _tabs(titles: tuple[tuple[str, str], ...], chosen: str) -> Markup:
    tabs = [
        button(title, "offer", slug, style="tab", pressed=slug == chosen) for slug, title in titles
    ]
    return html(h.div(class_="tabs", role="group", aria_label="Actions")[tabs])


def shown_odds(app: App, action: Action[Any] | None) -> Node:
    if action is None or not app.shelves.preferences.odds:
        return None
    return odds_bars(action_odds(app.fight, action))


def heading(title: Node, *tools: Node) -> Node:
    return h.div(class_="panel-head")[h.h2(id="panel-title", tabindex="-1")[title], tools]


def call_dice(app: App) -> Node:
    label = "Call the dice yourself, to force an outcome"
    return tool("gavel", label, "called", pressed=app.view.called)


def _real_dice(app: App, action: Action[Any]) -> Node:
    """If the action opens with a roll of real dice, its result can stand in for the button."""
    if not any(c.real_dice for c in app.fight.combatants.values()):
        return None
    roll = app.session.opening_roll(action)
    if roll is None or roll.by is None or roll.by.id != action.actor or roll.on is None:
        return None
    return one_tap(roll, False, "act-and-answer")


def action_panel(app: App, panel: Panel) -> Node:
    form, action, rule = panel.form, panel.action, panel.offer.rule
    against = objection(app.fight, action) if action else ""
    aimed = [
        option.label + (", an ally" if app.fight[who].side == panel.actor.side else "")
        for who, (_, option) in panel.targets().items()
        if option.chosen
    ]
    bars, cited = shown_odds(app, action), ",".join((rule, *panel.offer.also))
    label = f"Force: {form.button}" if against else form.button
    return [
        heading(
            [panel.actor.name, h.small[" → ", aimed[0]] if len(aimed) == 1 else None],
            call_dice(app),
            rule and tool("book-open", f"Rules behind: {panel.offer.title}", "ask", "rule", cited),
            tool("x", "Close this panel", "actor", "", 0) if app.view.actor else None,
        ),
        _tabs(panel.offers, panel.offer.slug),
        h.div(class_="panel-body", id="panel-body")[controls(form.fields, "panel")],
        h.div(class_="panel-foot")[
            bool(bars)
            and h.div(class_="bars", role="group", aria_label="Odds", tabindex="0")[bars],
            against and h.p(class_="objection")[icon("triangle-alert"), against],
            hint("You will be asked for the result of every roll.") if app.view.called else None,
            None if action is None or against else _real_dice(app, action),
            primary(form.wanted or label, "act", off=action is None, id="act", data_key="enter"),
        ],
    ]


def between_rounds(app: App) -> Node:
    fight, new_round = app.fight, app.rules.new_round
    if fight.decided():
        return [
            heading("The fight is decided"),
            h.div(class_="panel-foot")[
                hint("No more than one side is standing. Anyone can still act: tap ▶ on a card."),
                primary("End the fight", "phase", "aftermath", data_key="enter"),
                None if fight.current() else button("New round", "new-round"),
            ],
        ]
    app.rules.before_round(fight, form := Form())
    return [
        heading(f"{fight.round_name()} is over", call_dice(app)),
        h.div(class_="panel-body", id="panel-body")[
            shown_odds(app, new_round), controls(form.fields, "declare")
        ],
        h.div(class_="panel-foot")[
            primary("New round", "new-round", id="new-round", data_key="enter"),
            labelled("flag", "End the fight", "phase", "aftermath"),
        ],
    ]


@command("panel")
def set_field(app: App, name: str, value: str) -> None:
    app.nav.show(draft={**app.view.draft, name: value})


@command("offer")
def pick_offer(app: App, slug: str, value: str) -> None:
    target = {key: text for key, text in app.view.draft.items() if key == "target"}
    app.nav.show(offer=slug, draft=target)


@command("actor")
def pick_actor(app: App, name: str, who: str) -> None:
    if app.session.prompt:
        app.play.cancel_prompt()
    app.nav.show(actor=int(who or 0), offer="", draft={})
    app.host.scroll_to_top()  # on a phone, the panel is above the cards


@command("called")
def toggle_called(app: App, name: str, value: str) -> None:
    app.nav.show(called=not app.view.called)


@command("card")
def tap_card(app: App, name: str, who: str) -> None:
    panel = open_panel(app)
    if panel and (target := panel.targets().get(int(who))):
        set_field(app, target[0], target[1].value)
    else:
        app.nav.ask("who", who)


@command("act")
def act(app: App, name: str, value: str) -> None:
    panel = open_panel(app)
    if panel and panel.action:
        draft = app.view.draft
        app.play.act(panel.action, force=True)  # the button has said so, if there is an objection
        if panel.action.prepares and app.session.prompt:
            app.nav.show(offer=panel.offer.slug, resumed=draft)
        elif panel.action.prepares:
            app.nav.show(offer=panel.offer.slug, draft=draft)


@command("declare")
def declare(app: App, name: str, value: str) -> None:
    fight = app.rules.before_round(app.fight, form := Form({name: value}))
    if form.changes:
        app.play.edit(", ".join(form.changes), fight)


@command("new-round")
def new_round(app: App, name: str, value: str) -> None:
    app.play.act(app.rules.new_round)
    app.nav.show(actor=0)
