"""A teacher's replay markets."""

from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import Count, Exists, OuterRef, Prefetch, ProtectedError, Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from smg.market.live import feed
from smg.market.models import BuildPart, Market
from smg.market.replay.files import read_market
from smg.market.store import save_market
from smg.market.tables.reading import BadFile
from smg.pages.shared.access import adults_only
from smg.pages.shared.requests import Request, posted
from smg.trading import access
from smg.trading.models import Competition

CSV_PICKER = forms.FileInput({"accept": ".csv,.txt,.tsv"})


class UploadForm(forms.Form):
    name = forms.CharField(max_length=100, help_text="Only you see this, so it can give the year away.")
    securities = forms.FileField(label="Securities file", widget=CSV_PICKER)
    prices = forms.FileField(label="Prices file", widget=CSV_PICKER)
    actions = forms.FileField(
        label="Actions file",
        widget=CSV_PICKER,
        required=False,
        allow_empty_file=True,
        help_text="Leave it out only if there were no dividends or splits.",
    )


@adults_only
def markets(request: Request) -> HttpResponse:
    form = UploadForm(posted(request), request.FILES or None)
    if form.is_valid():
        sent = form.cleaned_data
        try:
            data = read_market(sent["securities"], sent["prices"], sent["actions"])
        except BadFile as error:
            form.add_error(error.file, str(error))
            form.add_error(None, "Nothing was saved. Mend the file, then choose all the files again.")
        else:
            save_market(sent["name"], Market.Source.REPLAY, request.user, data)
            messages.success(request, f"{sent['name']} is ready to play.")
            return redirect("markets")
    used = Exists(Competition.objects.filter(market=OuterRef("pk")))
    listed = access.markets_for(request.user).annotate(size=Count("securities"), used=used)
    builds = request.user.builds.annotate(total=Count("parts"), done=Count("parts", filter=Q(parts__done=True)))
    left_out = Prefetch("parts", BuildPart.objects.exclude(problem="").defer("fetched"), to_attr="left_out")
    every: list[Any] = list(builds.prefetch_related(left_out).order_by("pk"))
    context = {
        "form": form,
        "markets": listed,
        "builds": [build for build in every if build.left_out or not build.market_id],
        "building": any(not (build.market_id or build.error or build.in_preview) for build in every),
        "feed": feed.state(),
    }
    return render(request, "markets/list.html", context)


@require_POST
@adults_only
def delete_market(request: Request, pk: int) -> HttpResponse:
    market = get_object_or_404(access.markets_for(request.user), pk=pk)
    try:
        market.delete()
        messages.success(request, f"{market.name} is deleted.")
    except ProtectedError:
        messages.error(request, f"A competition uses {market.name}, so it cannot be deleted.")
    return redirect("markets")
