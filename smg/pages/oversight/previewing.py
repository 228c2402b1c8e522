"""Showing what a correction would change, and posting it only if that is still so."""

from typing import NamedTuple

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from smg.once.previews import PreviewChanged
from smg.oversight.corrections import Correction, posting
from smg.pages.shared.frame import show
from smg.pages.shared.requests import Request
from smg.rules.facts import Fact
from smg.trading.models import Competition, Order

MOST_TEAMS_LISTED = 100


class TeamsFill(NamedTuple):
    team_name: str
    order: Order


def preview_or_post(
    request: Request, competition: Competition, form: forms.Form, correction: Correction, reason: str | Fact
) -> HttpResponse:
    """Answer a valid form with a preview. The preview's button sends it again, with `confirmed` for what was shown."""
    if "confirmed" not in request.POST:
        return _preview(request, competition, form, correction)

    try:
        posting.post(competition, request.user, correction, reason, previewed=request.POST["confirmed"])
    except PreviewChanged:
        return _preview(request, competition, form, correction, has_changed=True)
    messages.success(request, _("The correction is posted. Each team that it changes is told."))
    return redirect("log", competition.pk)


def _preview(
    request: Request, competition: Competition, form: forms.Form, correction: Correction, *, has_changed: bool = False
) -> HttpResponse:
    outcome = posting.preview(competition, correction)
    cut_fills = []
    unfounded_fills = []
    for change in outcome.changes:
        cut_fills += [TeamsFill(change.team.name, order) for order in change.cut]
        unfounded_fills += [TeamsFill(change.team.name, order) for order in change.unfounded]

    return show(
        request,
        "oversight/corrections/preview.html",
        competition,
        form=form,
        correction=correction,
        outcome=outcome,
        has_changed=has_changed,
        changes=outcome.changes[:MOST_TEAMS_LISTED],
        changed_count=len(outcome.changes),
        tried_count=posting.TEAMS_AT_ONCE,
        reached_count=posting.TEAMS_AT_ONCE + outcome.remaining,
        cut_fills=cut_fills,
        unfounded_fills=unfounded_fills,
    )
