"""A program's teachers, for its coordinators."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from accounts.spreadsheets import file_name, table_download
from smg.oversight import programs
from smg.pages.common import Request, adults_only, page_of, posted, telling
from smg.pages.season.lists import BulkForm, ListFilter, basis_of_list
from smg.reports import namesakes


@adults_only
def teacher_list(request: Request, pk: int) -> HttpResponse:
    program = get_object_or_404(request.user.programs, pk=pk)
    filters = ListFilter(request.GET, pk, program.schools.all(), programs.TEACHER_STATES)
    listed = programs.filter_teachers(program, filters.given())
    bulk = BulkForm(posted(request), pk, listed, "teachers")
    if bulk.is_valid():
        with telling(request, f"Teachers changed: {len(bulk.ids):,}.", bulk):
            programs.change_teachers(program, bulk.ids, bulk.place(), approved=bulk.cleaned_data["approved"] or None)
        if bulk.is_valid():
            return redirect(request.get_full_path())
    if (form := request.GET.get("export")) and filters.is_valid():
        name = file_name(f"{program} teachers", filters.in_words())
        return table_download(name, form, programs.contacts_of_teachers(program, listed))
    page = page_of(request, listed)
    context = {
        "program": program,
        "filters": filters,
        "bulk": bulk,
        "basis": basis_of_list(listed),
        "page": page,
        "namesakes": namesakes.sharing({row.pk: (str(row.teacher), row.teacher.email) for row in page}),
    }
    return render(request, "season/teachers.html", context)
