"""Drafts that a page's script delivers, and choosing between two versions of a week."""

from collections.abc import Callable
from http import HTTPStatus

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from smg.common.actions import action_of
from smg.coursework import drafts, permits
from smg.coursework.models import OtherDraft
from smg.pages.coursework.forms import DeleteDraftForm, WritingForm, problems_in
from smg.pages.coursework.journal import back_to_week
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request
from smg.trading.errors import Conflict


@csrf_exempt
@login_not_required
@require_POST
def deliver(request: HttpRequest) -> HttpResponse:
    """Save what drafts.js sends. The page's permit stands in for a session, so its writer may have been signed out.

    410 (Gone) tells the script to stop trying. After any other refusal it keeps the words.
    """
    try:
        permit = permits.read(request.POST.get("permit", ""))
    except permits.InvalidPermit as refusal:
        return _refuse(str(refusal), HTTPStatus.GONE)

    form = WritingForm(request.POST)
    if not form.is_valid():
        return _refuse(problems_in(form), HTTPStatus.GONE)

    try:
        saved = drafts.save(permit.student, permit.competition, permit.week, form.writing())
    except Conflict as refusal:
        return _refuse(str(refusal), HTTPStatus.CONFLICT)
    return JsonResponse(saved._asdict())


def _refuse(problem: str, status: HTTPStatus) -> HttpResponse:
    return JsonResponse({"problem": problem}, status=status)


@action_of("home")
def add_other(request: Request, pk: int) -> HttpResponse:
    return _settle(request, pk, drafts.add_to_the_draft)


@action_of("home")
def use_other(request: Request, pk: int) -> HttpResponse:
    return _settle(request, pk, drafts.use_instead)


@action_of("home")
def delete_other(request: Request, pk: int) -> HttpResponse:
    form = DeleteDraftForm(request.POST)
    edits_shown = form.cleaned_data["edits"] if form.is_valid() else None
    return _settle(request, pk, lambda other: drafts.discard(other, edits_shown))


def _settle(request: Request, pk: int, service: Callable[[OtherDraft], None]) -> HttpResponse:
    """Call the service on one of this student's other drafts, and go back to its week."""
    other = OtherDraft.objects.filter(entry__student=request.user, pk=pk).select_related("entry").first()
    if other is None:
        messages.info(request, _("That version has been dealt with already."))
        return redirect("home")

    with showing_outcome(request):
        service(other)
    return back_to_week(other.entry.competition_id, other.entry.week)
