"""The order ticket, and a team's orders."""

import hashlib
import secrets
from decimal import Decimal
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST

from accounts.models import User
from smg.pages import finding
from smg.pages.common import Request, page_of, show, team_for
from smg.pages.fields import Number
from smg.reports.account import account_of
from smg.reports.preview import Preview, preview_order
from smg.rules.money import MAX_PRICE_DOLLARS, MAX_QUANTITY, to_cents, to_price
from smg.rules.orders import Side, Status
from smg.trading import access, orders
from smg.trading.errors import Conflict
from smg.trading.models import Team
from smg.trading.plans import plan_for

SIDE_LABELS = {Side.BUY: "Buy", Side.SELL: "Sell", Side.SHORT: "Sell short", Side.COVER: "Cover"}


class TicketForm(forms.Form):
    side = forms.ChoiceField(choices=SIDE_LABELS.items(), widget=forms.RadioSelect)
    symbol = forms.CharField(
        label="Company or symbol",
        max_length=100,
        required=False,
        widget=forms.TextInput({"autocomplete": "off", "spellcheck": "false"}),
    )
    amount = Number(label="How many?", required=False)
    unit = forms.ChoiceField(choices=[("shares", "Shares"), ("dollars", "Dollars")], widget=forms.RadioSelect)
    limit = Number(
        label="Limit price",
        required=False,
        min_value=Decimal("0.0001"),
        max_value=MAX_PRICE_DOLLARS,
        decimal_places=4,
        help_text="The most you will pay, or the least you will take.",
        error_messages={"min_value": "A limit must be above $0. Leave it empty to take any price."},
    )
    note = forms.CharField(label="Why this trade?", max_length=1000, required=False)

    def clean(self) -> dict[str, Any]:
        amount, in_shares = self.cleaned_data.get("amount"), self.cleaned_data.get("unit") == "shares"
        if amount is None:
            return self.cleaned_data
        if amount <= 0:
            self.add_error("amount", "Type a number above 0. To get rid of shares, choose Sell.")
        elif amount > MAX_QUANTITY:
            self.add_error("amount", f"That is too many. Type at most {MAX_QUANTITY:,}.")
        elif in_shares and amount != int(amount):
            self.add_error("amount", f"Shares come whole. Try {int(amount) or 1:,}.")
        elif amount != round(amount, 2):
            self.add_error("amount", "Type dollars and cents, such as 250.50.")
        return self.cleaned_data

    def limit_price(self) -> int | None:
        return to_price(self.cleaned_data["limit"]) if self.cleaned_data["limit"] else None

    def preview(self, team: Team) -> Preview | None:
        if not self.is_valid() or not (sent := self.cleaned_data)["symbol"] or not sent["amount"]:
            return None
        size = {"quantity": int(sent["amount"])} if sent["unit"] == "shares" else {"dollars": to_cents(sent["amount"])}
        return preview_order(team, Side(sent["side"]), sent["symbol"], limit=self.limit_price(), **size)


def _fingerprint(preview: Preview, form: TicketForm) -> str:
    """Names the order that was previewed, so that the button places that one and no other."""
    terms = f"{preview.side} {preview.symbol} {preview.quantity} {form.limit_price()}"
    return hashlib.sha256(terms.encode()).hexdigest()[:16]


def ticket(request: Request, pk: int) -> HttpResponse:
    team = team_for(request, pk)
    access.require_trader(request.user, team.pk)
    if request.user.is_student and not request.user.accepted_rules_at:
        return redirect(f"{reverse('conduct', args=[pk])}?{request.GET.urlencode()}")
    sent = {"side": "buy", "unit": "shares"} | (request.POST or request.GET).dict()
    if request.POST.get("pick"):
        sent["symbol"] = request.POST["pick"]
    form = TicketForm(sent)
    form.is_valid()
    view, typed = team.view(), form.cleaned_data.get("symbol", "")
    found = finding.find(team.competition, view, typed, ask_feed=not request.htmx)
    if quote := found.quote:
        form.cleaned_data["symbol"] = quote.listing.symbol
    preview = form.preview(team) if quote else None
    if preview and preview.quantity and (key := request.POST.get("place", "")[:100]):
        if key.endswith(_fingerprint(preview, form)):
            order = orders.Ticket(
                preview.side, preview.symbol, preview.quantity, form.limit_price(), form.cleaned_data["note"]
            )
            try:
                return redirect("order", orders.place_order(team, request.user, order, key).pk)
            except Conflict as conflict:
                messages.error(request, str(conflict))
            except ValidationError as error:
                form.add_error(None, error)
        else:
            messages.warning(request, "The order changed after its preview, so it was not placed. Check it again.")
    account = account_of(team)
    return show(
        request,
        "team/preview.html" if request.htmx.target == "preview" else "team/ticket.html",
        team,
        form=form,
        typed=typed,
        needs_reason=request.user.is_student and plan_for(team.competition, team.classroom).require_reason,
        quote=quote,
        found=found,
        held=account.portfolio.position(quote.listing.id).quantity if quote else 0,
        account=account,
        preview=preview,
        verb=SIDE_LABELS[preview.side] if preview else "",
        key=secrets.token_hex(16) + _fingerprint(preview, form) if preview else "",
    )


def conduct(request: Request, pk: int) -> HttpResponse:
    """Accepted once, before a student's first order on the pages (T4)."""
    team = team_for(request, pk)
    access.require_trader(request.user, team.pk)
    if request.method != "POST":
        return show(request, "team/conduct.html", team)
    User.objects.filter(pk=request.user.pk, accepted_rules_at=None).update(accepted_rules_at=timezone.now())
    return redirect(f"{reverse('trade', args=[pk])}?{request.GET.urlencode()}")


def order_list(request: Request, pk: int) -> HttpResponse:
    team = team_for(request, pk)
    everything = team.orders.select_related("security")
    pending = everything.filter(status=Status.PENDING).order_by("pk")
    page = page_of(request, everything.exclude(status=Status.PENDING).order_by("-pk"))
    return show(request, "team/orders.html", team, pending=pending, page=page)


def order_detail(request: Request, pk: int) -> HttpResponse:
    order = get_object_or_404(access.orders_for(request.user), pk=pk)
    return show(request, "team/order.html", team_for(request, order.team_id), order=order, fill=order.entries.last())


@require_POST
def cancel(request: Request, pk: int) -> HttpResponse:
    order = get_object_or_404(access.orders_for(request.user), pk=pk)
    try:
        orders.cancel_order(order, request.user)
        messages.success(request, f"Your order to {order.side} {order.symbol} is cancelled.")
    except Conflict as conflict:
        messages.warning(request, str(conflict))
    return redirect("orders", order.team_id)
