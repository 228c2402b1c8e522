"""Fetching what an address names, as this user may see it. Anything else is a 404."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from accounts.adults import refuse_students
from smg.pages.shared.requests import Request
from smg.trading import access
from smg.trading.models import Competition, Team

View = Callable[..., HttpResponse]


def adults_only(view: View) -> View:
    @wraps(view)
    def guarded(request: Request, **arguments: Any) -> HttpResponse:
        refuse_students(request.user)
        return view(request, **arguments)

    return guarded


def operator_only(view: View) -> View:
    @wraps(view)
    def guarded(request: Request, **arguments: Any) -> HttpResponse:
        if not request.user.is_operator:
            raise PermissionDenied(_("This page is for whoever runs the site."))
        return view(request, **arguments)

    return guarded


def competition_for(request: Request, pk: int) -> Competition:
    """A competition that the user plays in, teaches in or runs."""
    return get_object_or_404(access.competitions_for(request.user), pk=pk)


def owned_competition(request: Request, pk: int) -> Competition:
    """A competition that the user runs. One that they can only see is a 403."""
    competition = competition_for(request, pk)
    if not access.runs(request.user, competition):
        raise PermissionDenied(_("Only the teacher who runs this competition can do that."))
    return competition


def team_for(request: Request, pk: int) -> Team:
    """A team that the user is on, teaches or oversees."""
    return get_object_or_404(access.teams_for(request.user), pk=pk)


def own_team(request: Request, competition: Competition, *related: str) -> Team | None:
    """The team that the user trades for in this competition, if any. `related` is passed to `select_related`."""
    teams = competition.teams.filter(memberships__user=request.user)
    if related:
        teams = teams.select_related(*related)
    return teams.first()
