"""A teacher's classes: names, teams and sign-in cards."""

from typing import Any

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from accounts import classes
from accounts.models import Classroom, User
from accounts.names import read_names
from smg.pages.common import Request, adults_only, posted
from smg.trading.teams import follow_class


class NamesForm(forms.Form):
    names = forms.CharField(
        label="Students",
        max_length=50_000,
        widget=forms.Textarea({"rows": 8, "placeholder": "Ada Example\nBen Sample\nMadeup, Cleo"}),
        help_text="Paste one name to a line. A first name and an initial is enough.",
    )

    def clean_names(self) -> Any:
        names = read_names(self.cleaned_data["names"])
        if len(names) > classes.MAX_AT_ONCE:
            raise forms.ValidationError(f"Add at most {classes.MAX_AT_ONCE} students at a time.")
        return names


class SizeForm(forms.Form):
    size = forms.IntegerField(label="Students to a team", min_value=1, max_value=50, initial=4)


class NewClassForm(NamesForm):
    name = forms.CharField(label="Class name", max_length=100, widget=forms.TextInput({"placeholder": "Period 2"}))
    field_order = ["name", "names"]


class StudentForm(forms.ModelForm):
    first = forms.CharField(label="First name", max_length=100)
    last = forms.CharField(label="Last name or initial", max_length=100, required=False)

    class Meta:
        model = User
        fields = ["first", "last"]


class LineUpForm(forms.Form):
    """The names of the class and its teams, and who is on which."""

    name = forms.CharField(label="Class name", max_length=100)

    def __init__(self, data: Any, classroom: Classroom) -> None:
        super().__init__(data, initial={"name": classroom.name})
        self.groups = list(classroom.groups.all())
        self.students = list(classroom.students.order_by("first", "last", "pk"))
        choices = [
            ("", "No team"),
            *((group.pk, group.name) for group in self.groups),
            (classes.NEW_GROUP, "A new team"),
        ]
        for group in self.groups:
            widget = forms.TextInput({"aria-label": f"Name of team {group.name}"})
            self.fields[f"group-{group.pk}"] = forms.CharField(
                max_length=100, required=False, initial=group.name, widget=widget
            )
        for student in self.students:
            picker = forms.Select({"aria-label": f"Team of {student}"})
            field = forms.ChoiceField(choices=choices, required=False, initial=student.group_id, widget=picker)
            self.fields[f"student-{student.pk}"] = field

    def teams(self) -> list[tuple[forms.BoundField | None, list[tuple[User, forms.BoundField]]]]:
        def members(group: int | None) -> list[tuple[User, forms.BoundField]]:
            return [(student, self[f"student-{student.pk}"]) for student in self.students if student.group_id == group]

        loose = members(None)
        return [*([(None, loose)] if loose else []), *((self[f"group-{g.pk}"], members(g.pk)) for g in self.groups)]

    def changes(self, prefix: str) -> dict[int, str]:
        """Only what was on the page and was changed, so that an old tab undoes nothing."""
        changed = (name for name in self.changed_data if name.startswith(prefix) and name in self.data)
        return {int(name.removeprefix(prefix)): self.cleaned_data[name] for name in changed}


def _classroom(request: Request, pk: int) -> Classroom:
    return get_object_or_404(request.user.classrooms, pk=pk)


@adults_only
def new_class(request: Request) -> HttpResponse:
    form = NewClassForm(posted(request))
    if form.is_valid():
        with transaction.atomic():
            classroom = request.user.classrooms.create(name=form.cleaned_data["name"])
            classes.create_students(classroom, form.cleaned_data["names"])
        return redirect("class", classroom.pk)
    return render(request, "classes/new.html", {"form": form})


@adults_only
def class_page(request: Request, pk: int) -> HttpResponse:
    classroom, doing = _classroom(request, pk), request.POST.get("do")
    names = NamesForm(request.POST if doing == "add" else None)
    size = SizeForm(request.POST if doing == "form" else None)
    line_up = LineUpForm(request.POST if doing == "save" else None, classroom)
    if any(form.is_valid() for form in (names, size, line_up)):
        with transaction.atomic():
            if doing == "add":
                added = classes.add_missing_students(classroom, names.cleaned_data["names"])
                messages.success(request, f"Students added: {len(added)}." if added else "They are all here already.")
            elif doing == "form":
                classes.form_groups(classroom, size.cleaned_data["size"])
            else:
                name = line_up.cleaned_data["name"]
                classes.rearrange(classroom, name, line_up.changes("group-"), line_up.changes("student-"))
                messages.success(request, "Saved.")
            follow_class(classroom)
        return redirect("class", pk)
    context = {
        "classroom": classroom,
        "names": names,
        "size": size,
        "line_up": line_up,
        "loose": sum(student.group_id is None for student in line_up.students),
        "cardless": sum(not student.has_usable_password() for student in line_up.students),
        "competitions": classroom.competitions.filter(archived=False),
    }
    return render(request, "classes/class.html", context)


@require_POST
@adults_only
def cards(request: Request, pk: int) -> HttpResponse:
    classroom, who = _classroom(request, pk), request.POST.get("who")
    students = [
        student
        for student in classroom.students.select_related("group").order_by("group", "first")
        if who in ("everyone", str(student.pk)) or (who == "new" and not student.has_usable_password())
    ]
    if not students:
        messages.info(request, "Everyone has had a card. To replace one, click the student's name.")
        return redirect("class", pk)
    context = {"classroom": classroom, "cards": classes.issue_cards(students), "site": request.build_absolute_uri("/")}
    return render(request, "classes/cards.html", context)


@adults_only
def student_page(request: Request, pk: int) -> HttpResponse:
    student = get_object_or_404(User.objects.filter(classroom__teacher=request.user), pk=pk)
    classroom = student.classroom
    assert classroom is not None
    if "remove" in request.POST:
        with transaction.atomic():
            student.delete()
            follow_class(classroom)
        messages.success(request, f"{student} is removed. Their team keeps its portfolio.")
        return redirect("class", classroom.pk)
    form = StudentForm(posted(request), instance=student)
    if form.is_valid():
        form.save()
        return redirect("class", classroom.pk)
    return render(request, "classes/student.html", {"student": student, "classroom": classroom, "form": form})
