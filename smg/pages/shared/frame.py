"""The frame around a competition's pages: its clock and its menu."""

from datetime import datetime
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render

from smg.market.live import feed
from smg.market.models import FeedState
from smg.pages.shared.access import own_team
from smg.pages.shared.requests import Request
from smg.trading import access
from smg.trading.models import Competition, Team


def feed_state(competition: Competition) -> FeedState | None:
    return feed.state() if competition.market.live else None


def clock_stamp(competition: Competition, mine: Team | None, state: FeedState | None) -> str:
    """Changes whenever an open page is out of date."""
    instants: list[datetime | None] = [competition.now]
    if state:
        instants += [state.quotes_at, state.failing_since, mine.done_through if mine else None]
    return "-".join(f"{instant.timestamp():.0f}" for instant in instants if instant)


def show(
    request: Request, template: str, subject: Competition | Team, status: int = 200, **context: Any
) -> HttpResponse:
    """Render a page inside a competition's frame: its clock, and the menu for this user and team."""
    competition = subject.competition if isinstance(subject, Team) else subject
    if isinstance(subject, Team) and request.user.is_student:  # who can open no team but their own
        context["mine"] = subject
    mine = context["mine"] if "mine" in context else own_team(request, competition)
    state = feed_state(competition)
    team = subject if isinstance(subject, Team) else mine if request.user.is_student else None
    mine_can_trade = mine is not None and not competition.has_ended and not mine.why_it_cannot_trade
    frame = {
        "competition": competition,
        "rules": competition.rules,
        "point": competition.schedule.point(competition.clock),
        "clock_stamp": clock_stamp(competition, mine, state),
        "feed_down": state and not competition.finished and state.failing_since,
        "team": team,
        "mine": mine,
        "mine_can_trade": mine_can_trade,
        "can_trade": mine_can_trade and team == mine,
        "is_owner": access.runs(request.user, competition),
        "sees_names": team is not None and (team == mine or access.teaches(request.user, team)),
    }
    return render(request, template, frame | context, status=status)
