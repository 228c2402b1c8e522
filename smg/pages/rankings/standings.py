"""Rankings, the rules, and the clock that open pages watch."""

from functools import lru_cache
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from accounts.spreadsheets import csv_download, file_name, table_download
from smg.common import bulk
from smg.market.replay.disguise import read_key
from smg.oversight import programs
from smg.pages.rankings.ranking_choice import RankingChoice
from smg.pages.rankings.ranking_rows import Row
from smg.pages.shared.access import adults_only, competition_for, own_team
from smg.pages.shared.frame import show
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request, page_of
from smg.reports import ranking_export, rankings
from smg.trading import disguises
from smg.trading.models import Competition, Team

ON_SCREEN = 20


def ranking(request: Request, pk: int) -> HttpResponse:
    competition = competition_for(request, pk)
    mine = own_team(request, competition, "classroom", "school", "region", "division")
    choice = RankingChoice(request, competition, mine)
    if request.GET.get("export") and not request.user.is_student:
        return _export(request, choice)
    page = page_of(request, choice.standings)
    places = rankings.own_places(mine) if mine else []
    several_classes = len({size for _, _, size in places}) > 1 or choice.has_several_classes
    table = {
        "is_owner": choice.runs,
        "by_equity": choice.by_equity,
        "has_movement": any(line.moved is not None for line in page),
    }
    rows = choice.rows(page, with_classes=several_classes)
    return show(
        request,
        "rankings/rankings.html",
        competition,
        mine=mine,
        choice=choice,
        tabs=choice.tabs() if several_classes else [],
        places=places if several_classes else [],
        page=page,
        rows=[_draw(row, bool(mine and row.line.team == mine.pk), **table) for row in rows],
        last_close=rankings.last_close(competition),
        key=_revealed_key(competition),
        **table,
    )


def _export(request: Request, choice: RankingChoice) -> HttpResponse:
    competition = choice.competition
    kind = request.GET["export"]
    if not choice.lost_a_filter:
        if kind == "contacts" and choice.runs:
            teams = Team.objects.filter(pk__in=bulk.among(choice.official.teams))
            rows = programs.contacts_of_teams(competition.program, teams)
            return csv_download(file_name(f"{competition} teachers", choice.filters), rows)
        with showing_outcome(request):
            rows = ranking_export.export_rows(choice.official, request.user)
            return table_download(file_name(f"{competition} rankings", choice.filters), kind, rows)
    query = request.GET.copy()
    del query["export"]
    return redirect(f"{request.path}?{query.urlencode()}")


@lru_cache(5000)
def _draw(row: Row, mine: bool, **table: bool) -> SafeString:
    """Everyone looks at the same first page, and drawing its rows would take most of the time."""
    return render_to_string("rankings/ranking_row.html", {"row": row, "line": row.line, "mine": mine, **table})


@adults_only
def projector(request: Request, pk: int) -> HttpResponse:
    competition = competition_for(request, pk)
    choice = RankingChoice(request, competition)
    rows = choice.rows(choice.standings[:ON_SCREEN], with_classes=True)
    return show(request, "rankings/projector.html", competition, choice=choice, rows=rows)


def _revealed_key(competition: Competition) -> dict[str, Any] | None:
    """A disguise comes off only when no other class could still gain from knowing."""
    market = competition.market
    if not competition.finished or not market.disguise_key or not disguises.key_is_revealed(market):
        return None
    return read_key(market.disguise_key, competition.starts_on, competition.ends_on)
