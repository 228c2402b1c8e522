"""The order ticket. Previewing an order and placing it each have an address, and only placing stores anything."""

from collections.abc import Callable
from functools import wraps

from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.ids import as_id
from smg.once.previews import PreviewChanged
from smg.pages.orders.forms import PlaceOrderForm, TicketForm, values_to_try_again
from smg.pages.orders.price_chart import chart_for_ticket
from smg.pages.shared.access import team_for
from smg.pages.shared.frame import show
from smg.pages.shared.requests import Request
from smg.reports import finding, standing_orders
from smg.reports.account import account_of
from smg.rules.schedule import day_of
from smg.ticket import conduct, placing
from smg.trading import access, orders
from smg.trading.errors import Conflict
from smg.trading.models import Team

WHOLE_PAGE = "orders/ticket.html"
PREVIEW_ALONE = "orders/preview.html"

TeamView = Callable[[Request, Team], HttpResponse]
View = Callable[[Request, int], HttpResponse]


def for_a_trader(template: str) -> Callable[[TeamView], View]:
    """Run the view only for someone who can trade now. If the team cannot, this template says why."""

    def decorate(view: TeamView) -> View:
        @wraps(view)
        def guarded(request: Request, pk: int) -> HttpResponse:
            team = team_for(request, pk)
            access.require_trader(request.user, team.pk)
            if team.why_it_cannot_trade:
                return show(request, template, team)
            if conduct.must_accept(request.user):
                return redirect(reverse("conduct", args=[team.pk], query=request.GET))
            return view(request, team)

        return guarded

    return decorate


class FilledTicket:
    """A ticket's form, the security that it names, and the order that it asks for, as far as each is known."""

    def __init__(self, team: Team, form: TicketForm, *, ask_feed: bool) -> None:
        self.team = team
        self.form = form
        held = list(team.positions.values_list("security", flat=True)) if team.competition.short_list else []
        self.found = finding.find(team.competition, team.view(), form.typed_name, ask_feed=ask_feed, held=held)
        self.wanted = form.wanted(self.found.quote.listing.symbol) if self.found.quote else None


@for_a_trader(WHOLE_PAGE)
def ticket(request: Request, team: Team) -> HttpResponse:
    """Show the ticket with its preview, filled in by a link or by the Preview button."""
    sent = request.POST.dict() if request.method == "POST" else _values_in_link(request, team)
    form = TicketForm(sent, team.competition)
    return _show(request, WHOLE_PAGE, FilledTicket(team, form, ask_feed=True))


@for_a_trader(PREVIEW_ALONE)
def preview_while_typing(request: Request, team: Team) -> HttpResponse:
    """htmx asks for this at each pause in the typing, so it never asks the price feed about a new name."""
    form = TicketForm(request.GET.dict(), team.competition)
    return _show(request, PREVIEW_ALONE, FilledTicket(team, form, ask_feed=False))


@for_a_trader(WHOLE_PAGE)
def send_ticket(request: Request, team: Team) -> HttpResponse:
    """Lead to the new order, or else show the ticket again with what stopped it."""
    form = PlaceOrderForm(request.POST.dict(), team.competition)
    filled = FilledTicket(team, form, ask_feed=True)
    if filled.wanted is None:
        return _show(request, WHOLE_PAGE, filled)

    sent = form.cleaned_data
    try:
        order = placing.place_as_shown(
            team, request.user, filled.wanted, sent["place"], note=sent["note"], key=sent["form_key"]
        )
    except PreviewChanged:
        changed = _("The price or the order changed after its preview, so nothing was placed. Check it again.")
        return _show(request, WHOLE_PAGE, filled, not_placed=changed)
    except Conflict as conflict:
        return _show(request, WHOLE_PAGE, filled, not_placed=str(conflict))
    except ValidationError as error:
        form.add_error(None, error)
        return _show(request, WHOLE_PAGE, filled)
    return redirect("order", order.pk)


def _values_in_link(request: Request, team: Team) -> dict[str, str]:
    """A link gives the fields' values, or `again` with the id of a refused order to start from."""
    values = {name: str(value) for name, value in request.GET.items()}
    refused = team.orders.filter(pk=as_id(values["again"])).first() if "again" in values else None
    return values_to_try_again(refused, day_of(team.competition.clock)) | values if refused else values


def _show(request: Request, template: str, filled: FilledTicket, not_placed: str = "") -> HttpResponse:
    team = filled.team
    proposal = placing.propose(team, filled.wanted) if filled.wanted else None
    preview = proposal.preview if proposal else None
    quote = preview.quote if preview and preview.quote else filled.found.quote
    account = account_of(team)
    form = filled.form
    held = account.portfolio.position(quote.listing.id).quantity if quote else 0
    return show(
        request,
        template,
        team,
        form=form,
        found=filled.found,
        needs_reason=orders.needs_reason(team, request.user),
        account=account,
        quote=quote,
        held=held,
        proposal=proposal,
        wanted=filled.wanted,
        preview=preview,
        not_placed=not_placed,
        chart=chart_for_ticket(team, form, quote) if quote else None,
        cautions=standing_orders.cautions_for(team, preview, form.limit_price(), form.conditions())
        if preview
        else None,
        stranded=standing_orders.stranded_by(team, preview, held) if preview else [],
    )
