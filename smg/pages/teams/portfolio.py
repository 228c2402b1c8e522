"""A team's holdings, history, gains and timeline, for its students and its teacher."""

from django.http import HttpResponse

from accounts.classes import tell_apart
from smg.pages.shared.access import team_for
from smg.pages.shared.frame import show
from smg.pages.shared.requests import Request, page_of
from smg.reports import history, standing_orders
from smg.reports.account import account_of


def holdings(request: Request, pk: int) -> HttpResponse:
    team = team_for(request, pk)
    account = account_of(team)
    closing_orders = standing_orders.closing_orders(team)
    return show(
        request,
        "teams/holdings.html",
        team,
        account=account,
        closing_orders=closing_orders,
        under_a_stop=standing_orders.wholly_under_a_stop(closing_orders, account.portfolio.positions),
    )


def transactions(request: Request, pk: int) -> HttpResponse:
    team = team_for(request, pk)
    page = page_of(request, history.transactions(team))
    return show(request, "teams/history.html", team, page=page, lines=history.as_lines(team, page))


def gains(request: Request, pk: int) -> HttpResponse:
    """Where the team's result came from, and a page of the gains that it has realized."""
    team = team_for(request, pk)
    page = page_of(request, history.realized(team))
    return show(
        request,
        "teams/gains.html",
        team,
        page=page,
        lines=history.as_lines(team, page),
        totals=history.totals(team),
        account=account_of(team),
    )


def timeline(request: Request, pk: int) -> HttpResponse:
    """Who entered each order, when and why, and where its price came from."""
    team = team_for(request, pk)
    page = page_of(request, team.orders.select_related("security", "entered_by").order_by("-pk"))
    tell_apart(order.entered_by for order in page if order.entered_by)
    return show(request, "teams/timeline.html", team, page=page)
