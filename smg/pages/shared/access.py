"""Fetching what an address names, as this user may see it. Anything else is a 404."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from accounts.adults import refuse_students
from smg.common import bulk
from smg.pages.shared.requests import Request
from smg.trading import access
from smg.trading.models import Competition, Membership, Team


def adults_only(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def guarded(request: Request, **arguments: Any) -> HttpResponse:
        refuse_students(request.user)
        return view(request, **arguments)

    return guarded


def competition_for(request: Request, pk: int) -> Competition:
    return get_object_or_404(access.competitions_for(request.user), pk=pk)


def owned_competition(request: Request, pk: int) -> Competition:
    competition = competition_for(request, pk)
    if not access.runs(request.user, competition):
        raise PermissionDenied("Only the teacher who runs this competition can do that.")
    return competition


def team_for(request: Request, pk: int) -> Team:
    return get_object_or_404(access.teams_for(request.user), pk=pk)


def own_team(request: Request, competition: Competition, *related: str) -> Team | None:
    ids = [team for (team,) in bulk.select(Membership, ("team",), competition=competition.pk, user=request.user.pk)]
    teams = competition.teams.select_related(*related) if related else competition.teams
    return teams.get(pk=ids[0]) if ids else None
