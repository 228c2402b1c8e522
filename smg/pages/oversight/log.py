"""What was done and why: a competition's whole log, and one team's own record."""

from django.http import HttpResponse

from smg.oversight import audits
from smg.pages.shared.access import adults_only, owned_competition, team_for
from smg.pages.shared.frame import show
from smg.pages.shared.requests import Request, page_of
from smg.reports import history


@adults_only
def competition_log(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    page = page_of(request, competition.log.select_related("team"))
    return show(request, "oversight/log.html", competition, page=page)


def team_record(request: Request, pk: int) -> HttpResponse:
    """The team's part of the log, with the ledger entries that corrections replaced."""
    team = team_for(request, pk)
    page = page_of(request, audits.replaced_entries(team))
    return show(request, "oversight/record.html", team, page=page, lines=history.as_lines(team, page))
