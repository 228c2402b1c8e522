"""A competition's teams, for those who run it: at a glance, and as a list to search and place."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from accounts.spreadsheets import table_download
from smg.oversight import placing, programs
from smg.oversight.dashboard import dashboard
from smg.pages.charts import hill_chart
from smg.pages.common import (
    Request,
    adults_only,
    owned_competition,
    page_of,
    show,
)
from smg.pages.season.programs import PlaceForm, chosen_rows


@adults_only
def at_a_glance(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    facts = dashboard(competition)
    chart = hill_chart(facts["returns"], [], "How many teams have each return") if facts["returns"] else ""
    return show(request, "season/dashboard.html", competition, facts=facts, chart=chart)


@adults_only
def team_list(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    filters = PlaceForm(request.GET, competition.program)
    listed = programs.filter_teams(competition.teams.all(), filters.given("q", "state", "region", "division"))
    if request.method == "POST":
        changes = PlaceForm(request.POST, competition.program).given("school", "region", "division")
        ids = chosen_rows(request, listed).values_list("pk", flat=True)
        messages.success(request, f"Teams changed: {placing.place_teams(competition, ids, changes)}.")
        return redirect(request.get_full_path())
    if form := request.GET.get("export"):
        return table_download(f"{competition} teachers", form, programs.contacts_of_teams(competition.program, listed))
    states = {key: label for key, (label, _) in programs.TEAM_STATES.items()}
    return show(
        request, "season/teams.html", competition, filters=filters, page=page_of(request, listed), states=states
    )
