"""What the lists of teachers and of teams share: reading a search, and reading where to put some of them."""

from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from rest_framework import exceptions, serializers
from rest_framework.request import Request

from accounts.models import Program, School
from smg.api.inputs import Id
from smg.api.plumbing import Input, Several
from smg.api.programs.access import look_up
from smg.oversight.programs import places
from smg.oversight.programs.kinds import DIVISION, REGION, SCHOOL
from smg.oversight.programs.placing import Place
from smg.oversight.programs.search import MAX_TEXT, Search, TeacherState, TeamState

MOST_AT_ONCE = 5000


class Filters(serializers.Serializer):
    q = serializers.CharField(max_length=MAX_TEXT, required=False)
    state = serializers.ChoiceField([*TeacherState.values, *TeamState.values], required=False)
    school_id = Id(required=False)
    region = Id(required=False)
    division = Id(required=False)
    export = serializers.ChoiceField(["csv", "xlsx"], required=False, help_text="Their teachers' contacts, as a file.")


class PlaceInput(Input):
    ids = Several(child=Id(), max_length=MOST_AT_ONCE)
    school = serializers.CharField(max_length=places.MAX_NAME, required=False, allow_blank=True, help_text="Its name.")
    town = serializers.CharField(
        max_length=places.MAX_NAME,
        required=False,
        help_text="If another school has the same name.",
    )
    school_id = Id(required=False, help_text="Instead of its name.")
    region = Id(required=False)
    division = Id(required=False)


class ListQuery(NamedTuple):
    search: Search
    export: str | None  # the type of file, if one was asked for


def read_query(
    request: Request,
    program: Program | None,
    schools: QuerySet[School],
    states: type[TeacherState] | type[TeamState],
) -> ListQuery:
    """A place that does not exist finds nobody. A state that belongs to the other list is passed over."""
    filters = Filters(data=request.query_params)
    filters.is_valid(raise_exception=True)
    asked = filters.validated_data

    try:
        search = Search(
            text=asked.get("q", ""),
            state=states(asked["state"]) if asked.get("state") in states.values else None,
            school=look_up(asked, "school_id", SCHOOL, schools),
            region=look_up(asked, "region", REGION, REGION.of(program)),
            division=look_up(asked, "division", DIVISION, DIVISION.of(program)),
        )
    except exceptions.ValidationError:
        search = Search(in_unknown_place=True)
    return ListQuery(search, asked.get("export"))


def read_place(sent: dict[str, Any], program: Program | None, schools: QuerySet[School]) -> Place:
    """From what a PlaceInput read."""
    if "school" in sent and "school_id" in sent:
        raise exceptions.ValidationError({"school_id": [_("Give the school's name or its id, not both.")]})

    return Place(
        school=look_up(sent, "school_id", SCHOOL, schools) or sent.get("school"),
        town=sent.get("town", ""),
        region=look_up(sent, "region", REGION, REGION.of(program)),
        division=look_up(sent, "division", DIVISION, DIVISION.of(program)),
    )
