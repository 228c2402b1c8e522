"""A competition's log."""

from django.http import HttpResponse

from smg.pages.shared.common import (
    Request,
    adults_only,
    owned_competition,
    page_of,
    show,
)


@adults_only
def log(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    return show(
        request, "oversight/log.html", competition, page=page_of(request, competition.log.select_related("team"))
    )
