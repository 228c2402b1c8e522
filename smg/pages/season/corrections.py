"""Corrections, each previewed before it is posted, and what else an owner can do to a security."""

from collections.abc import Callable
from decimal import Decimal
from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect

from smg.oversight import corrections, posting
from smg.pages.common import Request, adults_only, owned_competition, posted, show, telling
from smg.pages.fields import Day, Number
from smg.pages.season.oversight import ReasonForm
from smg.pages.suspensions import ACTION_CHOICES
from smg.pages.uploads import CSV_PICKER
from smg.rules.money import MAX_PRICE_DOLLARS, to_price
from smg.rules.securities import ActionKind
from smg.trading import access, interventions
from smg.trading.models import Competition

SHOWN = 100


class Price(Number):
    def __init__(self, **options: Any) -> None:
        super().__init__(
            required=False, min_value=Decimal("0.0001"), max_value=MAX_PRICE_DOLLARS, decimal_places=4, **options
        )

    def clean(self, value: Any) -> Any:
        return to_price(dollars) if (dollars := super().clean(value)) else None


class SymbolForm(ReasonForm):
    symbol = forms.CharField(max_length=32)
    field_order = ["symbol"]


class MarketForm(SymbolForm):
    day = Day()
    everywhere = forms.BooleanField(label="Change the market itself, for every competition on it", required=False)


class PriceForm(MarketForm):
    open = Price(label="The right open")
    close = Price(label="The right close")
    field_order = ["symbol", "day", "open", "close"]


class ActionForm(MarketForm):
    day = Day(label="Ex-date")
    kind = forms.TypedChoiceField(choices=ACTION_CHOICES, coerce=ActionKind, label="What happened")
    value = forms.CharField(label="Ratio or dollars", max_length=40, required=False)
    other_symbol = forms.CharField(label="Other symbol, if any", max_length=32, required=False)
    field_order = ["symbol", "day", "kind", "value", "other_symbol"]


class SecurityForm(SymbolForm):
    name = forms.CharField(max_length=200, required=False)
    prices = forms.FileField(required=False, widget=CSV_PICKER, help_text="Columns: date, open, close.")
    field_order = ["symbol", "name", "prices"]


class TradeForm(ReasonForm):
    price = Price(label="Or keep it, at this price")
    field_order = ["price"]


def _preview(
    request: Request, competition: Competition, form: forms.Form, correction: corrections.Correction
) -> HttpResponse:
    changes, remaining = posting.preview(competition, correction)
    return show(
        request,
        "season/preview.html",
        competition,
        form=form,
        correction=correction,
        changes=changes[:SHOWN],
        count=len(changes),
        tried=posting.TEAMS_AT_ONCE,
        reached=remaining and remaining + posting.TEAMS_AT_ONCE,
        cut=[(change.team, order) for change in changes for order in change.cut],
    )


def _previewed(
    request: Request,
    competition: Competition,
    form: forms.Form,
    title: str,
    build: Callable[[dict[str, Any]], corrections.Correction],
) -> HttpResponse:
    if "everywhere" in form.fields and not corrections.may_correct_everywhere(competition, request.user):
        del form.fields["everywhere"]
    if form.is_valid():
        confirmed, sent = "confirmed" in request.POST, dict(form.cleaned_data)
        with telling(
            request, "The correction is posted. Each team that it changes is told." if confirmed else "", form
        ):
            reason = sent.pop("reason")
            correction = build(sent)
            if not confirmed:
                return _preview(request, competition, form, correction)
            posting.post(competition, request.user, correction, reason)
        if form.is_valid():
            return redirect("log", competition.pk)
    return show(request, "season/correct.html", competition, form=form, title=title, button="Preview")


@adults_only
def menu(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    return show(request, "season/corrections.html", competition, entered=corrections.entered_by_hand(competition))


@adults_only
def wrong_price(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)

    def build(sent: dict[str, Any]) -> corrections.Correction:
        return corrections.price(competition, request.user, opening=sent.pop("open"), **sent)

    return _previewed(
        request, competition, PriceForm(posted(request), initial=request.GET.dict()), "Correct a price", build
    )


@adults_only
def missed_action(request: Request, pk: int) -> HttpResponse:
    competition, form = owned_competition(request, pk), ActionForm(posted(request))
    return _previewed(
        request,
        competition,
        form,
        "Enter a corporate action",
        lambda sent: corrections.action(competition, request.user, **sent),
    )


@adults_only
def undo_action(request: Request, pk: int, action_pk: int) -> HttpResponse:
    competition, form = owned_competition(request, pk), ReasonForm(posted(request))
    row = get_object_or_404(corrections.entered_by_hand(competition), pk=action_pk)
    return _previewed(
        request,
        competition,
        form,
        "Remove a corporate action",
        lambda _: corrections.undo_action(competition, request.user, row),
    )


@adults_only
def void(request: Request, pk: int) -> HttpResponse:
    order = get_object_or_404(access.orders_for(request.user), pk=pk)
    competition, form = (
        owned_competition(request, order.team.competition_id),
        (ReasonForm if order.voided else TradeForm)(posted(request)),
    )

    def build(sent: dict[str, Any]) -> corrections.Correction:
        return corrections.trade(order, void=not order.voided and not sent["price"], fill_price=sent.get("price"))

    title = f"{'Restore' if order.voided else 'Void'} the order to {order.side} {order.quantity:,} {order.symbol}"
    return _previewed(request, competition, form, title, build)


def _at_once(
    request: Request, competition: Competition, form: forms.Form, title: str, do: Callable[..., object]
) -> HttpResponse:
    if form.is_valid():
        with telling(request, "Done.", form):
            do(competition, request.user, **form.cleaned_data)
        if form.is_valid():
            return redirect("log", competition.pk)
    return show(request, "season/correct.html", competition, form=form, title=title, button=title)


@adults_only
def force_sale(request: Request, pk: int) -> HttpResponse:
    return _at_once(
        request, owned_competition(request, pk), SymbolForm(posted(request)), "Force a sale", interventions.force_sale
    )


@adults_only
def add_security(request: Request, pk: int) -> HttpResponse:
    competition, form = owned_competition(request, pk), SecurityForm(posted(request), request.FILES or None)
    if competition.market.live:
        del form.fields["name"], form.fields["prices"]
    return _at_once(request, competition, form, "Add a security", corrections.add_security)
