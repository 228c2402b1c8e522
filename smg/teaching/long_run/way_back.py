"""Leading a student from a finished game back to the lesson that it is for."""

from django.db import transaction
from django.urls import reverse

from accounts.models import User
from smg.teaching import access, deadlines, working
from smg.teaching.curriculum import library
from smg.teaching.curriculum.format import Task
from smg.teaching.lessons.progress import first_unfinished, stages_of
from smg.teaching.long_run.task import play_long_run
from smg.teaching.models import Assignment, Step, Work


def go_to_game(assignment: Assignment, student: User) -> str:
    """The address of their class's board or their debrief, even if the lesson has closed. Empty if it has neither."""
    work = working.work_of(assignment, student)
    link = play_long_run(work).game if work else None
    if work is None or link is None:
        return ""
    leave_for(work, link.game)
    return link.address


@transaction.atomic
def leave_for(work: Work, game: int) -> None:
    """Note which lesson they came from, since they may have it open in two units."""
    Step.objects.filter(work__student=work.student_id).exclude(left_for=None).update(left_for=None)
    screens = [screen.name for screen in library.lesson_of(work.assignment).screens if screen.task is Task.LONG_RUN]
    work.steps.filter(screen__in=screens).update(left_for=game)


def resume_after(student: User, game: int) -> str:
    """As `way_back`, but with nothing left to do it leads to the first page of that game's lesson."""
    address = way_back(student, game)
    if address:
        return address
    lessons = _lessons_behind(student, game)
    return reverse("take_lesson", args=[lessons[0].pk]) if lessons else ""


def way_back(student: User, game: int) -> str:
    """The address of where they left off. Empty if that game's lesson is closed, or they have handed in its quiz."""
    for assignment in _lessons_behind(student, game):
        work = working.work_of(assignment, student)
        is_handed_in = work is not None and work.attempts.exclude(handed_in_at=None).exists()
        if not is_handed_in and not working.why_it_is_closed(assignment, student, work):
            return place_in(assignment, work)
    return ""


def _lessons_behind(student: User, game: int) -> list[Assignment]:
    """The one that they came from, or that the game is for. Failing that all of them, with the last they left first."""
    lessons = access.assignments_for(student).filter(kind=Assignment.Kind.LESSON, lesson=library.LONG_RUN)
    steps = Step.objects.filter(work__student=student)
    known = (
        lessons.filter(works__steps__in=steps.filter(left_for=game)).first()
        or lessons.filter(works__steps__in=steps.filter(own_game=game)).first()
        or lessons.filter(opened_games__game=game).first()
    )
    if known:
        return [known]
    last_left = lessons.filter(works__steps__in=steps.exclude(left_for=None)).first()
    return sorted(lessons, key=lambda assignment: assignment != last_left)


def way_back_for_class(classroom_id: int, game: int) -> str:
    """One address that takes each of its students to where they left off, so that forty boards cost one query."""
    lessons = Assignment.objects.filter(kind=Assignment.Kind.LESSON, lesson=library.LONG_RUN, skipped=False)
    of_the_class = lessons.filter(unit__classrooms=classroom_id, unit__archived=False)
    for assignment in of_the_class.select_related("unit__competition__market"):
        if deadlines.has_opened(assignment, deadlines.today(assignment.unit)):
            return reverse("resume_lesson", args=[assignment.pk], query={"game": game})
    return ""


def place_in(assignment: Assignment, work: Work | None) -> str:
    """The address of the first screen that is not finished, or else of the lesson's first page."""
    stage = first_unfinished(stages_of(library.lesson_of(assignment), work))
    if stage and stage.is_open:
        return reverse("lesson_screen", args=[assignment.pk, stage.number], fragment="your-turn")
    return reverse("take_lesson", args=[assignment.pk])
