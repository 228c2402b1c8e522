"""Pasting or uploading a class list, previewing it, and importing it."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.contrib import messages
from django.core import signing
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from accounts import classes, rosters
from accounts.models import Classroom, User
from smg.coursework import moves
from smg.once import previews
from smg.pages.common import Request, adults_only, posted, telling
from smg.trading.teams import follow_class

SALT = "roster"


class RosterForm(forms.Form):
    name = forms.CharField(label="Class name", max_length=100, widget=forms.TextInput({"placeholder": "Period 2"}))
    names = forms.CharField(
        label="Paste your students",
        max_length=200_000,
        required=False,
        widget=forms.Textarea({"rows": 7, "placeholder": "Ada Example\nBen Sample\nMadeup, Cleo"}),
        help_text="One to a line, or columns from a spreadsheet. A first name and an initial is enough.",
    )
    file = forms.FileField(
        label="Or upload a roster",
        required=False,
        help_text="CSV or Excel, as your gradebook or school system exports it. Only names, IDs and teams are kept.",
    )

    def clean_names(self) -> Any:
        return self.cleaned_data["names"] and rosters.read_text(self.cleaned_data["names"])

    def clean_file(self) -> Any:
        return self.cleaned_data["file"] and rosters.read_file(self.cleaned_data["file"])

    def clean(self) -> dict[str, Any]:
        if not self.errors and bool(self.cleaned_data["names"]) == bool(self.cleaned_data["file"]):
            raise forms.ValidationError("Paste the names or choose a file: one or the other.")
        return self.cleaned_data


@dataclass
class Row:
    pupil: rosters.Pupil
    here: User | None  # their account in this class
    elsewhere: User | None  # or in another, by school ID

    @property
    def names_agree(self) -> bool:
        """If they do not, the ID is probably a mistake."""
        known = {self.elsewhere.first.casefold(), self.elsewhere.last.casefold()} if self.elsewhere else set()
        return bool((known - {""}) & {self.pupil.first.casefold(), self.pupil.last.casefold()})


@adults_only
def add_students(request: Request, pk: int | None = None) -> HttpResponse:
    """To a class, or with no id to a new one. The previewed list travels in the page."""
    classroom = get_object_or_404(request.user.taught(), pk=pk) if pk is not None else None
    if "previewed" in request.POST:
        return _import(request, classroom)
    form = RosterForm(posted(request), request.FILES or None)
    if classroom:
        del form.fields["name"]
    if not form.is_valid():
        return render(request, "classes/roster.html", {"form": form, "classroom": classroom})
    sent = form.cleaned_data
    return _preview(request, classroom, sent.get("name", ""), sent["names"] or sent["file"])


def _rows(teacher: User, classroom: Classroom | None, pupils: list[rosters.Pupil]) -> list[Row]:
    matches = classes.match_students(classroom.students.order_by("pk") if classroom else [], pupils)
    elsewhere = moves.in_other_classes(teacher, classroom, [pupil for pupil, here in matches if here is None])
    return [Row(pupil, here, elsewhere.get(pupil.sis_id or "")) for pupil, here in matches]


def _basis(rows: list[Row]) -> str:
    return previews.basis([(row.here and row.here.pk, row.elsewhere and row.elsewhere.pk) for row in rows])


def _preview(request: Request, classroom: Classroom | None, name: str, pupils: list[rosters.Pupil]) -> HttpResponse:
    rows = _rows(request.user, classroom, pupils)
    context = {
        "classroom": classroom,
        "name": name,
        "rows": rows,
        "any_elsewhere": any(row.elsewhere for row in rows),
        "namesake": None if classroom else request.user.classrooms.filter(name__iexact=name).first(),
        "previewed": signing.dumps([name, pupils, _basis(rows)], salt=SALT, compress=True),
    }
    return render(request, "classes/roster_preview.html", context)


def _import(request: Request, classroom: Classroom | None) -> HttpResponse:
    try:
        name, listed, basis = signing.loads(request.POST["previewed"], salt=SALT)
    except (signing.BadSignature, ValueError):
        messages.error(request, "That preview is out of date. Paste or upload the list again.")
        return redirect(request.path)
    pupils = [rosters.Pupil(*row) for row in listed]
    with telling(request), transaction.atomic():
        if classroom:
            classes.lock(classroom)
        rows = _rows(request.user, classroom, pupils)
        previews.require_unchanged(basis, _basis(rows))
        into = classroom or request.user.classrooms.create(name=name)
        chosen = request.POST.getlist("move")
        moving = [row.elsewhere for row in rows if row.elsewhere and str(row.elsewhere.pk) in chosen]
        moves.move_students(moving, into, request.user, restore=True)
        added = classes.import_students(into, pupils)
        follow_class(into, by=request.user)
        moved = f" Moved here from other classes: {len(moving)}." if moving else ""
        messages.success(request, f"Students added: {len(added)}.{moved}")
        return redirect("class", into.pk)
    return _preview(request, classroom, name, pupils)
