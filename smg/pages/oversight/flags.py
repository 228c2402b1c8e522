"""A competition's review queue, price reports and log."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from smg.oversight import flags
from smg.oversight.models import Flag
from smg.pages.shared.access import adults_only, owned_competition
from smg.pages.shared.frame import show
from smg.pages.shared.requests import Request, page_of


class ReasonForm(forms.Form):
    reason = forms.CharField(max_length=500, help_text="It goes in the log, and the teams concerned can read it.")


@adults_only
def review_queue(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    return show(request, "oversight/flags.html", competition, page=page_of(request, flags.queue(competition)))


@require_POST
@adults_only
def dismiss(request: Request, pk: int, flag_pk: int) -> HttpResponse:
    flag = Flag.objects.filter(team__competition=owned_competition(request, pk), pk=flag_pk).first()
    form = ReasonForm(request.POST)
    if flag is None:
        messages.info(request, "That flag has gone by itself, since the results have moved on.")
    elif form.is_valid():
        flags.dismiss(flag, request.user, form.cleaned_data["reason"])
    else:
        messages.error(request, "Give a reason for dismissing it.")
    return redirect("flags", pk)
