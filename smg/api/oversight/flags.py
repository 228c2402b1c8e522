"""The review queue: flags on teams whose results may deserve a look."""

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers, views
from rest_framework.request import Request
from rest_framework.response import Response

from smg.api.access import competition_for
from smg.api.inputs import ReasonInput
from smg.api.plumbing import caller
from smg.oversight import flags
from smg.oversight.models import Flag


class FlagOutput(serializers.ModelSerializer):
    evidence = serializers.CharField()

    class Meta:
        model = Flag
        fields = ["id", "team", "kind", "evidence"]


class FlagsView(generics.ListAPIView):
    """The review queue, leaders first."""

    serializer_class = FlagOutput

    def get_queryset(self) -> QuerySet[Flag]:
        return flags.queue(competition_for(self.request, self.kwargs["pk"], to_run=True))


class DismissView(views.APIView):
    @extend_schema(summary="Dismiss a flag", request=ReasonInput, responses={204: None})
    def post(self, request: Request, pk: int, flag_pk: int) -> Response:
        competition = competition_for(request, pk, to_run=True)
        flag = get_object_or_404(Flag, team__competition=competition, pk=flag_pk)
        flags.dismiss(flag, caller(request), **ReasonInput.read(request))
        return Response(status=204)
