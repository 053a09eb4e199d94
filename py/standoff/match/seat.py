"""What is asked of some players now. It is worked out from what they know, and nothing else."""

from collections.abc import Mapping
from itertools import takewhile
from string import digits
from typing import Any
from zlib import crc32

import msgspec
from msgspec.structs import replace

from standoff.engine.dice.rolls import Roll
from standoff.engine.dice.table import Decision
from standoff.engine.forms.fields import Field, Option
from standoff.engine.forms.form import Form
from standoff.engine.play.questions import Answer, Prompt
from standoff.engine.play.timeline import stage
from standoff.engine.rules.action import Action
from standoff.engine.rules.deeds.offers import likeliest
from standoff.engine.rules.legality import Stale, flaw, objection
from standoff.engine.saying.card import Die
from standoff.engine.saying.phrases import worded
from standoff.engine.state.data import Data
from standoff.engine.state.fight import AnyFight
from standoff.engine.views.knowledge import Known, as_known, names_for
from standoff.engine.views.players import up_now
from standoff.engine.words import listed, notation
from standoff.match.chances import own_odds
from standoff.match.match import Match, Move
from standoff.match.viewers import Viewer

ACTOR, OFFER, FACES = "actor", "offer", "faces"
"""The draft's keys for who acts, what they do, and the real dice entered so far."""
MOST_FACES = 20
MOVED_ON = "The fight has moved on since you chose. Look again."

Draft = Mapping[str, str]


class Ask(Data, frozen=True):
    """A player's panel, as data that can be drawn on any device."""

    title: str = ""
    wanted: bool = False
    """The fight waits for them. If not, they can still roll a test."""
    offers: tuple[tuple[str, str], ...] = ()
    handy: tuple[str, ...] = ()
    offer: str = ""
    fields: tuple[Field, ...] = ()
    button: str = ""
    ready: bool = False
    actors: tuple[Option, ...] = ()
    odds: str = ""
    """Such as they could work out themselves."""
    meaning: int = 0
    """A digest of the move that its button makes, by which the tap is held to that move."""


def _faces(roll: Roll[Any], draft: Draft) -> tuple[int, ...]:
    """A slow link lets through a tap too many, or one meant for another size of die."""
    typed = [int(it) for it in draft.get(FACES, "").split() if it.isdecimal() and len(it) < 4]
    thrown = takewhile(lambda it: 1 <= it[0] <= it[1], zip(typed, roll.sides, strict=False))
    return tuple(face for face, _ in thrown)


def _pad(roll: Roll[Any], faces: tuple[int, ...]) -> Field:
    size, so_far = roll.sides[len(faces)], " ".join(map(str, faces))
    keys = (Option(f"{so_far} {n}", str(n), die=Die(size, n)) for n in range(1, size + 1))
    return Field("dice", FACES, "Next face" if faces else "Or each face", options=tuple(keys))


def _rolling(key: str, roll: Roll[Any], form: Form) -> Answer | None:
    reading, faces = roll.reading, _faces(roll, form.draft)
    results = {str(it): it for it in reading.results(roll.sides)}
    if not roll.lying:
        form.note(f"Roll {notation(roll.sides)}.")
    if results and not faces:
        words = {text: reading.word(it) for text, it in results.items()}
        form.note(reading.asks())
        if said := form.pick("result", "Result", words, "", "buttons"):
            return Answer(key, value=results[said])
    if roll.lying:
        return None
    if len(faces) < len(roll.sides) and max(roll.sides) <= MOST_FACES:
        form.fields.append(_pad(roll, faces))
    form.button = f"Enter {listed(map(str, faces))}" if faces else "Roll it for me"
    if faces:
        form.suggest(FACES, {"": "Start again"}, listed(map(str, faces)))
    if 0 < len(faces) < len(roll.sides):
        form.want(f"{len(roll.sides) - len(faces)} more to tap")
    return Answer(key, faces=faces)


def _without_ids(name: str) -> str:
    """A decision's fields may be named after the true id of whoever makes it."""
    return name.rstrip(digits)


def _deciding(key: str, decision: Decision[Any], draft: Draft) -> tuple[Form, Answer]:
    given: dict[str, str] = {}
    while True:  # a field may appear only once another has been filled in
        decision.ask(form := Form(given, referee=False))
        names = {field.name: _without_ids(field.name) for field in form.fields}
        filled = given | {name: draft[own] for name, own in names.items() if own in draft}
        if filled == given:
            break
        given = filled
    form.fields = [replace(field, name=names[field.name]) for field in form.fields]
    if all(field.kind != "buttons" for field in form.fields):
        form.button = form.button or "Go on"
    return form, Answer(key, draft={name: given[name] for name in given if name in names})


def _question(match: Match, prompt: Prompt, by: Viewer, draft: Draft) -> tuple[Ask, Move | None]:
    asked = prompt.question
    answer: Answer | None
    if isinstance(asked, Roll):
        answer = _rolling(prompt.key, asked, form := Form(draft, referee=False))
    else:
        form, answer = _deciding(prompt.key, asked, draft)
    title = worded(asked.title(), names_for(match.fight, by.own))
    button, fields = form.wanted or form.button, tuple(form.fields)
    ask = Ask(title, wanted=True, fields=fields, button=button, ready=form.ready)
    return _sealed(ask, None), answer if form.ready else None


def _sealed(ask: Ask, action: Action[Any] | None) -> Ask:
    return replace(ask, meaning=crc32(msgspec.json.encode((ask, action))))


def _up(match: Match, by: Viewer) -> list[int]:
    """Those of theirs whose turn it is, and then any who have a part of it left.

    It makes no difference whether the fight is decided, which would tell of anyone unseen.
    """
    fight = match.fight
    if fight.phase == "setup" and fight.turns.standoff:
        return [c.id for c in fight.standing() if c.id in by.characters]
    finishing = [
        c for c in fight.standing() if fight.phase == "fight" and fight.may_still_act(c.id)
    ]
    up = dict.fromkeys(c.id for c in (*up_now(match.session), *finishing))
    return [who for who in up if who in by.characters]


def _actor(match: Match, by: Viewer, known: Known[Any], draft: Draft) -> int:
    """By true id, or 0."""
    standing = (c.id for c in match.fight.standing() if c.id in by.characters)
    chosen = (who for who in standing if str(known.ids[who]) == draft.get(ACTOR))
    return next(chosen, next(iter(_up(match, by)), 0))


def _title(fight: AnyFight, who: int, name: str, up: list[int]) -> str:
    if who not in up:
        return name
    if fight.phase == "setup":
        return f"{name}, take your place"
    return f"{name}, finish your turn" if fight.may_still_act(who) else f"{name}, your turn"


def _turn(match: Match, by: Viewer, draft: Draft) -> tuple[Ask, Move | None]:
    game, known = match.game, as_known(match.game, match.fight, by.own)
    fight, up, who = known.fight, _up(match, by), _actor(match, by, known, draft)
    own = [fight[seen] for true, seen in known.ids.items() if true in by.characters]
    actors = tuple(Option(str(c.id), c.name, c.id == known.ids.get(who)) for c in own if c.standing)
    if not who:
        return Ask(actors=actors), None
    me = fight[known.ids[who]]
    # Outside a fight a game offers only its tests, which is all that is left out of turn.
    offers = game.every_offer(fight if who in up else replace(fight, phase="aftermath"), me)
    if not offers:
        return Ask(me.name, wanted=bool(up), actors=actors), None
    offer = next((it for it in offers if it.slug == draft.get(OFFER)), None)
    offer = offer or likeliest(fight, me, offers)
    action = offer.panel(fight, me, form := Form(draft, referee=False))
    if action and form.ready:
        form.want(flaw(fight, action) or objection(fight, action))
    if action and form.ready and (not action.personal or action.oversteps(fight)):
        form.want("Ask the referee for that")
    action = action if form.ready else None
    ask = Ask(
        _title(match.fight, who, me.name, up),
        wanted=bool(up),
        offers=tuple((it.slug, it.title) for it in offers),
        handy=tuple(it.slug for it in offers if it.handy),
        offer=offer.slug,
        fields=tuple(form.fields),
        button=form.wanted or form.button,
        ready=action is not None,
        actors=actors,
        odds=own_odds(fight, action) if action else "",
    )
    return _sealed(ask, action), action and action.renumbered(known.true_ids)


def asked_of(match: Match, by: Viewer, draft: Draft) -> tuple[Ask, Move | None]:
    """Their panel, and the move that it would make as the draft has filled it in."""
    prompt = match.session.prompt
    if prompt and prompt.owner in by.characters:
        return _question(match, prompt, by, draft)
    if prompt or match.fight.phase == "finished":
        return Ask(), None
    return _turn(match, by, draft)


def subject(match: Match, by: Viewer, draft: Draft) -> str:
    """What a draft is for. A half-made choice is kept for as long as this stays the same."""
    prompt, fight = match.session.prompt, match.fight
    if prompt and prompt.owner in by.characters:
        return prompt.key
    people = sorted(by.characters)
    if by.shared:  # whoever has the tablet
        people = [_actor(match, by, as_known(match.game, fight), draft)]
    return f"{stage(fight)} {[(who, who in fight.turns.acted) for who in people]}"


def take(match: Match, by: Viewer, draft: Draft, meaning: int, choice: Draft) -> dict[str, str]:
    """Make the move that they saw, and give the draft that follows. Raises Illegal.

    `choice` is an answer that takes one tap, in place of the main button.
    """
    ask, move = asked_of(match, by, draft)
    if ask.meaning != meaning:
        raise Stale(MOVED_ON)
    if choice:
        buttons = {
            (it.name, one.value) for it in ask.fields if it.kind == "buttons" for one in it.options
        }
        if not buttons >= choice.items():
            raise Stale(MOVED_ON)
        ask, move = asked_of(match, by, choice)
    if move is None:
        raise Stale(ask.button or "Nothing is asked of you now.")
    match.play(move, by)
    return dict(draft) if isinstance(move, Action) and move.prepares else {}
