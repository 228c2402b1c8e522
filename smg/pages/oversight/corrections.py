"""Corrections, each previewed before it is posted, and what else an owner can do to a security."""

from collections.abc import Callable
from decimal import Decimal
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect

from smg.oversight import corrections
from smg.pages.markets.forms import CSV_PICKER
from smg.pages.oversight.flags import ReasonForm
from smg.pages.oversight.previewing import preview_or_post
from smg.pages.securities.forms import ACTION_CHOICES
from smg.pages.shared.access import adults_only, owned_competition
from smg.pages.shared.fields import Day, Number
from smg.pages.shared.frame import show
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request, posted
from smg.rules.money import MAX_PRICE_DOLLARS, to_price
from smg.rules.securities import ActionKind
from smg.trading import access, forced_sales
from smg.trading.models import Competition, Order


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
        sent = dict(form.cleaned_data)
        reason = sent.pop("reason")
        with showing_outcome(request, form=form):
            return preview_or_post(request, competition, form, build(sent), reason)
    return show(request, "oversight/correct.html", competition, form=form, title=title, button="Preview")


@adults_only
def menu(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    return show(
        request,
        "oversight/corrections.html",
        competition,
        entered=corrections.entered_by_hand(competition),
        forced=forced_sales.waiting(competition).values_list("symbol", "due_at").distinct().order_by("symbol"),
    )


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
    competition = owned_competition(request, pk)
    form = ActionForm(posted(request))
    return _previewed(
        request,
        competition,
        form,
        "Enter a corporate action",
        lambda sent: corrections.action(competition, request.user, **sent),
    )


@adults_only
def undo_action(request: Request, pk: int, action_pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    form = ReasonForm(posted(request))
    row = corrections.entered_by_hand(competition).filter(pk=action_pk).first()
    if row is None:
        messages.info(request, "That action has been removed already.")
        return redirect("corrections", pk)
    return _previewed(
        request,
        competition,
        form,
        "Remove a corporate action",
        lambda _: corrections.undo_action(competition, request.user, row),
    )


def _trade(request: Request, pk: int) -> tuple[Order, Competition, str]:
    """The order, its competition, and its terms in words."""
    order = get_object_or_404(access.orders_for(request.user), pk=pk)
    competition = owned_competition(request, order.team.competition_id)
    return order, competition, f"the order to {order.side} {order.current_quantity:,} {order.symbol}"


@adults_only
def void(request: Request, pk: int) -> HttpResponse:
    order, competition, words = _trade(request, pk)
    if order.voided:
        messages.warning(request, "That trade is already voided, so nothing was changed.")
        return redirect("audit", order.team_id)

    def build(sent: dict[str, Any]) -> corrections.Correction:
        return corrections.reprice(order, sent["price"]) if sent["price"] else corrections.void(order)

    return _previewed(request, competition, TradeForm(posted(request)), f"Void {words}", build)


@adults_only
def restore(request: Request, pk: int) -> HttpResponse:
    order, competition, words = _trade(request, pk)
    if not order.voided:
        messages.warning(request, "That trade is not voided, so nothing was changed.")
        return redirect("audit", order.team_id)
    form = ReasonForm(posted(request))
    return _previewed(request, competition, form, f"Restore {words}", lambda _: corrections.restore(order))


def _at_once(
    request: Request, competition: Competition, form: forms.Form, title: str, do: Callable[..., object]
) -> HttpResponse:
    if form.is_valid():
        with showing_outcome(request, "Done.", form):
            do(competition, request.user, **form.cleaned_data)
        if form.is_valid():
            return redirect("log", competition.pk)
    return show(request, "oversight/correct.html", competition, form=form, title=title, button=title)


@adults_only
def force_sale(request: Request, pk: int) -> HttpResponse:
    form = SymbolForm(posted(request))
    return _at_once(request, owned_competition(request, pk), form, "Force a sale", forced_sales.force_sale)


@adults_only
def call_off_sale(request: Request, pk: int) -> HttpResponse:
    form = SymbolForm(posted(request), initial=request.GET.dict())
    return _at_once(request, owned_competition(request, pk), form, "Call off a forced sale", forced_sales.call_off)


@adults_only
def add_security(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    form = SecurityForm(posted(request), request.FILES or None)
    if competition.market.live:
        del form.fields["name"], form.fields["prices"]
    return _at_once(request, competition, form, "Add a security", corrections.add_security)
