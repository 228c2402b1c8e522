"""A replay market from downloaded price files."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import exceptions, parsers, serializers, views
from rest_framework.request import Request
from rest_framework.response import Response

from smg.api import outputs
from smg.api.plumbing import AdultsWrite, Input, Several, caller
from smg.market.gate.series import Series
from smg.market.models import Market
from smg.market.replay.downloads import MAX_FILES, MAX_SECURITIES, read_downloads
from smg.market.replay.proposals import Choices, Proposal, Proposed, propose
from smg.market.store import save_market
from smg.market.tables.reading import BadFile


class DownloadsInput(Input):
    name = serializers.CharField(max_length=100)
    benchmark = serializers.FileField()
    prices = Several(child=serializers.FileField(), min_length=1, max_length=MAX_FILES)
    symbols = Several(
        child=serializers.CharField(max_length=16, allow_blank=True),
        max_length=MAX_SECURITIES,
        required=False,
        help_text="One for each security in the price files, in order. An empty one keeps the file's own.",
    )
    accept_suggestions = serializers.BooleanField(
        default=False, help_text="Take the suggested fix for each doubt that would otherwise be refused."
    )


class FixOutput(serializers.Serializer):
    symbol = serializers.CharField()
    date = serializers.DateField()
    evidence = serializers.CharField()
    fix = serializers.CharField()


class DownloadsOutput(outputs.MarketOutput):
    symbols = serializers.ListField(child=serializers.CharField())
    fixes = FixOutput(many=True)
    notes = serializers.ListField(child=serializers.CharField())


class DownloadsView(views.APIView):
    permission_classes = (AdultsWrite,)
    parser_classes = (parsers.MultiPartParser,)

    @extend_schema(summary="Make a market from downloads", request=DownloadsInput, responses={201: DownloadsOutput})
    def post(self, request: Request) -> Response:
        sent = DownloadsInput.read(request)
        found = _read(sent)
        proposal = propose(found, _choices(sent.get("symbols"), len(found) - 1))
        if proposal.problems:
            how = "To give a symbol, name the file after it, such as AAPL.csv, or send the field symbols."
            raise exceptions.ValidationError({"prices": [*proposal.problems, how]})
        if not sent["accept_suggestions"] and (held := _held(proposal)):
            raise exceptions.ValidationError({"prices": held})
        market = save_market(sent["name"], Market.Source.REPLAY, caller(request), proposal.market_data())
        return Response(DownloadsOutput(outputs.MarketOutput(market).data | _account_of(proposal)).data, status=201)


def _read(sent: dict[str, Any]) -> list[Series]:
    benchmark = sent["benchmark"]
    try:
        return read_downloads((benchmark.name, benchmark), [(file.name, file) for file in sent["prices"]])
    except BadFile as error:
        field = "prices" if any(file.name == error.file for file in sent["prices"]) else "benchmark"
        raise exceptions.ValidationError({field: [f"{error.file}: {error}"]}) from None


def _choices(symbols: list[str] | None, count: int) -> dict[int, Choices]:
    if not symbols:
        return {}
    if len(symbols) != count:
        raise exceptions.ValidationError({"symbols": [f"Send {count}: one for each security in the price files."]})
    return {place: Choices(symbol or None) for place, symbol in enumerate(symbols, start=1)}


def _held(proposal: Proposal) -> list[str]:
    return [
        f"{security.label}, {question.day}: {question.evidence} Suggested: {question.choices[0]}. "
        "Send accept_suggestions to take that, or choose on the pages."
        for security, question in proposal.questions
        if question.needs_a_person
    ]


def _account_of(proposal: Proposal) -> dict[str, Any]:
    fixes = [
        {"symbol": security.symbol, "date": question.day, "evidence": question.evidence, "fix": question.choices[0]}
        for security, question in proposal.questions
    ]
    return {
        "symbols": [security.symbol for security in proposal.kept[1:]],
        "fixes": fixes,
        "notes": [f"{security.label}: {note}" for security in proposal.kept for note in _notes(security)],
    }


def _notes(security: Proposed) -> list[str]:
    moves = [f"On {move.day}: {move.evidence} It is kept as a real move." for move in security.screened.real_moves]
    return [*security.series.notes, *moves]
