"""Entering, reading and canceling orders."""

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import generics, views
from rest_framework.request import Request
from rest_framework.response import Response

from smg.api.access import order_for, team_for
from smg.api.orders.serializers import OrderInput, OrderOutput
from smg.api.plumbing import caller
from smg.once.api import KEY_HEADER
from smg.trading import access, orders
from smg.trading.models import Team

AS_SEEN_BY_ITS_TEAM = {"shows_notes": True}


class OrdersView(generics.GenericAPIView):
    """A team's orders, newest first."""

    serializer_class = OrderOutput

    @extend_schema(responses=OrderOutput(many=True))
    def get(self, request: Request, pk: int) -> Response:
        team = team_for(request, pk)
        page = self.paginate_queryset(team.orders.order_by("-pk"))
        return self.get_paginated_response(OrderOutput(page, many=True, context=_as_seen_by(request, team)).data)

    @extend_schema(
        summary="Enter an order",
        description="An order that a rule rejects is still a 201: see its `status` and `reason`.",
        parameters=[OpenApiParameter(KEY_HEADER, str, "header", description="A repeat gets the first order.")],
        request=OrderInput,
        responses={201: OrderOutput},
    )
    def post(self, request: Request, pk: int) -> Response:
        """The same key again gets the first order."""
        user = caller(request)
        team = team_for(request, pk)
        if not user.is_student:  # so that a teacher hears this before any complaint about the fields
            access.require_trader(user, team.pk)

        ticket = OrderInput.read_ticket(request)
        order = orders.place_order(team, user, ticket, key=request.headers.get(KEY_HEADER, ""))
        return Response(OrderOutput(order, context=AS_SEEN_BY_ITS_TEAM).data, status=201)


class OrderView(views.APIView):
    @extend_schema(summary="An order and its outcome", responses=OrderOutput)
    def get(self, request: Request, pk: int) -> Response:
        order = order_for(request, pk)
        return Response(OrderOutput(order, context=_as_seen_by(request, order.team)).data)


class CancelView(views.APIView):
    @extend_schema(summary="Cancel a pending order", request=None, responses=OrderOutput)
    def post(self, request: Request, pk: int) -> Response:
        canceled = orders.cancel_order(order_for(request, pk), caller(request))
        return Response(OrderOutput(canceled, context=AS_SEEN_BY_ITS_TEAM).data)


def _as_seen_by(request: Request, team: Team) -> dict[str, bool]:
    return {"shows_notes": access.teaches(caller(request), team)}
