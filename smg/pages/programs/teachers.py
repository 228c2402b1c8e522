"""A program's list of teachers, where its coordinators approve and place them."""

from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import Participant
from accounts.spreadsheets import file_name, table_download
from smg.common.actions import action_of
from smg.oversight.programs import contacts, membership
from smg.oversight.programs.search import TeacherState, find_teachers
from smg.pages.programs.access import program_for
from smg.pages.programs.list_forms import ApproveTeachersForm, PlaceTeachersForm, SearchForm
from smg.pages.shared.access import adults_only
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request, page_of
from smg.reports import namesakes


class TeacherList:
    """The teachers that an address finds. The actions' addresses carry the same search as the page's."""

    def __init__(self, request: Request, pk: int) -> None:
        self.request = request
        self.program = program_for(request, pk)
        self.search_form = SearchForm(request.GET, self.program, self.program.schools.all(), TeacherState)
        self.teachers: QuerySet[Participant] = find_teachers(self.program, self.search_form.search)

    def page(self, rows_form: PlaceTeachersForm) -> HttpResponse:
        """`rows_form` is the form below the list, with its errors if it was refused."""
        page = page_of(self.request, self.teachers)
        names = {participant.pk: (str(participant.teacher), participant.teacher.email) for participant in page}
        context = {
            "program": self.program,
            "search_form": self.search_form,
            "rows_form": rows_form,
            "page": page,
            "namesakes": namesakes.sharing(names),
        }
        return render(self.request, "programs/teachers.html", context)

    def download(self, file_type: str) -> HttpResponse:
        title = _("{name} teachers").format(name=self.program)
        name = file_name(title, self.search_form.search.in_words())
        return table_download(name, file_type, contacts.of_teachers(self.program, self.teachers))


@adults_only
def teacher_list(request: Request, pk: int) -> HttpResponse:
    """With `?export=`, their contacts as a file, unless part of the search had to be left out."""
    found = TeacherList(request, pk)
    file_type = request.GET.get("export")
    if file_type and found.search_form.is_valid():
        return found.download(file_type)
    return found.page(PlaceTeachersForm(None, found.program, found.teachers))


@action_of("teachers")
@adults_only
def place_teachers(request: Request, pk: int) -> HttpResponse:
    found = TeacherList(request, pk)
    return _change(request, found, PlaceTeachersForm(request.POST, found.program, found.teachers), approved=None)


@action_of("teachers")
@adults_only
def approve_teachers(request: Request, pk: int) -> HttpResponse:
    found = TeacherList(request, pk)
    return _change(request, found, ApproveTeachersForm(request.POST, found.program, found.teachers), approved=True)


def _change(request: Request, found: TeacherList, form: PlaceTeachersForm, approved: bool | None) -> HttpResponse:
    if form.is_valid():
        with showing_outcome(request, _("Teachers changed: {count:,}.").format(count=len(form.ids)), form):
            membership.change_teachers(found.program, form.ids, form.place(), approved)
            return redirect(reverse("teachers", args=[found.program.pk], query=request.GET))
    return found.page(form)
