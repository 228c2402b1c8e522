"""A competition's suspended securities, and its bonds."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from smg.market import settlements
from smg.market.models import Suspension
from smg.once import previews
from smg.oversight import corrections
from smg.pages.oversight.previewing import preview_or_post
from smg.pages.shared.access import adults_only, owned_competition
from smg.pages.shared.frame import show
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request, posted
from smg.rules.securities import ActionKind
from smg.trading import suspensions
from smg.trading.models import Competition

ACTION_CHOICES = [
    (ActionKind.SPLIT, "Split (new:old)"),
    (ActionKind.DIVIDEND, "Dividend (dollars a share)"),
    (ActionKind.CASH_OUT, "Cash-out (dollars a share)"),
    (ActionKind.EXCHANGE, "Merger into another stock (new:old)"),
    (ActionKind.SPINOFF, "Spin-off (new:old)"),
    (ActionKind.RENAME, "New symbol"),
]


class SuspendForm(forms.Form):
    symbol = forms.CharField(max_length=32)
    reason = forms.CharField(max_length=500)


class ResolutionForm(forms.Form):
    suggestion = forms.IntegerField(required=False, min_value=0)
    offered = forms.CharField(required=False, max_length=100)  # stands for the suggestions that the page showed
    kind = forms.ChoiceField(choices=ACTION_CHOICES, required=False)
    value = forms.CharField(max_length=40, required=False)
    other_symbol = forms.CharField(max_length=32, required=False)

    def resolution(self, suspension: Suspension, competition: Competition | None) -> settlements.Resolution:
        sent = self.cleaned_data if self.is_valid() else {}
        suggestions = settlements.suggestions(suspension)
        if sent.get("suggestion") in range(len(suggestions)):
            previews.require_unchanged(sent["offered"] or None, previews.basis(suggestions))
            return suggestions[int(sent["suggestion"])]
        if sent.get("kind"):
            kind = ActionKind(sent["kind"])
            return suspensions.read_resolution(
                competition, suspension.security_id, kind, sent["value"], sent["other_symbol"]
            )
        raise ValidationError("Choose how to end the suspension.")


def settle_as_chosen(request: Request, suspension: Suspension, competition: Competition | None) -> None:
    with showing_outcome(request):
        resolution = ResolutionForm(request.POST).resolution(suspension, competition)
        suspensions.settle(competition, suspension, resolution, request.user)
        at_an_open = competition is None or competition.schedule.next_open(competition.clock)
        messages.success(request, f"At the {'next open' if at_an_open else 'last close'}: {resolution.summary}.")


def described(listed: Iterable[Suspension]) -> dict[str, Any]:
    rows = []
    for suspension in listed:
        suggestions = settlements.suggestions(suspension)
        rows.append((suspension, settlements.evidence(suspension), suggestions, previews.basis(suggestions)))
    return {"suspensions": rows, "action_choices": ACTION_CHOICES}


@adults_only
def suspended(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    form = SuspendForm(posted(request))
    if form.is_valid():
        with showing_outcome(request, form=form):
            suspensions.suspend(competition, by=request.user, **form.cleaned_data)
            return redirect("suspensions", pk)
    listed = described(suspensions.open_suspensions(competition))
    return show(request, "securities/suspensions.html", competition, form=form, **listed)


@require_POST
@adults_only
def settle(request: Request, pk: int, suspension_pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    suspension = get_object_or_404(competition.view().suspensions(), pk=suspension_pk)
    if not competition.has_ended:
        settle_as_chosen(request, suspension, competition)
        return redirect("suspensions", pk)
    form = ResolutionForm(request.POST)
    with showing_outcome(request):
        correction = corrections.settlement(
            competition, request.user, suspension, form.resolution(suspension, competition)
        )
        return preview_or_post(request, competition, form, correction, settlements.evidence(suspension))
    return redirect("suspensions", pk)
