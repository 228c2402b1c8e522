"""What a correction takes, and what it answers."""

from decimal import Decimal
from typing import Any

from rest_framework import serializers

from smg.api.inputs import ReasonInput
from smg.api.outputs import Money, Percent
from smg.rules.money import MAX_PRICE_DOLLARS, to_price
from smg.rules.securities import ActionKind


class PriceField(serializers.DecimalField):
    """Optional, and sent in dollars. Its value is in ten-thousandths of a dollar, as prices are stored."""

    def __init__(self) -> None:
        super().__init__(
            max_digits=12,
            decimal_places=4,
            min_value=Decimal("0.0001"),
            max_value=Decimal(MAX_PRICE_DOLLARS),
            default=None,
        )

    def run_validation(self, data: Any = serializers.empty) -> int | None:
        dollars = super().run_validation(data)
        return to_price(dollars) if dollars else None


class CorrectionInput(ReasonInput):
    confirmed = serializers.BooleanField(default=False)
    previewed = serializers.CharField(
        max_length=64,
        default=None,
        help_text="From a preview. If that no longer holds, nothing is posted: 409.",
    )


class MarketCorrectionInput(CorrectionInput):
    symbol = serializers.CharField(max_length=32)
    day = serializers.DateField()
    everywhere = serializers.BooleanField(
        default=False,
        help_text="For every competition on the market. Its owner only.",
    )


class PriceInput(MarketCorrectionInput):
    open = PriceField()
    close = PriceField()


class ActionInput(MarketCorrectionInput):
    kind = serializers.ChoiceField(list(ActionKind))
    value = serializers.CharField(max_length=40, default="")
    other_symbol = serializers.CharField(max_length=32, default="")


class TradeInput(CorrectionInput):
    restore = serializers.BooleanField(default=False, help_text="Bring back a voided trade.")
    price = PriceField()


class EnteredOutput(serializers.Serializer):
    id = serializers.IntegerField()
    symbol = serializers.CharField(source="security.symbol")
    day = serializers.DateField()
    kind = serializers.CharField()


class CutOutput(serializers.Serializer):
    order = serializers.IntegerField(source="pk")
    quantity = serializers.IntegerField(source="current_quantity")
    cut_to = serializers.IntegerField()


class IndexOutput(serializers.Serializer):
    day = serializers.DateField()
    before = Percent()
    after = Percent()


class ChangeOutput(serializers.Serializer):
    team = serializers.IntegerField(source="team.pk")
    before = Money()
    after = Money()
    cut = CutOutput(many=True)
    index = IndexOutput(allow_null=True, help_text="The index's return for this team, if that is what changes.")


class RestatementOutput(serializers.Serializer):
    changes = ChangeOutput(many=True)
    remaining = serializers.IntegerField(
        help_text="Teams that may change too, and are not listed. Once it is confirmed, a job restates them."
    )
    previewed = serializers.CharField(help_text="Send it back with `confirmed`.")
