"""Reading a team's portfolio and its transactions."""

from drf_spectacular.utils import extend_schema
from rest_framework import generics, views
from rest_framework.request import Request
from rest_framework.response import Response

from smg.api.access import team_for
from smg.api.portfolios.serializers import PortfolioOutput, TransactionOutput
from smg.reports import history
from smg.reports.account import account_of


class PortfolioView(views.APIView):
    @extend_schema(summary="A portfolio at current prices", responses=PortfolioOutput)
    def get(self, request: Request, pk: int) -> Response:
        account = account_of(team_for(request, pk))
        return Response(PortfolioOutput(account).data)


class TransactionsView(generics.GenericAPIView):
    @extend_schema(summary="A team's transactions, newest first", responses=TransactionOutput(many=True))
    def get(self, request: Request, pk: int) -> Response:
        team = team_for(request, pk)
        entries = self.paginate_queryset(history.transactions(team))
        lines = history.as_lines(team, entries or [])
        return self.get_paginated_response(TransactionOutput(lines, many=True).data)
