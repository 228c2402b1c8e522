"""The review queue: flags on teams whose results may deserve a look."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from smg.common.actions import action_of
from smg.oversight import flags
from smg.oversight.models import Flag
from smg.pages.oversight.forms import ReasonForm
from smg.pages.shared.access import adults_only, owned_competition
from smg.pages.shared.frame import show
from smg.pages.shared.requests import Request, page_of


@adults_only
def review_queue(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    return show(request, "oversight/review_queue.html", competition, page=page_of(request, flags.queue(competition)))


@action_of("flags")
@adults_only
def dismiss(request: Request, pk: int, flag_pk: int) -> HttpResponse:
    """Take a flag out of the queue, with a reason for the log."""
    competition = owned_competition(request, pk)
    flag = Flag.objects.filter(team__competition=competition, pk=flag_pk).first()
    form = ReasonForm(request.POST)
    if flag is None:
        messages.info(request, _("That flag has gone by itself, since the results have moved on."))
    elif form.is_valid():
        flags.dismiss(flag, request.user, form.cleaned_data["reason"])
    else:
        messages.error(request, _("Give a reason for dismissing it."))
    return redirect("flags", pk)
