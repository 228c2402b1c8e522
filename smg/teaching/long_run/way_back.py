"""Leading a student from a finished game back to the lesson that it is for."""

from django.urls import reverse

from accounts.models import User
from smg.teaching import access, working
from smg.teaching.curriculum import library
from smg.teaching.lessons.progress import first_unfinished, stages_of
from smg.teaching.models import Assignment


def way_back(student: User) -> str:
    """The address of where they left off. Empty if they have no such lesson open, or have handed in its quiz."""
    for assignment in access.assignments_for(student).filter(kind=Assignment.Kind.LESSON, lesson=library.LONG_RUN):
        work = working.work_of(assignment, student)
        is_handed_in = work is not None and work.attempts.exclude(handed_in_at=None).exists()
        if is_handed_in or working.why_it_is_closed(assignment, student, work):
            continue

        stage = first_unfinished(stages_of(library.lesson_of(assignment), work))
        if stage and stage.is_open:
            return reverse("lesson_screen", args=[assignment.pk, stage.number], fragment="your-turn")
        return reverse("take_lesson", args=[assignment.pk])
    return ""
