"""Which class and which week a coursework page is about."""

from typing import Any

from django.http import HttpResponse

from accounts.models import Classroom
from smg.coursework.journals import Week, weeks_so_far
from smg.pages.shared.frame import show
from smg.pages.shared.requests import Request
from smg.trading.models import Competition


def chosen_week(request: Request, competition: Competition) -> tuple[list[Week], Week]:
    weeks = weeks_so_far(competition)
    # A student starts at the week to write about, and a teacher at the latest one to read.
    due = weeks if request.user.is_student else [week for week in weeks if week.over] or weeks
    return weeks, next((week for week in weeks if str(week.number) == request.GET.get("week")), due[-1])


def chosen_class(request: Request, competition: Competition) -> tuple[list[Classroom], Classroom | None]:
    """The teacher's classes that are in the competition or have been, and the one that was asked for."""
    taught = request.user.taught().select_related("teacher")
    playing = {*taught.filter(teams__competition=competition), *taught.filter(enrollments__competition=competition)}
    classes = sorted(playing, key=lambda classroom: (classroom.name, classroom.pk))
    asked = (classroom for classroom in classes if str(classroom.pk) == request.GET.get("class"))
    return classes, next(asked, classes[0] if classes else None)


def show_for_class(request: Request, template: str, competition: Competition, **context: Any) -> HttpResponse:
    classes, classroom = chosen_class(request, competition)
    return show(request, f"coursework/{template}.html", competition, classes=classes, classroom=classroom, **context)
