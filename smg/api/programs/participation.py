"""How many took part in a program, or in one competition."""

from django.http import HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers, views
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.spreadsheets import table_download
from smg.api.access import competition_for
from smg.api.plumbing import Adults
from smg.api.programs.access import program_for
from smg.oversight.programs import participation, participation_file

EXPORT = OpenApiParameter("export", str, enum=["csv", "xlsx"])


class CountsOutput(serializers.Serializer):
    schools = serializers.IntegerField()
    teachers = serializers.IntegerField()
    classes = serializers.IntegerField()
    teams = serializers.IntegerField()
    traded = serializers.IntegerField(help_text="Teams that have traded.")
    students = serializers.IntegerField()


class GroupOutput(serializers.Serializer):
    id = serializers.IntegerField(allow_null=True, help_text="Null for the teams that have none.")
    name = serializers.CharField()
    counts = CountsOutput()


class SchoolGroupOutput(GroupOutput):
    town = serializers.CharField()
    region_name = serializers.CharField(source="region")


class ParticipationOutput(serializers.Serializer):
    total = CountsOutput()
    by_region = GroupOutput(source="regions", many=True)
    by_division = GroupOutput(source="divisions", many=True)
    by_school = SchoolGroupOutput(source="schools", many=True)


class OfProgramView(views.APIView):
    permission_classes = (Adults,)

    @extend_schema(summary="Count a program's participation", parameters=[EXPORT], responses=ParticipationOutput)
    def get(self, request: Request, pk: int) -> HttpResponse:
        program = program_for(request, pk)
        return _counts_or_file(request, list(program.competitions.values_list("pk", flat=True)))


class OfCompetitionView(views.APIView):
    permission_classes = (Adults,)

    @extend_schema(summary="Count a competition's participation", parameters=[EXPORT], responses=ParticipationOutput)
    def get(self, request: Request, pk: int) -> HttpResponse:
        competition = competition_for(request, pk, to_run=True)
        return _counts_or_file(request, [competition.pk])


def _counts_or_file(request: Request, competitions: list[int]) -> HttpResponse:
    if file_type := request.query_params.get("export"):
        return table_download(_("participation"), file_type, participation_file.rows(competitions))
    return Response(ParticipationOutput(participation.summary(competitions)).data)
