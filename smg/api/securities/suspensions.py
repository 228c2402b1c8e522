"""What a competition's owner can change while it runs: its bonds and its suspensions."""

from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import exceptions, generics, serializers, views
from rest_framework.request import Request
from rest_framework.response import Response

from smg.api.access import competition_for
from smg.api.plumbing import Input, caller
from smg.market import settlements
from smg.market.models import Suspension
from smg.oversight import corrections
from smg.oversight.corrections import posting
from smg.rules.securities import ActionKind
from smg.trading import suspensions


class SuspensionInput(Input):
    symbol = serializers.CharField(max_length=32)
    reason = serializers.CharField(max_length=500)


class SuspensionOutput(serializers.Serializer):
    id = serializers.IntegerField()
    symbol = serializers.CharField(source="security.symbol")
    cause = serializers.ChoiceField(Suspension.Cause.values)
    starts_at = serializers.DateTimeField()
    evidence = serializers.SerializerMethodField()
    suggestions = serializers.SerializerMethodField()

    def get_evidence(self, suspension: Suspension) -> str:
        return settlements.evidence(suspension)

    def get_suggestions(self, suspension: Suspension) -> list[str]:
        return [resolution.summary for resolution in settlements.suggestions(suspension)]


class SuspensionsView(generics.ListAPIView):
    """The suspensions that are still to be settled."""

    serializer_class = SuspensionOutput

    def get_queryset(self) -> Any:
        return suspensions.open_suspensions(competition_for(self.request, self.kwargs["pk"], to_run=True))

    @extend_schema(summary="Suspend a security", request=SuspensionInput, responses={201: SuspensionOutput})
    def post(self, request: Request, pk: int) -> Response:
        suspension = suspensions.suspend(
            competition_for(request, pk, to_run=True), by=caller(request), **SuspensionInput.read(request)
        )
        return Response(SuspensionOutput(suspension).data, status=201)


class SettlementInput(Input):
    suggestion = serializers.IntegerField(min_value=0, default=0, help_text="Its place in `suggestions`, if no `kind`.")
    kind = serializers.ChoiceField(list(ActionKind), required=False)
    value = serializers.CharField(max_length=40, default="", allow_blank=True, help_text="As in an actions file.")
    other_symbol = serializers.CharField(max_length=32, default="", allow_blank=True)


class SettlementOutput(serializers.Serializer):
    summary = serializers.CharField()


class SettleView(views.APIView):
    @extend_schema(
        summary="End a suspension",
        request=SettlementInput,
        responses=SettlementOutput,
    )
    def post(self, request: Request, pk: int, suspension_pk: int) -> Response:
        competition = competition_for(request, pk, to_run=True)
        suspension = get_object_or_404(competition.view().suspensions(), pk=suspension_pk)
        sent = SettlementInput.read(request)
        if "kind" in sent:
            resolution = suspensions.read_resolution(
                competition, suspension.security_id, sent["kind"], sent["value"], sent["other_symbol"]
            )
        elif sent["suggestion"] < len(offered := settlements.suggestions(suspension)):
            resolution = offered[sent["suggestion"]]
        else:
            raise exceptions.ValidationError({"suggestion": ["There is no such suggestion."]})
        if competition.has_ended:
            correction = corrections.settlement(competition, caller(request), suspension, resolution)
            posting.post(competition, caller(request), correction, settlements.evidence(suspension))
        else:
            suspensions.settle(competition, suspension, resolution, caller(request))
        return Response(SettlementOutput(resolution).data)
