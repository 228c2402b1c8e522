"""Corrections to the past. Each is a form, then a preview of who would gain and lose, and then a confirmation."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _

from smg.oversight import corrections
from smg.pages.oversight.correction_forms import (
    ActionForm,
    CorrectionForm,
    PriceForm,
    RepriceForm,
    RestoreForm,
    UndoActionForm,
    VoidForm,
)
from smg.pages.oversight.previewing import preview_or_post
from smg.pages.shared.access import adults_only, owned_competition
from smg.pages.shared.frame import show
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request, posted
from smg.trading import access, forced_sales
from smg.trading.models import Competition, Order


@adults_only
def menu(request: Request, pk: int) -> HttpResponse:
    """Links to each correction, with the forced sales that are waiting and the actions that were entered by hand."""
    competition = owned_competition(request, pk)
    sales = forced_sales.waiting(competition).values_list("symbol", "due_at", named=True).distinct().order_by("symbol")
    return show(
        request,
        "oversight/corrections/menu.html",
        competition,
        entered_actions=corrections.entered_by_hand(competition),
        forced_sales=sales,
    )


@adults_only
def correct_price(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    form = PriceForm(posted(request), competition, request.user, initial=request.GET)
    return _form_or_preview(request, competition, form, "price.html")


@adults_only
def enter_action(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    form = ActionForm(posted(request), competition, request.user)
    return _form_or_preview(request, competition, form, "enter_action.html")


@adults_only
def undo_action(request: Request, pk: int, action_pk: int) -> HttpResponse:
    """Remove a corporate action that was entered by hand."""
    competition = owned_competition(request, pk)
    action = corrections.entered_by_hand(competition).filter(pk=action_pk).first()
    if action is None:
        messages.info(request, _("That action has been removed already."))
        return redirect("corrections", pk)

    form = UndoActionForm(posted(request), competition, request.user, action)
    return _form_or_preview(request, competition, form, "undo_action.html")


@adults_only
def void(request: Request, pk: int) -> HttpResponse:
    """Undo a trade, as if its order had never filled."""
    order = _order_for(request, pk)
    competition = owned_competition(request, order.team.competition_id)
    if order.voided:
        return _already_voided(request, order)
    return _form_or_preview(request, competition, VoidForm(posted(request), order), "void.html")


@adults_only
def reprice(request: Request, pk: int) -> HttpResponse:
    """Keep a trade, at another price."""
    order = _order_for(request, pk)
    competition = owned_competition(request, order.team.competition_id)
    if order.voided:
        return _already_voided(request, order)
    return _form_or_preview(request, competition, RepriceForm(posted(request), order), "reprice.html")


@adults_only
def restore(request: Request, pk: int) -> HttpResponse:
    """Bring back a trade that was voided."""
    order = _order_for(request, pk)
    competition = owned_competition(request, order.team.competition_id)
    if not order.voided:
        messages.warning(request, _("That trade is not voided, so nothing was changed."))
        return redirect("audit", order.team_id)
    return _form_or_preview(request, competition, RestoreForm(posted(request), order), "restore.html")


def _order_for(request: Request, pk: int) -> Order:
    return get_object_or_404(access.orders_for(request.user), pk=pk)


def _already_voided(request: Request, order: Order) -> HttpResponse:
    messages.warning(request, _("That trade is already voided, so nothing was changed."))
    return redirect("audit", order.team_id)


def _form_or_preview(request: Request, competition: Competition, form: CorrectionForm, template: str) -> HttpResponse:
    if form.is_valid():
        with showing_outcome(request, form=form):
            return preview_or_post(request, competition, form, form.correction(), form.cleaned_data["reason"])
    return show(request, f"oversight/corrections/{template}", competition, form=form)
