"""The list of a teacher's replay markets, where one can be uploaded as three files, or deleted."""

from django.contrib import messages
from django.db.models import Count, Exists, OuterRef, Prefetch, ProtectedError
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from smg.common.actions import action_of
from smg.common.tables.reading import BadFile
from smg.market.live import feed
from smg.market.models import Build, BuildPart
from smg.market.replay import files
from smg.pages.markets.forms import UploadForm
from smg.pages.shared.access import adults_only
from smg.pages.shared.requests import Request, posted
from smg.trading import access
from smg.trading.models import Competition


@adults_only
def list_and_upload(request: Request) -> HttpResponse:
    """The list, with the form that uploads three files."""
    form = UploadForm(posted(request), request.FILES or None)
    if form.is_valid():
        try:
            market = files.upload_market(request.user, **form.cleaned_data)
        except BadFile as fault:
            form.add_error(fault.file, str(fault))
            form.add_error(None, _("Nothing was saved. Fix the file, then choose all the files again."))
        else:
            messages.success(request, _("{name} is ready to play.").format(name=market.name))
            return redirect("markets")

    is_used = Exists(Competition.objects.filter(market=OuterRef("pk")))
    without_prices = Prefetch("parts", BuildPart.objects.defer("fetched"))
    builds = Build.objects.filter(owner=request.user).worth_showing().with_progress().prefetch_related(without_prices)
    context = {
        "form": form,
        "markets": access.markets_for(request.user).annotate(size=Count("securities"), is_used=is_used),
        "builds": builds,
        "is_fetching": any(build.is_being_fetched for build in builds),
        "feed": feed.state(),
    }
    return render(request, "markets/list.html", context)


@action_of("markets")
@adults_only
def delete(request: Request, pk: int) -> HttpResponse:
    """Delete a market, unless a competition plays on it."""
    market = get_object_or_404(access.markets_for(request.user), pk=pk)
    try:
        market.delete()
    except ProtectedError:
        messages.error(request, _("A competition uses {name}, so it cannot be deleted.").format(name=market.name))
    else:
        messages.success(request, _("{name} is deleted.").format(name=market.name))
    return redirect("markets")
