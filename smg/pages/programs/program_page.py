"""A program's own page, where its coordinators invite people and add regions and divisions."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts import invitations
from accounts.models import Program, Role
from smg.common.actions import action_of
from smg.oversight.programs import labels, membership, participation
from smg.pages.programs.access import program_for
from smg.pages.programs.forms import InvitationForm, NewLabelsForm
from smg.pages.shared.access import adults_only
from smg.pages.shared.invitations import invitation_page
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request

WHAT_THE_LINK_IS_FOR = {
    Role.TEACHER: gettext_lazy("Whoever opens it can join {program} as a teacher."),
    Role.COORDINATOR: gettext_lazy("Whoever opens it can join {program} as a coordinator."),
}


@adults_only
def program_page(request: Request, pk: int) -> HttpResponse:
    return _page(request, program_for(request, pk), NewLabelsForm())


@action_of("program")
@adults_only
def invite(request: Request, pk: int) -> HttpResponse:
    """Make a link that lets one teacher or coordinator into the program."""
    program = program_for(request, pk)
    form = InvitationForm(request.POST)
    if not form.is_valid():
        return redirect("program", pk)

    role = form.cleaned_data["role"]
    token = invitations.invite(request.user, role, program=program)
    return invitation_page(request, token, WHAT_THE_LINK_IS_FOR[role].format(program=program))


@action_of("program")
@adults_only
def add_labels(request: Request, pk: int) -> HttpResponse:
    """Add regions and divisions."""
    program = program_for(request, pk)
    form = NewLabelsForm(request.POST)
    if form.is_valid():
        with showing_outcome(request, _("Saved."), form):
            labels.add(program, **form.cleaned_data)
            return redirect("program", pk)
    return _page(request, program, form)


def _page(request: Request, program: Program, labels_form: NewLabelsForm) -> HttpResponse:
    competitions = participation.competitions_of(program)
    context = {
        "program": program,
        "labels_form": labels_form,
        "teacher_count": membership.count_teachers(program),
        "school_count": program.schools.count(),
        "competitions": competitions,
        "participation": participation.summary([competition.pk for competition in competitions]),
    }
    return render(request, "programs/program.html", context)
