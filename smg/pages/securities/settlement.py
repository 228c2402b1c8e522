"""Ending a suspension: by one of its suggestions, or by a corporate action that is typed in."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from smg.common.actions import action_of
from smg.market import settlements
from smg.market.models import Suspension
from smg.oversight import corrections, settling
from smg.pages.oversight.previewing import preview_or_post
from smg.pages.securities.forms import ActionForm, SettlementForm, SuggestionForm
from smg.pages.securities.suspensions import suspensions_page
from smg.pages.shared.access import adults_only, owned_competition
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request
from smg.trading import suspensions
from smg.trading.models import Competition


@action_of("suspensions")
@adults_only
def take_suggestion(request: Request, pk: int, suspension_pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    form = SuggestionForm(request.POST, _suspension_for(competition, suspension_pk))
    with showing_outcome(request):
        return _settle(request, competition, form)
    return redirect("suspensions", pk)


@action_of("suspensions")
@adults_only
def apply_action(request: Request, pk: int, suspension_pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    form = ActionForm(request.POST, _suspension_for(competition, suspension_pk))
    # If the form has gone from the page since, a refusal is shown at the top instead.
    is_on_the_page = not competition.published_at and suspensions.open_suspensions(competition).contains(
        form.suspension
    )
    with showing_outcome(request, form=form if is_on_the_page else None):
        return _settle(request, competition, form)
    return suspensions_page(request, competition, refused=form)


def settle_for_the_site(request: Request, form: SettlementForm) -> None:
    """For the operator, whose choice holds in every live competition."""
    with showing_outcome(request):
        resolution = settling.resolution_for(None, form.suspension, form.choice())
        suspensions.settle(None, form.suspension, resolution, request.user)
        messages.success(request, _("At the next open: {summary}.").format(summary=resolution.summary))


def _suspension_for(competition: Competition, pk: int) -> Suspension:
    suspension: Suspension = get_object_or_404(competition.view().suspensions(), pk=pk)
    return suspension


def _settle(request: Request, competition: Competition, form: SettlementForm) -> HttpResponse:
    """After the end it changes the results, so who it changes is shown first."""
    suspension = form.suspension
    resolution = settling.resolution_for(competition, suspension, form.choice())
    if competition.has_ended:
        correction = corrections.settlement(competition, request.user, suspension, resolution)
        return preview_or_post(request, competition, form, correction, settlements.evidence(suspension))

    suspensions.settle(competition, suspension, resolution, request.user)
    if competition.schedule.next_open(competition.clock):
        message = _("At the next open: {summary}.")
    else:
        message = _("At the last close: {summary}.")
    messages.success(request, message.format(summary=resolution.summary))
    return redirect("suspensions", competition.pk)
