"""Notices and conditions: a competition's announcements, registration, limits on teams and conditions for awards."""

from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from smg.common.actions import action_of
from smg.oversight import announcements
from smg.pages.oversight.terms_forms import AnnouncementForm, TermsForm
from smg.pages.shared.access import adults_only, owned_competition
from smg.pages.shared.frame import show
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request, posted
from smg.trading import terms
from smg.trading.models import Competition


@adults_only
def edit_terms(request: Request, pk: int) -> HttpResponse:
    """The page, and saving its terms."""
    competition = owned_competition(request, pk)
    form = TermsForm(posted(request), competition)
    if form.is_valid():
        with showing_outcome(request, _("Saved."), form):
            terms.change(competition, request.user, form.changes())
            return redirect("terms", pk)
    return _page(request, competition, form, AnnouncementForm())


@action_of("terms")
@adults_only
def announce(request: Request, pk: int) -> HttpResponse:
    """Tell every team something, on its Summary."""
    competition = owned_competition(request, pk)
    form = AnnouncementForm(request.POST)
    if form.is_valid():
        announcements.announce(competition, form.cleaned_data["text"])
        return redirect("terms", pk)
    return _page(request, competition, TermsForm(None, competition), form)


@action_of("terms")
@adults_only
def remove_announcement(request: Request, pk: int, announcement_pk: int) -> HttpResponse:
    announcements.remove(owned_competition(request, pk), announcement_pk)
    return redirect("terms", pk)


def _page(request: Request, competition: Competition, form: TermsForm, announcement: AnnouncementForm) -> HttpResponse:
    return show(request, "oversight/terms.html", competition, form=form, announcement_form=announcement)
