"""The order ticket."""

from typing import Any

from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone

from accounts.ids import as_id
from accounts.models import User
from smg.once.forms import KEY_FIELD
from smg.once.previews import PreviewChanged
from smg.pages.orders.confirming import Shown, place_as_shown, promised_price
from smg.pages.orders.forms import SIDE_LABELS, TicketForm
from smg.pages.securities import finding
from smg.pages.shared.access import team_for
from smg.pages.shared.frame import show
from smg.pages.shared.requests import Request
from smg.reports.account import account_of
from smg.rules.money import price_decimal
from smg.rules.orders import Reason
from smg.trading import access
from smg.trading.errors import Conflict
from smg.trading.models import Team
from smg.trading.plans import plan_for


def _sent(request: Request, team: Team) -> dict[str, Any]:
    """The ticket's values: as typed, as a link gave them, or those of a refused order to change and try again."""
    sent: dict[str, Any] = {"side": "buy", "unit": "shares"}
    if "again" in request.GET and (refused := team.orders.filter(pk=as_id(request.GET["again"])).first()):
        sent |= {
            "side": refused.side,
            "symbol": refused.symbol,
            "amount": refused.current_quantity,
            "limit": price_decimal(refused.current_limit) if refused.current_limit else "",
            "note": refused.note,
        }
        if refused.reason == Reason.CORPORATE_ACTION:  # Its shares and prices are not what they were.
            sent |= {"amount": "", "limit": ""}
    sent |= (request.POST or request.GET).dict()
    if request.POST.get("pick"):
        sent["symbol"] = request.POST["pick"]
    return sent


def ticket(request: Request, pk: int) -> HttpResponse:
    team = team_for(request, pk)
    access.require_trader(request.user, team.pk)
    if team.why_it_cannot_trade:
        return show(request, "orders/cannot_trade.html" if request.htmx else "orders/ticket.html", team)
    if request.user.is_student and not request.user.accepted_rules_at:
        return redirect(f"{reverse('conduct', args=[pk])}?{request.GET.urlencode()}")

    form = TicketForm(_sent(request, team))
    form.is_valid()
    typed = form.cleaned_data.get("symbol", "")
    found = finding.find(team.competition, team.view(), typed, ask_feed=not request.htmx)
    if quote := found.quote:
        form.cleaned_data["symbol"] = quote.listing.symbol
    preview = form.preview(team) if quote else None
    not_placed = ""
    if preview and "place" in request.POST:
        try:
            shown = Shown.read(request.POST["place"])
            key = request.POST.get(KEY_FIELD, "")[:100]
            return redirect("order", place_as_shown(team, request.user, form, preview, shown, key).pk)
        except PreviewChanged:
            not_placed = "The price or the order changed after its preview, so nothing was placed. Check it again."
            preview = form.preview(team)
        except Conflict as conflict:
            not_placed = str(conflict)
        except ValidationError as error:
            form.add_error(None, error)

    account = account_of(team)
    context: dict[str, Any] = {
        "form": form,
        "typed": typed,
        "needs_reason": request.user.is_student and plan_for(team.competition, team.classroom).require_reason,
        "quote": quote,
        "found": found,
        "held": account.portfolio.position(quote.listing.id).quantity if quote else 0,
        "account": account,
        "preview": preview,
        "not_placed": not_placed,
    }
    if preview:
        button = Shown.of(team, form, preview)
        context |= {
            "verb": SIDE_LABELS[preview.side],
            "button": str(button),
            "promised_price": promised_price(form, preview, button.price),
            "quote": preview.quote or quote,
        }
    return show(request, "orders/preview.html" if request.htmx else "orders/ticket.html", team, **context)


def conduct(request: Request, pk: int) -> HttpResponse:
    """Accepted once, before a student's first order on the pages (T4)."""
    team = team_for(request, pk)
    access.require_trader(request.user, team.pk)
    if request.method != "POST":
        return show(request, "orders/conduct.html", team)
    User.objects.filter(pk=request.user.pk, accepted_rules_at=None).update(accepted_rules_at=timezone.now())
    return redirect(f"{reverse('trade', args=[pk])}?{request.GET.urlencode()}")
