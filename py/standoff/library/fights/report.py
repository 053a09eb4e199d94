"""A fight's log as Markdown, for a play report."""

import re

from standoff.engine.play.events import Event
from standoff.engine.play.session import Session
from standoff.engine.words import notation, signed
from standoff.library.fights.recap import Recap, recap

# Marks that format anywhere, those that start a list, and what would make a bare address a link.
MARKUP = re.compile(r"[\\`*_\[\]<>&|~#$@]|^[-+=]|:(?=//)|(?<=www)\.")


def escaped(text: str) -> str:
    safe = MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", safe)


def _line(event: Event) -> str:
    text = event.text
    if throw := event.throw:
        terms = [*(throw.pool if len(throw.pool) > 1 else ()), *throw.modifiers]
        parts = [f"{signed(it.amount)} {it.label}".strip() for it in terms if not it.ignored]
        text += f", {notation(throw.sides)}" + (f" ({', '.join(parts)})" if parts else "")
        text += f": {' '.join(map(str, throw.faces)) or 'real dice'} → {throw.result}"
    return "  - " + escaped(f"{text} ({event.rule})" if event.rule else text)


def in_markdown(story: Recap) -> str:
    paragraphs = [escaped(" ".join(sentences)) for sentences in story.paragraphs]
    head = [f"# {escaped(story.headline)}", f"*{escaped(story.dateline)}*"]
    return "\n\n".join([*head, *paragraphs]) + "\n"


def report(session: Session) -> str:
    """The recap, and then every step."""
    fight, game = session.fight, session.game
    lines, stage = [in_markdown(recap(session, secrets=True)).rstrip()], None
    names = fight.names()
    for index in range(session.history.at):
        step = session.history[index]
        if step.round != stage:
            stage = step.round
            lines += ["", f"## {escaped(stage)}", ""]
        lines += [
            f"- {escaped(step.label)}",
            *(_line(it.named(names)) for it in step.events if not it.odds),
        ]
    lines += ["", "## Where everyone stands", ""]
    for c in fight.combatants.values():
        fate = game.aftermath.fate(fight, c)
        words = f"{fate.harm}; {fate.words}" if fate.words else fate.harm
        lines.append(f"- {escaped(f'{c.name} ({c.side}): {words}')}")
    return "\n".join(lines) + "\n"
