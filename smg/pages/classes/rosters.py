"""Pasting or uploading a class list, previewing it, and importing it."""

from dataclasses import dataclass, replace
from typing import Any

from django import forms
from django.contrib import messages
from django.core import signing
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from accounts import classes
from accounts.ids import as_id
from accounts.models import Classroom, User
from accounts.rosters import reading, school_ids, sheets
from accounts.rosters.columns import heading_line
from accounts.rosters.students import Pupil, Roster
from smg.coursework import moves
from smg.once import previews
from smg.pages.classes.roster_columns import ColumnsForm, Upload, glimpse
from smg.pages.shared.access import adults_only
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request, posted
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
        return self.cleaned_data["names"] and sheets.from_text(self.cleaned_data["names"])

    def clean_file(self) -> Any:
        return self.cleaned_data["file"] and sheets.from_file(self.cleaned_data["file"])

    def clean(self) -> dict[str, Any]:
        if not self.errors and bool(self.cleaned_data["names"]) == bool(self.cleaned_data["file"]):
            raise forms.ValidationError("Paste the names or choose a file: one or the other.")
        return self.cleaned_data


@dataclass
class Row:
    pupil: Pupil
    here: User | None  # their account in this class
    elsewhere: User | None  # or in another, by school ID

    @property
    def names_agree(self) -> bool:
        """If they do not, the ID is probably a mistake."""
        known = {self.elsewhere.first.casefold(), self.elsewhere.last.casefold()} if self.elsewhere else set()
        return bool((known - {""}) & {self.pupil.first.casefold(), self.pupil.last.casefold()})


@adults_only
def add_students(request: Request, pk: int | None = None) -> HttpResponse:
    """To a class, or with no id to a new one. The list travels in the page from each step to the next."""
    classroom = get_object_or_404(request.user.taught(), pk=pk) if pk is not None else None
    try:
        if "previewed" in request.POST:
            return _import(request, classroom)
        if "upload" in request.POST:
            return _choose(request, classroom, Upload.unpack(request.POST["upload"]))
    except signing.BadSignature:
        messages.error(request, "That preview is out of date. Paste or upload the list again.")
        return redirect(request.path)
    form = RosterForm(posted(request), request.FILES or None)
    if classroom:
        del form.fields["name"]
    if form.is_valid():
        field = "names" if form.cleaned_data["names"] else "file"
        try:
            return _read(request, classroom, Upload(form.cleaned_data.get("name", ""), form.cleaned_data[field]))
        except ValidationError as error:
            form.add_error(field, error)
    return render(request, "classes/roster.html", {"form": form, "classroom": classroom})


def _read(request: Request, classroom: Classroom | None, upload: Upload) -> HttpResponse:
    """The preview, or else a question. It raises a problem that no choice of sheet or columns would solve."""
    try:
        if upload.chosen is None:
            upload.chosen = upload.sheets.index(reading.find_sheet(upload.sheets))
        roster = reading.read_sheet(upload.sheet)
    except ValidationError as problem:
        upload = upload.for_a_page()
        has_a_choice = len(upload.sheets) > 1 or upload.sheet.width > 1 or heading_line(upload.sheet)
        if not (has_a_choice and upload.packed):
            raise
        if upload.chosen is None:
            return _ask_for_sheet(request, classroom, upload, problem.messages[0])
        return _ask_for_columns(request, classroom, upload, problem.messages[0])
    return _preview(request, classroom, upload.class_name, roster, upload.for_a_page())


def _choose(request: Request, classroom: Classroom | None, upload: Upload) -> HttpResponse:
    match request.POST.get("do"):
        case "change_columns":
            return _ask_for_columns(request, classroom, upload)
        case "use_columns":
            form = ColumnsForm(request.POST, upload)
            if not form.is_valid():
                return _ask_for_columns(request, classroom, upload, form=form)
            return _preview(request, classroom, upload.class_name, form.roster, replace(upload, columns=form.columns))
        case "use_sheet" if 0 < (number := as_id(request.POST.get("sheet"))) <= len(upload.sheets):
            return _read(request, classroom, replace(upload, chosen=number - 1, columns=None))
    return _ask_for_sheet(request, classroom, upload)


def _ask_for_sheet(request: Request, classroom: Classroom | None, upload: Upload, doubt: str = "") -> HttpResponse:
    offered = [(sheet, [glimpse(row.cells) for row in sheet.rows[:3]]) for sheet in upload.sheets]
    context = {"classroom": classroom, "upload": upload, "doubt": doubt, "offered": offered}
    return render(request, "classes/roster_sheets.html", context)


def _ask_for_columns(
    request: Request, classroom: Classroom | None, upload: Upload, doubt: str = "", form: ColumnsForm | None = None
) -> HttpResponse:
    context = {"classroom": classroom, "upload": upload, "doubt": doubt, "form": form or ColumnsForm(None, upload)}
    return render(request, "classes/roster_columns.html", context)


def _rows(teacher: User, classroom: Classroom | None, pupils: list[Pupil]) -> list[Row]:
    matches = classes.match_students(classroom.students.order_by("pk") if classroom else [], pupils)
    elsewhere = moves.in_other_classes(teacher, classroom, [pupil for pupil, here in matches if here is None])
    return [Row(pupil, here, elsewhere.get(pupil.sis_id or "")) for pupil, here in matches]


def _basis(rows: list[Row]) -> str:
    return previews.basis([(row.here and row.here.pk, row.elsewhere and row.elsewhere.pk) for row in rows])


def _preview(
    request: Request, classroom: Classroom | None, name: str, roster: Roster, upload: Upload | None = None
) -> HttpResponse:
    pupils = roster.pupils
    rows = _rows(request.user, classroom, pupils)
    context = {
        "classroom": classroom,
        "name": name,
        "rows": rows,
        "left_out": roster.left_out,
        "upload": upload,
        "may_have_lost_zeros": school_ids.may_have_lost_zeros(pupil.sis_id for pupil in pupils),
        "any_elsewhere": any(row.elsewhere for row in rows),
        "namesake": None if classroom else request.user.classrooms.filter(name__iexact=name).first(),
        "previewed": signing.dumps([name, pupils, _basis(rows)], salt=SALT, compress=True),
    }
    return render(request, "classes/roster_preview.html", context)


def _import(request: Request, classroom: Classroom | None) -> HttpResponse:
    name, listed, basis = signing.loads(request.POST["previewed"], salt=SALT)
    pupils = [Pupil(*row) for row in listed]
    with showing_outcome(request), transaction.atomic():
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
    return _preview(request, classroom, name, Roster(pupils, []))
