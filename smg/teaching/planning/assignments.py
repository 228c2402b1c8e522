"""Adding, changing and deleting one assignment."""

from datetime import date
from typing import TypedDict, Unpack

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from smg.once import previews
from smg.teaching.curriculum.library import LESSONS
from smg.teaching.models import Assignment, Band, Unit
from smg.teaching.planning import ordering, ready_plans, school_days
from smg.teaching.planning.locks import lock_assignment, lock_unit
from smg.teaching.planning.units import Loss, loss_of
from smg.teaching.questions import kinds
from smg.teaching.questions.kind import Kind as QuestionKind
from smg.trading.errors import Conflict

Kind = Assignment.Kind

# A unit can have many of these, and one of each other kind.
REPEATABLE = (Kind.LESSON, Kind.QUIZ, Kind.PROMPT)

LOWEST_GRADES = {Band.ELEMENTARY: 4, Band.MIDDLE: 6, Band.HIGH: 9}


class Details(TypedDict, total=False):
    """What a teacher can change about an assignment."""

    typed_title: str
    instructions: str
    question_kinds: list[str]
    written_questions: list[dict[str, object]]  # see `own_questions.stored`
    opens_on: date | None
    due_on: date | None
    weight: int
    tries: int
    goal: int
    skipped: bool


def kinds_missing_from(unit: Unit) -> list[Kind]:
    """Those that a unit has only one of, and that could be added to this one."""
    present = set(unit.assignments.values_list("kind", flat=True))
    missing = [kind for kind in Kind if kind not in REPEATABLE and kind not in present]
    return [kind for kind in missing if unit.competition_id or kind not in Assignment.IN_A_COMPETITION]


def questions_to_choose(quiz: Assignment) -> list[QuestionKind]:
    """The kinds of question from the books that its band can do, and any others that it has already."""
    grade = LOWEST_GRADES[Band(quiz.unit.band)]
    return [kind for kind in kinds.KINDS.values() if kind.lowest_grade <= grade or kind.name in quiz.question_kinds]


@transaction.atomic
def add_assignment(unit: Unit, by: User, kind: str, lesson: str = "", **details: Unpack[Details]) -> Assignment:
    """It goes into the list by its due date. What is left out is as usual for its kind."""
    lock_unit(unit, by)
    if unit.assignments.count() >= Assignment.MOST_IN_A_UNIT:
        raise Conflict(_("A unit can have at most {most} assignments.").format(most=Assignment.MOST_IN_A_UNIT))
    if lesson not in (LESSONS if kind == Kind.LESSON else [""]):
        raise ValidationError({"lesson": _("Choose one of the lessons, and only for an assignment that is a lesson.")})
    if kind not in (Kind.QUIZ, Kind.PROMPT) and unit.assignments.filter(kind=kind, lesson=lesson).exists():
        raise Conflict(_("This unit has that already. If it is skipped, you can bring it back."))

    assignment = ready_plans.usual_assignment(unit, kind)
    assignment.lesson = lesson
    assignment.position = 0
    _save(assignment, details)
    ordering.place_by_date(assignment)
    return assignment


@transaction.atomic
def change_assignment(assignment: Assignment, by: User, **changes: Unpack[Details]) -> None:
    """Questions that students have been asked stay as they were asked."""
    lock_assignment(assignment, by)
    _save(assignment, changes)
    if "due_on" in changes:
        # Someone who was given more time must not end up with less than the class.
        assignment.works.filter(due_on__lte=assignment.due_on or date.max).update(due_on=None)


def _save(assignment: Assignment, details: Details) -> None:
    for name, value in details.items():
        setattr(assignment, name, value)
    _check_dates(assignment)
    _check_content(assignment)
    assignment.save()


def _check_dates(assignment: Assignment) -> None:
    school_days.check_year("opens_on", assignment.opens_on)
    school_days.check_year("due_on", assignment.due_on)
    if assignment.opens_on and assignment.due_on and assignment.due_on < assignment.opens_on:
        raise ValidationError({"due_on": _("It cannot be due before it opens.")})


def _check_content(assignment: Assignment) -> None:
    kind = assignment.kind
    has_questions = bool(assignment.question_kinds or assignment.written_questions)
    if kind == Kind.QUIZ and not has_questions:
        raise ValidationError({"question_kinds": _("A quiz needs at least one question.")})
    if kind != Kind.QUIZ and has_questions:
        raise ValidationError(_("Only a quiz can be given questions."))
    if len(assignment.question_kinds) > Assignment.MOST_QUESTIONS:
        problem = _("Choose at most {most} questions from the books.").format(most=Assignment.MOST_QUESTIONS)
        raise ValidationError({"question_kinds": problem})
    if kind == Kind.PROMPT and not assignment.instructions:
        raise ValidationError({"instructions": _("Say what students should write about.")})
    if kind in (Kind.REASONS, Kind.SPREAD) and not assignment.goal:
        raise ValidationError({"goal": _("Set a goal of 1 or more.")})
    if kind in Assignment.IN_A_COMPETITION and not assignment.skipped and assignment.unit.competition_id is None:
        raise Conflict(_("This needs a competition. Choose one in the unit's settings first."))


def loss_with(assignment: Assignment) -> Loss:
    return loss_of(Assignment.objects.filter(pk=assignment.pk))


@transaction.atomic
def delete_assignment(assignment: Assignment, by: User, previewed: str | None = None) -> None:
    """With all its work and grades."""
    lock_assignment(assignment, by)
    previews.require_unchanged(previewed, loss_with(assignment).basis)
    assignment.delete()
