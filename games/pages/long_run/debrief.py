"""Which debrief someone is shown, and the columns that Long Run adds to the export of results."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from games.lessons import long_run
from games.lessons.models import Table
from games.pages.access import Visit
from games.pages.live import NO_CONTENT
from games.pages.long_run.debrief_figures import exact_dollars, part_names
from games.pages.long_run.debrief_of_class import class_debrief
from games.pages.long_run.debrief_of_seat import seat_debrief
from games.pages.own_pages import Cell
from games.pages.wording import words
from games.rules.long_run.debrief import SeatResult


def show(request: HttpRequest, visit: Visit, seat: int | None) -> HttpResponse:
    """One seat's, or for None the whole class's."""
    table = visit.table
    if HtmxDetails(request):
        return _back_if_reopened(table)

    debrief = long_run.debrief_of(table)
    if debrief is None or not debrief.years:
        context = {
            "lesson": table.lesson,
            "about": table.lesson.about,
            "is_facilitator": visit.is_facilitator,
            "is_over": debrief is not None,
        }
        return render(request, "long_run/debrief/too_soon.html", context)
    if seat is None:
        return class_debrief(request, table, debrief)
    return seat_debrief(request, visit, debrief, seat)


def _back_if_reopened(table: Table) -> HttpResponse:
    """A student's open debrief keeps asking whether the game is still over."""
    if table.over:
        return HttpResponse(status=NO_CONTENT)
    return HttpResponseClientRedirect(reverse("own_board", args=[table.lesson_id]))


def headings() -> list[str]:
    return [
        *part_names(),
        _("Middle of other lives"),
        _("Worst tenth of other lives"),
        _("Place in other lives"),
        _("Costliest move"),
        _("Cost of that move"),
    ]


def cells_by_seat(table: Table) -> dict[int, list[Cell]]:
    debrief = long_run.debrief_of(table)
    return {result.seat: _cells(result) for result in debrief.seats} if debrief else {}


def _cells(result: SeatResult) -> list[Cell]:
    costliest = next(iter(result.costliest), None)
    return [
        *map(exact_dollars, result.split),
        exact_dollars(result.lives.middle),
        exact_dollars(result.lives.worst_tenth),
        result.place_by_middle,
        words(costliest.words) if costliest else None,
        exact_dollars(costliest.cost) if costliest else None,
    ]
