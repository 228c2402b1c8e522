"""A team's summary, holdings, history and gains, for its students and its teacher."""

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.views.decorators.http import require_POST

from accounts.classes import tell_apart
from smg.common.charts import line_chart
from smg.oversight import awards, notices
from smg.pages.shared.access import team_for
from smg.pages.shared.frame import show
from smg.pages.shared.requests import Request, page_of
from smg.reports import history, rankings
from smg.reports.account import account_of
from smg.rules.orders import Status
from smg.trading import access


def summary(request: Request, pk: int) -> HttpResponse:
    team = team_for(request, pk)
    account = account_of(team)
    curve = account.curve()
    series = [[point.equity / 100 for point in curve], [point.benchmark / 100 for point in curve]]
    memberships = list(team.memberships.select_related("user").order_by("user__first"))
    member = next((member for member in memberships if member.user_id == request.user.pk), None)
    told = notices.notices_for(team, member)
    return show(
        request,
        "teams/summary.html",
        team,
        account=account,
        value=account.valuation,
        curve=curve,
        chart=line_chart([point.day for point in curve], series, "Equity at each close, beside the benchmark"),
        rank=rankings.rank_of(team),
        pending=team.orders.filter(status=Status.PENDING).count(),
        members=[member.user for member in memberships],
        conditions=awards.conditions_of(team) if team.ranked else [],
        notices=told,
        is_member=member is not None,
        margin_sales=history.as_lines(team, told.margin_sales) if told.margin_sales else [],
    )


def holdings(request: Request, pk: int) -> HttpResponse:
    team = team_for(request, pk)
    return show(request, "teams/holdings.html", team, account=account_of(team))


def transactions(request: Request, pk: int) -> HttpResponse:
    team = team_for(request, pk)
    page = page_of(request, history.transactions(team))
    return show(request, "teams/history.html", team, page=page, lines=history.as_lines(team, page))


def gains(request: Request, pk: int) -> HttpResponse:
    team = team_for(request, pk)
    page = page_of(request, history.realized(team))
    lines = history.as_lines(team, page)
    totals = history.totals(team)
    return show(request, "teams/gains.html", team, page=page, lines=lines, totals=totals, account=account_of(team))


class SeenForm(forms.Form):
    through = forms.DateTimeField()


@require_POST
def seen(request: Request, pk: int) -> HttpResponse:
    team = team_for(request, pk)
    access.require_trader(request.user, team.pk)
    form = SeenForm(request.POST)
    if form.is_valid():
        notices.mark_seen(team, request.user, min(form.cleaned_data["through"], timezone.now()))
    return redirect("summary", pk)


def timeline(request: Request, pk: int) -> HttpResponse:
    team = team_for(request, pk)
    page = page_of(request, team.orders.select_related("security", "entered_by").order_by("-pk"))
    tell_apart(order.entered_by for order in page if order.entered_by)
    return show(request, "teams/timeline.html", team, page=page)
