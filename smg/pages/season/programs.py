"""A coordinator's programs and their teachers, and a teacher's side of joining one."""

from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import Count, Q, QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from accounts import invitations
from accounts.ids import as_id
from accounts.models import Division, Program, Region, Role
from accounts.spreadsheets import table_download
from smg.oversight import places, programs
from smg.pages.common import Request, adults_only, invitation_page, page_of, posted, telling
from smg.trading import teams
from smg.trading.models import Competition


class PlaceForm(forms.Form):
    """Filters a list from the address, and sets its rows from a post."""

    q = forms.CharField(max_length=100, required=False)
    state = forms.CharField(max_length=20, required=False)
    school = forms.CharField(max_length=100, required=False)
    approved = forms.NullBooleanField()

    def __init__(self, data: Any, program: Program | int | None) -> None:
        super().__init__(data)
        for name, labels in (("region", Region), ("division", Division)):
            self.fields[name] = forms.ModelChoiceField(labels.objects.filter(program=program or 0), required=False)

    def given(self, *names: str) -> dict[str, Any]:
        self.is_valid()
        return {name: value for name in names if (value := self.cleaned_data.get(name)) not in (None, "")}


def chosen_rows(request: Request, listed: QuerySet[Any]) -> QuerySet[Any]:
    if request.POST.get("all"):
        return listed
    return listed.filter(pk__in=[as_id(pk) for pk in request.POST.getlist("rows")])


class NameForm(forms.Form):
    name = forms.CharField(label="Name of the program", max_length=100)


class JoinForm(forms.Form):
    code = forms.CharField(label="Code from your coordinator", max_length=20)
    school = forms.CharField(label="Your school", max_length=100)


@adults_only
def program_list(request: Request) -> HttpResponse:
    new, join = (
        NameForm(request.POST if "name" in request.POST else None),
        JoinForm(request.POST if "code" in request.POST else None),
    )
    if new.is_valid():
        return redirect("program", programs.create_program(request.user, new.cleaned_data["name"]).pk)
    if join.is_valid():
        with telling(request, form=join):
            programs.join(request.user, **join.cleaned_data)
            return redirect("programs")
    joined = request.user.participations.select_related("program")
    offered = Competition.objects.filter(program__in=joined.filter(approved=True).values("program"), archived=False)
    context = {
        "new": new,
        "join": join,
        "joined": joined,
        "offered": offered.select_related("program", "market"),
        "classrooms": request.user.classrooms.prefetch_related("competitions"),
    }
    return render(request, "season/programs.html", context)


@require_POST
@adults_only
def enter(request: Request, pk: int, classroom_pk: int) -> HttpResponse:
    competition = get_object_or_404(Competition.objects.filter(program__participants__teacher=request.user), pk=pk)
    classroom = get_object_or_404(request.user.classrooms, pk=classroom_pk)
    with telling(request, f"{classroom}'s teams are in {competition}."):
        teams.enter_class(competition, classroom)
    return redirect("programs")


class LabelsForm(forms.Form):
    regions = forms.CharField(
        max_length=20_000, required=False, widget=forms.Textarea({"rows": 4}), help_text="One to a line."
    )
    divisions = forms.CharField(
        max_length=20_000, required=False, widget=forms.Textarea({"rows": 4}), help_text="One to a line."
    )


@adults_only
def program_page(request: Request, pk: int) -> HttpResponse:
    program = get_object_or_404(request.user.programs, pk=pk)
    if (role := request.POST.get("invite")) in (Role.TEACHER, Role.COORDINATOR):
        return invitation_page(
            request, invitations.invite(request.user, role, program=program), f"join {program} as a {role}"
        )
    initial = {kind: "\n".join(map(str, getattr(program, kind).all())) for kind in ("regions", "divisions")}
    form = LabelsForm(posted(request), initial=initial)
    if form.is_valid():
        with telling(request, "Saved.", form):
            places.set_labels(program, {kind: text.splitlines() for kind, text in form.cleaned_data.items()})
        if form.is_valid():
            return redirect("program", pk)
    counts = program.participants.aggregate(everyone=Count("pk"), waiting=Count("pk", filter=Q(approved=False)))
    listed = program.competitions.select_related("market").annotate(team_count=Count("teams")).order_by("-pk")
    return render(
        request, "season/program.html", {"program": program, "form": form, "counts": counts, "competitions": listed}
    )


@adults_only
def teachers(request: Request, pk: int) -> HttpResponse:
    program = get_object_or_404(request.user.programs, pk=pk)
    filters = PlaceForm(request.GET, program)
    listed = programs.filter_teachers(program, filters.given("q", "state", "region", "division"))
    if request.method == "POST":
        changes = PlaceForm(request.POST, program).given("approved", "school", "region", "division")
        approved = changes.pop("approved", None)
        ids = chosen_rows(request, listed).values_list("pk", flat=True)
        messages.success(request, f"Teachers changed: {programs.change_teachers(program, ids, changes, approved)}.")
        return redirect(request.get_full_path())
    if form := request.GET.get("export"):
        return table_download(f"{program} teachers", form, programs.contacts_of_teachers(program, listed))
    context = {
        "program": program,
        "filters": filters,
        "page": page_of(request, listed),
        "states": {"waiting": "Waiting for approval"},
    }
    return render(request, "season/teachers.html", context)
