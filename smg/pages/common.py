"""What the page views share."""

from collections.abc import Callable
from datetime import datetime
from functools import wraps
from typing import Any

from django.core.exceptions import PermissionDenied
from django.core.paginator import Page, Paginator
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, render
from django_htmx.middleware import HtmxDetails

from accounts.models import User
from smg.market.live import feed
from smg.trading import access
from smg.trading.models import Competition, Team

ROWS_PER_PAGE = 50


class Request(HttpRequest):
    """A signed-in user's request."""

    user: User
    htmx: HtmxDetails


def adults_only(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def guarded(request: Request, **arguments: Any) -> HttpResponse:
        if request.user.is_student:
            raise PermissionDenied("This page is for teachers.")
        return view(request, **arguments)

    return guarded


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def page_of(request: Request, rows: Any) -> Page[Any]:
    return Paginator(rows, ROWS_PER_PAGE).get_page(request.GET.get("page"))


def competition_for(request: Request, pk: int) -> Competition:
    return get_object_or_404(access.competitions_for(request.user), pk=pk)


def owned_competition(request: Request, pk: int) -> Competition:
    competition = competition_for(request, pk)
    if competition.owner_id != request.user.pk:
        raise PermissionDenied("Only the teacher who runs this competition can do that.")
    return competition


def team_for(request: Request, pk: int) -> Team:
    return get_object_or_404(access.teams_for(request.user), pk=pk)


def own_team(request: Request, competition: Competition) -> Team | None:
    return competition.teams.filter(memberships__user=request.user).first()


def clock_stamp(competition: Competition, mine: Team | None) -> str:
    """Changes whenever an open page is out of date."""
    instants: list[datetime | None] = [competition.now]
    if competition.market.live:
        state = feed.state()
        instants += [state.quotes_at, state.failing_since, mine.done_through if mine else None]
    return "-".join(f"{instant.timestamp():.0f}" for instant in instants if instant)


def show(
    request: Request, template: str, subject: Competition | Team, status: int = 200, **context: Any
) -> HttpResponse:
    """Render a page inside a competition's frame: its clock, and the menu for this user and team."""
    competition = subject.competition if isinstance(subject, Team) else subject
    mine = context["mine"] if "mine" in context else own_team(request, competition)
    team = subject if isinstance(subject, Team) else mine if request.user.is_student else None
    frame = {
        "competition": competition,
        "rules": competition.rules,
        "point": competition.schedule.point(competition.clock),
        "clock_stamp": clock_stamp(competition, mine),
        "feed_down": competition.market.live and not competition.finished and feed.state().failing_since,
        "team": team,
        "mine": mine,
        "can_trade": team is not None and team == mine and not competition.finished,
        "is_owner": competition.owner_id == request.user.pk,
    }
    return render(request, template, frame | context, status=status)
