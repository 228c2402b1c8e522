"""The clock that open pages watch."""

from django.http import HttpResponse, JsonResponse

from smg.pages.shared.access import competition_for, own_team
from smg.pages.shared.frame import clock_stamp, feed_state
from smg.pages.shared.requests import Request


def clock_state(request: Request, pk: int) -> HttpResponse:
    competition = competition_for(request, pk)
    return JsonResponse({"now": clock_stamp(competition, own_team(request, competition), feed_state(competition))})
