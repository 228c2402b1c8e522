"""What the calls on competitions accept and return."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from accounts.ids import as_id
from accounts.models import Classroom, Program, User
from smg.api.inputs import Id
from smg.api.plumbing import Input, Instant, Several, caller
from smg.market.models import Market
from smg.rules.presets import SETUPS, Preset
from smg.rules.settings import InvalidSetting, Pricing, Ranking, Rules
from smg.trading import access, short_lists
from smg.trading.competitions import blocked_symbols
from smg.trading.models import Competition, Grading
from smg.trading.models.competitions import TERM_LIMITS
from smg.wording import words

MAX_TEAM_SIZE = TERM_LIMITS["max_team_size"].most
PLAIN = "Whether pages show fewer and plainer figures."


def _decimal(*, allow_null: bool = False) -> serializers.DecimalField:
    """The rules check each setting's range and decimal places."""
    return serializers.DecimalField(40, None, required=False, allow_null=allow_null)


def _within_limits(name: str) -> serializers.IntegerField:
    least, most = TERM_LIMITS[name]
    return serializers.IntegerField(min_value=least, max_value=most, required=False)


def _sender(serializer: Input) -> User:
    return caller(serializer.context["request"])


class RulesInput(Input):
    starting_cash = _decimal()
    pricing = serializers.ChoiceField(list(Pricing), required=False)
    margin = serializers.BooleanField(required=False)
    leverage = _decimal()
    maintenance = _decimal()
    margin_call_days = serializers.IntegerField(required=False)
    debit_rate = _decimal()
    credit_rate = _decimal()
    commission = _decimal()
    commission_rate = _decimal()
    sec_fee_rate = _decimal(allow_null=True)
    min_price = _decimal()
    min_market_cap = serializers.IntegerField(required=False)
    min_shares = serializers.IntegerField(required=False)
    bonds = serializers.BooleanField(required=False)
    standing_orders = serializers.BooleanField(required=False)
    cboe_etfs = serializers.BooleanField(required=False)
    max_position = _decimal(allow_null=True)
    ranking = serializers.ChoiceField(list(Ranking), required=False)


def changed_rules(rules: Rules, changes: dict[str, Any]) -> Rules:
    """The rules, with the settings that a `RulesInput` has read. Raises ValidationError if they do not fit."""
    try:
        return replace(rules, **changes)
    except InvalidSetting as error:
        raise serializers.ValidationError({error.name: [words(error.fact)]}) from None


@extend_schema_field({"oneOf": [{"type": "integer"}, {"type": "string"}]})
class IdOrName(serializers.Field):
    def to_internal_value(self, data: object) -> int | str:
        if isinstance(data, int):
            return data
        return str(serializers.CharField(max_length=100).run_validation(data))


class CompetitionInput(Input):
    name = serializers.CharField(max_length=100)
    market = IdOrName(help_text='The id of one of your markets, "practice" for a new practice market, or "live".')
    starts_on = serializers.DateField()
    ends_on = serializers.DateField()
    preset = serializers.ChoiceField(list(Preset), default=Preset.STANDARD)
    rules = RulesInput(required=False, help_text="Each setting that is given replaces the preset's.")
    plain = serializers.BooleanField(required=False, allow_null=True, help_text=PLAIN)
    has_short_list = serializers.BooleanField(required=False, allow_null=True, help_text="Whether to pick one.")
    program = Id(required=False, help_text="One that you coordinate.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        """The preset gives whatever the call has not."""
        setup = SETUPS[attrs.pop("preset")]
        try:
            attrs["rules"] = changed_rules(setup.rules, attrs.get("rules", {}))
        except serializers.ValidationError as error:
            raise serializers.ValidationError({"rules": error.detail}) from None
        if attrs.get("plain") is None:
            attrs["plain"] = setup.plain
        if attrs.get("has_short_list") is None:
            attrs["has_short_list"] = setup.has_short_list
        return attrs

    def validate_program(self, value: int) -> Program:
        program = _sender(self).programs.filter(pk=value).first()
        if program is None:
            raise serializers.ValidationError(_("Give the id of a program that you coordinate."))
        return program

    def validate_market(self, value: int | str) -> Market | str:
        if value in (Market.Source.PRACTICE, Market.Source.LIVE):
            return str(value)
        market = access.markets_for(_sender(self)).filter(pk=as_id(value)).first()
        if market is None:
            raise serializers.ValidationError(_('Give the id of a market that you uploaded, "practice" or "live".'))
        return market


class Terms(Input):
    grading = serializers.ChoiceField(Grading.choices, required=False)
    information = serializers.CharField(max_length=20_000, required=False, allow_blank=True)
    registration_opens = serializers.DateField(required=False, allow_null=True)
    registration_closes = serializers.DateField(required=False, allow_null=True)
    public = serializers.BooleanField(required=False)
    first_trade_by_week = _within_limits("first_trade_by_week")
    min_trades = _within_limits("min_trades")
    min_holdings = _within_limits("min_holdings")
    holdings_by_week = _within_limits("holdings_by_week")
    award_places = _within_limits("award_places")
    rosters_locked = serializers.BooleanField(required=False)
    max_team_size = _within_limits("max_team_size")


class DetailsInput(Terms):
    name = serializers.CharField(max_length=100, required=False)
    ends_on = serializers.DateField(required=False, help_text="The last day can move until it has come.")
    blocked = Several(child=serializers.CharField(max_length=32), max_length=500, required=False)
    allow_barred = serializers.BooleanField(required=False, help_text="Leveraged ETFs and thinly traded stocks.")
    plain = serializers.BooleanField(required=False, help_text=PLAIN)
    short_list = Several(
        child=serializers.CharField(max_length=32),
        max_length=short_lists.LONGEST,
        required=False,
        help_text="The only companies and funds that teams may buy. An empty list offers the whole market.",
    )


class AdvanceInput(Input):
    to = Instant()


class StudentInput(Input):
    first = serializers.CharField(max_length=100)
    last = serializers.CharField(max_length=100, allow_blank=True, default="")


class TeamInput(Input):
    name = serializers.CharField(max_length=100)
    students = Several(child=StudentInput(), min_length=1, max_length=MAX_TEAM_SIZE)
    classroom = IdOrName(required=False, allow_null=True, help_text="The id or name of one of your classes.")

    def validate_classroom(self, value: int | str | None) -> Classroom | str | None:
        if not isinstance(value, int):
            return value
        classroom = _sender(self).taught().filter(pk=as_id(value)).first()
        if classroom is None:
            raise serializers.ValidationError(_("Give the id of one of your classes, or a name."))
        return classroom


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
    def get_rules(self, competition: Competition) -> Mapping[str, object]:
        return competition.rules.to_json()  # with the default of any setting that is newer than the competition


class CompetitionOutput(CompetitionSummary, Terms):
    program = serializers.IntegerField(source="program_id", allow_null=True)
    published_at = serializers.DateTimeField(allow_null=True)
    blocked = serializers.SerializerMethodField()
    plain = serializers.BooleanField(help_text=PLAIN)
    short_list = serializers.SerializerMethodField()
    key_was_shown = serializers.BooleanField(
        source="market.key_was_shown", help_text="Students of an earlier round saw this disguised market's key."
    )

    def get_blocked(self, competition: Competition) -> list[str]:
        return blocked_symbols(competition)

    def get_short_list(self, competition: Competition) -> list[str]:
        return short_lists.symbols_of(competition)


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
