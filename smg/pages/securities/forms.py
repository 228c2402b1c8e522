from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from smg.market.models import Suspension
from smg.oversight import settling
from smg.pages.markets.forms import CSV_PICKER
from smg.rules.securities import ActionKind

ACTION_CHOICES = [
    (ActionKind.SPLIT, _("Split (new:old)")),
    (ActionKind.DIVIDEND, _("Dividend (dollars a share)")),
    (ActionKind.CASH_OUT, _("Cash-out (dollars a share)")),
    (ActionKind.EXCHANGE, _("Merger into another stock (new:old)")),
    (ActionKind.SPINOFF, _("Spin-off (new:old)")),
    (ActionKind.RENAME, _("New symbol")),
]
NOTHING_CHOSEN = _("Choose how to end the suspension.")


class BondsForm(forms.Form):
    bonds = forms.FileField(
        label=_("Bond list"),
        required=False,
        widget=CSV_PICKER,
        help_text=_("Columns: symbol, name, kind, coupon, maturity, rating. It replaces the bonds nobody has ordered."),
    )
    prices = forms.FileField(
        label=_("Bond prices"),
        required=False,
        widget=CSV_PICKER,
        help_text=_("Columns: date, symbol, close. A bond with no price by 6 a.m. the next day did not trade."),
    )


class SuspendForm(forms.Form):
    symbol = forms.CharField(label=_("Symbol"), max_length=32)
    reason = forms.CharField(label=_("Reason"), max_length=500)


class SettlementForm(forms.Form):
    """One way to end a suspension. A page has these for each suspension, so their ids include its own."""

    def __init__(self, data: QueryDict | None, suspension: Suspension) -> None:
        super().__init__(data, auto_id=f"id_{suspension.pk}_%s")
        self.suspension = suspension

    def choice(self) -> settling.Choice:
        """Raises ValidationError if the form is not valid."""
        if not self.is_valid():
            raise forms.ValidationError(NOTHING_CHOSEN)
        return settling.Choice(**self.cleaned_data)


class SuggestionForm(SettlementForm):
    """Each suggestion is a button, which sends its place."""

    suggestion = forms.IntegerField(min_value=0)
    offered = forms.CharField(required=False, max_length=100, empty_value=None)


class ActionForm(SettlementForm):
    """For when something happened that none of the suggestions covers."""

    kind = forms.TypedChoiceField(label=_("What"), choices=ACTION_CHOICES, coerce=ActionKind)
    value = forms.CharField(
        label=_("Ratio or dollars"),
        max_length=40,
        required=False,
        widget=forms.TextInput({"placeholder": "2:1"}),
    )
    other_symbol = forms.CharField(label=_("Other symbol, if any"), max_length=32, required=False)
