"""Reporting a wrong price, and the thread that follows."""

from django import forms
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect

from smg.oversight import price_reports
from smg.pages.shared.access import competition_for, team_for
from smg.pages.shared.fields import Day
from smg.pages.shared.frame import show
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request, page_of, posted
from smg.trading import access


def report_list(request: Request, pk: int) -> HttpResponse:
    competition = competition_for(request, pk)
    reports = price_reports.reports_for(request.user).filter(team__competition=competition)
    return show(request, "oversight/reports.html", competition, page=page_of(request, reports))


class MessageForm(forms.Form):
    text = forms.CharField(
        label="Your message", max_length=1000, widget=forms.Textarea({"rows": 3, "data-keep-typed": True})
    )


class ReportForm(MessageForm):
    symbol = forms.CharField(max_length=32)
    day = Day()
    field_order = ["symbol", "day"]


def new_report(request: Request, pk: int) -> HttpResponse:
    team = team_for(request, pk)
    initial = {"symbol": request.GET.get("symbol"), "day": team.view().point.day}
    form = ReportForm(posted(request), initial=initial)
    if form.is_valid():
        with showing_outcome(request, form=form):
            return redirect("report", price_reports.report(team, request.user, **form.cleaned_data).pk)
    return show(request, "oversight/new_report.html", team, form=form)


def report_thread(request: Request, pk: int) -> HttpResponse:
    report = get_object_or_404(price_reports.reports_for(request.user), pk=pk)
    form = MessageForm(posted(request))
    if form.is_valid():
        with showing_outcome(request, form=form):
            send = price_reports.forward if "forward" in request.POST else price_reports.reply
            send(report, request.user, form.cleaned_data["text"])
            return redirect("report", pk)
    price_reports.mark_as_read(report, request.user)
    can_forward = not request.user.is_student and not access.runs(request.user, report.team.competition)
    return show(request, "oversight/report.html", report.team, report=report, form=form, can_forward=can_forward)
