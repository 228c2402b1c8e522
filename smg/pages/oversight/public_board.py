"""The leaderboard that needs no sign-in. It has only teams' names and results, and is off until it is turned on."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from smg.pages.shared.requests import page_of
from smg.reports import namesakes, rankings
from smg.trading.models import Competition


@login_not_required
def public_board(request: HttpRequest, pk: int) -> HttpResponse:
    competition = get_object_or_404(Competition.objects.filter(public=True).select_related("market"), pk=pk)
    page = page_of(request, rankings.Standings(competition, rankings.Selection()))
    names = {standing.team.pk: standing.team.name.casefold() for standing in page}
    context = {
        "competition": competition,
        "page": page,
        "namesakes": namesakes.sharing(names),
    }
    return render(request, "oversight/public_board.html", context)
