"""Asking a student a question, and checking the answer. Callers hold the work's lock."""

import secrets
from decimal import Decimal
from random import Random

import msgspec
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from smg.teaching.models import Asked, Attempt, Band, Work
from smg.teaching.questions import written
from smg.teaching.questions.books.reading import Books
from smg.teaching.questions.choosing import Sources, choose
from smg.teaching.questions.kinds import KINDS
from smg.teaching.questions.numbers import number_text, read_number
from smg.teaching.questions.question import RIGHT, Option, Question
from smg.teaching.questions.written import Written
from smg.trading.models import Team


def ask_written(work: Work, question: Written, name: str, attempt: Attempt | None = None) -> Asked:
    """It is copied whole, so that a later fix to its file does not change what the student saw."""
    return Asked.objects.create(
        work=work,
        attempt=attempt,
        kind=written.KIND,
        name=name,
        standard=question.standard,
        figures=msgspec.to_builtins(question),
        shuffle=secrets.randbits(31),
    )


def ask_from_books(work: Work, kind_name: str, team: Team | None, attempt: Attempt | None = None) -> Asked:
    """With the team's own figures, or with made-up ones if its books have nothing of this kind."""
    return ask_several(work, [kind_name], team, attempt)[0]


def ask_several(
    work: Work, kind_names: list[str], team: Team | None, attempt: Attempt | None = None, dice: Random | None = None
) -> list[Asked]:
    """The same for several kinds, reading the books once.

    A try at a quiz is graded, so it repeats nothing that the student was asked on a screen or in an earlier try.
    """
    dice = dice or Random()
    sources = Sources(work, team, dice)
    is_for_young_students = work.assignment.unit.band == Band.ELEMENTARY

    questions = []
    for name in kind_names:
        kind = KINDS[name]
        seen = [question_of(each) for each in work.asked.filter(kind=name)] if attempt else []
        figures, is_example = choose(kind, sources, dice, friendly=is_for_young_students, seen=seen)
        asked = Asked.objects.create(
            work=work,
            attempt=attempt,
            kind=name,
            name=name,
            standard=kind.standard,
            figures=msgspec.to_builtins(figures),
            is_example=is_example,
            shuffle=secrets.randbits(31),
        )
        questions.append(asked)
    return questions


def could_use_own_figures(asked: Asked, team: Team | None) -> bool:
    """Whether it is an unanswered example, and the team's books now have the real thing."""
    if team is None or not asked.is_example or asked.is_right is not None or asked.kind not in KINDS:
        return False
    kind = KINDS[asked.kind]
    return not kind.is_about_a_game and kind.figures.find(Books(team, Random())) is not None


def question_of(asked: Asked) -> Question:
    """Put it into words, from the figures that it was asked with."""
    if asked.kind == written.KIND:
        return msgspec.convert(asked.figures, Written).question()
    return msgspec.convert(asked.figures, KINDS[asked.kind].figures).question()


def options_of(question: Question, shuffle: int) -> list[Option]:
    """In the order that they are shown. There are none if the answer is typed."""
    if question.measure:
        return []
    options = [question.right, *question.wrong]
    Random(shuffle).shuffle(options)
    return options


def answer(asked: Asked, reply: str) -> None:
    """`reply` is a typed number, or an option's place in the list, from 1. Only the first answer counts."""
    if asked.is_right is not None:
        return
    question = question_of(asked)
    if question.measure:
        number = read_number(reply, question.measure)
        asked.given = f"{number:f}"
        asked.is_right = question.accepts(number)
    else:
        by_place = {str(place): option for place, option in enumerate(options_of(question, asked.shuffle), start=1)}
        if reply not in by_place:
            raise ValidationError(_("Choose one of the answers."))
        asked.given = by_place[reply].name
        asked.is_right = asked.given == RIGHT
    asked.save(update_fields=["given", "is_right"])


def answer_given(asked: Asked, question: Question) -> Option:
    """What the student answered. A wrong number that no known mistake leads to has no name."""
    if question.measure is None:
        return next(option for option in (question.right, *question.wrong) if option.name == asked.given)

    number = Decimal(asked.given)
    text = number_text(number, question.measure)
    if asked.is_right:
        return Option(RIGHT, text, value=number)
    mistake = question.mistake_behind(number)
    if mistake:
        return mistake._replace(text=text)
    why_not = _("That is close. Only the rounding is off.") if question.is_off_by_rounding(number) else ""
    return Option("", text, why_not, number)
