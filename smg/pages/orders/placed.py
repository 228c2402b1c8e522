"""A team's orders, and cancelling one."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from smg.pages.shared.access import team_for
from smg.pages.shared.frame import show
from smg.pages.shared.requests import Request, page_of
from smg.reports import history
from smg.rules.orders import Status
from smg.trading import access, orders
from smg.trading.errors import Conflict


def order_list(request: Request, pk: int) -> HttpResponse:
    team = team_for(request, pk)
    everything = team.orders.select_related("security")
    pending = everything.filter(status=Status.PENDING).order_by("pk")
    page = page_of(request, everything.exclude(status=Status.PENDING).order_by("-pk"))
    return show(request, "orders/orders.html", team, pending=pending, page=page)


def order_detail(request: Request, pk: int) -> HttpResponse:
    order = get_object_or_404(access.orders_for(request.user), pk=pk)
    fill = order.entries.last()
    cash_lines = history.cash_lines(fill) if fill else []
    return show(request, "orders/order.html", team_for(request, order.team_id), order=order, cash_lines=cash_lines)


@require_POST
def cancel(request: Request, pk: int) -> HttpResponse:
    order = get_object_or_404(access.orders_for(request.user), pk=pk)
    try:
        orders.cancel_order(order, request.user)
        messages.success(request, f"Your order to {order.side} {order.symbol} is cancelled.")
    except Conflict as conflict:
        messages.warning(request, str(conflict))
    return redirect("orders", order.team_id)
