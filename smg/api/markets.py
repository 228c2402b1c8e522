"""Listing and uploading replay markets."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import generics, parsers
from rest_framework.request import Request
from rest_framework.response import Response

from smg.api import inputs, outputs
from smg.api.plumbing import AdultsWrite, caller
from smg.market.models import Market
from smg.market.replay.files import read_market
from smg.market.store import save_market
from smg.trading import access


class MarketsView(generics.ListAPIView):
    """The replay markets that you have uploaded."""

    permission_classes = (AdultsWrite,)
    parser_classes = (parsers.MultiPartParser,)
    serializer_class = outputs.MarketOutput

    def get_queryset(self) -> Any:
        return access.markets_for(caller(self.request))

    @extend_schema(summary="Upload a market", request=inputs.MarketInput, responses={201: outputs.MarketOutput})
    def post(self, request: Request) -> Response:
        sent = inputs.MarketInput.read(request)
        data = read_market(sent["securities"], sent["prices"], sent.get("actions"))
        saved = save_market(sent["name"], Market.Source.REPLAY, caller(request), data)
        return Response(outputs.MarketOutput(saved).data, status=201)
