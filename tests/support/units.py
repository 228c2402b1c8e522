"""A unit for the cast's class, made directly so that a test says only what it is about."""

from datetime import date

from django.utils import timezone

from smg.teaching.models import Assignment, Band, Unit
from smg.teaching.planning import own_questions
from smg.teaching.questions.written import Written

TWO_SHARES = Written("What do 2 shares cost at $5 each?", "$10", typed=True)


def make_unit(cast, classrooms=None, **options):
    defaults = {"name": "Investing", "band": Band.MIDDLE, "competition": cast.competition}
    unit = Unit.objects.create(**defaults | options)
    unit.classrooms.set(classrooms or [cast.classroom])
    return unit


def assign(unit, kind, **options):
    if kind == Assignment.Kind.LESSON:
        options.setdefault("lesson", "01-owning")
    return unit.assignments.create(kind=kind, position=unit.assignments.count() + 1, **options)


def unit_subjects(cast):
    """For `tests.support.subjects`."""
    unit = make_unit(cast)
    return {
        "assignment_kind": "prompt",
        "own_quiz": assign(unit, "quiz", written_questions=own_questions.stored([TWO_SHARES])).pk,
        "own_question": own_questions.key_of(TWO_SHARES),
        "unit": unit.pk,
        "period": unit.periods.create(name="Summer", through=date(2026, 9, 1), at=timezone.now()).pk,
        "band": unit.band,
        "lesson_name": "01-owning",
        "screen": 1,
        "ada": cast.ada.pk,
        "assigned_lesson": assign(unit, "lesson", tries=2).pk,
        "long_run_lesson": assign(unit, "lesson", lesson="10-forty-years").pk,
        "assigned_quiz": assign(unit, "quiz", question_kinds=["cost_per_share"]).pk,
        "assigned_prompt": assign(unit, "prompt", instructions="What is your plan?", tries=3).pk,
        "assigned_reasons": assign(unit, "reasons", goal=3).pk,
    }


def march(day):
    """Of the year that the fixture `real_day` is in. The 1st is a Monday."""
    return date(2027, 3, day)
