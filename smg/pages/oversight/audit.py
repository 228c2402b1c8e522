"""A team's audit, and what whoever runs the competition can do to the team from there."""

from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from smg.common.actions import action_of
from smg.oversight import audits, eligibility
from smg.pages.oversight.audit_forms import TeamActionForm
from smg.pages.shared.access import adults_only, owned_competition, team_for
from smg.pages.shared.frame import show
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request, page_of
from smg.reports import rankings
from smg.trading.models import Team


@adults_only
def audit_page(request: Request, pk: int) -> HttpResponse:
    return _page(request, _team_to_audit(request, pk), TeamActionForm())


@action_of("audit")
@adults_only
def act_on_team(request: Request, pk: int, form_class: type[TeamActionForm]) -> HttpResponse:
    """Each action has its own route, which gives its form."""
    team = _team_to_audit(request, pk)
    form = form_class(request.POST)
    if form.is_valid():
        with showing_outcome(request, _("Done, and logged."), form):
            form.carry_out(team, request.user)
            return redirect("audit", pk)
    return _page(request, team, form)


def _team_to_audit(request: Request, pk: int) -> Team:
    """Its own teacher can see a team, but only whoever runs its competition can audit it."""
    team = team_for(request, pk)
    owned_competition(request, team.competition_id)
    return team


def _page(request: Request, team: Team, form: TeamActionForm) -> HttpResponse:
    return show(
        request,
        "oversight/audit.html",
        team,
        form=form,
        basis=audits.books_basis(team),
        audit=audits.audit_of(team),
        places=rankings.own_places(team),
        conditions=eligibility.conditions_of(team),
        page=page_of(request, audits.orders_to_check(team)),
    )
