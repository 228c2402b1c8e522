"""Fetching what an address names, as the caller may see it. Anything else is a 404."""

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from rest_framework import exceptions
from rest_framework.request import Request

from smg.api.plumbing import caller
from smg.trading import access
from smg.trading.models import Competition, Order, Team


def team_for(request: Request, pk: int) -> Team:
    return get_object_or_404(access.teams_for(caller(request)), pk=pk)


def order_for(request: Request, pk: int) -> Order:
    return get_object_or_404(access.orders_for(caller(request)), pk=pk)


def competition_for(request: Request, pk: int, *, to_run: bool = False) -> Competition:
    competition = get_object_or_404(access.competitions_for(caller(request)), pk=pk)
    if to_run and not access.runs(caller(request), competition):
        raise exceptions.PermissionDenied(_("Only the competition's owner can do this."))
    return competition
