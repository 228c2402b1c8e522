"""A teacher's classes: names, teams and sign-in cards."""

from typing import Any

import segno
from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from accounts import classes
from accounts.models import Classroom, User
from smg.pages.common import Request, adults_only
from smg.trading.teams import follow_class


class SizeForm(forms.Form):
    size = forms.IntegerField(label="Students to a team", min_value=1, max_value=50, initial=4)


class LineUpForm(forms.Form):
    """The names of the class and its teams, and who is on which."""

    name = forms.CharField(label="Class name", max_length=100)

    def __init__(self, data: Any, classroom: Classroom) -> None:
        super().__init__(data, initial={"name": classroom.name})
        self.groups = list(classroom.groups.all())
        self.students = list(classroom.students.filter(is_active=True).order_by("first", "last", "pk"))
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
    return get_object_or_404(request.user.taught(), pk=pk)


@adults_only
def class_page(request: Request, pk: int) -> HttpResponse:
    classroom, doing = _classroom(request, pk), request.POST.get("do")
    size = SizeForm(request.POST if doing == "form" else None)
    line_up = LineUpForm(request.POST if doing == "save" else None, classroom)
    if size.is_valid() or line_up.is_valid():
        with transaction.atomic():
            if doing == "form":
                classes.form_groups(classroom, size.cleaned_data["size"])
            else:
                name = line_up.cleaned_data["name"]
                classes.rearrange(classroom, name, line_up.changes("group-"), line_up.changes("student-"))
                messages.success(request, "Saved.")
            follow_class(classroom)
        return redirect("class", pk)
    context = {
        "classroom": classroom,
        "withdrawn": classroom.students.filter(is_active=False),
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
        for student in classroom.students.filter(is_active=True).select_related("group").order_by("group", "first")
        if who in ("everyone", str(student.pk)) or (who == "new" and not student.has_usable_password())
    ]
    if not students:
        messages.info(request, "Everyone has had a card. To replace one, click the student's name.")
        return redirect("class", pk)
    sign_in = request.build_absolute_uri(reverse("sign_in"))
    # The code leaves the password out, since a shared browser would keep it in its history.
    issued = [
        (*card, segno.make_qr(f"{sign_in}?u={card.student.username}").svg_data_uri(scale=3, border=2, light="#fff"))
        for card in classes.issue_cards(students)
    ]
    context = {"classroom": classroom, "cards": issued, "site": request.build_absolute_uri("/")}
    return render(request, "classes/cards.html", context)
