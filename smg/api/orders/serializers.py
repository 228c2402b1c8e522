"""An order, as the API takes it and gives it back."""

from decimal import Decimal

from rest_framework import serializers
from rest_framework.request import Request

from smg.api.outputs import Price
from smg.api.plumbing import Input
from smg.rules.money import MAX_PRICE_DOLLARS, MAX_QUANTITY, to_price
from smg.rules.orders import Reason, Side, Source, Status
from smg.trading.models import Order
from smg.trading.orders import Ticket


class OrderInput(Input):
    side = serializers.ChoiceField(list(Side))
    symbol = serializers.CharField(max_length=Order._meta.get_field("symbol").max_length)
    quantity = serializers.IntegerField(min_value=1, max_value=MAX_QUANTITY)
    limit_price = serializers.DecimalField(
        max_digits=12,
        decimal_places=4,
        min_value=Decimal("0.0001"),
        max_value=Decimal(MAX_PRICE_DOLLARS),
        required=False,
        allow_null=True,
    )
    note = serializers.CharField(
        max_length=Order._meta.get_field("note").max_length, allow_blank=True, allow_null=True, default=""
    )

    @classmethod
    def read_ticket(cls, request: Request) -> Ticket:
        """The order in the call's body. A bad one ends the call with a 400."""
        sent = cls.read(request)
        limit = sent.get("limit_price")
        return Ticket(
            side=sent["side"],
            symbol=sent["symbol"],
            quantity=sent["quantity"],
            limit=to_price(limit) if limit else None,
            note=sent["note"] or "",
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
    due_at = serializers.DateTimeField(allow_null=True, help_text="The pricing moment.")

    def get_note(self, order: Order) -> str:
        """Students' own words are not for coordinators."""
        return order.note if self.context["shows_notes"] else ""
