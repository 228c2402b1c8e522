"""The frame around a competition's pages: its clock and its menu."""

import time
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

QUICK_POLLING_SECONDS = 60


def show(
    request: Request, template: str, subject: Competition | Team, status: int = 200, **context: Any
) -> HttpResponse:
    """Render a page about a competition, or about one of its teams, inside the competition's frame.

    The template gets `context`, and also what the frame needs. A view that has the user's own team already can pass it
    as `mine`, to save a query.
    """
    competition = subject.competition if isinstance(subject, Team) else subject
    mine = context["mine"] if "mine" in context else _own_team(request, subject)
    team = _team_in_the_menu(request, subject, mine)
    feed_now = feed_state(competition)
    mine_can_trade = mine is not None and not competition.has_ended and not mine.why_it_cannot_trade
    frame = {
        "competition": competition,
        "rules": competition.rules,
        "point": competition.schedule.point(competition.clock),
        "clock_stamp": clock_stamp(competition, mine, feed_now),
        "poll_quickly_until": int(time.time()) + QUICK_POLLING_SECONDS,
        "feed_down": feed_now.failing_since if feed_now and not competition.finished else None,
        "team": team,
        "mine": mine,
        "mine_can_trade": mine_can_trade,
        "can_trade": mine_can_trade and team == mine,
        "is_owner": access.runs(request.user, competition),
        "sees_names": team is not None and (team == mine or access.teaches(request.user, team)),
    }
    return render(request, template, frame | context, status=status)


def feed_state(competition: Competition) -> FeedState | None:
    """How the price feed is doing, if this competition uses it."""
    return feed.state() if competition.market.live else None


def clock_stamp(competition: Competition, mine: Team | None, feed_now: FeedState | None) -> str:
    """Changes whenever an open page is out of date."""
    instants: list[datetime | None] = [competition.now]
    if feed_now:
        instants += [feed_now.quotes_at, feed_now.failing_since]
        if mine:
            instants.append(mine.done_through)
    return "-".join(f"{instant.timestamp():.0f}" for instant in instants if instant)


def _own_team(request: Request, subject: Competition | Team) -> Team | None:
    if isinstance(subject, Competition):
        return own_team(request, subject)
    if request.user.is_student:
        return subject  # They can open no other team.
    return own_team(request, subject.competition)


def _team_in_the_menu(request: Request, subject: Competition | Team, mine: Team | None) -> Team | None:
    if isinstance(subject, Team):
        return subject
    return mine if request.user.is_student else None
