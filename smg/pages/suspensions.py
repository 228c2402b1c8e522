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
from smg.market.models import Review
from smg.market.tables.reading import BadFile
from smg.once import previews
from smg.oversight import corrections
from smg.pages.common import Request, adults_only, owned_competition, posted, show, telling
from smg.pages.season.previewing import preview_or_post
from smg.pages.uploads import CSV_PICKER
from smg.rules.securities import ActionKind
from smg.trading import competitions, suspensions
from smg.trading.errors import Conflict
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

    def resolution(self, review: Review, competition: Competition | None) -> settlements.Resolution:
        sent = self.cleaned_data if self.is_valid() else {}
        suggestions = settlements.suggestions(review)
        if sent.get("suggestion") in range(len(suggestions)):
            previews.require_unchanged(sent["offered"] or None, previews.basis(suggestions))
            return suggestions[int(sent["suggestion"])]
        if sent.get("kind"):
            kind = ActionKind(sent["kind"])
            return suspensions.read_resolution(
                competition, review.security_id, kind, sent["value"], sent["other_symbol"]
            )
        raise ValidationError("Choose how to end the suspension.")


def settle_as_chosen(request: Request, review: Review, competition: Competition | None) -> None:
    with telling(request):
        resolution = ResolutionForm(request.POST).resolution(review, competition)
        suspensions.settle(competition, review, resolution, request.user)
        at_an_open = competition is None or competition.schedule.next_open(competition.clock)
        messages.success(request, f"At the {'next open' if at_an_open else 'last close'}: {resolution.summary}.")


def described(listed: Iterable[Review]) -> dict[str, Any]:
    rows = []
    for review in listed:
        suggestions = settlements.suggestions(review)
        rows.append((review, settlements.evidence(review), suggestions, previews.basis(suggestions)))
    return {"reviews": rows, "action_choices": ACTION_CHOICES}


@adults_only
def suspended(request: Request, pk: int) -> HttpResponse:
    competition, form = owned_competition(request, pk), SuspendForm(posted(request))
    if form.is_valid():
        with telling(request, form=form):
            suspensions.suspend(competition, by=request.user, **form.cleaned_data)
            return redirect("suspensions", pk)
    listed = described(suspensions.open_reviews(competition))
    return show(request, "competition/suspensions.html", competition, form=form, **listed)


@require_POST
@adults_only
def settle(request: Request, pk: int, review_pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    review = get_object_or_404(competition.view().reviews(), pk=review_pk)
    if not competition.has_ended:
        settle_as_chosen(request, review, competition)
        return redirect("suspensions", pk)
    form = ResolutionForm(request.POST)
    with telling(request):
        correction = corrections.settlement(competition, request.user, review, form.resolution(review, competition))
        return preview_or_post(request, competition, form, correction, settlements.evidence(review))
    return redirect("suspensions", pk)


class BondsForm(forms.Form):
    bonds = forms.FileField(
        label="Bond list",
        required=False,
        widget=CSV_PICKER,
        help_text="Columns: symbol, name, kind, coupon, maturity, rating. It replaces the bonds nobody has ordered.",
    )
    prices = forms.FileField(
        label="Bond prices",
        required=False,
        widget=CSV_PICKER,
        help_text="Columns: date, symbol, close. A bond with no price by 6 a.m. the next day did not trade.",
    )


@adults_only
def bonds(request: Request, pk: int) -> HttpResponse:
    competition, form = owned_competition(request, pk), BondsForm(posted(request), request.FILES or None)
    if form.is_valid():
        try:
            listed, priced = competitions.upload_bonds(
                competition, form.cleaned_data["bonds"], form.cleaned_data["prices"]
            )
            messages.success(request, f"Bonds on the list: {listed}. Prices stored: {priced}.")
            return redirect("bonds", pk)
        except BadFile as error:
            form.add_error(error.file, str(error))
        except Conflict as conflict:
            form.add_error(None, str(conflict))
    listings = competition.market.securities.filter(scope=pk).order_by("maturity")
    return show(request, "competition/bonds.html", competition, form=form, bonds=listings)
