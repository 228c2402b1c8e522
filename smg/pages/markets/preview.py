"""The preview of a replay market: its symbols, and each doubt about its prices with the suggested fix."""

from collections.abc import Sequence

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from smg.market.gate.series import Series
from smg.market.models import Build
from smg.market.replay import drafts
from smg.market.replay.proposals import Proposal, propose
from smg.pages.markets.forms import read_choices
from smg.pages.shared.access import adults_only
from smg.pages.shared.requests import Request


@adults_only
def check_prices(request: Request, pk: int) -> HttpResponse:
    """Show the preview, and make the market when it is sent back with every doubt answered."""
    if not Build.objects.filter(pk=pk).exists():
        messages.info(request, _("That preview was discarded, so no market was made from it."))
        return redirect("markets")

    build = get_object_or_404(request.user.builds, pk=pk)
    found = drafts.series_of(build) if build.in_preview else []
    if not found:
        if build.market_id:
            messages.info(request, _("{name} has been made already.").format(name=build.name))
        return redirect("markets")

    if request.method == "POST":
        return _make_market(request, build, found)
    return _show(request, build, propose(found, {}), errors=[])


def _make_market(request: Request, build: Build, found: Sequence[Series]) -> HttpResponse:
    proposal = propose(found, read_choices(request.POST, len(found)))
    if proposal.problems:
        return _show(request, build, proposal, proposal.problems)
    if not proposal.is_answered:
        error = _("Your choices raise a new doubt. It is marked New below. Look at it, then make the market.")
        return _show(request, build, proposal, [error])

    if drafts.make_market(build, proposal):
        messages.success(request, _("{name} is ready to play.").format(name=build.name))
    else:
        sentence = _("{name} was made or discarded meanwhile, so these choices were not used.")
        messages.info(request, sentence.format(name=build.name))
    return redirect("markets")


def _show(request: Request, build: Build, proposal: Proposal, errors: Sequence[str]) -> HttpResponse:
    return render(request, "markets/preview.html", {"build": build, "proposal": proposal, "errors": errors})
