"""The preview of a replay market: its symbols, and each doubt about its prices with the suggested fix."""

from collections import defaultdict
from collections.abc import Iterable

from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render

from smg.market.models import Build
from smg.market.replay import drafts
from smg.market.replay.proposals import Choices, Proposal, propose
from smg.pages.shared.access import adults_only
from smg.pages.shared.requests import Request

NEW_DOUBTS = "Your choices raise a new doubt. It is marked New below. Look at it, then make the market."


@adults_only
def market_preview(request: Request, pk: int) -> HttpResponse:
    if not Build.objects.filter(pk=pk).exists():
        messages.info(request, "That preview was discarded, so no market was made from it.")
        return redirect("markets")
    build = get_object_or_404(request.user.builds, pk=pk)
    found = drafts.series_of(build) if build.in_preview else []
    if not found:
        if build.market:
            messages.info(request, f"{build.name} has been made already.")
        return redirect("markets")
    sent = request.POST if request.method == "POST" else None
    choices = _choices(sent, range(len(found))) if sent else {}
    proposal = propose(found, choices)
    errors = []
    if sent:
        errors = proposal.problems or ([] if _all_answered(proposal, choices) else [NEW_DOUBTS])
    if sent and not errors:
        if drafts.make_market(build, proposal):
            messages.success(request, f"{build.name} is ready to play.")
        else:
            messages.info(request, f"{build.name} was made or discarded meanwhile, so these choices were not used.")
        return redirect("markets")
    context = {
        "build": build,
        "proposal": proposal,
        "errors": errors,
        "doubts": len(proposal.questions),
        "left_out": build.parts.exclude(problem="").defer("fetched"),
    }
    return render(request, "markets/preview.html", context)


def _choices(sent: QueryDict, places: Iterable[int]) -> dict[int, Choices]:
    """An answer's field is named answer.PLACE.KEY, by the security's place in the list and the question's key."""
    answers: dict[str, dict[str, int]] = defaultdict(dict)
    for name, value in sent.dict().items():
        match name.split("."):
            case ["answer", place, key] if value in ("0", "1", "2", "3"):
                answers[place][key] = int(str(value))
    return {
        place: Choices(sent.get(f"symbol.{place}"), f"keep.{place}" not in sent, answers[str(place)])
        for place in places
    }


def _all_answered(proposal: Proposal, choices: dict[int, Choices]) -> bool:
    """One answer can raise a doubt that the page did not show, and a security that comes back can bring its own."""
    for place, security in enumerate(proposal.securities):
        asked = {question.key for question in security.screened.questions}
        if not security.left_out and not asked <= choices[place].answers.keys():
            return False
    return True
