"""What the calls on securities accept and return."""

from typing import Any

from rest_framework import serializers

from smg.api.outputs import Price


class CloseOutput(serializers.Serializer):
    date = serializers.DateField(source="day")
    close = Price()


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

    def to_representation(self, instance: Any) -> dict[str, Any]:
        return super().to_representation(instance) | ({} if instance.price else {"price": None})


class MatchOutput(serializers.Serializer):
    symbol = serializers.CharField()
    name = serializers.CharField()
    kind = serializers.CharField()
    exchange = serializers.CharField()


class SecurityHistoryOutput(SecurityOutput):
    history = CloseOutput(many=True)


class SearchInput(serializers.Serializer):
    q = serializers.CharField(max_length=100)
