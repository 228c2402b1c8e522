"""A teacher watches a class go through a lesson, reads what they wrote, and opens its game."""

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from accounts.ids import as_id
from smg.common.actions import action_of
from smg.pages.shared.access import adults_only
from smg.pages.shared.requests import Request
from smg.pages.teaching.access import assignment_for, class_in_unit
from smg.pages.teaching.frame import show
from smg.teaching import roster
from smg.teaching.access import classes_taught
from smg.teaching.curriculum import library
from smg.teaching.lessons.class_progress import progress_of
from smg.teaching.long_run import opening
from smg.teaching.models import Assignment
from smg.trading import access, jumps
from smg.trading.models import Competition


@adults_only
def class_progress(request: Request, pk: int) -> HttpResponse:
    assignment = assignment_for(request, pk, Assignment.Kind.LESSON)
    unit = assignment.unit
    classes, classroom = class_in_unit(request, unit)
    lesson = library.lesson_of(assignment)
    students = [member.student for member in roster.students_of(unit, [classroom])]
    return show(
        request,
        "teaching/lessons/class_progress.html",
        unit,
        assignment=assignment,
        title=library.title_of(assignment),
        lesson=lesson,
        classes_to_play=[opening.class_to_play(assignment, classroom)] if lesson.has_long_run else [],
        classes=classes,
        classroom=classroom,
        rows=progress_of(assignment, students),
        stops=_clock_stops(request, unit.competition),
    )


@action_of("lesson_writing")
@adults_only
def open_game(request: Request, pk: int, classroom_id: int) -> HttpResponse:
    assignment = assignment_for(request, pk, Assignment.Kind.LESSON)
    if not library.lesson_of(assignment).has_long_run:
        raise Http404
    classroom = get_object_or_404(classes_taught(request.user, assignment.unit), pk=classroom_id)
    game = opening.open_game(assignment, classroom, request.user, after=as_id(request.POST.get("after")))
    return redirect(game.console)


def _clock_stops(request: Request, competition: Competition | None) -> jumps.Stops | None:
    """None unless this teacher can move the clock."""
    if competition is None or competition.market.live or competition.archived or competition.has_ended:
        return None
    return jumps.next_stops(competition) if access.runs(request.user, competition) else None
