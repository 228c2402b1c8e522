"""A competition's securities and their prices."""

from typing import Any

from django.http import Http404
from drf_spectacular.utils import extend_schema
from rest_framework import generics, views
from rest_framework.request import Request
from rest_framework.response import Response

from smg.api.access import competition_for
from smg.api.securities.serializers import CloseOutput, MatchOutput, SearchInput, SecurityHistoryOutput, SecurityOutput
from smg.market.live import directory
from smg.market.live.source import FeedDown
from smg.reports import market
from smg.trading.orders import look_up


class SecuritiesView(generics.ListAPIView):
    """Everything that has a price by now."""

    serializer_class = SecurityOutput

    def get_queryset(self) -> Any:
        return [mover.quote for mover in market.browse(competition_for(self.request, self.kwargs["pk"]).view())]


class SecurityView(views.APIView):
    @extend_schema(summary="A price and its history, as traded", responses=SecurityHistoryOutput)
    def get(self, request: Request, pk: int, symbol: str) -> Response:
        competition = competition_for(request, pk)
        view = competition.view()
        if (quote := view.find(look_up(competition, symbol[:32]))) is None:
            raise Http404
        directory.note_interest(quote.listing.id)
        history = CloseOutput(view.history(quote.listing.id), many=True).data
        return Response({**SecurityOutput(quote).data, "history": history})


class SearchView(generics.GenericAPIView):
    @extend_schema(summary="Find securities by name", parameters=[SearchInput], responses=MatchOutput(many=True))
    def get(self, request: Request, pk: int) -> Response:
        competition = competition_for(request, pk)
        asked = SearchInput(data=request.query_params)
        asked.is_valid(raise_exception=True)
        text = asked.validated_data["q"]
        found: Any = [
            mover.quote.listing for mover in market.search(market.browse(competition.view(), matching=text), text)
        ]
        if competition.market.live:
            known = {listing.symbol for listing in found}
            try:
                found += [profile for profile in directory.search(text) if profile.symbol not in known]
            except FeedDown:
                if not found:
                    raise
        return self.get_paginated_response(MatchOutput(self.paginate_queryset(found), many=True).data)
