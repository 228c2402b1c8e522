"""Disguising a replay market, so that students cannot look up what happened next."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from smg.common.actions import action_of
from smg.market.replay import disguise
from smg.pages.shared.access import adults_only
from smg.pages.shared.requests import Request
from smg.trading import access


@action_of("markets")
@adults_only
def make_copy(request: Request, pk: int) -> HttpResponse:
    """Make a disguised copy of a market that is not one itself."""
    real = get_object_or_404(access.markets_for(request.user), pk=pk, disguise_key__isnull=True)
    copy = disguise.save_disguised_copy(real, request.user)

    sentence = _("{name} is ready. Students see its key when every competition on it has ended.")
    messages.success(request, sentence.format(name=copy.name))
    return redirect("markets")


@adults_only
def show_key(request: Request, pk: int) -> HttpResponse:
    market = get_object_or_404(access.markets_for(request.user), pk=pk, disguise_key__isnull=False)
    assert market.disguise_key is not None
    key = disguise.read_key(market.disguise_key, market.first_day, market.last_day)
    return render(request, "markets/key_page.html", {"market": market, "key": key})
