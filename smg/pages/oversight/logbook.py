"""A competition's log."""

from django.http import HttpResponse

from smg.pages.shared.access import adults_only, owned_competition
from smg.pages.shared.frame import show
from smg.pages.shared.requests import Request, page_of


@adults_only
def log(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    return show(
        request, "oversight/log.html", competition, page=page_of(request, competition.log.select_related("team"))
    )
