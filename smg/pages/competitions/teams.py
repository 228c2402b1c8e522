"""What a competition's owner does to a single team."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from smg.common.actions import action_of
from smg.pages.shared.access import adults_only, owned_competition, team_for
from smg.pages.shared.requests import Request
from smg.trading import catch_up, teams


@action_of("competition")
@adults_only
def open_own_portfolio(request: Request, pk: int) -> HttpResponse:
    """The teacher's unranked portfolio, which is made the first time."""
    portfolio = teams.own_portfolio(owned_competition(request, pk), request.user)
    return redirect("summary", portfolio.pk)


@action_of("summary")
@adults_only
def thaw(request: Request, pk: int) -> HttpResponse:
    """Try again to run the days of a team that was frozen by a fault."""
    team = team_for(request, pk)
    owned_competition(request, team.competition_id)
    if catch_up.thaw(team):
        messages.success(request, _("{team} has caught up with the clock.").format(team=team))
    else:
        messages.error(request, _("{team} still cannot be run. The cause is in the server's log.").format(team=team))
    return redirect("summary", pk)
