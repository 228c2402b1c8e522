"""Listing and uploading replay markets."""

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import generics, parsers
from rest_framework.request import Request
from rest_framework.response import Response

from smg.api.markets.serializers import MarketInput, MarketOutput
from smg.api.plumbing import AdultsWrite, caller
from smg.market.models import Market
from smg.market.replay import files
from smg.trading import access


class MarketsView(generics.ListAPIView):
    """The replay markets that you have uploaded."""

    permission_classes = (AdultsWrite,)
    parser_classes = (parsers.MultiPartParser,)
    serializer_class = MarketOutput

    def get_queryset(self) -> QuerySet[Market]:
        return access.markets_for(caller(self.request))

    @extend_schema(summary="Upload a market", request=MarketInput, responses={201: MarketOutput})
    def post(self, request: Request) -> Response:
        market = files.upload_market(caller(request), **MarketInput.read(request))
        return Response(MarketOutput(market).data, status=201)
