"""A program's teachers: asking to join, and finding, approving, placing and removing them."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers, views
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.models import Participant
from accounts.spreadsheets import file_name, table_download
from smg.api.plumbing import Adults, Input, caller
from smg.api.programs.access import program_for
from smg.api.programs.lists import Filters, PlaceInput, read_place, read_query
from smg.api.programs.serializers import Changed
from smg.oversight.programs import contacts, membership, places, removals
from smg.oversight.programs.search import TeacherState, find_teachers


class JoinInput(Input):
    code = serializers.CharField(max_length=20)
    school = serializers.CharField(max_length=places.MAX_NAME, default="")
    town = serializers.CharField(
        max_length=places.MAX_NAME,
        default="",
        help_text="If another school has the same name.",
    )


class ApprovalInput(PlaceInput):
    approved = serializers.BooleanField(required=False)


class RemovalInput(Input):
    reason = serializers.CharField(max_length=500, default="", help_text="Needed if a class is taken out.")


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
        participant = membership.join(caller(request), **JoinInput.read(request))
        return Response(ParticipantOutput(participant).data, status=201)


class TeachersView(generics.GenericAPIView):
    permission_classes = (Adults,)

    @extend_schema(summary="A program's teachers", parameters=[Filters], responses=ParticipantOutput(many=True))
    def get(self, request: Request, pk: int) -> HttpResponse:
        program = program_for(request, pk)
        query = read_query(request, program, program.schools.all(), TeacherState)
        found = find_teachers(program, query.search)
        if query.export:
            name = file_name(_("teachers"), query.search.in_words())
            return table_download(name, query.export, contacts.of_teachers(program, found))

        page = self.paginate_queryset(found)
        return self.get_paginated_response(ParticipantOutput(page, many=True).data)

    @extend_schema(summary="Approve or place teachers", request=ApprovalInput, responses=Changed)
    def patch(self, request: Request, pk: int) -> Response:
        program = program_for(request, pk)
        sent = ApprovalInput.read(request)
        place = read_place(sent, program, program.schools.all())
        changed = membership.change_teachers(program, sent["ids"], place, sent.get("approved"))
        return Response({"changed": changed})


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
