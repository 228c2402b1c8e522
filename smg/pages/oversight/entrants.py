"""A competition's teams, for those who run it: at a glance, and as a list to search and place."""

from django.http import HttpResponse
from django.shortcuts import redirect

from accounts.spreadsheets import file_name, table_download
from smg.common.charts import hill_chart
from smg.oversight import dashboard, programs
from smg.oversight.programs import participation, placing
from smg.pages.programs.lists import BulkForm, ListFilter, basis_of_list
from smg.pages.shared.access import adults_only, owned_competition
from smg.pages.shared.frame import show
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request, page_of, posted
from smg.reports import namesakes
from smg.trading.errors import Conflict


@adults_only
def at_a_glance(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    facts = dashboard.at_a_glance(competition)
    chart = hill_chart(facts["returns"], [], "How many teams have each return") if facts["returns"] else ""
    summary = participation.summary([pk]) if competition.program_id else None
    return show(request, "oversight/dashboard.html", competition, facts=facts, chart=chart, participation=summary)


@adults_only
def team_list(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    filters = ListFilter(request.GET, competition.program_id, placing.schools_of(competition), programs.TEAM_STATES)
    listed = programs.filter_teams(competition.teams.all(), filters.given())
    bulk = BulkForm(posted(request), competition.program_id, listed, "teams")
    if bulk.is_valid():
        with showing_outcome(request, f"Teams changed: {len(bulk.ids):,}.", bulk):
            if not placing.place_teams(competition, bulk.ids, bulk.place()):
                raise Conflict("The results are published, so its teams stay where they were.")
        if bulk.is_valid():
            return redirect(request.get_full_path())
    if (form := request.GET.get("export")) and filters.is_valid():
        name = file_name(f"{competition} teachers", filters.in_words())
        return table_download(name, form, programs.contacts_of_teams(competition.program, listed))
    page = page_of(request, listed)
    classes = {team.classroom_id: (team.classroom.teacher_id, team.classroom.name) for team in page if team.classroom}
    teachers = {team.classroom.teacher_id: str(team.classroom.teacher) for team in page if team.classroom}
    return show(
        request,
        "oversight/teams.html",
        competition,
        filters=filters,
        bulk=bulk,
        basis=basis_of_list(listed) if competition.program_id else "",
        page=page,
        same_teams=namesakes.sharing({team.pk: (team.classroom_id, team.name.casefold()) for team in page}),
        same_classes=namesakes.sharing(classes),
        same_teachers=namesakes.sharing(teachers),
    )
