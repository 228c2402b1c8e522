"""A program's teachers, for its coordinators."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from accounts.spreadsheets import file_name, table_download
from smg.once.previews import PreviewChanged
from smg.oversight import programs
from smg.oversight.programs import removals
from smg.pages.programs.lists import BulkForm, ListFilter, basis_of_list
from smg.pages.shared.access import adults_only
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request, page_of, posted
from smg.reports import namesakes


@adults_only
def teacher_list(request: Request, pk: int) -> HttpResponse:
    program = get_object_or_404(request.user.programs, pk=pk)
    filters = ListFilter(request.GET, pk, program.schools.all(), programs.TEACHER_STATES)
    listed = programs.filter_teachers(program, filters.given())
    bulk = BulkForm(posted(request), pk, listed, "teachers")
    if bulk.is_valid():
        with showing_outcome(request, f"Teachers changed: {len(bulk.ids):,}.", bulk):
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
    return render(request, "programs/teachers.html", context)


class RemovalForm(forms.Form):
    reason = forms.CharField(max_length=500, required=False, help_text="It goes in each competition's log.")
    basis = forms.CharField(max_length=64, required=False)


@adults_only
def remove_teacher(request: Request, pk: int, participant_pk: int) -> HttpResponse:
    program = get_object_or_404(request.user.programs, pk=pk)
    participant = get_object_or_404(program.participants, pk=participant_pk)
    form = RemovalForm(posted(request))
    if form.is_valid():
        with showing_outcome(request, form=form):
            try:
                removals.remove_teacher(
                    participant, request.user, form.cleaned_data["reason"], previewed=form.cleaned_data["basis"]
                )
            except PreviewChanged as changed:
                messages.error(request, str(changed))
            else:
                messages.success(request, f"{participant.teacher} is not in {program} now.")
                return redirect("teachers", pk)
    if participant.state == "removed":
        messages.info(request, f"{participant.teacher} has already been refused or removed.")
        return redirect("teachers", pk)
    playing = removals.classes_playing(participant)
    context = {
        "participant": participant,
        "verb": "Remove" if participant.approved else "Refuse",
        "playing": playing,
        "basis": removals.basis_of(participant, playing),
        "form": form,
    }
    return render(request, "programs/remove_teacher.html", context)
