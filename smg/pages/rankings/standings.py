"""The rankings, on their own page and on the projector."""

from django.http import HttpResponse

from smg.pages.rankings import downloads
from smg.pages.rankings.choice import RankingChoice
from smg.pages.rankings.labels import label_teams
from smg.pages.rankings.table import Layout, draw_rows
from smg.pages.shared.access import adults_only, competition_for, own_team
from smg.pages.shared.frame import show
from smg.pages.shared.requests import Request, page_of
from smg.reports import rankings
from smg.trading import disguises

ON_THE_PROJECTOR = 20


def rankings_page(request: Request, pk: int) -> HttpResponse:
    competition = competition_for(request, pk)
    mine = own_team(request, competition, "classroom", "school", "region", "division")
    choice = RankingChoice(request, competition, mine)
    if request.GET.get("export") and not request.user.is_student:
        return downloads.download(request, choice)

    # With one class there is only one ranking, so the page leaves out its tabs, places and class names.
    places = rankings.own_places(mine) if mine else []
    several_classes = len({place.teams for place in places}) > 1 or choice.has_several_classes

    page = page_of(request, choice.standings)
    standings = list(page)
    layout = Layout(
        by_equity=choice.by_equity,
        has_movement=any(standing.moved is not None for standing in standings),
        links_to_teams=choice.runs,
        named_classes=choice.classes_to_name(standings) if several_classes else frozenset(),
        linked_classes=choice.classes_to_link(standings),
    )
    return show(
        request,
        "rankings/rankings.html",
        competition,
        mine=mine,
        choice=choice,
        tabs=choice.tabs() if several_classes else [],
        places=places if several_classes else [],
        page=page,
        layout=layout,
        rows=draw_rows(standings, layout, mine.pk if mine else None),
        last_close=rankings.last_close(competition),
        key=disguises.revealed_key(competition),
    )


@adults_only
def projector(request: Request, pk: int) -> HttpResponse:
    competition = competition_for(request, pk)
    choice = RankingChoice(request, competition)
    standings = choice.standings[:ON_THE_PROJECTOR]
    labels = label_teams([standing.team for standing in standings], choice.classes_to_name(standings))
    rows = [(standing, labels[standing.team.pk]) for standing in standings]
    return show(request, "rankings/projector.html", competition, choice=choice, rows=rows)
