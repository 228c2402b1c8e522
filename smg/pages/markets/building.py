"""Other ways to get a replay market: from the feed, from downloaded price files, or by disguising one."""

from random import SystemRandom
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from smg.market.models import Market
from smg.market.replay import builds, drafts
from smg.market.replay.disguise import disguise, read_key
from smg.market.replay.downloads import read_downloads
from smg.market.store import load_market, save_market
from smg.market.tables.reading import BadFile
from smg.pages.markets.uploads import CSV_PICKER
from smg.pages.shared.access import adults_only
from smg.pages.shared.fields import Day
from smg.pages.shared.requests import Request, posted
from smg.trading import access


class BuildForm(forms.Form):
    name = forms.CharField(max_length=100)
    symbols = forms.CharField(
        max_length=4000,
        widget=forms.Textarea({"rows": 4}),
        help_text=f"Up to {builds.MAX_SYMBOLS}, separated by spaces or commas.",
    )
    first_day = Day()
    last_day = Day()

    def clean_symbols(self) -> Any:
        return self.cleaned_data["symbols"].replace(",", " ").split()


@adults_only
def from_feed(request: Request) -> HttpResponse:
    ready = builds.READY_LISTS.get(request.GET.get("list", ""))
    form = BuildForm(posted(request), initial=ready._asdict() if ready else None)
    if form.is_valid():
        try:
            builds.start_build(request.user, **form.cleaned_data)
            return redirect("markets")
        except ValidationError as error:
            form.add_error(None, error)
    return render(request, "markets/from_feed.html", {"form": form, "lists": builds.READY_LISTS, "chosen": ready})


@require_POST
@adults_only
def forget_build(request: Request, pk: int) -> HttpResponse:
    get_object_or_404(request.user.builds, pk=pk).delete()
    return redirect("markets")


class ManyFiles(forms.FileInput):
    allow_multiple_selected = True


class DownloadsForm(forms.Form):
    name = forms.CharField(max_length=100)
    benchmark = forms.FileField(
        widget=CSV_PICKER, help_text="An index such as the S&P 500, or a fund that follows one."
    )
    prices = forms.Field(
        label="Price files",
        widget=ManyFiles(CSV_PICKER.attrs),
        help_text="Choose them all at once. You can check each one's symbol on the next page.",
    )


@adults_only
def from_downloads(request: Request) -> HttpResponse:
    form = DownloadsForm(posted(request), request.FILES or None)
    if form.is_valid():
        sent = form.cleaned_data
        try:
            found = read_downloads(
                (sent["benchmark"].name, sent["benchmark"]), [(file.name, file) for file in sent["prices"]]
            )
        except BadFile as error:
            form.add_error(None, f"Nothing was saved. {error.file}: {error}")
        else:
            return redirect("market_preview", drafts.keep_downloads(request.user, sent["name"], found).pk)
    return render(request, "markets/from_downloads.html", {"form": form})


@require_POST
@adults_only
def make_disguise(request: Request, pk: int) -> HttpResponse:
    real = get_object_or_404(access.markets_for(request.user).filter(disguise_key__isnull=True), pk=pk)
    data, key = disguise(load_market(real), SystemRandom())
    masked = save_market(f"{real.name[:85]}, disguised", Market.Source.REPLAY, request.user, data, key)
    messages.success(request, f"{masked.name} is ready. Students see its key when every competition on it has ended.")
    return redirect("markets")


@adults_only
def disguise_key(request: Request, pk: int) -> HttpResponse:
    market = get_object_or_404(access.markets_for(request.user).filter(disguise_key__isnull=False), pk=pk)
    return render(
        request,
        "markets/key_page.html",
        {"market": market, "key": read_key(market.disguise_key or {}, market.first_day, market.last_day)},
    )
