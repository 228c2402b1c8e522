"""A team's orders, and canceling one."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect

from smg.common.actions import action_of
from smg.pages.orders.price_chart import chart_for_order
from smg.pages.orders.words import canceled_message
from smg.pages.shared.access import team_for
from smg.pages.shared.frame import show
from smg.pages.shared.requests import Request, page_of
from smg.reports import history, standing_orders
from smg.rules.orders import Cancellation, Status
from smg.trading import access, orders
from smg.trading.errors import Conflict


def order_list(request: Request, pk: int) -> HttpResponse:
    """The pending orders, oldest first, and a page of the others, newest first."""
    team = team_for(request, pk)
    everything = team.orders.select_related("security")
    pending = everything.pending().order_by("pk")
    earlier = everything.exclude(status=Status.PENDING).order_by("-pk")
    return show(
        request,
        "orders/orders.html",
        team,
        pending=pending,
        lacking_shares=standing_orders.lacking_shares(team),
        page=page_of(request, earlier),
    )


def order_detail(request: Request, pk: int) -> HttpResponse:
    """One order, its outcome, and what it did to cash."""
    order = get_object_or_404(access.orders_for(request.user), pk=pk)
    team = team_for(request, order.team_id)
    fill = order.entries.last()
    cash_lines = history.cash_lines(fill) if fill else []
    waiting = standing_orders.waiting(order, team.competition)
    chart = chart_for_order(team, order) if waiting else None
    return show(
        request,
        "orders/order.html",
        team,
        order=order,
        cash_lines=cash_lines,
        waiting=waiting,
        awaits_the_open=waiting is not None and waiting.tested_at_quotes and standing_orders.awaits_the_open(team),
        chart=chart,
        is_past_its_stop=chart is not None and standing_orders.is_past_its_stop(order, chart.price),
        lacks_shares=waiting is not None and order in standing_orders.lacking_shares(team),
        can_try_again=bool(order.rule_code) or (order.is_standing and order.reason == Cancellation.BY_TEAM),
    )


@action_of("order")
def cancel(request: Request, pk: int) -> HttpResponse:
    """Cancel a pending order, and go back to the list."""
    order = get_object_or_404(access.orders_for(request.user), pk=pk)
    try:
        order = orders.cancel_order(order, request.user)
    except Conflict as conflict:
        messages.warning(request, str(conflict))
    else:
        level = messages.WARNING if order.canceling else messages.SUCCESS
        messages.add_message(request, level, canceled_message(order))
    return redirect("orders", order.team_id)
