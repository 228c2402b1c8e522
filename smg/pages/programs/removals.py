"""Refusing a teacher who waits to join a program, or removing one who is in it."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from smg.oversight.programs import removals
from smg.pages.programs.access import program_for
from smg.pages.programs.forms import RemovalForm
from smg.pages.shared.access import adults_only
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request, posted


@adults_only
def remove_teacher(request: Request, pk: int, participant_pk: int) -> HttpResponse:
    """Show which classes would be taken out, and remove the teacher once that is confirmed."""
    program = program_for(request, pk)
    participant = get_object_or_404(program.participants, pk=participant_pk)
    form = RemovalForm(posted(request))
    if form.is_valid():
        done = _("{teacher} is not in {program} now.").format(teacher=participant.teacher, program=program)
        with showing_outcome(request, done, form):
            removals.remove_teacher(participant, request.user, form.cleaned_data["reason"], form.cleaned_data["basis"])
            return redirect("teachers", pk)

    if why := removals.why_not_removable(participant):
        messages.info(request, why)
        return redirect("teachers", pk)

    playing = removals.classes_playing(participant)
    context = {
        "participant": participant,
        "playing": playing,
        "basis": removals.basis_of(participant, playing),
        "form": form,
    }
    return render(request, "programs/remove_teacher.html", context)
