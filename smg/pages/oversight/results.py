"""Award lists, a team's audit, publishing, and the public leaderboard."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from accounts.spreadsheets import table_download
from smg.once import previews
from smg.oversight import awards, eligibility, flags, publishing
from smg.pages.oversight.flags import ReasonForm
from smg.pages.shared.access import adults_only, competition_for, owned_competition, team_for
from smg.pages.shared.frame import show
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request, page_of, posted
from smg.reports import history, namesakes, rankings
from smg.reports.account import account_of
from smg.reports.past import account_at, change_between
from smg.trading import access, audit, interventions
from smg.trading.catch_up import lock_competition
from smg.trading.errors import Conflict
from smg.trading.models import Competition, LedgerEntry, Team
from smg.wording.log import AUDITED


class PublishForm(ReasonForm):
    basis = forms.CharField(max_length=64, required=False)


def award_lists(request: Request, pk: int) -> HttpResponse:
    return _awards_page(request, competition_for(request, pk))


def _awards_page(request: Request, competition: Competition, reason: str = "") -> HttpResponse:
    runs = access.runs(request.user, competition)
    listed = awards.award_lists(competition) if runs or competition.published_at else []
    if runs and (form := request.GET.get("export")):
        title = "winners" if competition.published_at else "provisional winners"
        return table_download(f"{competition} {title}", form, awards.winner_rows(listed))
    origins = {award.team_id: (award.team.name.casefold(), award.school, award.town, award.region) for award in listed}
    to_publish = runs and competition.finished and not competition.published_at
    return show(
        request,
        "oversight/awards.html",
        competition,
        awards=listed,
        namesakes=namesakes.sharing(origins),
        audited=set(competition.log.of_kind(AUDITED).values_list("team", flat=True)),
        to_publish=to_publish,
        obstacles=publishing.obstacles(competition) if to_publish else [],
        basis=publishing.basis_of(listed),
        reason=reason,
    )


@require_POST
@adults_only
def publish(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    form = PublishForm(request.POST)
    with showing_outcome(request, "The results are published."):
        if not form.is_valid():
            raise forms.ValidationError("Say what was checked. It goes in the log.")
        reason = form.cleaned_data["reason"]
        try:
            publishing.publish(competition, request.user, reason, previewed=form.cleaned_data["basis"])
        except previews.PreviewChanged:
            messages.error(request, "The lists have changed, so nothing was published. Check these, and publish again.")
            return _awards_page(request, competition, reason)
    return redirect("awards", pk)


@adults_only
def certificates(request: Request, pk: int) -> HttpResponse:
    competition = competition_for(request, pk)
    won = competition.awards.filter(team__in=access.teams_for(request.user)).select_related("team__classroom")
    return show(request, "oversight/certificates.html", competition, awards=won)


class TeamActionForm(ReasonForm):
    action = forms.ChoiceField(choices=[(action, action) for action in interventions.TEAM_ACTIONS])
    name = forms.CharField(label="New name, to rename it", max_length=100, required=False)
    basis = forms.CharField(max_length=64, required=False)

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if name and self.cleaned_data.get("action") != "rename":
            raise forms.ValidationError("Press Rename to use this name, or clear it first.")
        return name


def _books_basis(team: Team) -> str:
    """Every change to a team's books adds to its ledger."""
    return previews.basis(LedgerEntry.every.filter(team=team).count())


@transaction.atomic
def _act(request: Request, team: Team, action: str, reason: str, name: str, basis: str) -> None:
    lock_competition(team.competition_id)
    if action == "audited" and basis != _books_basis(team):
        raise Conflict("Its books have changed since you opened the page. Check them again, and then mark it.")
    interventions.act_on_team(team, request.user, action, reason, name)


@adults_only
def audit_team(request: Request, pk: int) -> HttpResponse:
    team = team_for(request, pk)
    competition = owned_competition(request, team.competition_id)
    form = TeamActionForm(posted(request))
    if form.is_valid():
        with showing_outcome(request, "Done, and logged.", form):
            _act(request, team, **form.cleaned_data)
        if form.is_valid():
            return redirect("audit", pk)
    return show(
        request,
        "oversight/audit.html",
        team,
        form=form,
        basis=_books_basis(team),
        places=rankings.own_places(team),
        change=change_between(account_at(team, competition.schedule.begins_at), account_of(team)),
        flags=flags.queue(competition).filter(team=team),
        conditions=eligibility.conditions_of(team),
        differences=audit.audit_teams(competition, [pk]),
        page=page_of(request, team.orders.exclude(status="rejected").select_related("security").order_by("-pk")),
    )


def team_record(request: Request, pk: int) -> HttpResponse:
    """What was done to a team and why, with the entries that corrections replaced."""
    team = team_for(request, pk)
    replaced = LedgerEntry.every.filter(team=team, reversal__isnull=False).exclude(kind="mark").order_by("-at", "-pk")
    page = page_of(request, replaced)
    return show(request, "oversight/record.html", team, page=page, lines=history.as_lines(team, page))


@login_not_required
def public_board(request: HttpRequest, pk: int) -> HttpResponse:
    competition = get_object_or_404(Competition.objects.filter(public=True).select_related("market"), pk=pk)
    page = page_of(request, rankings.Standings(competition, rankings.Selection()))
    repeated = namesakes.sharing({standing.team.pk: standing.team.name.casefold() for standing in page})
    return render(request, "oversight/public.html", {"competition": competition, "page": page, "namesakes": repeated})
