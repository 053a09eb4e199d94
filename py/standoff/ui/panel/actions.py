"""The action panel: who acts, what they can do, and the odds of it."""

from functools import lru_cache
from typing import Any, NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

from standoff.engine.forms.fields import Kind, Option
from standoff.engine.forms.form import ADJUST, Form
from standoff.engine.play.autoplay import waited_for
from standoff.engine.play.chances import action_odds
from standoff.engine.rules.action import MOVE, Action, Offer
from standoff.engine.rules.deeds.offers import likeliest
from standoff.engine.rules.legality import flaw, objection
from standoff.engine.rules.turns import PASS, Pass
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight
from standoff.engine.words import percent
from standoff.match.match import Match
from standoff.ui.app import COMMANDS, App, command
from standoff.ui.kit.bars import odds_bars
from standoff.ui.kit.controls import folding
from standoff.ui.kit.parts import frame
from standoff.ui.kit.tabs import MORE, tabbed, tabs
from standoff.ui.kit.widgets import button, hint, html, icon, primary, tool
from standoff.ui.map.lines import Aim
from standoff.ui.panel.answers import one_tap
from standoff.ui.panel.autoplay import play_buttons, suggestion
from standoff.ui.panel.hints import hint_for
from standoff.ui.shared.joining import place_in_hand


class Panel(NamedTuple):
    actor: Combatant
    offers: tuple[tuple[str, str], ...]
    offer: Offer[Any, Any]
    form: Form
    action: Action[Any] | None
    handy: tuple[str, ...] = ()
    why: str = ""
    """The reason for the tactics' suggestion, while the panel shows it unchanged."""

    def tappable(self, kind: Kind) -> dict[int, tuple[str, Option]]:
        """For each card or place that can be chosen now, the field and option it stands for."""
        fields = (field for field in self.form.fields if field.kind == kind)
        return {option.who: (field.name, option) for field in fields for option in field.options}


def open_panel(app: App) -> Panel | None:
    fight, view = app.fight, app.view
    actor = fight.combatants.get(view.actor)
    if actor is None and fight.phase == "fight" and not (fight.decided() or fight.lost()):
        actor = waited_for(app.game, fight) or fight.current()
    if actor is None or app.session.prompt or fight.phase == "finished":
        return None
    offers = app.game.every_offer(fight, actor)
    if not offers:
        return None
    slug, draft, why = view.offer, view.draft, ""
    if suggested := suggestion(app, actor):
        filled, reason = suggested
        usual = {name: str(value) for name, value in filled.draft.items()}
        slug, draft = filled.offer, usual | draft
        changed = {name for name, _ in draft.items() - usual.items()} - {MORE, ADJUST}
        why = "" if changed else reason
    offer = next((it for it in offers if it.slug == slug), None) or likeliest(fight, actor, offers)
    action = offer.panel(fight, actor, form := Form(draft))
    if action and form.ready:
        form.want(flaw(fight, action))
    titles = tuple((it.slug, it.title) for it in offers)
    handy = tuple(it.slug for it in offers if it.handy)
    return Panel(actor, titles, offer, form, action if form.ready else None, handy, why)


def shown_odds(app: App, action: Action[Any] | None) -> Node:
    if action is None or not app.shelves.preferences.odds:
        return None
    return odds_bars(action_odds(app.fight, action))


def aims(app: App, panel: Panel | None) -> tuple[Aim, ...]:
    """To each target that is chosen, with the chance of hurting a lone one."""
    if panel is None or panel.action is None:
        return ()
    aimed = [who for who, (_, it) in panel.tappable("target").items() if it.chosen]
    words = ""
    if len(aimed) == 1 and app.shelves.preferences.odds and panel.action.attacks(app.fight):
        target = app.fight[aimed[0]].name
        for stake, odds in action_odds(app.fight, panel.action):
            if stake.title == target and stake.outcomes and odds:
                words = percent(1 - odds.get(stake.outcomes[0], 0))
                break
    return tuple(Aim(panel.actor.id, who, words) for who in aimed if who != panel.actor.id)


@lru_cache(maxsize=8)
def own_notes(notes: str) -> Markup:
    return html(notes and h.p(class_="notes")[h.b["Your notes. "], notes])


def heading(title: Node, *tools: Node) -> Node:
    words = frame(h.h2, html(title), id="panel-title", tabindex="-1")
    return frame(h.div, words, html(*tools), class_="panel-head")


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


def _standing_to(fight: AnyFight, me: Combatant, other: Combatant) -> str:
    if other.bystander:
        return ", a bystander"
    return ", an ally" if other.side in fight.friends_of(me.side) else ""


def panel_body(key: str, *content: Node) -> Node:
    """It scrolls back to its top whenever the key changes."""
    inside = html(*content)
    return frame(h.div, inside, class_="panel-body", id="panel-body", data_top=key, tabindex="0")


def panel_foot(*content: Node) -> Node:
    return frame(h.div, html(*content), class_="panel-foot")


@lru_cache(maxsize=64)
def _act_button(label: str, off: bool) -> Markup:
    return html(primary(label, "act", off=off, id="act", data_key="enter"))


@lru_cache(maxsize=8)
def _pass(title: str, who: int) -> Markup:
    return html(button(title, "pass", "", who, data_key="p"))


def _pass_button(app: App, panel: Panel) -> list[Markup]:
    title, me = dict(panel.offers).get(PASS.slug), panel.actor
    if not title or panel.offer.slug == PASS.slug or objection(app.fight, Pass(actor=me.id)):
        return []
    return [_pass(title, me.id)]


def action_panel(app: App, panel: Panel) -> Node:
    form, action, rule = panel.form, panel.action, panel.offer.rule
    against = objection(app.fight, action) if action else ""
    aimed = [
        option.label + _standing_to(app.fight, panel.actor, app.fight[who])
        for who, (_, option) in panel.tappable("target").items()
        if option.chosen
    ]
    bars, cited = shown_odds(app, action), ",".join((rule, *panel.offer.also))
    label = f"Force: {form.button}" if against else form.button
    more = app.view.draft.get(MORE) == "1"
    moment = "suggestion" if panel.why else ""
    if panel.actor.pc and panel.tappable("target") and not aimed:
        moment = "aim"
    whole_turn = action is not None and action.timing == "turn"
    shortcuts = _pass_button(app, panel)
    if not app.view.called:
        shortcuts += play_buttons(app, panel.actor, whole_turn, every=more)
    return [
        heading(
            [panel.actor.name, [h.small[" at "], aimed[0]] if len(aimed) == 1 else None],
            call_dice(app),
            rule and tool("book-open", f"Rules behind: {panel.offer.title}", "ask", "rule", cited),
            tool("x", "Close this panel", "actor", "", 0) if app.view.actor else None,
        ),
        tabs(
            tabbed(panel.offers, panel.offer.slug),
            panel.offer.slug,
            more,
            do="offer",
            set_field="panel",
            handy=panel.handy,
        ),
        panel_body(
            f"{panel.actor.id}-{panel.offer.slug}",
            panel.why and h.p(class_="why")[f"{panel.why}."],
            folding(form.fields, app.view.draft, "panel"),
            own_notes("\n".join(filter(None, [panel.actor.notes, app.fight.tale.notes]))),
            moment and hint_for(app, moment),
        ),
        panel_foot(
            bool(bars)
            and frame(
                h.div, html(bars), class_="bars", role="group", aria_label="Odds", tabindex="0"
            ),
            against and h.p(class_="objection")[icon("triangle-alert"), against],
            hint("You will be asked for the result of every roll.") if app.view.called else None,
            None if action is None or against else _real_dice(app, action),
            _act_button(form.wanted or label, off=action is None),
            bool(shortcuts) and frame(h.div, *shortcuts, class_="row"),
        ),
    ]


@command("panel")
def set_field(app: App, name: str, value: str) -> None:
    app.nav.show(draft={**app.view.draft, name: value})


@command("offer")
def pick_offer(app: App, slug: str, value: str) -> None:
    panel = open_panel(app)
    draft = panel.form.draft if panel else {}
    target = {key: text for key, text in draft.items() if key == "target"}
    app.nav.show(offer=slug, draft=target)


@command("actor")
def pick_actor(app: App, name: str, who: str) -> None:
    if app.session.prompt:
        app.play.cancel_prompt(Match.put_off)
    app.nav.show(actor=int(who or 0), offer="", draft={}, building=None)
    app.nav.ask("")
    app.host.scroll_to_top()  # on a phone, the panel is above the cards


@command("called")
def toggle_called(app: App, name: str, value: str) -> None:
    app.nav.show(called=not app.view.called)


def _brought_to_the_place(app: App, people: str) -> None:
    if place := place_in_hand(app):
        COMMANDS["put"](app, people, str(place))
    else:
        app.nav.ask("who", people)


@command("pass")
def pass_turn(app: App, name: str, who: str) -> None:
    app.play.act(Pass(actor=int(who)))
    app.host.scroll_to_top()


@command("card")
def tap_card(app: App, name: str, who: str) -> None:
    if app.view.building is not None:
        _brought_to_the_place(app, who)
        return
    panel = open_panel(app)
    if panel and (target := panel.tappable("target").get(int(who))):
        set_field(app, target[0], target[1].value)
    elif panel and panel.why and app.fight[int(who)] in app.fight.foes(panel.actor):
        app.nav.show(offer=panel.offers[0][0], draft={"target": who})
    elif app.fight.turns.standoff and not app.fight.ended and not app.session.prompt:
        pick_actor(app, "", who)
    else:
        app.nav.ask("who", who)


@command("place")
def tap_place(app: App, name: str, place: str) -> None:
    """It is what the panel asks for, or else where whoever is up is to move."""
    panel = open_panel(app)
    if panel and not panel.tappable("place") and MOVE in dict(panel.offers):
        app.nav.show(offer=MOVE, draft={})
        panel = open_panel(app)
    if panel and (choice := panel.tappable("place").get(int(place))):
        set_field(app, choice[0], choice[1].value)
    elif not panel and app.fight.unopened:
        COMMANDS["build-scene"](app, "", place)


@command("act")
def act(app: App, name: str, value: str) -> None:
    panel = open_panel(app)
    if panel and panel.action:
        draft = app.view.draft
        app.play.act(panel.action, force=True)  # the button has said so, if there is an objection
        app.host.scroll_to_top()  # on a phone, the headline is above the board
        if panel.action.prepares and app.session.prompt:
            app.nav.show(offer=panel.offer.slug, resumed=draft)
        elif panel.action.prepares:
            app.nav.show(offer=panel.offer.slug, draft=draft)
