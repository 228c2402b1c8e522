"""What the page views share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import wraps
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.core.paginator import Page, Paginator
from django.core.validators import validate_email
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django_htmx.middleware import HtmxDetails

from accounts.adults import refuse_students
from accounts.invitations import mail
from accounts.models import User
from smg.common import bulk
from smg.market.live import feed
from smg.market.models import FeedState
from smg.market.tables.reading import BadFile
from smg.once.previews import PreviewChanged
from smg.trading import access
from smg.trading.errors import Conflict
from smg.trading.models import Competition, Membership, Team

ROWS_PER_PAGE = 50


class Request(HttpRequest):
    """A signed-in user's request."""

    user: User
    htmx: HtmxDetails


def adults_only(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def guarded(request: Request, **arguments: Any) -> HttpResponse:
        refuse_students(request.user)
        return view(request, **arguments)

    return guarded


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


@contextmanager
def showing_outcome(request: Request, success: str = "", form: BaseForm | None = None) -> Iterator[None]:
    """Show the user how a service call went: a refusal on the form, if there is one, or else as a message."""
    try:
        yield
    except (ValidationError, Conflict, PreviewChanged, BadFile) as refusal:
        error = refusal if isinstance(refusal, ValidationError) else ValidationError(str(refusal))
        if form is not None and form.is_bound:
            for field, errors in error.update_error_dict({}).items():
                form.add_error(field if field in form.fields else None, errors)
        else:
            messages.error(request, " ".join(error.messages))
    else:
        if success:
            messages.success(request, success)


def page_of(request: HttpRequest, rows: Any) -> Page[Any]:
    return Paginator(rows, ROWS_PER_PAGE).get_page(request.GET.get("page"))


def invitation_page(request: Request, token: str, purpose: str) -> HttpResponse:
    """The link to copy. It is mailed too, if the form gave an address and the site has mail."""
    link = request.build_absolute_uri(reverse("invited", args=[token]))
    to = request.POST.get("email", "").strip()
    body = f"{request.user} invites you to smg, a stock-market competition for classrooms:\n\n{link}"
    try:
        validate_email(to)
    except ValidationError:
        to = ""
    context = {
        "link": link,
        "purpose": purpose,
        "lasts": "two weeks",
        "mailed_to": mail(to, "An invitation to smg", body) and to,
    }
    return render(request, "link.html", context)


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
