"""Suspending a security, and ending a suspension."""

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import generics, views
from rest_framework.request import Request
from rest_framework.response import Response

from smg.api.access import competition_for
from smg.api.plumbing import caller
from smg.api.securities.serializers import SettlementInput, SettlementOutput, SuspensionInput, SuspensionOutput
from smg.market.models import Suspension
from smg.oversight import settling
from smg.trading import suspensions


class SuspensionsView(generics.ListAPIView):
    """The suspensions that are still to be settled."""

    serializer_class = SuspensionOutput

    def get_queryset(self) -> QuerySet[Suspension]:
        competition = competition_for(self.request, self.kwargs["pk"], to_run=True)
        return suspensions.open_suspensions(competition)

    @extend_schema(summary="Suspend a security", request=SuspensionInput, responses={201: SuspensionOutput})
    def post(self, request: Request, pk: int) -> Response:
        competition = competition_for(request, pk, to_run=True)
        sent = SuspensionInput.read(request)
        suspension = suspensions.suspend(competition, sent["symbol"], sent["reason"], caller(request))
        return Response(SuspensionOutput(suspension).data, status=201)


class SettleView(views.APIView):
    @extend_schema(summary="End a suspension", request=SettlementInput, responses=SettlementOutput)
    def post(self, request: Request, pk: int, suspension_pk: int) -> Response:
        competition = competition_for(request, pk, to_run=True)
        suspension = get_object_or_404(competition.view().suspensions(), pk=suspension_pk)
        choice = settling.Choice(**SettlementInput.read(request))
        resolution = settling.settle(competition, suspension, choice, caller(request))
        return Response(SettlementOutput(resolution).data)
