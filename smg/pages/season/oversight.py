"""A competition's review queue, price reports and log."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from smg.oversight import flags, price_reports
from smg.oversight.models import Flag
from smg.pages.common import (
    Request,
    adults_only,
    competition_for,
    owned_competition,
    page_of,
    posted,
    show,
    team_for,
    telling,
)
from smg.pages.fields import Day
from smg.trading import access


class ReasonForm(forms.Form):
    reason = forms.CharField(max_length=500, help_text="It goes in the log, and the teams concerned can read it.")


@adults_only
def review_queue(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    return show(request, "season/flags.html", competition, page=page_of(request, flags.queue(competition)))


@require_POST
@adults_only
def dismiss(request: Request, pk: int, flag_pk: int) -> HttpResponse:
    flag = Flag.objects.filter(team__competition=owned_competition(request, pk), pk=flag_pk).first()
    form = ReasonForm(request.POST)
    if flag is None:
        messages.info(request, "That flag has gone by itself, since the results have moved on.")
    elif form.is_valid():
        flags.dismiss(flag, request.user, form.cleaned_data["reason"])
    else:
        messages.error(request, "Give a reason for dismissing it.")
    return redirect("flags", pk)


@adults_only
def log(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    return show(request, "season/log.html", competition, page=page_of(request, competition.log.select_related("team")))


def report_list(request: Request, pk: int) -> HttpResponse:
    competition = competition_for(request, pk)
    reports = price_reports.reports_for(request.user).filter(team__competition=competition)
    return show(request, "season/reports.html", competition, page=page_of(request, reports))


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
        with telling(request, form=form):
            return redirect("report", price_reports.report(team, request.user, **form.cleaned_data).pk)
    return show(request, "season/new_report.html", team, form=form)


def report_thread(request: Request, pk: int) -> HttpResponse:
    report, form = get_object_or_404(price_reports.reports_for(request.user), pk=pk), MessageForm(posted(request))
    if form.is_valid():
        with telling(request, form=form):
            price_reports.reply(report, request.user, form.cleaned_data["text"], forward="forward" in request.POST)
            return redirect("report", pk)
    if report.answer_is_new and request.user.taught().filter(pk=report.team.classroom_id or 0).exists():
        price_reports.mark_answer_seen(report)
    can_forward = not request.user.is_student and not access.runs(request.user, report.team.competition)
    return show(request, "season/report.html", report.team, report=report, form=form, can_forward=can_forward)
