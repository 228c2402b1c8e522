"""A program's regions, divisions and schools."""

from typing import Any

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import exceptions, generics, serializers, views
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.models import Division, Program, Region, School
from smg.api.inputs import Id
from smg.api.plumbing import Adults, Input, caller
from smg.oversight.programs import places


def program_for(request: Request, pk: int) -> Program:
    return get_object_or_404(caller(request).programs, pk=pk)


def places_asked_for(program: Program | None, schools: QuerySet[School], sent: dict[str, Any]) -> dict[str, Any]:
    """The records for the ids that were sent. An unknown id, or a school's name, stays as it is."""
    found = {}
    if "school_id" in sent:
        found["school"] = schools.filter(pk=sent["school_id"]).first() or sent["school_id"]
    elif "school" in sent:
        found["school"] = sent["school"]
    for name, model in (("region", Region), ("division", Division)):
        if name in sent:
            found[name] = model.objects.filter(program=program or 0, pk=sent[name]).first() or sent[name]
    return found


class Named(serializers.Serializer):
    id = serializers.IntegerField()
    name = serializers.CharField()


class SchoolOutput(Named):
    town = serializers.CharField()
    region = serializers.IntegerField(source="region_id", allow_null=True)


class RenameInput(Input):
    name = serializers.CharField(max_length=places.MAX_NAME)


class SchoolInput(Input):
    name = serializers.CharField(max_length=places.MAX_NAME, required=False)
    town = serializers.CharField(max_length=places.MAX_NAME, required=False, allow_blank=True)
    region = Id(required=False, allow_null=True, help_text="Its teachers and teams go there too.")


class MergeInput(Input):
    into = Id(help_text="The one that stays.")


class SchoolsView(generics.ListAPIView):
    """A program's schools. One is added when a teacher or team is first put in it."""

    permission_classes = (Adults,)
    serializer_class = SchoolOutput

    def get_queryset(self) -> Any:
        return places.find_schools(program_for(self.request, self.kwargs["pk"]))


class RecordView(views.APIView):
    permission_classes = (Adults,)
    kind = "schools"

    def records(self) -> QuerySet[Any]:
        program = program_for(self.request, self.kwargs["pk"])
        records: QuerySet[Any] = getattr(program, self.kind).all()
        return records

    def record(self) -> Any:
        return get_object_or_404(self.records(), pk=self.kwargs["place_pk"])


class RemovableView(RecordView):
    @extend_schema(summary="Remove one that has no teachers or teams", responses={204: None})
    def delete(self, request: Request, pk: int, place_pk: int) -> Response:
        places.remove(self.record())
        return Response(status=204)


class LabelView(RemovableView):
    @extend_schema(summary="Rename it, keeping its teachers and teams", request=RenameInput, responses=Named)
    def patch(self, request: Request, pk: int, place_pk: int) -> Response:
        label = self.record()
        places.change(label, **RenameInput.read(request))
        return Response(Named(label).data)


class SchoolView(RemovableView):
    @extend_schema(summary="Change a school's name, town or region", request=SchoolInput, responses=SchoolOutput)
    def patch(self, request: Request, pk: int, place_pk: int) -> Response:
        school = self.record()
        changes = SchoolInput.read(request)
        if changes.get("region") is not None:
            changes["region"] = Region.objects.filter(program=pk, pk=changes["region"]).first()
            if changes["region"] is None:
                raise exceptions.ValidationError({"region": ["This program has no such region."]})
        places.change(school, **changes)
        return Response(SchoolOutput(school).data)


class MergeView(RecordView):
    @extend_schema(summary="Move its teachers and teams to another, and remove it", request=MergeInput, responses=Named)
    def post(self, request: Request, pk: int, place_pk: int) -> Response:
        record = self.record()
        into = self.records().filter(pk=MergeInput.read(request)["into"]).first()
        if into is None:
            raise exceptions.ValidationError({"into": [f"This program has no such {places.kind_of(record)}."]})
        places.merge(record, into)
        return Response(Named(into).data)
