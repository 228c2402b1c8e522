"""Rankings, the rules, and the clock that open pages watch."""

from functools import lru_cache
from typing import Any

from django import forms
from django.db.models import F
from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from accounts.ids import as_id
from accounts.models import Classroom
from accounts.spreadsheets import csv_download, table_download
from smg.market import bulk
from smg.market.disguise import read_key
from smg.oversight import programs
from smg.pages.common import (
    Request,
    adults_only,
    clock_stamp,
    competition_for,
    feed_state,
    own_team,
    page_of,
    show,
    telling,
)
from smg.pages.season.programs import PlaceForm
from smg.reports import rankings, selections
from smg.rules.fees import sec_fee_rate
from smg.rules.settings import Ranking
from smg.trading import access
from smg.trading.competitions import blocked_symbols
from smg.trading.models import Competition, Team

ON_SCREEN = 20


class RankingForm(PlaceForm):
    day = forms.DateField(required=False)
    measure = forms.TypedChoiceField(
        choices=[(measure, measure) for measure in Ranking], coerce=Ranking, required=False
    )


def ranking(request: Request, pk: int) -> HttpResponse:
    competition, user = competition_for(request, pk), request.user
    mine = own_team(request, competition, "classroom", "region", "division")
    form = RankingForm(request.GET, competition.program_id)
    own = _own_classes(request, competition, mine)
    chosen = _visible_class(request, competition, as_id(request.GET.get("class")))
    among, asked = form.given("school", "region", "division"), form.given("day", "measure", "q")
    selection = selections.Selection(
        asked.get("day"), asked.get("measure"), among | ({"classroom": chosen.pk} if chosen else {}), asked.get("q", "")
    )
    official = selections.Standings(competition, selection)
    if (export := request.GET.get("export")) and not user.is_student:
        if export == "contacts" and access.runs(user, competition):
            teams = Team.objects.filter(pk__in=bulk.among(official.teams))
            return csv_download(f"{competition} teachers", programs.contacts_of_teams(competition.program, teams))
        with telling(request):
            return table_download(f"{competition} rankings", export, selections.export_rows(official, user))
        return redirect("rankings", pk)
    unofficial = None if among or asked else rankings.unofficial_standings(competition, chosen.pk if chosen else None)
    live = bool(unofficial) and "official" not in request.GET
    listed = [selections.Line.of(standing) for standing in unofficial or ()] if live else official
    page, places = page_of(request, listed), rankings.own_places(mine) if mine else []
    several = len({size for _, _, size in places}) > 1 or (
        competition.teams.filter(ranked=True).exclude(classroom__in=own[:1]).exists()
    )
    table = {
        "is_owner": access.runs(user, competition),
        "by_equity": (selection.measure or competition.rules.ranking) is Ranking.EQUITY,
        "has_movement": any(line.moved is not None for line in page),
        "show_classes": bool(own and several and not chosen and not competition.program_id),
    }
    groups = [(name, getattr(mine, name)) for name in ("region", "division", "school")] if mine else []
    return show(
        request,
        "competition/rankings.html",
        competition,
        mine=mine,
        classrooms=own if several else (),
        tabs=[(name, value.name if name == "school" else value.pk, value) for name, value in groups if value],
        places=places if several else [],
        chosen=chosen,
        selection=selection,
        filtered=bool(asked),
        has_live=bool(unofficial),
        live=live,
        page=page,
        rows=[_row(line, bool(mine and line.team == mine.pk), **table) for line in page],
        close=rankings.close_on_or_before(competition, selection.day),
        last_close=rankings.last_close(competition),
        key=_revealed_key(competition),
        **table,
    )


@lru_cache(5000)
def _row(line: selections.Line, mine: bool, **table: bool) -> SafeString:
    """Everyone looks at the same first page, and drawing its rows would take most of the time."""
    return render_to_string("competition/ranking_row.html", line._asdict() | table | {"mine": mine})


def _own_classes(request: Request, competition: Competition, mine: Team | None) -> list[Classroom]:
    if request.user.is_student:
        return [mine.classroom] if mine and mine.classroom else []
    return list(request.user.taught().filter(teams__competition=competition).distinct())


def _visible_class(request: Request, competition: Competition, pk: int) -> Classroom | None:
    team = access.teams_for(request.user).filter(competition=competition, classroom=pk).first() if pk else None
    return team.classroom if team else None


@adults_only
def projector(request: Request, pk: int) -> HttpResponse:
    competition = competition_for(request, pk)
    chosen = next((room for room in request.user.taught() if str(room.pk) == request.GET.get("class")), None)
    classroom = chosen.pk if chosen else None
    unofficial = rankings.unofficial_standings(competition, classroom)
    official = selections.Standings(competition, selections.Selection(among={"classroom": classroom} if chosen else {}))
    lines = [selections.Line.of(standing) for standing in unofficial] if unofficial else official
    return show(
        request,
        "competition/projector.html",
        competition,
        standings=lines[:ON_SCREEN],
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
    return JsonResponse({"now": clock_stamp(competition, own_team(request, competition), feed_state(competition))})
