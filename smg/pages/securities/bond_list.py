"""A competition's own list of bonds."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from smg.market.tables.reading import BadFile
from smg.pages.markets.forms import CSV_PICKER
from smg.pages.shared.access import adults_only, owned_competition
from smg.pages.shared.frame import show
from smg.pages.shared.requests import Request, posted
from smg.trading import competitions
from smg.trading.errors import Conflict


class BondsForm(forms.Form):
    bonds = forms.FileField(
        label="Bond list",
        required=False,
        widget=CSV_PICKER,
        help_text="Columns: symbol, name, kind, coupon, maturity, rating. It replaces the bonds nobody has ordered.",
    )
    prices = forms.FileField(
        label="Bond prices",
        required=False,
        widget=CSV_PICKER,
        help_text="Columns: date, symbol, close. A bond with no price by 6 a.m. the next day did not trade.",
    )


@adults_only
def bonds(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    form = BondsForm(posted(request), request.FILES or None)
    if form.is_valid():
        try:
            listed, priced = competitions.upload_bonds(
                competition, form.cleaned_data["bonds"], form.cleaned_data["prices"]
            )
            messages.success(request, f"Bonds on the list: {listed}. Prices stored: {priced}.")
            return redirect("bonds", pk)
        except BadFile as error:
            form.add_error(error.file, str(error))
        except Conflict as conflict:
            form.add_error(None, str(conflict))
    listings = competition.market.securities.filter(scope=pk).order_by("maturity")
    return show(request, "securities/bonds.html", competition, form=form, bonds=listings)
