"""A teacher's classes: names, teams and sign-in cards."""

from collections import Counter, defaultdict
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
from smg.once.edits import EditForm
from smg.pages.shared.access import adults_only
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request
from smg.trading.lineups import why_no_new_teams
from smg.trading.models import Competition
from smg.trading.teams import follow_class


class SizeForm(forms.Form):
    size = forms.IntegerField(label="Students to a team", min_value=1, max_value=50, initial=4)


class LineUpForm(EditForm):
    """The names of the class and its teams, and who is on which."""

    name = forms.CharField(label="Class name", max_length=100)

    def __init__(self, data: Any, classroom: Classroom) -> None:
        super().__init__(data, initial={"name": classroom.name})
        self.groups = list(classroom.groups.all())
        self.students = list(classroom.students.filter(is_active=True).order_by("first", "last", "pk"))
        classes.tell_apart(self.students)
        choices = [
            ("", "No team"),
            *((group.pk, group.name) for group in self.groups),
            (classes.NEW_GROUP, "A new team"),
        ]
        for group in self.groups:
            label = f"Name of team {group.name}"
            self.fields[f"group-{group.pk}"] = forms.CharField(
                label=label,
                max_length=100,
                required=False,
                initial=group.name,
                widget=forms.TextInput({"aria-label": label}),
            )
        for student in self.students:
            label = f"Team of {student.label}"
            self.fields[f"student-{student.pk}"] = forms.ChoiceField(
                label=label,
                choices=choices,
                required=False,
                initial=student.group_id,
                widget=forms.Select({"aria-label": label}),
                error_messages={"invalid_choice": "That team no longer exists. Choose another."},
            )

    def clean(self) -> None:
        names = {group.pk: self.cleaned_data.get(f"group-{group.pk}") or group.name for group in self.groups}
        uses = Counter(name.casefold() for name in names.values())
        for group in self.groups:
            if names[group.pk] != group.name and uses[names[group.pk].casefold()] > 1:
                self.add_error(f"group-{group.pk}", "Another team in this class has that name.")

    def teams(self) -> list[tuple[forms.BoundField | None, list[tuple[User, forms.BoundField]]]]:
        """Each team's name and members, after those who have no team."""
        members = defaultdict(list)
        for student in self.students:
            members[student.group_id].append((student, self[f"student-{student.pk}"]))
        named = [(self[f"group-{group.pk}"], members[group.pk]) for group in self.groups]
        return [(None, members[None]), *named] if members[None] else [*named]

    def changes_to(self, prefix: str) -> dict[int, str]:
        """By the id of the group or student."""
        changes = self.changes().items()
        return {int(name.removeprefix(prefix)): value for name, value in changes if name.startswith(prefix)}


def _classroom(request: Request, pk: int) -> Classroom:
    return get_object_or_404(request.user.taught(), pk=pk)


@adults_only
def class_page(request: Request, pk: int) -> HttpResponse:
    classroom = _classroom(request, pk)
    doing = request.POST.get("do")
    size = SizeForm(request.POST if doing == "form" else None)
    if size.is_valid():
        with showing_outcome(request, form=size), transaction.atomic():
            formed = classes.form_groups(classroom, size.cleaned_data["size"])
            placed = set(classroom.students.filter(group__in=formed).values_list("pk", flat=True))
            follow_class(classroom, by=request.user, placed=placed)
            return redirect("class", pk)
    if doing == "save":
        return _save(request, classroom)
    return _show(request, classroom, size, LineUpForm(None, classroom))


def _save(request: Request, classroom: Classroom) -> HttpResponse:
    with transaction.atomic():
        classes.lock(classroom)
        form = LineUpForm(request.POST, classroom)
        if form.is_valid():
            with showing_outcome(request, "Saved.", form), transaction.atomic():
                moves = form.changes_to("student-")
                classes.rearrange(classroom, form.cleaned_data["name"], form.changes_to("group-"), moves)
                follow_class(classroom, by=request.user, placed=moves)
                return redirect("class", classroom.pk)
    return _show(request, classroom, SizeForm(), form)


def _show(request: Request, classroom: Classroom, size: SizeForm, line_up: LineUpForm) -> HttpResponse:
    competitions = list(classroom.competitions.filter(archived=False).select_related("market"))
    withdrawn = list(classroom.students.filter(is_active=False))
    classes.tell_apart(withdrawn)
    context = {
        "classroom": classroom,
        "withdrawn": withdrawn,
        "size": size,
        "line_up": line_up,
        "loose": sum(student.group_id is None for student in line_up.students),
        "cardless": sum(not student.has_usable_password() for student in line_up.students),
        "competitions": competitions,
        "locked_in": [one for one in competitions if one.rosters_locked and not one.has_ended],
        "left_out": _left_out(classroom, competitions),
    }
    return render(request, "classes/class.html", context)


def _left_out(classroom: Classroom, competitions: list[Competition]) -> list[tuple[Competition, list[User], str]]:
    """Students who have a team in the class but not in one of its competitions, and why."""
    found = []
    for competition in competitions:
        if competition.program_id and not competition.has_ended:
            grouped = classroom.students.filter(is_active=True).exclude(group=None)
            if students := list(grouped.exclude(memberships__competition=competition)):
                too_large = f"Its teams have at most {competition.max_team_size} students."
                found.append((competition, students, why_no_new_teams(competition, classroom) or too_large))
    return found


@require_POST
@adults_only
def cards(request: Request, pk: int) -> HttpResponse:
    classroom = _classroom(request, pk)
    who = request.POST.get("who")
    students = [
        student
        for student in classroom.students.filter(is_active=True).select_related("group").order_by("group", "first")
        if who in ("everyone", str(student.pk)) or (who == "new" and not student.has_usable_password())
    ]
    if not students:
        if who == "new":
            messages.info(request, "Everyone has had a card. To replace one, click the student's name.")
        else:
            messages.info(request, "No card was made. Only students who are in the class now can have one.")
        return redirect("class", pk)
    sign_in = request.build_absolute_uri(reverse("sign_in"))
    # The code leaves the password out, since a shared browser would keep it in its history.
    issued = [
        (*card, segno.make_qr(f"{sign_in}?u={card.student.username}").svg_data_uri(scale=3, border=2, light="#fff"))
        for card in classes.issue_cards(students)
    ]
    context = {"classroom": classroom, "cards": issued, "site": request.build_absolute_uri("/")}
    return render(request, "classes/cards.html", context)
