"""An order, as the API takes it and gives it back."""

from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.request import Request

from smg.api.outputs import Price
from smg.api.plumbing import Input
from smg.rules.money import MAX_PRICE_DOLLARS, MAX_QUANTITY, to_price
from smg.rules.orders import Conditions, Reason, Side, Source, Status
from smg.rules.standing import to_trail
from smg.trading.models import Order
from smg.trading.orders import Ticket


def _price(help_text: str) -> serializers.DecimalField:
    return serializers.DecimalField(
        max_digits=12,
        decimal_places=4,
        min_value=Decimal("0.0001"),
        max_value=Decimal(MAX_PRICE_DOLLARS),
        required=False,
        allow_null=True,
        help_text=help_text,
    )


class OrderInput(Input):
    side = serializers.ChoiceField(list(Side))
    symbol = serializers.CharField(max_length=Order._meta.get_field("symbol").max_length)
    quantity = serializers.IntegerField(min_value=1, max_value=MAX_QUANTITY)
    limit_price = _price("The worst price that it may fill at.")
    stop_price = _price("It waits until the price reaches this.")
    trail = serializers.DecimalField(
        max_digits=7,
        decimal_places=6,
        min_value=Decimal("0.000001"),
        max_value=Decimal("0.999999"),
        required=False,
        allow_null=True,
        help_text="In place of a stop price: 0.1 keeps the stop 10% from the best price so far.",
    )
    good_until = serializers.DateField(required=False, allow_null=True, help_text="The last day that it waits.")
    note = serializers.CharField(
        max_length=Order._meta.get_field("note").max_length, allow_blank=True, allow_null=True, default=""
    )

    def validate(self, sent: dict[str, Any]) -> dict[str, Any]:
        if sent.get("stop_price") and sent.get("trail"):
            raise serializers.ValidationError({"trail": [_("Give a stop price or a trail, not both.")]})
        return sent

    @classmethod
    def read_ticket(cls, request: Request) -> Ticket:
        """The order in the call's body. A bad one ends the call with a 400."""
        sent = cls.read(request)
        limit = sent.get("limit_price")
        stop = sent.get("stop_price")
        trail = sent.get("trail")
        conditions = Conditions(
            stop=to_price(stop) if stop else None,
            trail=to_trail(trail) if trail else None,
            good_until=sent.get("good_until"),
        )
        return Ticket(
            side=sent["side"],
            symbol=sent["symbol"],
            quantity=sent["quantity"],
            limit=to_price(limit) if limit else None,
            note=sent["note"] or "",
            conditions=conditions,
        )


class OrderOutput(serializers.Serializer):
    id = serializers.IntegerField()
    team = serializers.IntegerField(source="team_id")
    side = serializers.ChoiceField(list(Side))
    symbol = serializers.CharField()
    quantity = serializers.IntegerField(source="current_quantity", help_text="After any split.")
    limit_price = Price(source="current_limit", allow_null=True)
    entered_quantity = serializers.IntegerField(source="quantity")
    entered_limit_price = Price(source="limit", allow_null=True)
    stop_price = Price(source="current_stop", allow_null=True, help_text="Where its stop now stands.")
    entered_stop_price = Price(source="stop", allow_null=True)
    trail = serializers.DecimalField(None, None, source="trail_share", allow_null=True)
    good_until = serializers.DateField(allow_null=True)
    trigger_price = Price(allow_null=True, help_text="The price that triggered its stop.")
    triggered_at = serializers.DateTimeField(allow_null=True)
    canceling = serializers.BooleanField(help_text="It will be canceled, unless a test that is overdue ends it.")
    note = serializers.SerializerMethodField()
    voided = serializers.BooleanField()
    cut_to = serializers.IntegerField(allow_null=True, help_text="What a restatement left of the fill.")
    status = serializers.ChoiceField(list(Status))
    reason = serializers.ChoiceField(list(Reason), source="rule_code", allow_null=True)
    message = serializers.CharField()
    price = Price(allow_null=True)
    filled_quantity = serializers.IntegerField(allow_null=True)
    priced_by = serializers.ChoiceField(list(Source), source="source", allow_blank=True)
    entered_at = serializers.DateTimeField()
    due_at = serializers.DateTimeField(allow_null=True, help_text="The pricing moment: a standing order's first test.")

    def get_note(self, order: Order) -> str:
        """Students' own words are not for coordinators."""
        return order.note if self.context["shows_notes"] else ""
