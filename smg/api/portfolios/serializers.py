"""A portfolio and its transactions, as the API gives them."""

from rest_framework import serializers

from smg.api.outputs import Money, Price
from smg.rules.portfolio import EntryKind


class PositionOutput(serializers.Serializer):
    symbol = serializers.CharField(source="listing.symbol")
    quantity = serializers.IntegerField(source="position.quantity", help_text="Negative if short.")
    price = Price(source="quote.price")
    value = Money()
    cost_basis = Money(source="cost")
    gain = Money()


class PortfolioOutput(serializers.Serializer):
    cash = Money(source="valuation.cash")
    long_value = Money(source="valuation.long_value")
    short_value = Money(source="valuation.short_value")
    equity = Money(source="valuation.equity")
    buying_power = Money(source="valuation.buying_power")
    maintenance = Money(source="valuation.maintenance")
    margin_call_since = serializers.DateField(source="portfolio.margin_call_since", allow_null=True)
    positions = PositionOutput(source="holdings", many=True)


class TransactionOutput(serializers.Serializer):
    date = serializers.DateField(source="entry.day")
    kind = serializers.ChoiceField(list(EntryKind), source="entry.kind")
    rule = serializers.CharField(source="entry.rule")
    description = serializers.CharField(source="title")
    symbol = serializers.CharField(source="listing.symbol", allow_null=True)
    quantity = serializers.IntegerField(source="entry.quantity")
    price = Price(source="entry.price", allow_null=True)
    fees = Money(source="entry.fees")
    cash = Money(source="entry.cash")
    gain = Money(source="entry.gain")
