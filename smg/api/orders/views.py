"""Entering, reading and canceling orders."""

from typing import Any

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import generics, views
from rest_framework.request import Request
from rest_framework.response import Response

from smg.api.access import order_for, team_for
from smg.api.orders.serializers import OrderInput, OrderOutput
from smg.api.plumbing import caller
from smg.once.api import KEY_HEADER
from smg.rules.money import to_price
from smg.trading import access, orders


class OrdersView(generics.ListAPIView):
    """A team's orders, newest first."""

    serializer_class = OrderOutput

    def get_queryset(self) -> Any:
        return team_for(self.request, self.kwargs["pk"]).orders.order_by("-pk")

    def get_serializer_context(self) -> dict[str, Any]:
        described = getattr(self, "swagger_fake_view", False)
        return {"notes": described or access.teaches(caller(self.request), team_for(self.request, self.kwargs["pk"]))}

    @extend_schema(
        summary="Enter an order",
        description="An order that a rule rejects is still a 201: see its `status` and `reason`.",
        parameters=[OpenApiParameter(KEY_HEADER, str, "header", description="A repeat gets the first order.")],
        request=OrderInput,
        responses={201: OrderOutput},
    )
    def post(self, request: Request, pk: int) -> Response:
        team = team_for(request, pk)
        if not caller(request).is_student:  # so that a teacher hears this before any complaint about the fields
            access.require_trader(caller(request), team.pk)
        sent = OrderInput.read(request)
        key = request.headers.get(KEY_HEADER, "")
        limit = to_price(sent["limit_price"]) if sent.get("limit_price") else None
        ticket = orders.Ticket(sent["side"], sent["symbol"], sent["quantity"], limit, sent["note"] or "")
        return Response(OrderOutput(orders.place_order(team, caller(request), ticket, key)).data, status=201)


class OrderView(views.APIView):
    @extend_schema(summary="An order and its outcome", responses=OrderOutput)
    def get(self, request: Request, pk: int) -> Response:
        order = order_for(request, pk)
        return Response(OrderOutput(order, context={"notes": access.teaches(caller(request), order.team)}).data)


class CancelView(views.APIView):
    @extend_schema(summary="Cancel a pending order", request=None, responses=OrderOutput)
    def post(self, request: Request, pk: int) -> Response:
        return Response(OrderOutput(orders.cancel_order(order_for(request, pk), caller(request))).data)
