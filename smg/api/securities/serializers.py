"""What the calls on securities accept and return."""

from typing import Any

from rest_framework import serializers

from smg.api.outputs import Price
from smg.api.plumbing import Input
from smg.market import settlements
from smg.market.models import Suspension
from smg.rules.prices import Quote
from smg.rules.securities import ActionKind

# Prices


class SecurityOutput(serializers.Serializer):
    symbol = serializers.CharField(source="listing.symbol")
    name = serializers.CharField(source="listing.name")
    kind = serializers.CharField(source="listing.kind")
    sector = serializers.CharField(source="listing.sector")
    price = Price(allow_null=True, help_text="Null before its first price.")
    quoted_at = serializers.DateTimeField(allow_null=True, help_text="If the price is a live quote.")
    suspended = serializers.BooleanField()
    model_priced = serializers.BooleanField(source="listing.model_priced")
    coupon = serializers.DecimalField(9, 6, source="listing.coupon", allow_null=True)
    maturity = serializers.DateField(source="listing.maturity", allow_null=True)
    rating = serializers.CharField(source="listing.rating")

    def to_representation(self, instance: Quote) -> dict[str, Any]:
        fields = super().to_representation(instance)
        if not instance.price:
            fields["price"] = None
        return fields


class CloseOutput(serializers.Serializer):
    date = serializers.DateField(source="day")
    close = Price()


class SecurityHistoryOutput(SecurityOutput):
    history = CloseOutput(many=True)


# Searching


class SearchInput(serializers.Serializer):
    q = serializers.CharField(max_length=100)


class MatchOutput(serializers.Serializer):
    symbol = serializers.CharField()
    name = serializers.CharField()
    kind = serializers.CharField()
    exchange = serializers.CharField()


# Bonds


class BondsInput(Input):
    bonds = serializers.FileField(required=False)
    prices = serializers.FileField(required=False)


class BondsOutput(serializers.Serializer):
    bonds = serializers.IntegerField()
    prices = serializers.IntegerField()


# Suspensions


class SuspensionInput(Input):
    symbol = serializers.CharField(max_length=32)
    reason = serializers.CharField(max_length=500)


class SuspensionOutput(serializers.Serializer):
    id = serializers.IntegerField()
    symbol = serializers.CharField(source="security.symbol")
    cause = serializers.ChoiceField(Suspension.Cause.values)
    starts_at = serializers.DateTimeField()
    evidence = serializers.SerializerMethodField()
    suggestions = serializers.SerializerMethodField()

    def get_evidence(self, suspension: Suspension) -> str:
        return settlements.evidence_text(suspension)

    def get_suggestions(self, suspension: Suspension) -> list[str]:
        return [resolution.summary for resolution in settlements.suggestions(suspension)]


class SettlementInput(Input):
    suggestion = serializers.IntegerField(min_value=0, default=0, help_text="Its place in `suggestions`, if no `kind`.")
    kind = serializers.ChoiceField(list(ActionKind), required=False)
    value = serializers.CharField(max_length=40, default="", allow_blank=True, help_text="As in an actions file.")
    other_symbol = serializers.CharField(max_length=32, default="", allow_blank=True)


class SettlementOutput(serializers.Serializer):
    summary = serializers.CharField()
