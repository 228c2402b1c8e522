"""The dashboard, announcements, the review queue, price reports, the log, and results."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import generics, serializers, views
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.spreadsheets import table_download
from smg.api.access import competition_for, team_for
from smg.api.inputs import ReasonInput
from smg.api.outputs import Money
from smg.api.plumbing import Input, caller
from smg.oversight import awards, eligibility, flags, price_reports, publishing
from smg.oversight.dashboard import dashboard
from smg.oversight.models import Announcement, Award, Flag, Message, PriceReport
from smg.reports import rankings
from smg.reports.account import account_of
from smg.reports.past import account_at, change_between
from smg.rules.money import percent_decimal
from smg.trading import access, audit, interventions
from smg.trading.models import LogEntry


class DashboardView(views.APIView):
    @extend_schema(summary="A competition at a glance", responses=OpenApiTypes.OBJECT)
    def get(self, request: Request, pk: int) -> Response:
        facts = dashboard(competition_for(request, pk, to_run=True))
        ranges = [
            {"from": f"{percent_decimal(low)}", "to": f"{percent_decimal(high)}", "teams": n}
            for low, high, n in facts["returns"]
        ]
        return Response(facts | {"returns": ranges})


class AnnouncementData(Input, serializers.ModelSerializer):
    text = serializers.CharField(max_length=1000)

    class Meta:
        model = Announcement
        fields = ["id", "text", "at"]


class AnnouncementsView(generics.ListAPIView):
    serializer_class = AnnouncementData

    def get_queryset(self) -> Any:
        return competition_for(self.request, self.kwargs["pk"]).announcements.all()

    @extend_schema(summary="Announce something", responses={201: AnnouncementData})
    def post(self, request: Request, pk: int) -> Response:
        made = competition_for(request, pk, to_run=True).announcements.create(**AnnouncementData.read(request))
        return Response(AnnouncementData(made).data, 201)


class FlagOutput(serializers.ModelSerializer):
    class Meta:
        model = Flag
        fields = ["id", "team", "kind", "evidence"]


class FlagsView(generics.ListAPIView):
    """The review queue, leaders first."""

    serializer_class = FlagOutput

    def get_queryset(self) -> Any:
        return flags.queue(competition_for(self.request, self.kwargs["pk"], to_run=True))


class DismissView(views.APIView):
    @extend_schema(summary="Dismiss a flag", request=ReasonInput, responses={204: None})
    def post(self, request: Request, pk: int, flag_pk: int) -> Response:
        flag = get_object_or_404(
            Flag.objects.filter(team__competition=competition_for(request, pk, to_run=True)), pk=flag_pk
        )
        flags.dismiss(flag, caller(request), **ReasonInput.read(request))
        return Response(status=204)


class LogOutput(serializers.ModelSerializer):
    class Meta:
        model = LogEntry
        fields = ["at", "by", "team", "what", "reason"]


class LogView(generics.ListAPIView):
    """All of it for whoever runs the competition; for others, what concerns their own teams."""

    serializer_class = LogOutput

    def get_queryset(self) -> Any:
        competition = competition_for(self.request, self.kwargs["pk"])
        user = caller(self.request)
        return (
            competition.log.all()
            if access.runs(user, competition)
            else competition.log.filter(team__in=access.teams_for(user))
        )


class MessageOutput(serializers.ModelSerializer):
    signed = serializers.CharField(source="signature")

    class Meta:
        model = Message
        fields = ["signed", "text", "at"]


class ReportOutput(serializers.ModelSerializer):
    messages = MessageOutput(many=True)

    class Meta:
        model = PriceReport
        fields = ["id", "team", "symbol", "day", "state", "messages"]


class ReportInput(Input):
    symbol = serializers.CharField(max_length=32)
    day = serializers.DateField()
    text = serializers.CharField(max_length=1000)


class ReplyInput(Input):
    text = serializers.CharField(max_length=1000)
    forward = serializers.BooleanField(default=False, help_text="A teacher passes it to the coordinator.")


class ReportsView(generics.ListAPIView):
    serializer_class = ReportOutput

    def get_queryset(self) -> Any:
        competition = competition_for(self.request, self.kwargs["pk"])
        return (
            price_reports.reports_for(caller(self.request))
            .filter(team__competition=competition)
            .prefetch_related("messages")
        )


class NewReportView(views.APIView):
    @extend_schema(summary="Report a price", request=ReportInput, responses={201: ReportOutput})
    def post(self, request: Request, pk: int) -> Response:
        return Response(
            ReportOutput(
                price_reports.report(team_for(request, pk), caller(request), **ReportInput.read(request))
            ).data,
            201,
        )


class ReplyView(views.APIView):
    @extend_schema(summary="Add to a report's thread", request=ReplyInput, responses={201: ReportOutput})
    def post(self, request: Request, pk: int) -> Response:
        report = get_object_or_404(price_reports.reports_for(caller(request)), pk=pk)
        sent = ReplyInput.read(request)
        send = price_reports.forward if sent["forward"] else price_reports.reply
        send(report, caller(request), sent["text"])
        return Response(ReportOutput(report).data, 201)


class AwardOutput(serializers.ModelSerializer):
    title = serializers.CharField()
    team_name = serializers.CharField(source="team.name")

    class Meta:
        model = Award
        fields = ["title", "place", "team", "team_name", "figure"]


class AwardsView(generics.GenericAPIView):
    @extend_schema(
        summary="The award lists: provisional for whoever runs the competition, and for all once published",
        parameters=[OpenApiParameter("export", str, enum=["csv", "xlsx"])],
        responses=AwardOutput(many=True),
    )
    def get(self, request: Request, pk: int) -> HttpResponse:
        competition = competition_for(request, pk)
        form = request.query_params.get("export")
        runs = access.runs(caller(request), competition)
        listed: Any = awards.award_lists(competition) if runs or competition.published_at else []
        if runs and form:
            return table_download("winners", form, awards.winner_rows(listed))
        return self.get_paginated_response(AwardOutput(self.paginate_queryset(listed), many=True).data)


class PublishView(views.APIView):
    @extend_schema(summary="Publish the results, for good", request=ReasonInput, responses={204: None})
    def post(self, request: Request, pk: int) -> Response:
        publishing.publish(competition_for(request, pk, to_run=True), caller(request), **ReasonInput.read(request))
        return Response(status=204)


class ConditionOutput(serializers.Serializer):
    text = serializers.CharField()
    met = serializers.BooleanField()
    missed = serializers.BooleanField()


class PlaceOutput(serializers.Serializer):
    among = serializers.CharField()
    rank = serializers.IntegerField()
    teams = serializers.IntegerField()


class StandingOutput(serializers.Serializer):
    ranks = PlaceOutput(many=True)
    conditions = ConditionOutput(many=True)


class StandingView(views.APIView):
    @extend_schema(summary="A team's rank in each ranking, and its eligibility", responses=StandingOutput)
    def get(self, request: Request, pk: int) -> Response:
        team = team_for(request, pk)
        ranks = [dict(zip(("among", "rank", "teams"), place, strict=True)) for place in rankings.own_places(team)]
        conditions = eligibility.conditions_of(team)
        return Response(StandingOutput({"ranks": ranks, "conditions": conditions}).data)


class GainOutput(serializers.Serializer):
    symbol = serializers.CharField(source="listing.symbol")
    amount = Money()


class AuditOutput(serializers.Serializer):
    differences = serializers.ListField(child=serializers.CharField())
    flags = FlagOutput(many=True)
    gains = GainOutput(many=True)


class TeamActionInput(ReasonInput):
    action = serializers.ChoiceField(interventions.TEAM_ACTIONS)
    name = serializers.CharField(max_length=100, default="")


class AuditView(views.APIView):
    @extend_schema(summary="A team's audit", responses=AuditOutput)
    def get(self, request: Request, pk: int) -> Response:
        team = team_for(request, pk)
        competition = competition_for(request, team.competition_id, to_run=True)
        gains = change_between(account_at(team, competition.schedule.begins_at), account_of(team)).holdings
        found = {
            "differences": audit.audit_teams(competition, [pk]),
            "flags": flags.queue(competition).filter(team=team),
            "gains": gains,
        }
        return Response(AuditOutput(found).data)

    @extend_schema(
        summary="Rename, warn, disqualify, reinstate or mark as audited", request=TeamActionInput, responses={204: None}
    )
    def post(self, request: Request, pk: int) -> Response:
        team = team_for(request, pk)
        competition_for(request, team.competition_id, to_run=True)
        interventions.act_on_team(team, caller(request), **TeamActionInput.read(request))
        return Response(status=204)
