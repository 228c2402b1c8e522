"""The files that the rankings page offers, at its own address with `?export=`."""

from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from accounts.spreadsheets import csv_download, file_name, table_download
from smg.oversight.programs import contacts
from smg.pages.rankings.choice import RankingChoice
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request
from smg.reports.rankings.export import export_rows


def download(request: Request, choice: RankingChoice) -> HttpResponse:
    """The file, or else the way back to the page, which says why there is none."""
    kind = request.GET["export"]
    if choice.lost_a_filter:
        return _back_to_the_page(request)
    if kind == "contacts" and choice.runs:
        return _contacts(choice)

    with showing_outcome(request):
        title = _("{competition} rankings").format(competition=choice.competition)
        return table_download(file_name(title, choice.filters), kind, export_rows(choice.official, request.user))
    return _back_to_the_page(request)


def _contacts(choice: RankingChoice) -> HttpResponse:
    """The teachers of the teams in this ranking."""
    title = _("{competition} teachers").format(competition=choice.competition)
    rows = contacts.of_teams(choice.competition.program, choice.official.queryset())
    return csv_download(file_name(title, choice.filters), rows)


def _back_to_the_page(request: Request) -> HttpResponse:
    query = request.GET.copy()
    del query["export"]
    return redirect(f"{request.path}?{query.urlencode()}")
