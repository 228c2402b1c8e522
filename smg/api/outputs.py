"""What each call returns. Money and prices are decimal strings."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from smg.api.inputs import RulesInput, Terms
from smg.rules.money import cents_decimal, percent_decimal, price_decimal
from smg.trading.competitions import blocked_symbols
from smg.trading.models import Competition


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


class TokenOutput(serializers.Serializer):
    token = serializers.CharField()
    expires_at = serializers.DateTimeField()


class PupilOutput(serializers.Serializer):
    first = serializers.CharField()
    last = serializers.CharField()
    team = serializers.CharField(allow_null=True)
    sis_id = serializers.CharField(allow_null=True)


class RosterOutput(serializers.Serializer):
    students = PupilOutput(many=True)


class MarketOutput(serializers.Serializer):
    id = serializers.IntegerField()
    name = serializers.CharField()
    first_day = serializers.DateField()
    last_day = serializers.DateField()


class CompetitionSummary(serializers.Serializer):
    id = serializers.IntegerField()
    name = serializers.CharField()
    market = serializers.IntegerField(source="market_id")
    simulated = serializers.BooleanField(source="market.simulated")
    starts_on = serializers.DateField()
    ends_on = serializers.DateField()
    now = serializers.DateTimeField(help_text="Everything due up to this instant has been done.")
    finished = serializers.BooleanField()
    archived = serializers.BooleanField()
    allow_barred = serializers.BooleanField()
    rules = serializers.SerializerMethodField()

    @extend_schema_field(RulesInput)
    def get_rules(self, competition: Competition) -> Any:
        return competition.rules.to_json()  # with the default of any setting that is newer than the competition


class CompetitionOutput(CompetitionSummary, Terms):
    program = serializers.IntegerField(source="program_id", allow_null=True)
    published_at = serializers.DateTimeField(allow_null=True)
    blocked = serializers.SerializerMethodField()

    key_was_shown = serializers.BooleanField(
        source="market.key_was_shown", help_text="Students of an earlier round saw this disguised market's key."
    )

    def get_blocked(self, competition: Competition) -> list[str]:
        return blocked_symbols(competition)


class TeamOutput(serializers.Serializer):
    id = serializers.IntegerField()
    name = serializers.CharField()
    classroom = serializers.IntegerField(source="classroom_id", allow_null=True)
    ranked = serializers.BooleanField()


class CardOutput(serializers.Serializer):
    username = serializers.CharField(source="student.username")
    password = serializers.CharField()


class NewTeamOutput(serializers.Serializer):
    id = serializers.IntegerField(source="team.pk")
    name = serializers.CharField(source="team.name")
    classroom = serializers.IntegerField(source="team.classroom_id")
    students = CardOutput(many=True)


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


class RankingOutput(serializers.Serializer):
    rank = serializers.IntegerField(source="place", help_text="Among the teams selected.")
    moved = serializers.IntegerField(allow_null=True, help_text="Places gained in a week.")
    class_rank = serializers.IntegerField(source="in_class")
    team = serializers.IntegerField()
    team_name = serializers.CharField(source="name")
    equity = Money()
    percent_return = Percent()
    vs_benchmark = Percent()
