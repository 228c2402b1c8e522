"""The teacher's view of a running competition, and its clock."""

from datetime import date, datetime, time, timedelta
from zoneinfo import available_timezones

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db.models import Count, Prefetch, Q
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from smg.once import previews
from smg.pages.shared.access import adults_only, competition_for, own_team, owned_competition, team_for
from smg.pages.shared.fields import Day
from smg.pages.shared.formats import day
from smg.pages.shared.frame import show
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request, page_of
from smg.reports import rankings
from smg.rules.orders import Status
from smg.rules.schedule import EASTERN, day_of
from smg.trading import access, catch_up, clock, suspensions, teams
from smg.trading.models import Competition, Membership, Pace, Team

# A jump over more closes than a week holds, or to the end, asks first.
CLOSES_WITHOUT_ASKING = 5


class AdvanceForm(forms.Form):
    """Buttons send the instant itself, so that a double click moves the clock once."""

    to = forms.DateTimeField(required=False)
    day = Day(required=False)


def overview(request: Request, pk: int) -> HttpResponse:
    competition = competition_for(request, pk)
    mine = own_team(request, competition)
    if request.user.is_student:
        return redirect("summary", mine.pk) if mine else redirect("journal", pk)
    schedule = competition.schedule
    now = competition.clock
    members = Membership.objects.filter(user__classroom__in=request.user.taught()).select_related("user")
    visible = access.teams_for(request.user).filter(competition=competition, ranked=True)
    page = page_of(request, rankings.best_first(competition, visible.values_list("pk", flat=True)))
    listed = (
        Team.objects.select_related("classroom")
        .annotate(pending=Count("orders", filter=Q(orders__status=Status.PENDING)))
        .prefetch_related(Prefetch("memberships", members.order_by("user__first")))
        .in_bulk(page)
    )
    standings = rankings.standings_of(competition, list(listed))
    return show(
        request,
        "competitions/overview.html",
        competition,
        mine=mine,
        page=page,
        rows=[(listed[team], standings.get(team)) for team in page if team in listed],
        several_classes=len({team.classroom_id for team in listed.values()}) > 1,
        last_close=rankings.last_close(competition),
        next_open=schedule.next_open(now),
        next_close=schedule.next_close(now),
        next_week=min(now.astimezone(EASTERN) + timedelta(weeks=1), competition.ends_at),
        suspended=suspensions.open_suspensions(competition).count(),
        paces=Pace.choices,
    )


def _close_of(competition: Competition, chosen: date) -> datetime:
    first = day_of(competition.now)
    last = competition.ends_on
    if not first <= chosen <= last:
        raise ValidationError(f"Choose a day from {day(first)} to {day(last)}. The clock never goes back.")
    closes = (session.closes_at for session in competition.schedule.sessions if session.day == chosen)
    return next(closes, datetime.combine(chosen, time(16), EASTERN))


@require_POST
@adults_only
def advance(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    form = AdvanceForm(request.POST)
    with showing_outcome(request):
        if not form.is_valid() or not any(form.cleaned_data.values()):
            raise ValidationError("Choose a day to go to.")
        to = min(form.cleaned_data["to"] or _close_of(competition, form.cleaned_data["day"]), competition.ends_at)
        closes = len(competition.schedule.closed_by(to)) - competition.days_played
        ends = closes > 0 and to == competition.ends_at
        agreed = previews.basis(to, ends)  # The last day can move, and so make an agreed jump the end.
        if (closes > CLOSES_WITHOUT_ASKING or ends) and request.POST.get("confirmed") != agreed:
            template = "competitions/confirm_jump.html"
            return show(request, template, competition, to=to, closes=closes, ends=ends, agreed=agreed)
        clock.advance(competition, to)
    return redirect("competition", pk)


@require_POST
@adults_only
def play(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    pace = request.POST.get("pace")
    zone = request.POST.get("time_zone", "")
    with showing_outcome(request):
        if pace in Pace.values:
            clock.play(competition, Pace(pace), zone if zone in available_timezones() else competition.time_zone)
        else:
            clock.pause(competition)
    return redirect("competition", pk)


@require_POST
@adults_only
def open_own_portfolio(request: Request, pk: int) -> HttpResponse:
    return redirect("summary", teams.own_portfolio(owned_competition(request, pk), request.user).pk)


@require_POST
@adults_only
def thaw(request: Request, pk: int) -> HttpResponse:
    team = team_for(request, pk)
    owned_competition(request, team.competition_id)
    if catch_up.thaw(team):
        messages.success(request, f"{team} has caught up with the clock.")
    else:
        messages.error(request, f"{team} still cannot be run. The cause is in the server's log.")
    return redirect("summary", pk)
