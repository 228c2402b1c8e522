"""Corrections. Each returns who changes by how much, and posts nothing unless `confirmed` is true."""

from decimal import Decimal
from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import generics, parsers, serializers, views
from rest_framework.request import Request
from rest_framework.response import Response

from smg.api.access import competition_for, order_for
from smg.api.inputs import ReasonInput
from smg.api.outputs import Money, Percent
from smg.api.plumbing import caller
from smg.api.programs.programs import Changed
from smg.oversight import corrections
from smg.oversight.corrections import posting
from smg.rules.money import MAX_PRICE_DOLLARS, to_price
from smg.rules.securities import ActionKind
from smg.trading import forced_sales
from smg.trading.models import Competition


class PriceField(serializers.DecimalField):
    def __init__(self) -> None:
        super().__init__(12, 4, min_value=Decimal("0.0001"), max_value=Decimal(MAX_PRICE_DOLLARS), default=None)

    def run_validation(self, data: Any = serializers.empty) -> Any:
        return to_price(dollars) if (dollars := super().run_validation(data)) else None


class CorrectionInput(ReasonInput):
    confirmed = serializers.BooleanField(default=False)
    previewed = serializers.CharField(
        max_length=64, default=None, help_text="From a preview. If that no longer holds, nothing is posted: 409."
    )


class MarketCorrectionInput(CorrectionInput):
    symbol = serializers.CharField(max_length=32)
    day = serializers.DateField()
    everywhere = serializers.BooleanField(
        default=False, help_text="For every competition on the market. Its owner only."
    )


class PriceInput(MarketCorrectionInput):
    open = PriceField()
    close = PriceField()


class ActionInput(MarketCorrectionInput):
    kind = serializers.ChoiceField(list(ActionKind))
    value = serializers.CharField(max_length=40, default="")
    other_symbol = serializers.CharField(max_length=32, default="")


class TradeInput(CorrectionInput):
    restore = serializers.BooleanField(default=False, help_text="Bring back a voided trade.")
    price = PriceField()


class CutOutput(serializers.Serializer):
    order = serializers.IntegerField(source="pk")
    quantity = serializers.IntegerField(source="current_quantity")
    cut_to = serializers.IntegerField()


class IndexOutput(serializers.Serializer):
    day = serializers.DateField()
    before = Percent()
    after = Percent()


class ChangeOutput(serializers.Serializer):
    team = serializers.IntegerField(source="team.pk")
    before = Money()
    after = Money()
    cut = CutOutput(many=True)
    index = IndexOutput(allow_null=True, help_text="The index's return for this team, if that is what changes.")


class RestatementOutput(serializers.Serializer):
    changes = ChangeOutput(many=True)
    remaining = serializers.IntegerField(
        help_text="Teams that may change too, and are not listed. Once it is confirmed, a job restates them."
    )
    previewed = serializers.CharField(help_text="Send it back with `confirmed`.")


def _carry_out(
    request: Request, competition: Competition, sent: dict[str, Any], correction: corrections.Correction
) -> Response:
    if sent["confirmed"]:
        outcome = posting.post(competition, caller(request), correction, sent["reason"], sent["previewed"])
    else:
        outcome = posting.preview(competition, correction)
    return Response(RestatementOutput(outcome).data)


class PriceView(views.APIView):
    @extend_schema(summary="Correct a price", request=PriceInput, responses=RestatementOutput)
    def post(self, request: Request, pk: int) -> Response:
        competition = competition_for(request, pk, to_run=True)
        sent = PriceInput.read(request)
        terms = (sent[name] for name in ("symbol", "day", "open", "close", "everywhere"))
        return _carry_out(request, competition, sent, corrections.price(competition, caller(request), *terms))


class EnteredOutput(serializers.Serializer):
    id = serializers.IntegerField()
    symbol = serializers.CharField(source="security.symbol")
    day = serializers.DateField()
    kind = serializers.CharField()


class ActionsView(generics.ListAPIView):
    """The corporate actions that were entered by hand."""

    serializer_class = EnteredOutput

    def get_queryset(self) -> Any:
        return corrections.entered_by_hand(competition_for(self.request, self.kwargs["pk"], to_run=True))

    @extend_schema(summary="Enter a corporate action", request=ActionInput, responses=RestatementOutput)
    def post(self, request: Request, pk: int) -> Response:
        competition = competition_for(request, pk, to_run=True)
        sent = ActionInput.read(request)
        terms = (sent[name] for name in ("symbol", "day", "kind", "value", "other_symbol", "everywhere"))
        return _carry_out(request, competition, sent, corrections.action(competition, caller(request), *terms))


class RemoveActionView(views.APIView):
    @extend_schema(
        summary="Remove an action that was entered by hand", request=CorrectionInput, responses=RestatementOutput
    )
    def post(self, request: Request, pk: int, action_pk: int) -> Response:
        competition = competition_for(request, pk, to_run=True)
        row = get_object_or_404(corrections.entered_by_hand(competition), pk=action_pk)
        return _carry_out(
            request,
            competition,
            CorrectionInput.read(request),
            corrections.undo_action(competition, caller(request), row),
        )


class VoidView(views.APIView):
    @extend_schema(
        summary="Void a trade, restore it, or give it another price", request=TradeInput, responses=RestatementOutput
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
        return _carry_out(request, competition, sent, correction)


class SaleInput(ReasonInput):
    symbol = serializers.CharField(max_length=32)


class ForcedSaleView(views.APIView):
    @extend_schema(summary="Block a security and force its sale", request=SaleInput, responses=Changed)
    def post(self, request: Request, pk: int) -> Response:
        competition = competition_for(request, pk, to_run=True)
        return Response({"changed": forced_sales.force_sale(competition, caller(request), **SaleInput.read(request))})


class CallOffSaleView(views.APIView):
    @extend_schema(summary="Call off a forced sale that is waiting", request=SaleInput, responses=Changed)
    def post(self, request: Request, pk: int) -> Response:
        competition = competition_for(request, pk, to_run=True)
        return Response({"changed": forced_sales.call_off(competition, caller(request), **SaleInput.read(request))})


class AddedInput(SaleInput):
    name = serializers.CharField(max_length=200, default="")
    prices = serializers.FileField(required=False)


class AddSecurityView(views.APIView):
    parser_classes = (parsers.MultiPartParser, parsers.JSONParser)

    @extend_schema(summary="Add a security", request=AddedInput, responses={204: None})
    def post(self, request: Request, pk: int) -> Response:
        corrections.add_security(competition_for(request, pk, to_run=True), caller(request), **AddedInput.read(request))
        return Response(status=204)
