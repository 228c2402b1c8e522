"""Starting a replay market from the price feed or from downloaded files, and giving one up."""

from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from smg.common.actions import action_of
from smg.common.tables.reading import BadFile
from smg.market.replay import builds, drafts
from smg.market.replay.downloads import read_uploads
from smg.market.replay.ready_lists import READY_LISTS
from smg.pages.markets.forms import DownloadsForm, FetchForm
from smg.pages.shared.access import adults_only
from smg.pages.shared.requests import Request, posted


@adults_only
def from_feed(request: Request) -> HttpResponse:
    """Choose symbols and dates to fetch, perhaps starting from a ready list."""
    chosen = READY_LISTS.get(request.GET.get("list", ""))
    form = FetchForm(posted(request), initial=chosen._asdict() if chosen else None)
    if form.is_valid():
        try:
            builds.start_build(request.user, **form.cleaned_data)
        except ValidationError as refusal:
            form.add_error(None, refusal)
        else:
            return redirect("markets")

    return render(request, "markets/from_feed.html", {"form": form, "ready_lists": READY_LISTS, "chosen": chosen})


@adults_only
def from_downloads(request: Request) -> HttpResponse:
    """Upload price files as a site gave them. They always lead to a preview."""
    form = DownloadsForm(posted(request), request.FILES or None)
    if form.is_valid():
        try:
            found = read_uploads(form.cleaned_data["benchmark"], form.cleaned_data["prices"])
        except BadFile as fault:
            form.add_error(None, _("Nothing was saved. {file}: {fault}").format(file=fault.file, fault=fault))
        else:
            build = drafts.keep_downloads(request.user, form.cleaned_data["name"], found)
            return redirect("market_preview", build.pk)

    return render(request, "markets/from_downloads.html", {"form": form})


@action_of("markets")
@adults_only
def forget(request: Request, pk: int) -> HttpResponse:
    """Stop a build, discard its preview or dismiss its card. A market that it has made stays."""
    build = get_object_or_404(request.user.builds, pk=pk)
    build.delete()
    return redirect("markets")
