"""Reporting a wrong price, and the thread that follows."""

from collections.abc import Callable

from django import forms
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from smg.common.actions import action_of
from smg.oversight import price_reports
from smg.oversight.models import PriceReport
from smg.pages.shared.access import competition_for, team_for
from smg.pages.shared.fields import Day
from smg.pages.shared.frame import show
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request, page_of, posted

Send = Callable[[PriceReport, User, str], None]


class MessageForm(forms.Form):
    text = forms.CharField(
        label=_("Your message"),
        max_length=price_reports.MAX_TEXT,
        widget=forms.Textarea({"rows": 3, "data-keep-typed": True}),
    )


class ReportForm(MessageForm):
    symbol = forms.CharField(label=_("Symbol"), max_length=32)
    day = Day(label=_("Day"))

    field_order = ["symbol", "day", "text"]


def report_list(request: Request, pk: int) -> HttpResponse:
    competition = competition_for(request, pk)
    reports = price_reports.reports_for(request.user).filter(team__competition=competition)
    return show(request, "oversight/reports.html", competition, page=page_of(request, reports))


def new_report(request: Request, pk: int) -> HttpResponse:
    """The form starts with today, and with the symbol in the address, if there is one."""
    team = team_for(request, pk)
    form = ReportForm(posted(request), initial={"symbol": request.GET.get("symbol"), "day": team.view().point.day})
    if form.is_valid():
        with showing_outcome(request, form=form):
            report = price_reports.report(team, request.user, **form.cleaned_data)
            return redirect("report", report.pk)
    return show(request, "oversight/new_report.html", team, form=form)


def thread(request: Request, pk: int) -> HttpResponse:
    return _thread_page(request, _report_for(request, pk), MessageForm())


@action_of("report")
def reply(request: Request, pk: int) -> HttpResponse:
    return _add_message(request, pk, price_reports.reply)


@action_of("report")
def forward(request: Request, pk: int) -> HttpResponse:
    return _add_message(request, pk, price_reports.forward)


def _report_for(request: Request, pk: int) -> PriceReport:
    return get_object_or_404(price_reports.reports_for(request.user), pk=pk)


def _add_message(request: Request, pk: int, send: Send) -> HttpResponse:
    report = _report_for(request, pk)
    form = MessageForm(request.POST)
    if form.is_valid():
        with showing_outcome(request, form=form):
            send(report, request.user, form.cleaned_data["text"])
            return redirect("report", pk)
    return _thread_page(request, report, form)


def _thread_page(request: Request, report: PriceReport, form: MessageForm) -> HttpResponse:
    price_reports.mark_as_read(report, request.user)
    can_forward = price_reports.can_forward(report, request.user)
    return show(request, "oversight/report.html", report.team, report=report, form=form, can_forward=can_forward)
