"""Corrections to the past. Each returns who changes by how much, and posts nothing unless `confirmed` is true."""

from typing import Any

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import generics, views
from rest_framework.request import Request
from rest_framework.response import Response

from smg.api.access import competition_for, order_for
from smg.api.oversight.correction_serializers import (
    ActionInput,
    CorrectionInput,
    EnteredOutput,
    PriceInput,
    RestatementOutput,
    TradeInput,
)
from smg.api.plumbing import caller
from smg.market.models import CorporateAction
from smg.oversight import corrections
from smg.oversight.corrections import Correction, posting
from smg.trading.models import Competition


class PriceView(views.APIView):
    @extend_schema(summary="Correct a price", request=PriceInput, responses=RestatementOutput)
    def post(self, request: Request, pk: int) -> Response:
        competition = competition_for(request, pk, to_run=True)
        sent = PriceInput.read(request)
        correction = corrections.price(
            competition,
            caller(request),
            symbol=sent["symbol"],
            day=sent["day"],
            opening=sent["open"],
            close=sent["close"],
            everywhere=sent["everywhere"],
        )
        return _preview_or_post(request, competition, correction, sent)


class ActionsView(generics.ListAPIView):
    """The corporate actions that were entered by hand."""

    serializer_class = EnteredOutput

    def get_queryset(self) -> QuerySet[CorporateAction]:
        return corrections.entered_by_hand(competition_for(self.request, self.kwargs["pk"], to_run=True))

    @extend_schema(summary="Enter a corporate action", request=ActionInput, responses=RestatementOutput)
    def post(self, request: Request, pk: int) -> Response:
        competition = competition_for(request, pk, to_run=True)
        sent = ActionInput.read(request)
        correction = corrections.action(
            competition,
            caller(request),
            symbol=sent["symbol"],
            day=sent["day"],
            kind=sent["kind"],
            value=sent["value"],
            other_symbol=sent["other_symbol"],
            everywhere=sent["everywhere"],
        )
        return _preview_or_post(request, competition, correction, sent)


class RemoveActionView(views.APIView):
    @extend_schema(
        summary="Remove an action that was entered by hand",
        request=CorrectionInput,
        responses=RestatementOutput,
    )
    def post(self, request: Request, pk: int, action_pk: int) -> Response:
        competition = competition_for(request, pk, to_run=True)
        action = get_object_or_404(corrections.entered_by_hand(competition), pk=action_pk)
        sent = CorrectionInput.read(request)
        correction = corrections.undo_action(competition, caller(request), action)
        return _preview_or_post(request, competition, correction, sent)


class VoidView(views.APIView):
    @extend_schema(
        summary="Void a trade, restore it, or give it another price",
        request=TradeInput,
        responses=RestatementOutput,
    )
    def post(self, request: Request, pk: int) -> Response:
        order = order_for(request, pk)
        competition = competition_for(request, order.team.competition_id, to_run=True)
        sent = TradeInput.read(request)
        if sent["price"]:
            correction = corrections.reprice(order, sent["price"])
        elif sent["restore"]:
            correction = corrections.restore(order)
        else:
            correction = corrections.void(order)
        return _preview_or_post(request, competition, correction, sent)


def _preview_or_post(
    request: Request, competition: Competition, correction: Correction, sent: dict[str, Any]
) -> Response:
    """`sent` is what a CorrectionInput read."""
    if sent["confirmed"]:
        outcome = posting.post(competition, caller(request), correction, sent["reason"], sent["previewed"])
    else:
        outcome = posting.preview(competition, correction)
    return Response(RestatementOutput(outcome).data)
