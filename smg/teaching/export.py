"""What units store about one student, for the export of all their data."""

from dataclasses import asdict

from accounts.models import User
from smg.teaching.curriculum import library
from smg.teaching.models import Asked, Stay, Work
from smg.teaching.questions.showing import shown
from smg.teaching.quizzes.contents import shows_keys
from smg.teaching.sandbox import playing


def export(student: User) -> dict[str, object]:
    """Ready to be written as JSON."""
    works = student.works.select_related("assignment__unit").order_by("pk")
    stays = Stay.objects.filter(student=student)
    return {
        "units": list(stays.values("unit__name", "classroom__name", "joined_on", "left_on", "back_on")),
        "assignments": [_work(work) for work in works],
        "sandboxes": playing.export(student),
        "final_reports": list(student.final_reports.values("competition__name", "thesis", "would_change")),
        "finalized_grades": list(student.frozen_grades.values("period__unit__name", "period__name", "total", "cells")),
    }


def _work(work: Work) -> dict[str, object]:
    reveal = shows_keys(work.assignment)
    return {
        "unit": work.assignment.unit.name,
        "title": library.title_of(work.assignment),
        "own_due_date": work.due_on,
        "own_goal": work.goal,
        "extra_tries": work.extra_tries,
        "excused": work.excused,
        "override": work.override,
        "comment": work.comment,
        "screens": list(work.steps.order_by("pk").values("screen", "done", "text", "debrief")),
        "tries": list(work.attempts.values("number", "handed_in_at", "market_day", "text", "right", "out_of")),
        "questions": [_question(asked, reveal) for asked in work.asked.all()],
        "rubric_scores": list(work.rubric_scores.values("week", "text", "thinking", "evidence", "at")),
        "changes": list(work.adjustments.values("setting", "value", "at")),
    }


def _question(asked: Asked, reveal: bool) -> dict[str, object]:
    """The file may go to the student, so it has only the keys that they have been shown."""
    question = shown(asked, reveal=reveal)
    feedback = asdict(question.feedback) if question.feedback else None
    return {"text": question.text, "options": question.options, "answer": question.given, "feedback": feedback}
