"""Programs, their teachers, and entering classes."""

from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from drf_spectacular.utils import extend_schema
from rest_framework import exceptions, generics, serializers, views
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import invitations
from accounts.models import Participant, Program, Role, School
from accounts.spreadsheets import file_name, table_download
from smg.api.access import competition_for
from smg.api.inputs import Id
from smg.api.plumbing import Adults, Input, Several, caller
from smg.api.programs.places import Named, places_asked_for, program_for
from smg.oversight import programs
from smg.oversight.programs import places, placing, removals
from smg.trading import teams
from smg.trading.models import Competition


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
    town = serializers.CharField(max_length=100, default="", help_text="If another school has the same name.")


class ParticipantOutput(serializers.ModelSerializer):
    name = serializers.CharField(source="teacher")
    email = serializers.CharField(source="teacher.email")
    school = serializers.CharField(source="school_name")
    school_id = serializers.IntegerField(allow_null=True)
    town = serializers.CharField()
    state = serializers.CharField(help_text="approved, waiting or removed.")

    class Meta:
        model = Participant
        fields = [
            "id",
            "program",
            "name",
            "email",
            "approved",
            "state",
            "school",
            "school_id",
            "town",
            "region",
            "division",
        ]


class JoinView(views.APIView):
    permission_classes = (Adults,)

    @extend_schema(summary="Ask to join a program", request=JoinInput, responses={201: ParticipantOutput})
    def post(self, request: Request) -> Response:
        return Response(ParticipantOutput(programs.join(caller(request), **JoinInput.read(request))).data, 201)


class Filters(serializers.Serializer):
    q = serializers.CharField(max_length=100, required=False)
    state = serializers.ChoiceField([*programs.TEACHER_STATES, *programs.TEAM_STATES], required=False)
    school_id = Id(required=False)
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
    school = serializers.CharField(max_length=100, required=False, allow_blank=True, help_text="Its name.")
    town = serializers.CharField(max_length=100, required=False, help_text="If another school has the same name.")
    school_id = Id(required=False, help_text="Instead of its name.")
    region = Id(required=False)
    division = Id(required=False)


class ApprovalInput(PlaceInput):
    approved = serializers.BooleanField(required=False)


class Changed(serializers.Serializer):
    changed = serializers.IntegerField()


def place_in(program: Program | None, schools: QuerySet[School], sent: dict[str, Any]) -> dict[str, Any]:
    if "school" in sent and "school_id" in sent:
        raise exceptions.ValidationError({"school_id": ["Give the school's name or its id, not both."]})
    place = places_asked_for(program, schools, sent)
    for name, value in place.items():
        if isinstance(value, int):
            field = "school_id" if name == "school" else name
            raise exceptions.ValidationError({field: [f"This program has no such {name}."]})
    if "town" in sent:
        place["town"] = sent["town"]
    return place


class TeachersView(generics.GenericAPIView):
    permission_classes = (Adults,)

    @extend_schema(summary="A program's teachers", parameters=[Filters], responses=ParticipantOutput(many=True))
    def get(self, request: Request, pk: int) -> HttpResponse:
        program = program_for(request, pk)
        sent = Filters.read(request)
        sent |= places_asked_for(program, program.schools.all(), sent)
        listed = programs.filter_teachers(program, sent)
        if "export" in sent:
            name = file_name("teachers", programs.list_filters_in_words(sent, programs.TEACHER_STATES))
            return table_download(name, sent["export"], programs.contacts_of_teachers(program, listed))
        return self.get_paginated_response(ParticipantOutput(self.paginate_queryset(listed), many=True).data)

    @extend_schema(summary="Approve or place teachers", request=ApprovalInput, responses=Changed)
    def patch(self, request: Request, pk: int) -> Response:
        program = program_for(request, pk)
        sent = ApprovalInput.read(request)
        place = place_in(program, program.schools.all(), sent)
        return Response({"changed": programs.change_teachers(program, sent["ids"], place, sent.get("approved"))})


class RemovalInput(Input):
    reason = serializers.CharField(max_length=500, default="", help_text="Needed if a class is taken out.")


class RemovalView(views.APIView):
    permission_classes = (Adults,)

    @extend_schema(
        summary="Refuse or remove a teacher, and take their classes out of unfinished competitions",
        request=RemovalInput,
        responses=ParticipantOutput,
    )
    def post(self, request: Request, pk: int, participant_pk: int) -> Response:
        participant = get_object_or_404(program_for(request, pk).participants, pk=participant_pk)
        removals.remove_teacher(participant, caller(request), **RemovalInput.read(request))
        return Response(ParticipantOutput(participant).data)


class EntrantOutput(Named):
    teacher = serializers.CharField(source="classroom.teacher", allow_null=True)
    classroom = serializers.IntegerField(source="classroom_id", allow_null=True)
    school = serializers.CharField(source="school_name")
    school_id = serializers.IntegerField(allow_null=True)
    town = serializers.CharField()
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
        competition = competition_for(request, pk, to_run=True)
        sent = Filters.read(request)
        sent |= places_asked_for(competition.program, placing.schools_of(competition), sent)
        listed = programs.filter_teams(competition.teams.all(), sent)
        if "export" in sent:
            name = file_name("teachers", programs.list_filters_in_words(sent, programs.TEAM_STATES))
            return table_download(name, sent["export"], programs.contacts_of_teams(competition.program, listed))
        return self.get_paginated_response(EntrantOutput(self.paginate_queryset(listed), many=True).data)

    @extend_schema(summary="Place teams", request=PlaceInput, responses=Changed)
    def patch(self, request: Request, pk: int) -> Response:
        competition = competition_for(request, pk, to_run=True)
        sent = PlaceInput.read(request)
        place = place_in(competition.program, placing.schools_of(competition), sent)
        return Response({"changed": placing.place_teams(competition, sent["ids"], place)})

    @extend_schema(summary="Enter a class's teams", request=EntryInput, responses={201: EntrantOutput(many=True)})
    def post(self, request: Request, pk: int) -> Response:
        teacher = caller(request)
        offered = Competition.objects.filter(program__participants__teacher=teacher, pk=pk).first()
        competition = offered or competition_for(request, pk, to_run=True)
        if (classroom := teacher.classrooms.filter(pk=EntryInput.read(request)["classroom"]).first()) is None:
            raise exceptions.ValidationError({"classroom": ["Give the id of one of your classes."]})
        teams.enter_class(competition, classroom, teacher)
        return Response(EntrantOutput(competition.teams.filter(classroom=classroom, ranked=True), many=True).data, 201)


class ClassesView(generics.ListAPIView):
    """The classes that you teach."""

    permission_classes = (Adults,)
    serializer_class = Named

    def get_queryset(self) -> Any:
        return caller(self.request).taught()
