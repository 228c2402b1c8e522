"""A coordinator's programs, and a teacher's side of joining one and entering classes."""

from django import forms
from django.contrib import messages
from django.db.models import Count, Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts import invitations
from accounts.models import Role
from smg.oversight import programs
from smg.oversight.programs import offers, participation, places
from smg.pages.shared.access import adults_only
from smg.pages.shared.invitations import invitation_page
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request, posted
from smg.trading import teams
from smg.trading.models import Competition


class NameForm(forms.Form):
    name = forms.CharField(label="Name of the program", max_length=100)


class JoinForm(forms.Form):
    code = forms.CharField(label="Code from your coordinator", max_length=20)
    school = forms.CharField(label="Your school", max_length=100)
    town = forms.CharField(
        label="Its town", max_length=100, required=False, help_text="Only if another school has the same name."
    )


@adults_only
def program_list(request: Request) -> HttpResponse:
    new = NameForm(request.POST if "name" in request.POST else None)
    join = JoinForm(request.POST if "code" in request.POST else None)
    if new.is_valid():
        return redirect("program", programs.create_program(request.user, new.cleaned_data["name"]).pk)
    if join.is_valid():
        with showing_outcome(request, form=join):
            joined = programs.join(request.user, **join.cleaned_data)
            if joined.approved:
                messages.success(request, f"You are in {joined.program}, at {joined.school}.")
            return redirect("programs")
    context = {
        "new": new,
        "join": join,
        "joined": request.user.participations.select_related("program"),
        "offers": offers.offers_to(request.user),
    }
    return render(request, "programs/programs.html", context)


@require_POST
@adults_only
def enter(request: Request, pk: int, classroom_pk: int) -> HttpResponse:
    competition = get_object_or_404(Competition.objects.filter(program__participants__teacher=request.user), pk=pk)
    classroom = get_object_or_404(request.user.classrooms, pk=classroom_pk)
    with showing_outcome(request):
        teams.enter_class(competition, classroom, request.user)
        if competition.teams.filter(classroom=classroom, ranked=True).exists():
            messages.success(request, f"{classroom}'s teams are in {competition}.")
        else:
            messages.warning(request, f"{classroom} is entered in {competition}, but has no teams in it yet.")
    return redirect("programs")


class NewLabelsForm(forms.Form):
    """It only adds, so that an old page can undo nothing."""

    regions = forms.CharField(
        label="Add regions",
        max_length=20_000,
        required=False,
        widget=forms.Textarea({"rows": 2}),
        help_text="One to a line.",
    )
    divisions = forms.CharField(
        label="Add divisions",
        max_length=20_000,
        required=False,
        widget=forms.Textarea({"rows": 2}),
        help_text="One to a line.",
    )


@adults_only
def program_page(request: Request, pk: int) -> HttpResponse:
    program = get_object_or_404(request.user.programs, pk=pk)
    if (role := request.POST.get("invite")) in (Role.TEACHER, Role.COORDINATOR):
        token = invitations.invite(request.user, role, program=program)
        if role == "coordinator":
            purpose = _("Whoever opens it can join {program} as a coordinator.")
        else:
            purpose = _("Whoever opens it can join {program} as a teacher.")
        return invitation_page(request, token, purpose.format(program=program))
    form = NewLabelsForm(posted(request))
    if form.is_valid():
        with showing_outcome(request, "Saved.", form):
            places.add_labels(program, {kind: text.splitlines() for kind, text in form.cleaned_data.items()})
        if form.is_valid():
            return redirect("program", pk)
    team_count = Count("teams", filter=Q(teams__ranked=True))
    competitions = program.competitions.select_related("market").annotate(team_count=team_count).order_by("-pk")
    counts = program.participants.aggregate(
        everyone=Count("pk", filter=programs.IN_THE_PROGRAM),
        waiting=Count("pk", filter=programs.TEACHER_STATES["waiting"].test),
    )
    context = {
        "program": program,
        "form": form,
        "counts": counts,
        "school_count": program.schools.count(),
        "competitions": competitions,
        "participation": participation.summary([competition.pk for competition in competitions]),
    }
    return render(request, "programs/program.html", context)
