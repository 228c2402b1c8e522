"""Renaming, merging and removing a program's regions, divisions and schools."""

from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render

from accounts.ids import as_id
from accounts.models import Program, School
from smg.once.edits import EditForm
from smg.once.previews import PreviewChanged
from smg.oversight.programs import places
from smg.pages.shared.access import adults_only
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request, page_of


class SearchForm(forms.Form):
    q = forms.CharField(max_length=100, required=False)


@adults_only
def school_list(request: Request, pk: int) -> HttpResponse:
    program = get_object_or_404(request.user.programs, pk=pk)
    search = SearchForm(request.GET)
    query = search.cleaned_data["q"] if search.is_valid() else ""
    context = {"program": program, "query": query, "page": page_of(request, places.find_schools(program, query))}
    return render(request, "programs/schools.html", context)


class RenameForm(EditForm):
    name = forms.CharField(max_length=places.MAX_NAME, help_text="Its teachers and teams stay with it.")


class SchoolForm(RenameForm):
    town = forms.CharField(max_length=places.MAX_NAME, required=False, help_text="To tell it from a namesake.")

    def __init__(self, data: QueryDict | None, program: Program, school: School) -> None:
        super().__init__(data, initial={"name": school.name, "town": school.town, "region": school.region_id})
        self.fields["region"] = forms.ModelChoiceField(program.regions.all(), required=False, empty_label="Not set")


@adults_only
def place_page(request: Request, pk: int, place_pk: int, kind: str) -> HttpResponse:
    program = get_object_or_404(request.user.programs, pk=pk)
    records: QuerySet[Any] = getattr(program, kind).all()
    record = get_object_or_404(records, pk=place_pk)
    doing = request.POST.get("do")
    data = request.POST if doing == "save" else None
    form = SchoolForm(data, program, record) if kind == "schools" else RenameForm(data, initial={"name": record.name})
    into_pk = as_id(request.POST.get("into") or request.GET.get("into"))
    into = records.exclude(pk=place_pk).filter(pk=into_pk).first()
    if into_pk and not into:
        messages.error(request, f"The other {places.kind_of(record)} has been merged or removed. Choose another.")
    if _carry_out(request, doing, records.get(pk=place_pk), form, into):
        return redirect("schools" if kind == "schools" else "program", pk)
    context = {
        "program": program,
        "record": record,
        "name": _label(record),
        "kind": places.kind_of(record),
        "size": places.size_of(record),
        "form": form,
    }
    if into:
        context |= {
            "into": into,
            "into_name": _label(into),
            "into_size": places.size_of(into),
            "basis": places.merge_basis(record, into),
        }
        return render(request, "programs/merge.html", context)
    others = places.find_schools(program) if kind == "schools" else records
    context["others"] = {other.pk: _label(other) for other in others.exclude(pk=place_pk)}
    return render(request, "programs/place.html", context)


def _label(record: places.Record) -> str:
    return record.full_name if isinstance(record, School) else record.name


def _carry_out(
    request: Request, doing: str | None, record: places.Record, form: EditForm, into: places.Record | None
) -> bool:
    """Returns whether something was done."""
    with showing_outcome(request, form=form):
        if form.is_valid():
            places.change(record, **form.changes())
            messages.success(request, f"Saved {_label(record)}.")
            return True
        if doing == "remove":
            places.remove(record)
            messages.success(request, f"Removed {_label(record)}.")
            return True
        if doing == "merge" and into:
            try:
                places.merge(record, into, previewed=request.POST.get("basis", ""))
            except PreviewChanged as changed:
                messages.error(request, str(changed))
                return False
            messages.success(request, f"Merged {_label(record)} into {_label(into)}.")
            return True
    return False
