"""Pasting or uploading a class list, previewing it, and importing it."""

from typing import Any

from django import forms
from django.contrib import messages
from django.core import signing
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from accounts import classes, rosters
from smg.pages.common import Request, adults_only, posted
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


@adults_only
def add_students(request: Request, pk: int | None = None) -> HttpResponse:
    """To a class, or with no id to a new one. The previewed list travels in the page, so nothing is stored before."""
    classroom = get_object_or_404(request.user.taught(), pk=pk) if pk is not None else None
    if "previewed" in request.POST:
        try:
            name, rows = signing.loads(request.POST["previewed"], salt=SALT)
        except signing.BadSignature:
            messages.error(request, "That preview is out of date. Paste or upload the list again.")
            return redirect(request.path)
        with transaction.atomic():
            classroom = classroom or request.user.classrooms.create(name=name)
            added = classes.import_students(classroom, [rosters.Pupil(*row) for row in rows])
            follow_class(classroom)
        messages.success(request, f"Students added: {len(added)}.")
        return redirect("class", classroom.pk)
    form = RosterForm(posted(request), request.FILES or None)
    if classroom:
        del form.fields["name"]
    if not form.is_valid():
        return render(request, "classes/roster.html", {"form": form, "classroom": classroom})
    name, pupils = form.cleaned_data.get("name", ""), form.cleaned_data["names"] or form.cleaned_data["file"]
    context = {
        "classroom": classroom,
        "name": name,
        "rows": classes.match_students(classroom.students.all() if classroom else [], pupils),
        "previewed": signing.dumps([name, pupils], salt=SALT, compress=True),
    }
    return render(request, "classes/roster_preview.html", context)
