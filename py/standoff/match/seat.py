"""What is asked of some players now. It is worked out from what they know, and nothing else."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from standoff.engine.action import Action
from standoff.engine.card import Die
from standoff.engine.data import Data
from standoff.engine.dice import Roll
from standoff.engine.fields import Field, Option
from standoff.engine.fight import AnyFight, Combatant
from standoff.engine.form import Form
from standoff.engine.knowledge import as_known, names_for
from standoff.engine.legality import Stale, flaw, objection
from standoff.engine.phrases import worded
from standoff.engine.questions import Answer, Prompt, possible
from standoff.engine.words import listed, notation
from standoff.match.match import Match, Move
from standoff.match.viewers import Viewer

ACTOR, OFFER, FACES = "actor", "offer", "faces"
"""The draft's keys for who acts, what they do, and the real dice entered so far."""
MOST_FACES = 20

Draft = Mapping[str, str]


class Ask(Data, frozen=True):
    """A player's panel, as data that can be drawn on any device."""

    title: str = ""
    wanted: bool = False
    """The fight waits for them. If not, they can still roll a test."""
    offers: tuple[tuple[str, str], ...] = ()
    offer: str = ""
    fields: tuple[Field, ...] = ()
    button: str = ""
    ready: bool = False
    actors: tuple[Option, ...] = ()


def _faces(roll: Roll[Any], draft: Draft) -> tuple[int, ...]:
    typed = tuple(int(it) for it in draft.get(FACES, "").split() if it.isdecimal() and len(it) < 4)
    return typed if possible(typed, roll.sides[: len(typed)]) else ()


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


def _question(match: Match, prompt: Prompt, by: Viewer, draft: Draft) -> tuple[Ask, Move | None]:
    asked, form = prompt.question, Form(draft, referee=False)
    answer: Answer | None
    if isinstance(asked, Roll):
        answer = _rolling(prompt.key, asked, form)
    else:
        asked.ask(form)
        shown = {field.name for field in form.fields}
        answer = Answer(prompt.key, draft={it: draft[it] for it in draft if it in shown})
        if all(field.kind != "buttons" for field in form.fields):
            form.button = form.button or "Go on"
    title = worded(asked.title(), names_for(match.fight, by.characters))
    button, fields = form.wanted or form.button, tuple(form.fields)
    ask = Ask(title, wanted=True, fields=fields, button=button, ready=form.ready)
    return ask, answer if form.ready else None


def _up(known: AnyFight, by: Viewer) -> list[Combatant]:
    """Those whose turn it is, and then any who have a part of theirs left."""
    if known.phase != "fight" or known.decided():
        return []
    finishing = [c for c in known.standing() if known.may_still_act(c.id)]
    return [c for c in (*known.next_up(), *finishing) if c.id in by.characters]


def _title(known: AnyFight, me: Combatant, up: list[Combatant]) -> str:
    if me not in up:
        return me.name
    return f"{me.name}, finish your turn" if known.may_still_act(me.id) else f"{me.name}, your turn"


def _turn(match: Match, by: Viewer, draft: Draft) -> tuple[Ask, Move | None]:
    rules, known = match.rules, as_known(match.rules, match.fight, by.characters)
    up, own = _up(known, by), [c for c in known.standing() if c.id in by.characters]
    me = next((c for c in own if str(c.id) == draft.get(ACTOR)), up[0] if up else None)
    actors = tuple(Option(str(c.id), c.name, c is me) for c in own)
    if me is None:
        return Ask(actors=actors), None
    # Outside a fight a game offers only its tests, which is all that is left out of turn.
    offers = rules.offers(known if me in up else replace(known, phase="aftermath"), me)
    offer = next((it for it in offers if it.slug == draft.get(OFFER)), offers[0])
    action = offer.panel(known, me, form := Form(draft, referee=False))
    if action and form.ready:
        form.want(flaw(known, action) or objection(known, action))
    if action and form.ready and (not action.personal or action.oversteps(known)):
        form.want("Ask the referee for that")
    action = action if form.ready else None
    ask = Ask(
        _title(known, me, up),
        wanted=bool(up),
        offers=tuple((it.slug, it.title) for it in offers),
        offer=offer.slug,
        fields=tuple(form.fields),
        button=form.wanted or form.button,
        ready=action is not None,
        actors=actors,
    )
    return ask, action


def asked_of(match: Match, by: Viewer, draft: Draft) -> tuple[Ask, Move | None]:
    """Their panel, and the move that it would make as the draft has filled it in."""
    prompt = match.session.prompt
    if prompt and prompt.owner in by.characters:
        return _question(match, prompt, by, draft)
    if prompt or match.fight.phase == "finished":
        return Ask(), None
    return _turn(match, by, draft)


def subject(match: Match, by: Viewer) -> object:
    """What a draft is for. A half-made choice is kept for as long as this stays the same."""
    prompt, fight = match.session.prompt, match.fight
    if prompt and prompt.owner in by.characters:
        return prompt.key
    return fight.phase, fight.round, by.characters.intersection(fight.acted)


def take(match: Match, by: Viewer, draft: Draft) -> dict[str, str]:
    """Make the draft's move, and give the draft that follows. Raises Illegal."""
    ask, move = asked_of(match, by, draft)
    if move is None:
        raise Stale(ask.button or "Nothing is asked of you now.")
    match.play(move, by)
    return dict(draft) if isinstance(move, Action) and move.prepares else {}
