"""The answers that an open question can be given."""

from collections.abc import Iterator
from typing import Any

from standoff.engine.dice.rolls import Roll
from standoff.engine.dice.table import Decision, Stake
from standoff.engine.forms.form import Form
from standoff.engine.play.questions import Answer, Prompt


def _drafts(decision: Decision[Any]) -> Iterator[dict[str, str]]:
    """The form as it opens, and as each single tap would leave it."""
    decision.ask(form := Form())
    yield {}
    for field in form.fields:
        if field.kind == "toggle":
            yield {field.name: "0" if field.value == "1" else "1"}
        yield from ({field.name: option.value} for option in field.options)


def answers(prompt: Prompt) -> list[Answer]:
    """Each different answer, the usual one first."""
    question = prompt.question
    if isinstance(question, Roll):
        read_out = [Answer(prompt.key, value=it) for it in question.reading.results(question.sides)]
        return read_out if question.lying else [Answer(prompt.key), *read_out]
    by_result: dict[Any, Answer] = {}
    for draft in _drafts(question):
        if (answer := Answer(prompt.key, draft=draft)).fits(question):
            by_result.setdefault(question.ask(Form(draft)), answer)
    return list(by_result.values())


def answer_words(prompt: Prompt, answer: Answer) -> str:
    question = prompt.question
    if isinstance(question, Roll):
        value = answer.value_for(question)
        return "the app rolls" if value is None else question.reading.word(value)
    question.ask(form := Form(answer.draft))
    chosen = (option.label for field in form.fields for option in field.options if option.chosen)
    return form.button or ", ".join([*chosen, *(f.label for f in form.fields if f.value == "1")])


def answer_stakes(prompt: Prompt, answer: Answer) -> list[Stake[Any]]:
    question = prompt.question
    if isinstance(question, Decision) and question.stakes:
        return list(question.stakes(question.ask(Form(answer.draft))))
    return []
