"""A team's summary, holdings, history and gains, for its students and its teacher."""

from fractions import Fraction

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from smg.market import bulk
from smg.oversight import awards
from smg.pages.charts import line_chart
from smg.pages.common import Request, page_of, show, team_for
from smg.reports import history, rankings
from smg.reports.account import account_of
from smg.reports.attention import news_for
from smg.rules.orders import Status
from smg.trading import access, teams
from smg.trading.interventions import AUDITED
from smg.trading.models import LogEntry

NEWS = 6


def summary(request: Request, pk: int) -> HttpResponse:
    team = team_for(request, pk)
    account = account_of(team)
    curve = account.curve()
    series = [[point.equity / 100 for point in curve], [point.benchmark / 100 for point in curve]]
    memberships = list(team.memberships.select_related("user").order_by("user__first"))
    member = next((member for member in memberships if member.user_id == request.user.pk), None)
    orders, forced = news_for(member) if member else ([], [])
    return show(
        request,
        "team/summary.html",
        team,
        account=account,
        value=account.valuation,
        curve=curve,
        chart=line_chart([point.day for point in curve], series, "Equity at each close, beside the benchmark"),
        rank=rankings.rank_of(team),
        pending=team.orders.filter(status=Status.PENDING).count(),
        members=[member.user for member in memberships],
        conditions=awards.conditions_of(team) if team.ranked else [],
        announcement=team.competition.announcements.first(),
        told=bulk.select(LogEntry, ("id",), team=pk) and team.log.exclude(what=AUDITED).first(),
        news=list(orders[:NEWS]),
        forced=history.as_lines(team, forced[:NEWS]) if forced else [],
    )


def holdings(request: Request, pk: int) -> HttpResponse:
    team = team_for(request, pk)
    account = account_of(team)
    invested = account.invested
    rows = [(holding, round(100 * Fraction(holding.value, invested or 1))) for holding in account.holdings]
    return show(request, "team/holdings.html", team, account=account, rows=rows, invested=invested)


def transactions(request: Request, pk: int) -> HttpResponse:
    team = team_for(request, pk)
    page = page_of(request, history.transactions(team))
    return show(request, "team/history.html", team, page=page, lines=history.as_lines(team, page))


def gains(request: Request, pk: int) -> HttpResponse:
    team = team_for(request, pk)
    page = page_of(request, history.realized(team))
    lines, totals = history.as_lines(team, page), history.totals(team)
    return show(request, "team/gains.html", team, page=page, lines=lines, totals=totals, account=account_of(team))


@require_POST
def seen(request: Request, pk: int) -> HttpResponse:
    team = team_for(request, pk)
    access.require_trader(request.user, team.pk)
    teams.mark_notices_seen(team, request.user)
    return redirect("summary", pk)


def timeline(request: Request, pk: int) -> HttpResponse:
    team = team_for(request, pk)
    page = page_of(request, team.orders.select_related("security", "entered_by").order_by("-pk"))
    return show(request, "team/timeline.html", team, page=page)
