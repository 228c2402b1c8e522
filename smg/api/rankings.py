"""A competition's rankings."""

from typing import Any

from django.http import Http404, HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.request import Request

from accounts.spreadsheets import table_download
from smg.api import outputs
from smg.api.competitions import competition_for
from smg.api.inputs import Id
from smg.api.plumbing import caller
from smg.reports import selections
from smg.rules.settings import Ranking
from smg.trading import access


class RankingQuery(serializers.Serializer):
    day = serializers.DateField(required=False)
    measure = serializers.ChoiceField(list(Ranking), required=False)
    classroom = Id(required=False)
    school = serializers.CharField(max_length=100, required=False)
    region = Id(required=False)
    division = Id(required=False)
    q = serializers.CharField(max_length=100, required=False)
    export = serializers.ChoiceField(["csv", "xlsx"], required=False)


class RankingsView(generics.GenericAPIView):
    @extend_schema(
        summary="The rankings, by default overall and as of the last close",
        parameters=[RankingQuery],
        responses=outputs.RankingOutput(many=True),
    )
    def get(self, request: Request, pk: int) -> HttpResponse:
        competition, asked = competition_for(request, pk), RankingQuery(data=request.query_params)
        asked.is_valid(raise_exception=True)
        sent = asked.validated_data
        among = {name: sent[name] for name in ("classroom", "school", "region", "division") if name in sent}
        if "classroom" in among and not access.teams_for(caller(request)).filter(classroom=among["classroom"]).exists():
            raise Http404
        selection = selections.Selection(sent.get("day"), sent.get("measure"), among, sent.get("q", ""))
        standings: Any = selections.Standings(competition, selection)
        if "export" in sent:
            return table_download("rankings", sent["export"], selections.export_rows(standings, caller(request)))
        return self.get_paginated_response(outputs.RankingOutput(self.paginate_queryset(standings), many=True).data)
