"""Leading a student from a finished game back to the lesson that it is for."""

from django.urls import reverse

from accounts.models import User
from smg.teaching import access, deadlines, working
from smg.teaching.curriculum import library
from smg.teaching.lessons.progress import first_unfinished, stages_of
from smg.teaching.models import Assignment, Work


def way_back(student: User) -> str:
    """The address of where they left off. Empty if they have no such lesson open, or have handed in its quiz."""
    for assignment in access.assignments_for(student).filter(kind=Assignment.Kind.LESSON, lesson=library.LONG_RUN):
        work = working.work_of(assignment, student)
        is_handed_in = work is not None and work.attempts.exclude(handed_in_at=None).exists()
        if not is_handed_in and not working.why_it_is_closed(assignment, student, work):
            return place_in(assignment, work)
    return ""


def way_back_for_class(classroom_id: int) -> str:
    """One address that takes each of its students to where they left off, so that forty boards cost one query."""
    lessons = Assignment.objects.filter(kind=Assignment.Kind.LESSON, lesson=library.LONG_RUN, skipped=False)
    of_the_class = lessons.filter(unit__classrooms=classroom_id, unit__archived=False)
    for assignment in of_the_class.select_related("unit__competition__market"):
        if deadlines.has_opened(assignment, deadlines.today(assignment.unit)):
            return reverse("resume_lesson", args=[assignment.pk])
    return ""


def place_in(assignment: Assignment, work: Work | None) -> str:
    """The address of the first screen that is not finished, or else of the lesson's first page."""
    stage = first_unfinished(stages_of(library.lesson_of(assignment), work))
    if stage and stage.is_open:
        return reverse("lesson_screen", args=[assignment.pk, stage.number], fragment="your-turn")
    return reverse("take_lesson", args=[assignment.pk])
