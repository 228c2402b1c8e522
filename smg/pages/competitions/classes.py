"""Adding a class to a competition, and taking one out."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from smg.common.actions import action_of
from smg.pages.competitions.forms import TakeOutForm
from smg.pages.shared.access import adults_only, competition_for, owned_competition
from smg.pages.shared.frame import show
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request, posted
from smg.reports import competitors
from smg.trading import access, entries, teams
from smg.trading.models import Competition


@action_of("settings")
@adults_only
def add_class(request: Request, pk: int, classroom_pk: int) -> HttpResponse:
    """One of the user's own, or another teacher's that was taken out."""
    competition = owned_competition(request, pk)
    classroom = competitors.classes_taken_out(competition).filter(pk=classroom_pk).first()
    if classroom is None:
        classroom = get_object_or_404(request.user.taught(), pk=classroom_pk)

    with showing_outcome(request, _("{classroom} has joined the competition.").format(classroom=classroom)):
        teams.enter_class(competition, classroom, request.user)
    return redirect("competition", pk)


@adults_only
def take_class_out(request: Request, pk: int, classroom_pk: int) -> HttpResponse:
    competition = competition_for(request, pk)
    classroom = get_object_or_404(access.classes_to_take_out(request.user, competition), pk=classroom_pk)
    form = TakeOutForm(posted(request))
    if form.is_valid():
        done = _("{classroom} is out of {competition}. Entering it again brings its teams back.")
        with showing_outcome(request, done.format(classroom=classroom, competition=competition), form):
            entries.take_class_out(competition, classroom, request.user, form.cleaned_data["reason"])
            return _where_it_can_be_entered_again(request, competition)
    return show(request, "competitions/take_out.html", competition, classroom=classroom, form=form)


def _where_it_can_be_entered_again(request: Request, competition: Competition) -> HttpResponse:
    if access.runs(request.user, competition):
        return redirect("settings", competition.pk)
    if competition.program_id:
        return redirect("programs")
    return redirect("home")
