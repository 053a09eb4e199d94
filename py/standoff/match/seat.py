"""What is asked of some players now. It is worked out from what they know, and nothing else."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from msgspec.structs import replace

from standoff.engine.action import Action
from standoff.engine.dice import Roll
from standoff.engine.fight import AnyFight, Combatant
from standoff.engine.form import Form
from standoff.engine.knowledge import as_known, names_for
from standoff.engine.legality import flaw, objection
from standoff.engine.phrases import worded
from standoff.match.match import Match
from standoff.match.viewers import Viewer

ACTOR, OFFER = "actor", "offer"
"""The draft's keys for who acts, and what they do."""


class Turn(NamedTuple):
    actor: Combatant
    up: bool
    """It is their turn. If not, they can still roll a test."""
    offers: tuple[tuple[str, str], ...]
    offer: str
    form: Form
    action: Action[Any] | None


class Question(NamedTuple):
    key: str
    title: str
    form: Form
    roll: Roll[Any] | None


def question(match: Match, by: Viewer, draft: Mapping[str, str]) -> Question | None:
    prompt = match.session.prompt
    if prompt is None or prompt.owner not in by.characters:
        return None
    asked, form = prompt.question, Form(draft, referee=False)
    title = worded(asked.title(), names_for(match.fight, by.characters))
    if isinstance(asked, Roll):
        return Question(prompt.key, title, form, asked)
    asked.ask(form)
    return Question(prompt.key, title, form, None)


def _up(known: AnyFight, by: Viewer) -> list[Combatant]:
    going = known.phase == "fight" and not known.decided()
    return [c for c in known.next_up() if c.id in by.characters] if going else []


def turn(match: Match, by: Viewer, draft: Mapping[str, str]) -> Turn | None:
    if match.session.prompt or match.fight.phase == "finished":
        return None
    rules, known = match.rules, as_known(match.rules, match.fight, by.characters)
    up = _up(known, by)
    picked = (known[who] for who in by.characters if str(who) == draft.get(ACTOR))
    me = next(picked, up[0] if up else None)
    if me is None:
        return None
    # Outside a fight a game offers only its tests, which is all that is left out of turn.
    offers = rules.offers(known if me in up else replace(known, phase="aftermath"), me)
    offer = next((it for it in offers if it.slug == draft.get(OFFER)), offers[0])
    action = offer.panel(known, me, form := Form(draft, referee=False))
    if action and form.ready:
        form.want(flaw(known, action) or objection(known, action))
    if action and form.ready and (not action.personal or action.oversteps(known)):
        form.want("Ask the referee for that")
    titles = tuple((it.slug, it.title) for it in offers)
    return Turn(me, me in up, titles, offer.slug, form, action if form.ready else None)
