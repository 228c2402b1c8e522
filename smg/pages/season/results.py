"""Award lists, a team's audit, publishing, and the public leaderboard."""

from django import forms
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from accounts.spreadsheets import table_download
from smg.oversight import awards, flags, publishing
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
from smg.pages.season.oversight import ReasonForm
from smg.reports import history, rankings, selections
from smg.reports.account import account_of
from smg.reports.past import account_at, change_between
from smg.trading import access, audit, interventions
from smg.trading.models import Competition, LedgerEntry


def award_lists(request: Request, pk: int) -> HttpResponse:
    competition = competition_for(request, pk)
    runs = access.runs(request.user, competition)
    listed = awards.award_lists(competition) if runs or competition.published_at else []
    if runs and (form := request.GET.get("export")):
        return table_download(f"{competition} winners", form, awards.winner_rows(listed))
    audited = set(competition.log.filter(what=interventions.AUDITED).values_list("team", flat=True))
    return show(request, "season/awards.html", competition, awards=listed, audited=audited, form=ReasonForm())


@require_POST
@adults_only
def publish(request: Request, pk: int) -> HttpResponse:
    competition, form = owned_competition(request, pk), ReasonForm(request.POST)
    with telling(request, "The results are published."):
        if not form.is_valid():
            raise forms.ValidationError("Say what was checked. It goes in the log.")
        publishing.publish(competition, request.user, form.cleaned_data["reason"])
    return redirect("awards", pk)


@adults_only
def certificates(request: Request, pk: int) -> HttpResponse:
    competition = competition_for(request, pk)
    won = competition.awards.filter(team__in=access.teams_for(request.user)).select_related("team")
    return show(request, "season/certificates.html", competition, awards=won)


class TeamActionForm(ReasonForm):
    action = forms.ChoiceField(choices=[(action, action) for action in interventions.TEAM_ACTIONS])
    name = forms.CharField(label="New name, to rename it", max_length=100, required=False)


@adults_only
def audit_team(request: Request, pk: int) -> HttpResponse:
    team = team_for(request, pk)
    competition, form = owned_competition(request, team.competition_id), TeamActionForm(posted(request))
    if form.is_valid():
        with telling(request, "Done, and logged.", form):
            interventions.act_on_team(team, request.user, **form.cleaned_data)
        if form.is_valid():
            return redirect("audit", pk)
    return show(
        request,
        "season/audit.html",
        team,
        form=form,
        places=rankings.own_places(team),
        change=change_between(account_at(team, competition.schedule.begins_at), account_of(team)),
        flags=flags.queue(competition).filter(team=team),
        conditions=awards.conditions_of(team),
        differences=audit.audit_teams(competition, [pk]),
        page=page_of(request, team.orders.exclude(status="rejected").select_related("security").order_by("-pk")),
    )


def team_record(request: Request, pk: int) -> HttpResponse:
    """What was done to a team and why, with the entries that corrections replaced."""
    team = team_for(request, pk)
    replaced = LedgerEntry.every.filter(team=team, reversal__isnull=False).exclude(kind="mark").order_by("-at", "-pk")
    page = page_of(request, replaced)
    return show(request, "season/record.html", team, page=page, lines=history.as_lines(team, page))


@login_not_required
def public_board(request: HttpRequest, pk: int) -> HttpResponse:
    competition = get_object_or_404(Competition.objects.filter(public=True).select_related("market"), pk=pk)
    page = page_of(request, selections.Standings(competition, selections.Selection()))
    return render(request, "season/public.html", {"competition": competition, "page": page})
