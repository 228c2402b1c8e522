"""A competition's suspended securities, and suspending another."""

from collections.abc import Iterable
from typing import NamedTuple

from django.http import HttpResponse
from django.shortcuts import redirect

from smg.market import settlements
from smg.market.models import Suspension
from smg.oversight import settling
from smg.pages.securities.forms import ActionForm, SuspendForm
from smg.pages.shared.access import adults_only, owned_competition
from smg.pages.shared.frame import show
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request, posted
from smg.trading import suspensions
from smg.trading.models import Competition


class SuspensionCard(NamedTuple):
    """What `securities/suspension.html` shows, here and on the operator's page."""

    suspension: Suspension
    evidence: str
    suggestions: list[settlements.Resolution]
    action_form: ActionForm

    @property
    def offered(self) -> str:
        return settling.basis_of(self.suggestions)


def cards_for(listed: Iterable[Suspension], refused: ActionForm | None = None) -> list[SuspensionCard]:
    """A form that was just refused takes the place of its suspension's blank one."""
    cards = []
    for suspension in listed:
        form = refused if refused and refused.suspension == suspension else ActionForm(None, suspension)
        evidence = settlements.evidence_text(suspension)
        cards.append(SuspensionCard(suspension, evidence, settlements.suggestions(suspension), form))
    return cards


def suspensions_page(
    request: Request, competition: Competition, form: SuspendForm | None = None, refused: ActionForm | None = None
) -> HttpResponse:
    cards = cards_for(suspensions.open_suspensions(competition), refused)
    return show(request, "securities/suspensions.html", competition, cards=cards, form=form or SuspendForm())


@adults_only
def list_or_suspend(request: Request, pk: int) -> HttpResponse:
    """The page of open suspensions, and its form for suspending another security."""
    competition = owned_competition(request, pk)
    form = SuspendForm(posted(request))
    if form.is_valid():
        with showing_outcome(request, form=form):
            suspensions.suspend(competition, by=request.user, **form.cleaned_data)
            return redirect("suspensions", pk)
    return suspensions_page(request, competition, form)
