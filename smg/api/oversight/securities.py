"""Forcing the sale of a security, and adding one. These change only what is to come, so they need no preview."""

from drf_spectacular.utils import extend_schema
from rest_framework import parsers, serializers, views
from rest_framework.request import Request
from rest_framework.response import Response

from smg.api.access import competition_for
from smg.api.inputs import ReasonInput
from smg.api.plumbing import caller
from smg.api.programs.serializers import Changed
from smg.oversight import corrections
from smg.trading import forced_sales


class SaleInput(ReasonInput):
    symbol = serializers.CharField(max_length=32)


class AddedInput(SaleInput):
    name = serializers.CharField(max_length=200, default="")
    prices = serializers.FileField(required=False)


class ForcedSaleView(views.APIView):
    @extend_schema(summary="Block a security and force its sale", request=SaleInput, responses=Changed)
    def post(self, request: Request, pk: int) -> Response:
        competition = competition_for(request, pk, to_run=True)
        holders = forced_sales.force_sale(competition, caller(request), **SaleInput.read(request))
        return Response({"changed": holders})


class CallOffSaleView(views.APIView):
    @extend_schema(summary="Call off a forced sale that is waiting", request=SaleInput, responses=Changed)
    def post(self, request: Request, pk: int) -> Response:
        competition = competition_for(request, pk, to_run=True)
        holders = forced_sales.call_off(competition, caller(request), **SaleInput.read(request))
        return Response({"changed": holders})


class AddSecurityView(views.APIView):
    parser_classes = (parsers.MultiPartParser, parsers.JSONParser)

    @extend_schema(summary="Add a security", request=AddedInput, responses={204: None})
    def post(self, request: Request, pk: int) -> Response:
        competition = competition_for(request, pk, to_run=True)
        corrections.add_security(competition, caller(request), **AddedInput.read(request))
        return Response(status=204)
