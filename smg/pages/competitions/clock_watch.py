"""The clock that open pages watch."""

from django.http import HttpResponse, JsonResponse

from smg.pages.shared.common import (
    Request,
    clock_stamp,
    competition_for,
    feed_state,
    own_team,
)


def clock_state(request: Request, pk: int) -> HttpResponse:
    competition = competition_for(request, pk)
    return JsonResponse({"now": clock_stamp(competition, own_team(request, competition), feed_state(competition))})
