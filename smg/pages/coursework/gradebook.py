"""A class's gradebook: the page, its files, and accepting work that came after the end."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.ids import as_id
from accounts.models import Classroom
from accounts.spreadsheets import csv_download, xlsx_download
from smg.common.actions import action_of
from smg.coursework import journals
from smg.pages.coursework.choices import chosen_class, class_to_change, show_for_class
from smg.pages.coursework.forms import AcceptLateForm
from smg.pages.shared.access import adults_only, competition_for
from smg.pages.shared.requests import Request
from smg.reports import grade_files, gradebook
from smg.reports.grade_files import Format
from smg.reports.gradebook import Grade
from smg.trading.models import Competition
from smg.trading.plans import plan_for


@adults_only
def gradebook_page(request: Request, pk: int) -> HttpResponse:
    """The page, or with `?export=` the same grades as a file."""
    competition = competition_for(request, pk)
    choice = chosen_class(request, competition)
    if choice.classroom is None:
        return show_for_class(request, "gradebook", choice)

    grades = gradebook.grades(competition, choice.classroom, plan_for(competition, choice.classroom))
    if request.GET.get("export") in Format.values:
        return _download(Format(request.GET["export"]), competition, choice.classroom, grades)

    waiting = []
    for grade in grades:
        waiting += [entry.pk for entry in grade.late_entries if entry.waits_to_be_accepted]
    return show_for_class(
        request,
        "gradebook",
        choice,
        grades=grades,
        waiting=waiting,
        accept_form=AcceptLateForm(initial={"late": waiting}),
        formats=list(Format),
        without_id=[grade.student for grade in grades if not grade.student.sis_id],
    )


def _download(file_format: Format, competition: Competition, classroom: Classroom, grades: list[Grade]) -> HttpResponse:
    rows = grade_files.export_rows(file_format, competition, classroom, grades)
    if file_format is Format.EXCEL:
        return xlsx_download(_("{classroom} grades").format(classroom=classroom), rows)
    return csv_download(f"{classroom} {file_format}", rows, for_excel=file_format is Format.GOOGLE_CLASSROOM)


@action_of("gradebook")
@adults_only
def accept_late(request: Request, pk: int) -> HttpResponse:
    """Count the late journal entries that the page showed."""
    competition = competition_for(request, pk)
    classroom = class_to_change(request, chosen_class(request, competition))
    form = AcceptLateForm(request.POST)
    if form.is_valid():
        shown = [as_id(entry) for entry in form.cleaned_data["late"]]
        accepted = journals.accept_late(competition, classroom, shown)
        messages.success(request, _("Late entries that now count: {count}.").format(count=accepted))
    return redirect(reverse("gradebook", args=[pk], query=request.GET))
