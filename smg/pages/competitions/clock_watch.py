"""Telling an open page that the competition's clock has moved. `shared/clock_watch.html` is the other half."""

import time
from http import HTTPStatus

from django import forms
from django.http import HttpResponse
from django_htmx.http import HttpResponseStopPolling, trigger_client_event

from smg.pages.shared.access import competition_for, own_team
from smg.pages.shared.frame import clock_stamp, feed_state
from smg.pages.shared.requests import Request


class PollForm(forms.Form):
    clock_stamp = forms.CharField(max_length=100, required=False)  # as the page has it
    until = forms.IntegerField(required=False)  # the Unix time at which this kind of polling ends


def clock_state(request: Request, pk: int) -> HttpResponse:
    """The answer has no body. It raises `clock-moved` on a page that is out of date."""
    competition = competition_for(request, pk)
    poll = PollForm(request.GET)
    if not poll.is_valid():
        return HttpResponse(status=HTTPStatus.BAD_REQUEST)

    until = poll.cleaned_data["until"]
    has_ended = until is not None and time.time() > until
    response = HttpResponseStopPolling() if has_ended else HttpResponse()

    current = clock_stamp(competition, own_team(request, competition), feed_state(competition))
    if poll.cleaned_data["clock_stamp"] != current:
        trigger_client_event(response, "clock-moved")
    return response
