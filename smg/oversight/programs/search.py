"""Finding a program's teachers and a competition's teams. The pages and the API both search with these."""

from dataclasses import dataclass

from django.db.models import Q, QuerySet, TextChoices
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import Division, Participant, Program, Region, School
from smg.trading.models import Competition, Team

MAX_TEXT = 100


class TeacherState(TextChoices):
    WAITING = "waiting", gettext_lazy("Waiting for approval")
    REMOVED = "removed", gettext_lazy("Refused or removed")


class TeamState(TextChoices):
    NOT_TRADED = "not_traded", gettext_lazy("Have not traded")
    MARGIN_CALL = "margin_call", gettext_lazy("On margin call")
    DISQUALIFIED = "disqualified", gettext_lazy("Disqualified")


State = TeacherState | TeamState

WAITING = Q(approved=False, removed_at=None)
REMOVED = Q(approved=False, removed_at__isnull=False)
NOT_REMOVED = Q(approved=True) | Q(removed_at=None)
NOT_TRADED = Q(first_fill_on=None)
ON_MARGIN_CALL = Q(margin_call_since__isnull=False)

IN_STATE: dict[State, Q] = {
    TeacherState.WAITING: WAITING,
    TeacherState.REMOVED: REMOVED,
    TeamState.NOT_TRADED: NOT_TRADED,
    TeamState.MARGIN_CALL: ON_MARGIN_CALL,
    TeamState.DISQUALIFIED: Q(disqualified=True),
}


@dataclass(frozen=True)
class Search:
    """What a list of teachers or teams is narrowed to. A row must fit every part that is given."""

    text: str = ""
    state: State | None = None
    school: School | None = None
    region: Region | None = None
    division: Division | None = None
    in_unknown_place: bool = False  # It asks for a place that does not exist, so nobody fits.

    def in_words(self) -> dict[str, str]:
        """Each part that is given, under its label, for a page or a file's name."""
        words = {}
        if self.region:
            words[_("Region")] = self.region.name
        if self.division:
            words[_("Division")] = self.division.name
        if self.school:
            words[_("School")] = self.school.full_name
        if self.state:
            words[_("Only")] = str(self.state.label)
        if self.text:
            words[_("Search")] = self.text
        return words


def find_teachers(program: Program, search: Search) -> QuerySet[Participant]:
    """Those who wait come first, and then by school. The refused and removed are found only when asked for."""
    found = program.participants.filter(_in_state_and_place(search))
    if search.state is None:
        found = found.filter(NOT_REMOVED)
    if search.text:
        by_teacher = Q(teacher__first__icontains=search.text) | Q(teacher__email__icontains=search.text)
        found = found.filter(by_teacher | _at_school_called(search.text))

    found = found.select_related("teacher", "school", "region", "division")
    return found.order_by("approved", "school__key", "school", "pk")


def find_teams(competition: Competition, search: Search) -> QuerySet[Team]:
    """Its ranked teams, by school and then by name. Students' names are never searched."""
    found = competition.teams.filter(_in_state_and_place(search), ranked=True)
    if search.text:
        by_name = Q(name__icontains=search.text) | Q(classroom__teacher__first__icontains=search.text)
        found = found.filter(by_name | _at_school_called(search.text))

    found = found.select_related("classroom__teacher", "school", "region", "division")
    return found.order_by("school__key", "school", "name", "pk")


def _in_state_and_place(search: Search) -> Q:
    if search.in_unknown_place:
        return Q(pk__in=[])

    condition = Q()
    if search.state:
        condition &= IN_STATE[search.state]
    if search.school:
        condition &= Q(school=search.school)
    if search.region:
        condition &= Q(region=search.region)
    if search.division:
        condition &= Q(division=search.division)
    return condition


def _at_school_called(text: str) -> Q:
    return Q(school__name__icontains=text) | Q(school__town__icontains=text)
