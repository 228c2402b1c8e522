"""Reading and publishing the award lists."""

from django.http import HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import generics, serializers, views
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.spreadsheets import table_download
from smg.api.access import competition_for
from smg.api.inputs import ReasonInput
from smg.api.plumbing import caller
from smg.oversight import awards, publishing
from smg.oversight.models import Award


class AwardOutput(serializers.ModelSerializer):
    title = serializers.CharField(max_length=130)
    team_name = serializers.CharField(source="team.name")

    class Meta:
        model = Award
        fields = ["title", "place", "team", "team_name", "figure"]


class AwardsView(generics.GenericAPIView):
    @extend_schema(
        summary="The award lists: provisional for whoever runs the competition, and for all once published",
        parameters=[OpenApiParameter("export", str, enum=["csv", "xlsx"])],
        responses=AwardOutput(many=True),
    )
    def get(self, request: Request, pk: int) -> HttpResponse:
        user = caller(request)
        competition = competition_for(request, pk)
        listed = awards.visible_to(user, competition)

        file_type = request.query_params.get("export")
        if file_type and awards.may_export(user, competition):
            return table_download(_("winners"), file_type, awards.winner_rows(listed))

        page = self.paginate_queryset(listed)
        return self.get_paginated_response(AwardOutput(page, many=True).data)


class PublishView(views.APIView):
    @extend_schema(summary="Publish the results, for good", request=ReasonInput, responses={204: None})
    def post(self, request: Request, pk: int) -> Response:
        competition = competition_for(request, pk, to_run=True)
        publishing.publish(competition, caller(request), **ReasonInput.read(request))
        return Response(status=204)
