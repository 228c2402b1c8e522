"""Renaming, merging and removing a program's regions, divisions and schools. Each route gives its view the `kind`."""

from copy import copy

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import Program, School
from smg.common.actions import action_of
from smg.oversight.programs import places
from smg.oversight.programs.kinds import SCHOOL, Kind, Record, kind_of
from smg.pages.programs.access import program_for
from smg.pages.programs.place_forms import MergeChoiceForm, MergeForm, RenameForm, SchoolSearchForm, edit_form
from smg.pages.shared.access import adults_only
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request, page_of, posted


class ShownPlace:
    """A place as its pages show it."""

    def __init__(self, record: Record) -> None:
        self.kind = kind_of(record).field
        self.name = places.full_name(record)
        self.size = places.size_of(record)

        arguments = [record.program_id, record.pk]
        self.address = reverse(self.kind, args=arguments)
        self.merge_address = reverse(f"merge_{self.kind}", args=arguments)
        self.remove_address = reverse(f"remove_{self.kind}", args=arguments)

        parameter = "school_id" if isinstance(record, School) else self.kind
        self.teachers_address = reverse("teachers", args=[record.program_id], query={parameter: record.pk})

    @property
    def size_in_words(self) -> str:
        """Such as "1 teacher and 2 teams"."""
        teachers = ngettext("{count:,} teacher", "{count:,} teachers", self.size.teachers)
        teams = ngettext("{count:,} team", "{count:,} teams", self.size.teams)
        return _("{teachers} and {teams}").format(
            teachers=teachers.format(count=self.size.teachers),
            teams=teams.format(count=self.size.teams),
        )


@adults_only
def school_list(request: Request, pk: int) -> HttpResponse:
    """The program's schools. Its regions and divisions are few enough to be on its own page."""
    program = program_for(request, pk)
    form = SchoolSearchForm(request.GET)
    query = form.cleaned_data["q"] if form.is_valid() else ""
    context = {
        "program": program,
        "query": query,
        "page": page_of(request, places.find_schools(program, query)),
    }
    return render(request, "programs/schools.html", context)


@adults_only
def edit_place(request: Request, pk: int, place_pk: int, kind: Kind) -> HttpResponse:
    """Its page, and saving its name there. A school has a town and a region too."""
    program = program_for(request, pk)
    record = kind.of(program).filter(pk=place_pk).first()
    if record is None:
        return _say_it_is_gone(request, program, kind)

    form = edit_form(posted(request), program, record)
    if form.is_valid():
        changed = copy(record)  # After a refusal, the page must still have the old name.
        with showing_outcome(request, form=form):
            places.change(changed, **form.changes())
            messages.success(request, _("Saved {place}.").format(place=places.full_name(changed)))
            return _back_to_the_list(program, kind)
    return _place_page(request, program, record, form, MergeChoiceForm(None, program, record))


@adults_only
def merge_place(request: Request, pk: int, place_pk: int, kind: Kind) -> HttpResponse:
    """Preview merging it into the place that `?into=` names, and merge them once that is confirmed."""
    program = program_for(request, pk)
    record = kind.of(program).filter(pk=place_pk).first()
    if record is None:
        return _say_it_is_gone(request, program, kind)

    choice = MergeChoiceForm(request.GET, program, record)
    if not choice.is_valid():
        return _place_page(request, program, record, edit_form(None, program, record), choice)

    into = choice.cleaned_data["into"]
    form = MergeForm(posted(request))
    if form.is_valid():
        with showing_outcome(request):
            places.merge(record, into, previewed=form.cleaned_data["basis"])
            done = _("Merged {place} into {other}.")
            messages.success(request, done.format(place=places.full_name(record), other=places.full_name(into)))
            return _back_to_the_list(program, kind)

    context = {
        "goes": ShownPlace(record),
        "stays": ShownPlace(into),
        "basis": places.merge_basis(record, into),
    }
    return render(request, "programs/merge.html", context)


@action_of("program")
@adults_only
def remove_place(request: Request, pk: int, place_pk: int, kind: Kind) -> HttpResponse:
    """Delete it, unless someone has been put in it since its page was opened."""
    program = program_for(request, pk)
    record = kind.of(program).filter(pk=place_pk).first()
    if record is None:
        return _say_it_is_gone(request, program, kind)

    with showing_outcome(request, _("Removed {place}.").format(place=places.full_name(record))):
        places.remove(record)
        return _back_to_the_list(program, kind)
    return redirect(kind.field, pk, place_pk)


def _place_page(
    request: Request, program: Program, record: Record, form: RenameForm, merge_choice: MergeChoiceForm
) -> HttpResponse:
    context = {
        "program": program,
        "place": ShownPlace(record),
        "form": form,
        "merge_choice": merge_choice,
    }
    return render(request, "programs/place.html", context)


def _say_it_is_gone(request: Request, program: Program, kind: Kind) -> HttpResponse:
    """Back, after a merge or a removal, leads to a page of the place that went."""
    messages.info(request, str(kind.gone))
    return _back_to_the_list(program, kind)


def _back_to_the_list(program: Program, kind: Kind) -> HttpResponse:
    return redirect("schools" if kind is SCHOOL else "program", program.pk)
