"""The settings page, and changing a competition's details or its rules."""

from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from smg.common.actions import action_of
from smg.pages.competitions.forms import DetailsForm, YoungerForm
from smg.pages.competitions.rule_form import RulesEditForm
from smg.pages.shared.access import adults_only, owned_competition
from smg.pages.shared.frame import show
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request
from smg.reports import competitors
from smg.trading import competitions, switching_on, terms
from smg.trading.models import Competition


@adults_only
def settings(request: Request, pk: int) -> HttpResponse:
    return _settings_page(request, owned_competition(request, pk))


@action_of("settings")
@adults_only
def change_details(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    form = DetailsForm(request.POST, competition)
    if form.is_valid():
        with showing_outcome(request, _("Saved."), form):
            block = terms.securities_named(competition, form.symbols_added())
            unblock = terms.blocked_as(competition, form.symbols_removed())
            terms.change(competition, request.user, form.changed_terms(), block, unblock)
            return redirect("settings", pk)
    return _settings_page(request, competition, details_form=form)


@action_of("settings")
@adults_only
def change_rules(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    form = RulesEditForm(request.POST, competition.rules)
    if form.is_valid():
        # The one refusal is that the rules are fixed by now. The page then has no form to show it on.
        with showing_outcome(request, _("Saved.")):
            competitions.change_rules(competition, form.rules)
            return redirect("settings", pk)
    return _settings_page(request, competition, rules_form=form)


@action_of("settings")
@adults_only
def allow_bonds(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    with showing_outcome(request, _("Bonds are on, and every team has been told.")):
        switching_on.allow_bonds(competition, request.user)
    return redirect("settings", pk)


@action_of("settings")
@adults_only
def allow_standing_orders(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    with showing_outcome(request, _("Standing orders are on, and every team has been told.")):
        switching_on.allow_standing_orders(competition, request.user)
    return redirect("settings", pk)


@action_of("settings")
@adults_only
def change_for_younger(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    form = YoungerForm(request.POST, competition)
    if form.is_valid():
        with showing_outcome(request, _("Saved."), form):
            changes = form.changes()
            if "short_list" in changes:
                changes["short_list"] = terms.short_list_named(competition, changes["short_list"])
            terms.change(competition, request.user, changes)
            return redirect("settings", pk)
    return _settings_page(request, competition, younger_form=form)


@action_of("settings")
@adults_only
def use_suggested_list(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    with showing_outcome(request, _("The short list is now the suggested one.")):
        terms.use_suggested_list(competition, request.user)
    return redirect("settings", pk)


def _settings_page(
    request: Request,
    competition: Competition,
    details_form: DetailsForm | None = None,
    rules_form: RulesEditForm | None = None,
    younger_form: YoungerForm | None = None,
) -> HttpResponse:
    """With the form that was just refused, if there is one."""
    return show(
        request,
        "competitions/settings.html",
        competition,
        details_form=details_form or DetailsForm(None, competition),
        rules_form=rules_form or RulesEditForm(None, competition.rules),
        rules_are_fixed=competitions.rules_are_fixed(competition),
        younger_form=younger_form or YoungerForm(None, competition),
        obstacle_to_bonds="" if competition.rules.bonds else switching_on.obstacle_to_bonds(competition),
        obstacle_to_standing_orders=switching_on.obstacle_to_standing_orders(competition),
        classes=competitors.classes_of(competition, request.user),
    )
