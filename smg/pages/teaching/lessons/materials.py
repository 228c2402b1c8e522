"""What a teacher teaches from: the list of lessons, and each one's plan, slides, worksheet and key."""

from typing import NamedTuple

from django.http import Http404, HttpResponse
from django.shortcuts import render

from smg.pages.shared.access import adults_only
from smg.pages.shared.requests import Request
from smg.teaching import access
from smg.teaching.curriculum import library
from smg.teaching.curriculum.format import Lesson
from smg.teaching.curriculum.standards import STANDARDS
from smg.teaching.lessons import handouts
from smg.teaching.lessons.tasks import SANDBOXES
from smg.teaching.long_run import opening
from smg.teaching.models import Band


class Listed(NamedTuple):
    number: int
    name: str
    lesson: Lesson


class Standard(NamedTuple):
    code: str
    topic: str


@adults_only
def library_page(request: Request) -> HttpResponse:
    """For the band that is asked for, or else that of the teacher's newest unit."""
    asked = request.GET.get("band")
    taught = access.units_for(request.user).values_list("band", flat=True).first()
    band = Band(asked if asked in Band.values else taught or Band.MIDDLE)
    lessons = [Listed(library.number_of(name), name, library.lesson(band, name)) for name in library.LESSONS]
    return render(request, "teaching/lessons/library.html", {"band": band, "bands": list(Band), "lessons": lessons})


@adults_only
def plan(request: Request, band: str, name: str) -> HttpResponse:
    lesson = _lesson(band, name)
    standards = [Standard(code, str(STANDARDS[code])) for code in lesson.standards]
    sandbox = next((SANDBOXES[screen.task] for screen in lesson.screens if screen.task in SANDBOXES), "")
    discussion = handouts.discussion_of(lesson)
    return _show(
        request,
        "plan",
        band,
        name,
        standards=standards,
        discussion=discussion,
        sandbox=sandbox,
        classes_to_play=opening.classes_to_play(request.user, band, name) if lesson.has_long_run else [],
    )


@adults_only
def slides(request: Request, band: str, name: str) -> HttpResponse:
    """The opening, then each screen, then the questions to discuss, and last the exit quiz. `?slide=` counts from 0."""
    lesson = _lesson(band, name)
    pages = handouts.pages_of(lesson)
    last = len(pages) + 2
    slide = next((number for number in range(last + 1) if str(number) == request.GET.get("slide")), 0)
    page = pages[slide - 1] if 1 <= slide <= len(pages) else None
    return _show(
        request,
        "slides",
        band,
        name,
        slide=slide,
        last=last,
        page=page,
        discussion=handouts.discussion_of(lesson),
    )


@adults_only
def worksheet(request: Request, band: str, name: str) -> HttpResponse:
    lesson = _lesson(band, name)
    return _show(request, "worksheet", band, name, pages=handouts.pages_of(lesson), quiz=handouts.exit_quiz_of(lesson))


@adults_only
def answer_key(request: Request, band: str, name: str) -> HttpResponse:
    lesson = _lesson(band, name)
    return _show(request, "key", band, name, pages=handouts.pages_of(lesson), quiz=handouts.exit_quiz_of(lesson))


def _lesson(band: str, name: str) -> Lesson:
    if band not in Band.values or name not in library.LESSONS:
        raise Http404
    return library.lesson(band, name)


def _show(request: Request, template: str, band: str, name: str, **context: object) -> HttpResponse:
    about = {"band": Band(band), "name": name, "number": library.number_of(name), "lesson": library.lesson(band, name)}
    return render(request, f"teaching/lessons/{template}.html", about | context)
