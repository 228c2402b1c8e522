"""Reporting a wrong price, and the thread that follows."""

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers, views
from rest_framework.request import Request
from rest_framework.response import Response

from smg.api.access import competition_for, team_for
from smg.api.plumbing import Input, caller
from smg.oversight import price_reports
from smg.oversight.models import Message, PriceReport


class ReportInput(Input):
    symbol = serializers.CharField(max_length=32)
    day = serializers.DateField()
    text = serializers.CharField(max_length=price_reports.MAX_TEXT)


class ReplyInput(Input):
    text = serializers.CharField(max_length=price_reports.MAX_TEXT)
    forward = serializers.BooleanField(default=False, help_text="A teacher passes it to the coordinator.")


class MessageOutput(serializers.ModelSerializer):
    signed = serializers.CharField(source="signature", max_length=200)

    class Meta:
        model = Message
        fields = ["signed", "text", "at"]


class ReportOutput(serializers.ModelSerializer):
    messages = MessageOutput(many=True)

    class Meta:
        model = PriceReport
        fields = ["id", "team", "symbol", "day", "state", "messages"]


class ReportsView(generics.ListAPIView):
    serializer_class = ReportOutput

    def get_queryset(self) -> QuerySet[PriceReport]:
        competition = competition_for(self.request, self.kwargs["pk"])
        reports = price_reports.reports_for(caller(self.request))
        return reports.filter(team__competition=competition).prefetch_related("messages")


class NewReportView(views.APIView):
    @extend_schema(summary="Report a price", request=ReportInput, responses={201: ReportOutput})
    def post(self, request: Request, pk: int) -> Response:
        team = team_for(request, pk)
        report = price_reports.report(team, caller(request), **ReportInput.read(request))
        return Response(ReportOutput(report).data, status=201)


class ReplyView(views.APIView):
    @extend_schema(summary="Add to a report's thread", request=ReplyInput, responses={201: ReportOutput})
    def post(self, request: Request, pk: int) -> Response:
        user = caller(request)
        report = get_object_or_404(price_reports.reports_for(user), pk=pk)
        sent = ReplyInput.read(request)
        if sent["forward"]:
            price_reports.forward(report, user, sent["text"])
        else:
            price_reports.reply(report, user, sent["text"])
        return Response(ReportOutput(report).data, status=201)
