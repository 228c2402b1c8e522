"""Starting, changing and deleting a competition, moving its clock, and its teams and classes."""

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import generics, views
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.rosters import ListedStudent
from smg.api import inputs
from smg.api.access import competition_for
from smg.api.competitions.serializers import (
    AdvanceInput,
    CompetitionInput,
    CompetitionOutput,
    CompetitionSummary,
    DetailsInput,
    NewTeamOutput,
    RulesInput,
    TeamInput,
    TeamOutput,
    changed_rules,
)
from smg.api.plumbing import AdultsWrite, caller
from smg.trading import access, clock, competitions, deletion, entries, switching_on, teams, terms
from smg.trading.models import Competition, Team


class CompetitionsView(generics.ListAPIView):
    """The competitions that you run or play in."""

    permission_classes = (AdultsWrite,)
    serializer_class = CompetitionSummary

    def get_queryset(self) -> QuerySet[Competition]:
        return access.competitions_for(caller(self.request))

    @extend_schema(summary="Start one", request=CompetitionInput, responses={201: CompetitionOutput})
    def post(self, request: Request) -> Response:
        sent = CompetitionInput.read(request)
        competition = competitions.create_competition(caller(request), **sent)
        return Response(CompetitionOutput(competition).data, status=201)


class CompetitionView(views.APIView):
    @extend_schema(summary="A competition and its clock", responses=CompetitionOutput)
    def get(self, request: Request, pk: int) -> Response:
        return Response(CompetitionOutput(competition_for(request, pk)).data)

    @extend_schema(
        summary="Change its name, last day, blocked symbols, short list, grading, registration or award conditions",
        request=DetailsInput,
        responses=CompetitionOutput,
    )
    def patch(self, request: Request, pk: int) -> Response:
        competition = competition_for(request, pk, to_run=True)
        changes = DetailsInput.read(request)

        # A list of blocked symbols replaces the one before.
        blocked = competition.blocked_ids()
        wanted = blocked
        if "blocked" in changes:
            wanted = terms.securities_named(competition, changes.pop("blocked"))
        if "short_list" in changes:
            changes["short_list"] = terms.short_list_named(competition, changes["short_list"])

        terms.change(competition, caller(request), changes, block=wanted - blocked, unblock=blocked - wanted)
        changed = competition_for(request, pk)
        return Response(CompetitionOutput(changed).data)

    @extend_schema(summary="Delete a trial competition, with all its orders and journals", responses={204: None})
    def delete(self, request: Request, pk: int) -> Response:
        competition = competition_for(request, pk, to_run=True)
        deletion.delete_competition(competition, caller(request))
        return Response(status=204)


class RulesView(views.APIView):
    @extend_schema(summary="Change its rules, until the first order", request=RulesInput, responses=CompetitionOutput)
    def patch(self, request: Request, pk: int) -> Response:
        competition = competition_for(request, pk, to_run=True)
        competitions.change_rules(competition, changed_rules(competition.rules, RulesInput.read(request)))
        return Response(CompetitionOutput(competition_for(request, pk)).data)


class AllowBondsView(views.APIView):
    @extend_schema(summary="Switch bonds on for every team, for good", request=None, responses=CompetitionOutput)
    def post(self, request: Request, pk: int) -> Response:
        switching_on.allow_bonds(competition_for(request, pk, to_run=True), caller(request))
        return Response(CompetitionOutput(competition_for(request, pk)).data)


class AllowStandingOrdersView(views.APIView):
    @extend_schema(
        summary="Switch standing orders on for every team, for good", request=None, responses=CompetitionOutput
    )
    def post(self, request: Request, pk: int) -> Response:
        switching_on.allow_standing_orders(competition_for(request, pk, to_run=True), caller(request))
        return Response(CompetitionOutput(competition_for(request, pk)).data)


class SuggestedListView(views.APIView):
    @extend_schema(summary="Replace the short list with the suggested one", request=None, responses=CompetitionOutput)
    def post(self, request: Request, pk: int) -> Response:
        terms.use_suggested_list(competition_for(request, pk, to_run=True), caller(request))
        return Response(CompetitionOutput(competition_for(request, pk)).data)


class AdvanceView(views.APIView):
    @extend_schema(
        summary="Move the clock",
        description="202 means that a large advance is still working: poll the competition's `now`.",
        request=AdvanceInput,
        responses={200: CompetitionOutput, 202: CompetitionOutput},
    )
    def post(self, request: Request, pk: int) -> Response:
        competition = competition_for(request, pk, to_run=True)
        has_arrived = clock.advance(competition, AdvanceInput.read(request)["to"])
        return Response(CompetitionOutput(competition).data, status=200 if has_arrived else 202)


class TeamsView(generics.ListAPIView):
    """The teams that you may open: for a student, their own."""

    serializer_class = TeamOutput

    def get_queryset(self) -> QuerySet[Team]:
        competition = competition_for(self.request, self.kwargs["pk"])
        return access.teams_for(caller(self.request)).filter(competition=competition).order_by("pk")

    @extend_schema(summary="Add a team", request=TeamInput, responses={201: NewTeamOutput})
    def post(self, request: Request, pk: int) -> Response:
        competition = competition_for(request, pk, to_run=True)
        sent = TeamInput.read(request)
        students = [ListedStudent(**student) for student in sent["students"]]
        team, cards = teams.add_team(competition, caller(request), sent["name"], students, sent.get("classroom"))
        return Response(NewTeamOutput({"team": team, "students": cards}).data, status=201)


class TakeOutView(views.APIView):
    permission_classes = (AdultsWrite,)

    @extend_schema(summary="Take a class out", request=inputs.ReasonInput, responses={204: None})
    def post(self, request: Request, pk: int, classroom_pk: int) -> Response:
        competition = competition_for(request, pk)
        classroom = get_object_or_404(access.classes_to_take_out(caller(request), competition), pk=classroom_pk)
        reason = inputs.ReasonInput.read(request)["reason"]
        entries.take_class_out(competition, classroom, caller(request), reason)
        return Response(status=204)
