"""A competition's teams, for whoever runs it to search and place."""

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.spreadsheets import file_name, table_download
from smg.common.actions import action_of
from smg.oversight.programs import contacts, placing
from smg.oversight.programs.search import TeamState, find_teams
from smg.pages.programs.list_forms import PlaceTeamsForm, SearchForm
from smg.pages.shared.access import adults_only, owned_competition
from smg.pages.shared.frame import show
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request, page_of
from smg.reports import namesakes
from smg.trading.errors import Conflict


class TeamList:
    """The teams that an address finds. The action's address carries the same search as the page's."""

    def __init__(self, request: Request, pk: int) -> None:
        self.request = request
        self.competition = owned_competition(request, pk)
        self.program = self.competition.program
        self.search_form = SearchForm(request.GET, self.program, placing.schools_of(self.competition), TeamState)
        self.teams = find_teams(self.competition, self.search_form.search)

    def page(self, rows_form: PlaceTeamsForm) -> HttpResponse:
        """`rows_form` is the form below the list, with its errors if it was refused."""
        page = page_of(self.request, self.teams)
        classrooms = [team.classroom for team in page if team.classroom]
        team_names = {team.pk: (team.classroom_id, team.name.casefold()) for team in page}
        class_names = {classroom.pk: (classroom.teacher_id, classroom.name) for classroom in classrooms}
        teacher_names = {classroom.teacher_id: str(classroom.teacher) for classroom in classrooms}
        return show(
            self.request,
            "oversight/team_list.html",
            self.competition,
            program=self.program,
            can_place=self.program and not self.competition.published_at,
            search_form=self.search_form,
            rows_form=rows_form,
            page=page,
            namesake_teams=namesakes.sharing(team_names),
            namesake_classes=namesakes.sharing(class_names),
            namesake_teachers=namesakes.sharing(teacher_names),
        )

    def download(self, file_type: str) -> HttpResponse:
        title = _("{name} teachers").format(name=self.competition)
        name = file_name(title, self.search_form.search.in_words())
        return table_download(name, file_type, contacts.of_teams(self.program, self.teams))


@adults_only
def team_list(request: Request, pk: int) -> HttpResponse:
    """With `?export=`, their teachers' contacts as a file, unless part of the search had to be left out."""
    found = TeamList(request, pk)
    file_type = request.GET.get("export")
    if file_type and found.search_form.is_valid():
        return found.download(file_type)
    return found.page(PlaceTeamsForm(None, found.program, found.teams))


@action_of("team_list")
@adults_only
def place_teams(request: Request, pk: int) -> HttpResponse:
    """Give the checked teams a school, region or division."""
    found = TeamList(request, pk)
    form = PlaceTeamsForm(request.POST, found.program, found.teams)
    if form.is_valid():
        with showing_outcome(request, _("Teams changed: {count:,}.").format(count=len(form.ids)), form):
            moved = placing.place_teams(found.competition, form.ids, form.place())
            if not moved:
                raise Conflict(_("The results are published, so its teams stay where they were."))
            return redirect(reverse("team_list", args=[pk], query=request.GET))
    return found.page(form)
