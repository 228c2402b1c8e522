"""Tokens, markets, competitions and what belongs to a whole competition."""

from typing import Any

from django.http import Http404
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from knox.models import AuthToken
from rest_framework import exceptions, generics, parsers, views
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.rosters import Pupil
from accounts.signin import check_sign_in
from smg.api import inputs, outputs
from smg.api.plumbing import AdultsWrite, caller
from smg.market.live import directory
from smg.market.live.source import FeedDown
from smg.market.models import Market
from smg.market.replay.files import read_market
from smg.market.store import save_market
from smg.reports import market
from smg.rules.settings import Rules
from smg.trading import access, clock, competitions, deletion, entries, teams, terms
from smg.trading.models import Competition
from smg.trading.orders import look_up


def competition_for(request: Request, pk: int, *, to_run: bool = False) -> Competition:
    competition = get_object_or_404(access.competitions_for(caller(request)), pk=pk)
    if to_run and not access.runs(caller(request), competition):
        raise exceptions.PermissionDenied("Only the competition's owner can do this.")
    return competition


class TokenView(views.APIView):
    authentication_classes = ()
    permission_classes = ()

    @extend_schema(summary="Sign in", request=inputs.TokenInput, responses={201: outputs.TokenOutput})
    def post(self, request: Request) -> Response:
        if (user := check_sign_in(**inputs.TokenInput.read(request))) is None:
            raise exceptions.ValidationError({"password": ["The username or password is wrong."]})
        stored, token = AuthToken.objects.create(user)
        return Response(outputs.TokenOutput({"token": token, "expires_at": stored.expiry}).data, status=201)


class MarketsView(generics.ListAPIView):
    """The replay markets that you have uploaded."""

    permission_classes = (AdultsWrite,)
    parser_classes = (parsers.MultiPartParser,)
    serializer_class = outputs.MarketOutput

    def get_queryset(self) -> Any:
        return access.markets_for(caller(self.request))

    @extend_schema(summary="Upload a market", request=inputs.MarketInput, responses={201: outputs.MarketOutput})
    def post(self, request: Request) -> Response:
        sent = inputs.MarketInput.read(request)
        data = read_market(sent["securities"], sent["prices"], sent.get("actions"))
        saved = save_market(sent["name"], Market.Source.REPLAY, caller(request), data)
        return Response(outputs.MarketOutput(saved).data, status=201)


class CompetitionsView(generics.ListAPIView):
    """The competitions that you run or play in."""

    permission_classes = (AdultsWrite,)
    serializer_class = outputs.CompetitionSummary

    def get_queryset(self) -> Any:
        return access.competitions_for(caller(self.request))

    @extend_schema(summary="Start one", request=inputs.CompetitionInput, responses={201: outputs.CompetitionOutput})
    def post(self, request: Request) -> Response:
        sent = inputs.CompetitionInput.read(request)
        sent.setdefault("rules", Rules())
        return Response(outputs.CompetitionOutput(competitions.create_competition(caller(request), **sent)).data, 201)


class CompetitionView(views.APIView):
    @extend_schema(summary="A competition and its clock", responses=outputs.CompetitionOutput)
    def get(self, request: Request, pk: int) -> Response:
        return Response(outputs.CompetitionOutput(competition_for(request, pk)).data)

    @extend_schema(
        summary="Change its name, last day, blocked symbols, registration or award conditions",
        request=inputs.DetailsInput,
        responses=outputs.CompetitionOutput,
    )
    def patch(self, request: Request, pk: int) -> Response:
        competition = competition_for(request, pk, to_run=True)
        sent = inputs.DetailsInput.read(request)
        blocked = competition.blocked_ids()
        wanted = terms.securities_named(competition, sent.pop("blocked")) if "blocked" in sent else blocked
        terms.change(competition, caller(request), sent, block=wanted - blocked, unblock=blocked - wanted)
        return Response(outputs.CompetitionOutput(competition_for(request, pk)).data)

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
        request=inputs.AdvanceInput,
        responses={200: outputs.CompetitionOutput, 202: outputs.CompetitionOutput},
    )
    def post(self, request: Request, pk: int) -> Response:
        competition = competition_for(request, pk, to_run=True)
        done = clock.advance(competition, inputs.AdvanceInput.read(request)["to"])
        return Response(outputs.CompetitionOutput(competition).data, status=200 if done else 202)


class TeamsView(generics.ListAPIView):
    """The teams that you may open: for a student, their own."""

    serializer_class = outputs.TeamOutput

    def get_queryset(self) -> Any:
        competition = competition_for(self.request, self.kwargs["pk"])
        return access.teams_for(caller(self.request)).filter(competition=competition).order_by("pk")

    @extend_schema(summary="Add a team", request=inputs.TeamInput, responses={201: outputs.NewTeamOutput})
    def post(self, request: Request, pk: int) -> Response:
        competition = competition_for(request, pk, to_run=True)
        sent = inputs.TeamInput.read(request)
        names = [Pupil(**student) for student in sent["students"]]
        team, cards = teams.add_team(competition, caller(request), sent["name"], names, sent.get("classroom"))
        return Response(outputs.NewTeamOutput({"team": team, "students": cards}).data, status=201)


class SecuritiesView(generics.ListAPIView):
    """Everything that has a price by now."""

    serializer_class = outputs.SecurityOutput

    def get_queryset(self) -> Any:
        return [mover.quote for mover in market.browse(competition_for(self.request, self.kwargs["pk"]).view())]


class SecurityView(views.APIView):
    @extend_schema(summary="A price and its history, as traded", responses=outputs.SecurityHistoryOutput)
    def get(self, request: Request, pk: int, symbol: str) -> Response:
        competition = competition_for(request, pk)
        view = competition.view()
        if (quote := view.find(look_up(competition, symbol[:32]))) is None:
            raise Http404
        directory.note_interest(quote.listing.id)
        history = outputs.CloseOutput(view.history(quote.listing.id), many=True).data
        return Response({**outputs.SecurityOutput(quote).data, "history": history})


class SearchView(generics.GenericAPIView):
    @extend_schema(
        summary="Find securities by name", parameters=[inputs.SearchInput], responses=outputs.MatchOutput(many=True)
    )
    def get(self, request: Request, pk: int) -> Response:
        competition = competition_for(request, pk)
        asked = inputs.SearchInput(data=request.query_params)
        asked.is_valid(raise_exception=True)
        text = asked.validated_data["q"]
        found: Any = [
            mover.quote.listing for mover in market.search(market.browse(competition.view(), matching=text), text)
        ]
        if competition.market.live:
            known = {listing.symbol for listing in found}
            try:
                found += [profile for profile in directory.search(text) if profile.symbol not in known]
            except FeedDown:
                if not found:
                    raise
        return self.get_paginated_response(outputs.MatchOutput(self.paginate_queryset(found), many=True).data)
