"""The Programs page. A coordinator starts a program here, and a teacher joins one and enters classes."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from smg.common.actions import action_of
from smg.oversight.programs import membership, offers
from smg.pages.programs.forms import JoinForm, NewProgramForm
from smg.pages.shared.access import adults_only
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request
from smg.trading import teams


@adults_only
def program_list(request: Request) -> HttpResponse:
    return _page(request, NewProgramForm(), JoinForm())


@action_of("programs")
@adults_only
def start_program(request: Request) -> HttpResponse:
    form = NewProgramForm(request.POST)
    if form.is_valid():
        program = membership.create_program(request.user, form.cleaned_data["name"])
        return redirect("program", program.pk)
    return _page(request, form, JoinForm())


@action_of("programs")
@adults_only
def join_program(request: Request) -> HttpResponse:
    """A teacher who was invited sends this too, to name their school."""
    form = JoinForm(request.POST)
    if form.is_valid():
        with showing_outcome(request, form=form):
            participant = membership.join(request.user, **form.cleaned_data)
            if participant.approved:
                welcome = _("You are in {program}, at {school}.")
                messages.success(request, welcome.format(program=participant.program, school=participant.school))
            return redirect("programs")
    return _page(request, NewProgramForm(), form)


@action_of("programs")
@adults_only
def enter_class(request: Request, pk: int, classroom_pk: int) -> HttpResponse:
    """Put one of the teacher's classes in a program's competition."""
    competition = get_object_or_404(offers.competitions_known_to(request.user), pk=pk)
    classroom = get_object_or_404(request.user.classrooms, pk=classroom_pk)
    with showing_outcome(request):
        teams.enter_class(competition, classroom, request.user)
        if offers.teams_entered(competition, classroom).exists():
            outcome = _("{classroom}'s teams are in {competition}.")
            messages.success(request, outcome.format(classroom=classroom, competition=competition))
        else:
            outcome = _("{classroom} is entered in {competition}, but has no teams in it yet.")
            messages.warning(request, outcome.format(classroom=classroom, competition=competition))
    return redirect("programs")


def _page(request: Request, new_program_form: NewProgramForm, join_form: JoinForm) -> HttpResponse:
    context = {
        "new_program_form": new_program_form,
        "join_form": join_form,
        "participations": request.user.participations.select_related("program"),
        "offers": offers.offers_to(request.user),
    }
    return render(request, "programs/program_list.html", context)
