"""A live competition's own list of bonds."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from smg.common.tables.reading import BadFile
from smg.pages.securities.forms import BondsForm
from smg.pages.shared.access import adults_only, owned_competition
from smg.pages.shared.frame import show
from smg.pages.shared.requests import Request, posted
from smg.trading import competitions
from smg.trading.errors import Conflict


@adults_only
def bonds(request: Request, pk: int) -> HttpResponse:
    """The competition's list of bonds, and uploading bonds or their prices."""
    competition = owned_competition(request, pk)
    form = BondsForm(posted(request), request.FILES or None)
    if form.is_valid():
        files = form.cleaned_data
        try:
            listed, priced = competitions.upload_bonds(competition, files["bonds"], files["prices"])
        except BadFile as error:
            form.add_error(error.file, str(error))
        except Conflict as conflict:
            form.add_error(None, str(conflict))
        else:
            message = _("Bonds on the list: {listed}. Prices stored: {priced}.")
            messages.success(request, message.format(listed=listed, priced=priced))
            return redirect("bonds", pk)

    own_bonds = competition.market.securities.filter(scope=competition.pk).order_by("maturity")
    return show(request, "securities/bonds.html", competition, form=form, bonds=own_bonds)
