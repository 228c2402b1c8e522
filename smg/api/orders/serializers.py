"""An order, as the API takes it and gives it back."""

from decimal import Decimal

from rest_framework import serializers

from smg.api.outputs import Price
from smg.api.plumbing import Input
from smg.rules.money import MAX_PRICE_DOLLARS, MAX_QUANTITY
from smg.rules.orders import Reason, Side, Source, Status
from smg.trading.models import Order


class OrderInput(Input):
    side = serializers.ChoiceField(list(Side))
    symbol = serializers.CharField(max_length=32)
    quantity = serializers.IntegerField(min_value=1, max_value=MAX_QUANTITY)
    limit_price = serializers.DecimalField(
        12, 4, min_value=Decimal("0.0001"), max_value=Decimal(MAX_PRICE_DOLLARS), required=False, allow_null=True
    )
    note = serializers.CharField(max_length=1000, allow_blank=True, allow_null=True, default="")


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
        return order.note if self.context.get("notes", True) else ""
