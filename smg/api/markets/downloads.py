"""A replay market from downloaded price files. The API has no preview, so it takes the suggested fixes or refuses."""

from collections.abc import Sequence

from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import exceptions, parsers, views
from rest_framework.request import Request
from rest_framework.response import Response

from smg.api.markets.serializers import DownloadsInput, DownloadsOutput, MarketOutput
from smg.api.plumbing import AdultsWrite, caller
from smg.common.tables.reading import BadFile
from smg.market.gate.series import Series
from smg.market.replay.downloads import read_uploads
from smg.market.replay.proposals import Choices, Proposal, ProposedSecurity, propose, save_proposal


class DownloadsView(views.APIView):
    permission_classes = (AdultsWrite,)
    parser_classes = (parsers.MultiPartParser,)

    @extend_schema(summary="Make a market from downloads", request=DownloadsInput, responses={201: DownloadsOutput})
    def post(self, request: Request) -> Response:
        sent = DownloadsInput.read(request)
        found = _read(sent["benchmark"], sent["prices"])
        proposal = propose(found, _choices(sent.get("symbols", []), found))

        _refuse_problems(proposal)
        if not sent["accept_suggestions"]:
            _refuse_doubts_that_need_a_person(proposal)

        market = save_proposal(caller(request), sent["name"], proposal)
        reply = {
            **MarketOutput(market).data,
            "symbols": [security.symbol for security in proposal.kept if not security.is_benchmark],
            "fixes": proposal.questions,
            "notes": _notes(proposal),
        }
        return Response(DownloadsOutput(reply).data, status=201)


def _read(benchmark: UploadedFile, prices: Sequence[UploadedFile]) -> list[Series]:
    try:
        return read_uploads(benchmark, prices)
    except BadFile as fault:
        is_in_prices = any(file.name == fault.file for file in prices)
        field = "prices" if is_in_prices else "benchmark"
        error = _("{file}: {fault}").format(file=fault.file, fault=fault)
        raise exceptions.ValidationError({field: [error]}) from None


def _choices(symbols: Sequence[str], found: Sequence[Series]) -> dict[int, Choices]:
    """The symbols are for every security but the benchmark, which comes first."""
    count = len(found) - 1
    if symbols and len(symbols) != count:
        error = _("Send {count}: one for each security in the price files.").format(count=count)
        raise exceptions.ValidationError({"symbols": [error]})
    return {place: Choices(symbol) for place, symbol in enumerate(symbols, start=1) if symbol}


def _refuse_problems(proposal: Proposal) -> None:
    if proposal.problems:
        advice = _("To give a symbol, name the file after it, such as AAPL.csv, or send the field symbols.")
        raise exceptions.ValidationError({"prices": [*proposal.problems, advice]})


def _refuse_doubts_that_need_a_person(proposal: Proposal) -> None:
    sentence = _(
        "{security}, {day}: {evidence} Suggested: {fix}. Send accept_suggestions to take that, or choose on the pages."
    )
    errors = [
        sentence.format(security=security.label, day=question.day, evidence=question.evidence, fix=question.suggestion)
        for security, question in proposal.questions
        if question.needs_a_person
    ]
    if errors:
        raise exceptions.ValidationError({"prices": errors})


def _notes(proposal: Proposal) -> list[str]:
    notes = []
    for security in proposal.kept:
        for note in _notes_on(security):
            notes.append(_("{security}: {note}").format(security=security.label, note=note))
    return notes


def _notes_on(security: ProposedSecurity) -> list[str]:
    """What was filled in or left out, and each large move that was believed."""
    sentence = _("On {day}: {evidence} It is kept as a real move.")
    moves = [sentence.format(day=move.day, evidence=move.evidence) for move in security.screened.real_moves]
    return [*security.notes, *moves]
