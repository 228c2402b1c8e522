"""Rankings, the rules, and the clock that open pages watch."""

from typing import Any

from django.db.models import F
from django.http import HttpResponse, JsonResponse

from accounts.models import Classroom
from smg.market.disguise import read_key
from smg.pages.common import Request, adults_only, clock_stamp, competition_for, own_team, page_of, show
from smg.reports import rankings
from smg.rules.fees import sec_fee_rate
from smg.trading.competitions import blocked_symbols
from smg.trading.models import Competition

ON_SCREEN = 20


def ranking(request: Request, pk: int) -> HttpResponse:
    competition = competition_for(request, pk)
    mine = own_team(request, competition)
    classrooms = Classroom.objects.filter(teams__competition=competition).distinct()
    several = classrooms[1:2].exists()
    if request.user.is_student:
        classrooms = classrooms.filter(teams=mine)
    else:
        classrooms = classrooms.filter(pk__in=request.user.taught())
    chosen = next((room for room in classrooms if several and str(room.pk) == request.GET.get("class")), None)
    classroom = chosen.pk if chosen else None
    unofficial = rankings.unofficial_standings(competition, classroom)
    live = bool(unofficial) and "official" not in request.GET
    page = page_of(request, unofficial if live else rankings.official_ranks(competition, classroom))
    return show(
        request,
        "competition/rankings.html",
        competition,
        mine=mine,
        classrooms=classrooms if several else (),
        chosen=chosen,
        has_live=bool(unofficial),
        live=live,
        page=page,
        standings=page if live else rankings.as_standings(competition, page),
        last_close=rankings.last_close(competition),
        key=_revealed_key(competition),
    )


@adults_only
def projector(request: Request, pk: int) -> HttpResponse:
    competition = competition_for(request, pk)
    chosen = next((room for room in request.user.taught() if str(room.pk) == request.GET.get("class")), None)
    classroom = chosen.pk if chosen else None
    unofficial = rankings.unofficial_standings(competition, classroom)
    standings = unofficial or rankings.as_standings(
        competition, rankings.official_ranks(competition, classroom)[:ON_SCREEN]
    )
    return show(
        request,
        "competition/projector.html",
        competition,
        standings=standings[:ON_SCREEN],
        live=bool(unofficial),
        chosen=chosen,
    )


def _revealed_key(competition: Competition) -> dict[str, Any] | None:
    """A disguise comes off only when no other class could still gain from knowing."""
    market = competition.market
    if not competition.finished or not market.disguise_key:
        return None
    if market.competitions.filter(archived=False, now__lt=F("ends_at")).exists():
        return None
    return read_key(market.disguise_key, competition.starts_on, competition.ends_on)


def rules(request: Request, pk: int) -> HttpResponse:
    competition = competition_for(request, pk)
    view = competition.view()
    return show(
        request,
        "competition/rules.html",
        competition,
        sec_rate=sec_fee_rate(view.point.day, competition.rules),
        benchmark=view.benchmark.name,
        blocked=blocked_symbols(competition),
    )


def clock_state(request: Request, pk: int) -> HttpResponse:
    competition = competition_for(request, pk)
    return JsonResponse({"now": clock_stamp(competition, own_team(request, competition))})
