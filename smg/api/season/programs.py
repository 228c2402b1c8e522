"""Programs, their teachers, and entering classes."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from drf_spectacular.utils import extend_schema
from rest_framework import exceptions, generics, serializers, views
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import invitations
from accounts.models import Division, Participant, Program, Region, Role
from accounts.spreadsheets import table_download
from smg.api.competitions import competition_for
from smg.api.inputs import Id
from smg.api.plumbing import Adults, Input, Several, caller
from smg.oversight import places, placing, programs
from smg.trading import teams
from smg.trading.models import Competition


def program_for(request: Request, pk: int) -> Program:
    return get_object_or_404(caller(request).programs, pk=pk)


class Named(serializers.Serializer):
    id = serializers.IntegerField()
    name = serializers.CharField()


class ProgramOutput(Named):
    code = serializers.CharField()
    regions = Named(many=True)
    divisions = Named(many=True)


class ProgramInput(Input):
    name = serializers.CharField(max_length=100)


class LabelsInput(Input):
    regions = Several(child=serializers.CharField(max_length=100), max_length=places.MAX_LABELS, required=False)
    divisions = Several(child=serializers.CharField(max_length=100), max_length=places.MAX_LABELS, required=False)


class ProgramsView(generics.ListAPIView):
    """The programs that you coordinate."""

    permission_classes = (Adults,)
    serializer_class = ProgramOutput

    def get_queryset(self) -> Any:
        return caller(self.request).programs.prefetch_related("regions", "divisions").order_by("pk")

    @extend_schema(summary="Start a program", request=ProgramInput, responses={201: ProgramOutput})
    def post(self, request: Request) -> Response:
        return Response(ProgramOutput(programs.create_program(caller(request), **ProgramInput.read(request))).data, 201)


class ProgramView(views.APIView):
    permission_classes = (Adults,)

    @extend_schema(summary="Set its regions and divisions", request=LabelsInput, responses=ProgramOutput)
    def patch(self, request: Request, pk: int) -> Response:
        program = program_for(request, pk)
        places.set_labels(program, LabelsInput.read(request))
        return Response(ProgramOutput(program).data)


class InvitationInput(Input):
    role = serializers.ChoiceField([Role.TEACHER.value, Role.COORDINATOR.value], default=Role.TEACHER.value)


class InvitationOutput(serializers.Serializer):
    link = serializers.URLField()


class InvitationsView(views.APIView):
    permission_classes = (Adults,)

    @extend_schema(summary="Make an invitation", request=InvitationInput, responses={201: InvitationOutput})
    def post(self, request: Request, pk: int) -> Response:
        token = invitations.invite(caller(request), program=program_for(request, pk), **InvitationInput.read(request))
        return Response({"link": request.build_absolute_uri(reverse("invited", args=[token]))}, 201)


class JoinInput(Input):
    code = serializers.CharField(max_length=20)
    school = serializers.CharField(max_length=100, default="")


class ParticipantOutput(serializers.ModelSerializer):
    name = serializers.CharField(source="teacher")
    email = serializers.CharField(source="teacher.email")
    school = serializers.CharField(source="school_name")

    class Meta:
        model = Participant
        fields = ["id", "program", "name", "email", "approved", "school", "region", "division"]


class JoinView(views.APIView):
    permission_classes = (Adults,)

    @extend_schema(summary="Ask to join a program", request=JoinInput, responses={201: ParticipantOutput})
    def post(self, request: Request) -> Response:
        return Response(ParticipantOutput(programs.join(caller(request), **JoinInput.read(request))).data, 201)


class Filters(serializers.Serializer):
    q = serializers.CharField(max_length=100, required=False)
    state = serializers.ChoiceField(["waiting", *programs.TEAM_STATES], required=False)
    region = Id(required=False)
    division = Id(required=False)
    export = serializers.ChoiceField(["csv", "xlsx"], required=False, help_text="Their teachers' contacts, as a file.")

    @classmethod
    def read(cls, request: Request) -> dict[str, Any]:
        serializer = cls(data=request.query_params)
        serializer.is_valid(raise_exception=True)
        return dict(serializer.validated_data)


class PlaceInput(Input):
    ids = Several(child=Id(), max_length=5000)
    school = serializers.CharField(max_length=100, required=False, allow_blank=True)
    region = Id(required=False)
    division = Id(required=False)


class ApprovalInput(PlaceInput):
    approved = serializers.BooleanField(required=False)


class Changed(serializers.Serializer):
    changed = serializers.IntegerField()


def place_in(program: Program | None, sent: dict[str, Any]) -> dict[str, Any]:
    for name, model in (("region", Region), ("division", Division)):
        if name in sent:
            sent[name] = model.objects.filter(program=program or 0, pk=sent[name]).first()
            if sent[name] is None:
                raise exceptions.ValidationError({name: [f"This program has no such {name}."]})
    return {name: sent[name] for name in programs.PLACE_FIELDS if name in sent}


class TeachersView(generics.GenericAPIView):
    permission_classes = (Adults,)

    @extend_schema(summary="A program's teachers", parameters=[Filters], responses=ParticipantOutput(many=True))
    def get(self, request: Request, pk: int) -> HttpResponse:
        program, sent = program_for(request, pk), Filters.read(request)
        listed = programs.filter_teachers(program, sent)
        if "export" in sent:
            return table_download("teachers", sent["export"], programs.contacts_of_teachers(program, listed))
        return self.get_paginated_response(ParticipantOutput(self.paginate_queryset(listed), many=True).data)

    @extend_schema(summary="Approve or place teachers", request=ApprovalInput, responses=Changed)
    def patch(self, request: Request, pk: int) -> Response:
        program, sent = program_for(request, pk), ApprovalInput.read(request)
        return Response(
            {"changed": programs.change_teachers(program, sent["ids"], place_in(program, sent), sent.get("approved"))}
        )


class EntrantOutput(Named):
    teacher = serializers.CharField(source="classroom.teacher", allow_null=True)
    school = serializers.CharField(source="school_name")
    region = serializers.IntegerField(source="region_id", allow_null=True)
    division = serializers.IntegerField(source="division_id", allow_null=True)
    first_fill_on = serializers.DateField(allow_null=True)
    margin_call_since = serializers.DateField(allow_null=True)
    disqualified = serializers.BooleanField()


class EntryInput(Input):
    classroom = Id()


class EntrantsView(generics.GenericAPIView):
    permission_classes = (Adults,)

    @extend_schema(summary="Find a competition's teams", parameters=[Filters], responses=EntrantOutput(many=True))
    def get(self, request: Request, pk: int) -> HttpResponse:
        competition, sent = competition_for(request, pk, to_run=True), Filters.read(request)
        listed = programs.filter_teams(competition.teams.all(), sent)
        if "export" in sent:
            return table_download("teachers", sent["export"], programs.contacts_of_teams(competition.program, listed))
        return self.get_paginated_response(EntrantOutput(self.paginate_queryset(listed), many=True).data)

    @extend_schema(summary="Place teams", request=PlaceInput, responses=Changed)
    def patch(self, request: Request, pk: int) -> Response:
        competition, sent = competition_for(request, pk, to_run=True), PlaceInput.read(request)
        changed = placing.place_teams(competition, sent["ids"], place_in(competition.program, sent))
        return Response({"changed": changed})

    @extend_schema(summary="Enter a class's teams", request=EntryInput, responses={201: EntrantOutput(many=True)})
    def post(self, request: Request, pk: int) -> Response:
        teacher = caller(request)
        offered = Competition.objects.filter(program__participants__teacher=teacher, pk=pk).first()
        competition = offered or competition_for(request, pk, to_run=True)
        if (classroom := teacher.classrooms.filter(pk=EntryInput.read(request)["classroom"]).first()) is None:
            raise exceptions.ValidationError({"classroom": ["Give the id of one of your classes."]})
        teams.enter_class(competition, classroom)
        return Response(EntrantOutput(competition.teams.filter(classroom=classroom), many=True).data, 201)


class ClassesView(generics.ListAPIView):
    """The classes that you teach."""

    permission_classes = (Adults,)
    serializer_class = Named

    def get_queryset(self) -> Any:
        return caller(self.request).taught()
