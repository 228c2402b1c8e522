"""What the calls about markets take and give."""

from rest_framework import serializers

from smg.api.plumbing import Input, Several
from smg.market.models import Market, Security
from smg.market.replay.downloads import MAX_FILES, MAX_SECURITIES


class MarketInput(Input):
    name = serializers.CharField(max_length=Market.LONGEST_NAME)
    securities = serializers.FileField()
    prices = serializers.FileField()
    actions = serializers.FileField(required=False, allow_empty_file=True)


class MarketOutput(serializers.Serializer):
    id = serializers.IntegerField()
    name = serializers.CharField()
    first_day = serializers.DateField()
    last_day = serializers.DateField()


class DownloadsInput(Input):
    name = serializers.CharField(max_length=Market.LONGEST_NAME)
    benchmark = serializers.FileField()
    prices = Several(child=serializers.FileField(), min_length=1, max_length=MAX_FILES)
    symbols = Several(
        child=serializers.CharField(max_length=Security.LONGEST_SYMBOL, allow_blank=True),
        max_length=MAX_SECURITIES,
        required=False,
        help_text="One for each security in the price files, in order. An empty one keeps the file's own.",
    )
    accept_suggestions = serializers.BooleanField(
        default=False, help_text="Take the suggested fix for each doubt that would otherwise be refused."
    )


class FixOutput(serializers.Serializer):
    symbol = serializers.CharField(source="security.symbol")
    date = serializers.DateField(source="question.day")
    evidence = serializers.CharField(source="question.evidence")
    fix = serializers.CharField(source="question.suggestion")


class DownloadsOutput(MarketOutput):
    symbols = serializers.ListField(child=serializers.CharField())
    fixes = FixOutput(many=True)
    notes = serializers.ListField(child=serializers.CharField())
