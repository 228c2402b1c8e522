"""The fields for money, prices and percentages, which every reply gives as decimal strings."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from smg.rules.money import cents_decimal, percent_decimal, price_decimal


@extend_schema_field({"type": "string", "format": "decimal"})
class Money(serializers.Field):
    def to_representation(self, value: Any) -> str:
        return f"{cents_decimal(value):f}"


class Price(Money):
    def to_representation(self, value: Any) -> str:
        return f"{price_decimal(value):f}"


class Percent(Money):
    def to_representation(self, value: Any) -> str:
        return f"{percent_decimal(value):f}"
