"""Starting and listing programs, setting their regions and divisions, and inviting people to them."""

from django.db.models import QuerySet
from django.urls import reverse
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers, views
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import invitations
from accounts.models import Program, Role
from smg.api.plumbing import Adults, Input, Several, caller
from smg.api.programs.access import program_for
from smg.api.programs.serializers import Named
from smg.oversight.programs import labels, membership, places


def _list_of_names() -> Several:
    return Several(
        child=serializers.CharField(max_length=places.MAX_NAME), max_length=labels.MAX_LABELS, required=False
    )


class ProgramInput(Input):
    name = serializers.CharField(max_length=places.MAX_NAME)


class LabelsInput(Input):
    regions = _list_of_names()
    divisions = _list_of_names()


class ProgramOutput(Named):
    code = serializers.CharField()
    regions = Named(many=True)
    divisions = Named(many=True)


class InvitationInput(Input):
    role = serializers.ChoiceField([role.value for role in membership.ROLES_TO_INVITE], default=Role.TEACHER.value)


class InvitationOutput(serializers.Serializer):
    link = serializers.URLField()


class ProgramsView(generics.ListAPIView):
    """The programs that you coordinate."""

    permission_classes = (Adults,)
    serializer_class = ProgramOutput

    def get_queryset(self) -> QuerySet[Program]:
        return caller(self.request).programs.prefetch_related("regions", "divisions").order_by("pk")

    @extend_schema(summary="Start a program", request=ProgramInput, responses={201: ProgramOutput})
    def post(self, request: Request) -> Response:
        program = membership.create_program(caller(request), **ProgramInput.read(request))
        return Response(ProgramOutput(program).data, status=201)


class ProgramView(views.APIView):
    permission_classes = (Adults,)

    @extend_schema(summary="Set its regions and divisions", request=LabelsInput, responses=ProgramOutput)
    def patch(self, request: Request, pk: int) -> Response:
        program = program_for(request, pk)
        labels.replace(program, **LabelsInput.read(request))
        return Response(ProgramOutput(program).data)


class InvitationsView(views.APIView):
    permission_classes = (Adults,)

    @extend_schema(summary="Make an invitation", request=InvitationInput, responses={201: InvitationOutput})
    def post(self, request: Request, pk: int) -> Response:
        program = program_for(request, pk)
        token = invitations.invite(caller(request), program=program, **InvitationInput.read(request))
        link = request.build_absolute_uri(reverse("invited", args=[token]))
        return Response({"link": link}, status=201)
