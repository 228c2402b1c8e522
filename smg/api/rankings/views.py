"""A competition's rankings."""

from typing import Any

from django.http import Http404, HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework import generics
from rest_framework.request import Request

from accounts.spreadsheets import file_name, table_download
from smg.api.access import competition_for
from smg.api.plumbing import caller
from smg.api.programs.places import places_asked_for
from smg.api.rankings.serializers import RankedTeam, RankingQuery
from smg.oversight import placing
from smg.reports import ranking_export, selections
from smg.trading import access
from smg.trading.models import Competition


class RankingsView(generics.GenericAPIView):
    @extend_schema(
        summary="The rankings, by default overall and as of the last close",
        parameters=[RankingQuery],
        responses=RankedTeam(many=True),
    )
    def get(self, request: Request, pk: int) -> HttpResponse:
        competition = competition_for(request, pk)
        asked = RankingQuery(data=request.query_params)
        asked.is_valid(raise_exception=True)
        sent = asked.validated_data
        among = _group_asked_for(request, competition, sent)
        selection = selections.Selection(sent.get("day"), sent.get("measure"), among, sent.get("q", ""))
        standings: Any = selections.Standings(competition, selection)
        if "export" in sent:
            name = file_name("rankings", selection.in_words(competition))
            return table_download(name, sent["export"], ranking_export.export_rows(standings, caller(request)))
        return self.get_paginated_response(RankedTeam(self.paginate_queryset(standings), many=True).data)


def _group_asked_for(request: Request, competition: Competition, sent: dict[str, Any]) -> dict[str, Any]:
    among = places_asked_for(competition.program, placing.schools_of(competition), sent)
    if "classroom" in sent:
        team = access.teams_for(caller(request)).filter(classroom=sent["classroom"]).first()
        if team is None:
            raise Http404
        among["classroom"] = team.classroom
    return among
