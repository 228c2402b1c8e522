"""Showing what a correction would change, and posting it only if that is still so."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from smg.once.previews import PreviewChanged
from smg.oversight.corrections import Correction, posting
from smg.pages.shared.frame import show
from smg.pages.shared.requests import Request
from smg.trading.models import Competition

SHOWN = 100


def preview_or_post(
    request: Request, competition: Competition, form: forms.Form, correction: Correction, reason: str
) -> HttpResponse:
    """The preview's button sends the form again, with `confirmed` standing for what was shown."""
    if "confirmed" not in request.POST:
        return _preview(request, competition, form, correction)
    try:
        posting.post(competition, request.user, correction, reason, previewed=request.POST["confirmed"])
    except PreviewChanged:
        return _preview(request, competition, form, correction, has_changed=True)
    messages.success(request, "The correction is posted. Each team that it changes is told.")
    return redirect("log", competition.pk)


def _preview(
    request: Request, competition: Competition, form: forms.Form, correction: Correction, *, has_changed: bool = False
) -> HttpResponse:
    outcome = posting.preview(competition, correction)
    cut = []
    for change in outcome.changes:
        cut += [(change.team, order) for order in change.cut]
    return show(
        request,
        "oversight/preview.html",
        competition,
        form=form,
        correction=correction,
        previewed=outcome.previewed,
        has_changed=has_changed,
        changes=outcome.changes[:SHOWN],
        count=len(outcome.changes),
        tried=posting.TEAMS_AT_ONCE,
        reached=outcome.remaining and outcome.remaining + posting.TEAMS_AT_ONCE,
        cut=cut,
    )
