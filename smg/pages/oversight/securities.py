"""Forcing the sale of a security, and adding one. These change only what is to come, so they need no preview."""

from collections.abc import Callable

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from smg.oversight import corrections
from smg.pages.markets.forms import CSV_PICKER
from smg.pages.oversight.forms import ReasonForm
from smg.pages.shared.access import adults_only, owned_competition
from smg.pages.shared.frame import show
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request, posted
from smg.trading import forced_sales
from smg.trading.models import Competition


class SymbolForm(ReasonForm):
    symbol = forms.CharField(label=gettext_lazy("Symbol"), max_length=32)

    field_order = ["symbol", "reason"]


class SecurityWithPricesForm(SymbolForm):
    name = forms.CharField(label=gettext_lazy("Name"), max_length=200, required=False)
    prices = forms.FileField(
        label=gettext_lazy("Prices"),
        help_text=gettext_lazy("Columns: date, open, close."),
        required=False,
        widget=CSV_PICKER,
    )

    field_order = ["symbol", "name", "prices", "reason"]


@adults_only
def force_sale(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    form = SymbolForm(posted(request))
    return _carry_out(request, competition, form, forced_sales.force_sale, title=_("Force a sale"))


@adults_only
def call_off_sale(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    form = SymbolForm(posted(request), initial=request.GET.dict())
    return _carry_out(request, competition, form, forced_sales.call_off, title=_("Call off a forced sale"))


@adults_only
def add_security(request: Request, pk: int) -> HttpResponse:
    """On the live market the feed has its name and prices. On any other they must be given."""
    competition = owned_competition(request, pk)
    form_class = SymbolForm if competition.market.live else SecurityWithPricesForm
    form = form_class(posted(request), request.FILES or None)
    return _carry_out(request, competition, form, corrections.add_security, title=_("Add a security"))


def _carry_out(
    request: Request, competition: Competition, form: SymbolForm, service: Callable[..., object], title: str
) -> HttpResponse:
    """The service takes the competition, the user, and the form's fields by name."""
    if form.is_valid():
        with showing_outcome(request, _("Done."), form):
            service(competition, request.user, **form.cleaned_data)
            return redirect("log", competition.pk)
    return show(request, "oversight/corrections/security.html", competition, form=form, title=title)
