"""A program's regions, divisions and schools."""

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers, views
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.models import School
from smg.api.inputs import Id
from smg.api.plumbing import Adults, Input
from smg.api.programs.access import look_up, program_for
from smg.api.programs.serializers import Named
from smg.oversight.programs import places
from smg.oversight.programs.kinds import REGION, SCHOOL, Kind, Record


class RenameInput(Input):
    name = serializers.CharField(max_length=places.MAX_NAME)


class SchoolInput(Input):
    name = serializers.CharField(max_length=places.MAX_NAME, required=False)
    town = serializers.CharField(max_length=places.MAX_NAME, required=False, allow_blank=True)
    region = Id(required=False, allow_null=True, help_text="Its teachers and teams go there too.")


class MergeInput(Input):
    into = Id(help_text="The one that stays.")


class SchoolOutput(Named):
    town = serializers.CharField()
    region = serializers.IntegerField(source="region_id", allow_null=True)


class SchoolsView(generics.ListAPIView):
    """A program's schools. One is added when a teacher or team is first put in it."""

    permission_classes = (Adults,)
    serializer_class = SchoolOutput

    def get_queryset(self) -> QuerySet[School]:
        return places.find_schools(program_for(self.request, self.kwargs["pk"]))


class PlaceView(views.APIView):
    permission_classes = (Adults,)
    kind: Kind = SCHOOL  # A route for regions or divisions gives its own.

    def place(self) -> Record:
        """The one that the path names."""
        program = program_for(self.request, self.kwargs["pk"])
        record: Record = get_object_or_404(self.kind.of(program), pk=self.kwargs["place_pk"])
        return record


class RemovableView(PlaceView):
    @extend_schema(summary="Remove one that has no teachers or teams", responses={204: None})
    def delete(self, request: Request, pk: int, place_pk: int) -> Response:
        places.remove(self.place())
        return Response(status=204)


class LabelView(RemovableView):
    @extend_schema(summary="Rename it, keeping its teachers and teams", request=RenameInput, responses=Named)
    def patch(self, request: Request, pk: int, place_pk: int) -> Response:
        label = self.place()
        places.change(label, **RenameInput.read(request))
        return Response(Named(label).data)


class SchoolView(RemovableView):
    @extend_schema(summary="Change a school's name, town or region", request=SchoolInput, responses=SchoolOutput)
    def patch(self, request: Request, pk: int, place_pk: int) -> Response:
        school = self.place()
        changes = SchoolInput.read(request)
        if "region" in changes:
            changes["region"] = look_up(changes, "region", REGION, REGION.of(school.program))

        places.change(school, **changes)
        return Response(SchoolOutput(school).data)


class MergeView(PlaceView):
    @extend_schema(summary="Move its teachers and teams to another, and remove it", request=MergeInput, responses=Named)
    def post(self, request: Request, pk: int, place_pk: int) -> Response:
        record = self.place()
        into = look_up(MergeInput.read(request), "into", self.kind, self.kind.of(record.program))
        assert into is not None
        places.merge(record, into)
        return Response(Named(into).data)
