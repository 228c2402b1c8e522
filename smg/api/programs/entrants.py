"""A competition's teams: entering a class, and finding and placing them."""

from django.db.models import QuerySet
from django.http import HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import exceptions, generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.models import Classroom
from accounts.spreadsheets import file_name, table_download
from smg.api.access import competition_for
from smg.api.inputs import Id
from smg.api.plumbing import Adults, Input, caller
from smg.api.programs.lists import Filters, PlaceInput, read_place, read_query
from smg.api.programs.serializers import Changed, Named
from smg.oversight.programs import contacts, offers, placing
from smg.oversight.programs.search import TeamState, find_teams
from smg.trading import teams


class EntryInput(Input):
    classroom = Id()


class EntrantOutput(Named):
    teacher = serializers.CharField(source="classroom.teacher", allow_null=True)
    classroom = serializers.IntegerField(source="classroom_id", allow_null=True)
    school = serializers.CharField(source="school_name")
    school_id = serializers.IntegerField(allow_null=True)
    town = serializers.CharField()
    region = serializers.IntegerField(source="region_id", allow_null=True)
    division = serializers.IntegerField(source="division_id", allow_null=True)
    first_fill_on = serializers.DateField(allow_null=True)
    margin_call_since = serializers.DateField(allow_null=True)
    disqualified = serializers.BooleanField()


class EntrantsView(generics.GenericAPIView):
    permission_classes = (Adults,)

    @extend_schema(summary="Find a competition's teams", parameters=[Filters], responses=EntrantOutput(many=True))
    def get(self, request: Request, pk: int) -> HttpResponse:
        competition = competition_for(request, pk, to_run=True)
        query = read_query(request, competition.program, placing.schools_of(competition), TeamState)
        found = find_teams(competition, query.search)
        if query.export:
            name = file_name(_("teachers"), query.search.in_words())
            return table_download(name, query.export, contacts.of_teams(competition.program, found))

        page = self.paginate_queryset(found)
        return self.get_paginated_response(EntrantOutput(page, many=True).data)

    @extend_schema(summary="Place teams", request=PlaceInput, responses=Changed)
    def patch(self, request: Request, pk: int) -> Response:
        competition = competition_for(request, pk, to_run=True)
        sent = PlaceInput.read(request)
        place = read_place(sent, competition.program, placing.schools_of(competition))
        return Response({"changed": placing.place_teams(competition, sent["ids"], place)})

    @extend_schema(summary="Enter a class's teams", request=EntryInput, responses={201: EntrantOutput(many=True)})
    def post(self, request: Request, pk: int) -> Response:
        teacher = caller(request)
        competition = offers.competitions_known_to(teacher).filter(pk=pk).first()
        if competition is None:
            competition = competition_for(request, pk, to_run=True)

        classroom = teacher.classrooms.filter(pk=EntryInput.read(request)["classroom"]).first()
        if classroom is None:
            raise exceptions.ValidationError({"classroom": [_("Give the id of one of your classes.")]})

        teams.enter_class(competition, classroom, teacher)
        entered = offers.teams_entered(competition, classroom)
        return Response(EntrantOutput(entered, many=True).data, status=201)


class ClassesView(generics.ListAPIView):
    """The classes that you teach."""

    permission_classes = (Adults,)
    serializer_class = Named

    def get_queryset(self) -> QuerySet[Classroom]:
        return caller(self.request).taught()
