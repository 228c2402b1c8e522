"""Tokens, markets, competitions and what belongs to a whole competition."""

from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import generics, views
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.rosters import Pupil
from smg.api import inputs
from smg.api.access import competition_for
from smg.api.competitions.serializers import (
    AdvanceInput,
    CompetitionInput,
    CompetitionOutput,
    CompetitionSummary,
    DetailsInput,
    NewTeamOutput,
    TeamInput,
    TeamOutput,
)
from smg.api.plumbing import AdultsWrite, caller
from smg.rules.settings import Rules
from smg.trading import access, clock, competitions, deletion, entries, teams, terms


class CompetitionsView(generics.ListAPIView):
    """The competitions that you run or play in."""

    permission_classes = (AdultsWrite,)
    serializer_class = CompetitionSummary

    def get_queryset(self) -> Any:
        return access.competitions_for(caller(self.request))

    @extend_schema(summary="Start one", request=CompetitionInput, responses={201: CompetitionOutput})
    def post(self, request: Request) -> Response:
        sent = CompetitionInput.read(request)
        sent.setdefault("rules", Rules())
        return Response(CompetitionOutput(competitions.create_competition(caller(request), **sent)).data, 201)


class CompetitionView(views.APIView):
    @extend_schema(summary="A competition and its clock", responses=CompetitionOutput)
    def get(self, request: Request, pk: int) -> Response:
        return Response(CompetitionOutput(competition_for(request, pk)).data)

    @extend_schema(
        summary="Change its name, last day, blocked symbols, registration or award conditions",
        request=DetailsInput,
        responses=CompetitionOutput,
    )
    def patch(self, request: Request, pk: int) -> Response:
        competition = competition_for(request, pk, to_run=True)
        sent = DetailsInput.read(request)
        blocked = competition.blocked_ids()
        wanted = terms.securities_named(competition, sent.pop("blocked")) if "blocked" in sent else blocked
        terms.change(competition, caller(request), sent, block=wanted - blocked, unblock=blocked - wanted)
        return Response(CompetitionOutput(competition_for(request, pk)).data)

    @extend_schema(summary="Delete a trial competition, with all its orders and journals", responses={204: None})
    def delete(self, request: Request, pk: int) -> Response:
        deletion.delete_competition(competition_for(request, pk, to_run=True), caller(request))
        return Response(status=204)


class TakeOutView(views.APIView):
    permission_classes = (AdultsWrite,)

    @extend_schema(summary="Take a class out", request=inputs.ReasonInput, responses={204: None})
    def post(self, request: Request, pk: int, classroom_pk: int) -> Response:
        competition = competition_for(request, pk)
        classroom = get_object_or_404(access.classes_to_take_out(caller(request), competition), pk=classroom_pk)
        entries.take_class_out(competition, classroom, caller(request), **inputs.ReasonInput.read(request))
        return Response(status=204)


class AdvanceView(views.APIView):
    @extend_schema(
        summary="Move the clock",
        description="202 means that a large advance is still working: poll the competition's `now`.",
        request=AdvanceInput,
        responses={200: CompetitionOutput, 202: CompetitionOutput},
    )
    def post(self, request: Request, pk: int) -> Response:
        competition = competition_for(request, pk, to_run=True)
        done = clock.advance(competition, AdvanceInput.read(request)["to"])
        return Response(CompetitionOutput(competition).data, status=200 if done else 202)


class TeamsView(generics.ListAPIView):
    """The teams that you may open: for a student, their own."""

    serializer_class = TeamOutput

    def get_queryset(self) -> Any:
        competition = competition_for(self.request, self.kwargs["pk"])
        return access.teams_for(caller(self.request)).filter(competition=competition).order_by("pk")

    @extend_schema(summary="Add a team", request=TeamInput, responses={201: NewTeamOutput})
    def post(self, request: Request, pk: int) -> Response:
        competition = competition_for(request, pk, to_run=True)
        sent = TeamInput.read(request)
        names = [Pupil(**student) for student in sent["students"]]
        team, cards = teams.add_team(competition, caller(request), sent["name"], names, sent.get("classroom"))
        return Response(NewTeamOutput({"team": team, "students": cards}).data, status=201)
