"""A form for each correction. Once one is valid, `correction()` says what it would do, and changes nothing yet."""

from decimal import Decimal
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from smg.market.models import CorporateAction
from smg.oversight import corrections
from smg.oversight.corrections import Correction
from smg.pages.oversight.forms import ReasonForm
from smg.pages.securities.forms import ACTION_CHOICES
from smg.pages.shared.fields import Day, Number
from smg.rules.money import MAX_PRICE_DOLLARS, to_price
from smg.rules.securities import ActionKind
from smg.trading.models import Competition, Order


class Price(Number):
    """Typed in dollars. Its cleaned value is in ten-thousandths of a dollar, as prices are stored."""

    def __init__(self, **options: Any) -> None:
        super().__init__(min_value=Decimal("0.0001"), max_value=MAX_PRICE_DOLLARS, decimal_places=4, **options)

    def clean(self, value: str | None) -> int | None:
        dollars = super().clean(value)
        return to_price(dollars) if dollars else None


class CorrectionForm(ReasonForm):
    def correction(self) -> Correction:
        raise NotImplementedError


class MarketCorrectionForm(CorrectionForm):
    """About one security on one day. The market's owner can make it for every competition on the market."""

    symbol = forms.CharField(label=_("Symbol"), max_length=32)
    day = Day(label=_("Day"))
    everywhere = forms.BooleanField(label=_("Change the market itself, for every competition on it"), required=False)

    def __init__(
        self, data: QueryDict | None, competition: Competition, by: User, initial: QueryDict | None = None
    ) -> None:
        super().__init__(data, initial=initial.dict() if initial else None)
        self.competition = competition
        self.by = by
        if not corrections.may_correct_everywhere(competition, by):
            del self.fields["everywhere"]


class PriceForm(MarketCorrectionForm):
    open = Price(label=_("The right open"), required=False)
    close = Price(label=_("The right close"), required=False)

    field_order = ["symbol", "day", "open", "close", "reason", "everywhere"]

    def correction(self) -> Correction:
        return corrections.price(
            self.competition,
            self.by,
            symbol=self.cleaned_data["symbol"],
            day=self.cleaned_data["day"],
            opening=self.cleaned_data["open"],
            close=self.cleaned_data["close"],
            everywhere=self.cleaned_data.get("everywhere", False),
        )


class ActionForm(MarketCorrectionForm):
    day = Day(label=_("Ex-date"))
    kind = forms.TypedChoiceField(label=_("What happened"), choices=ACTION_CHOICES, coerce=ActionKind)
    value = forms.CharField(label=_("Ratio or dollars"), max_length=40, required=False)
    other_symbol = forms.CharField(label=_("Other symbol, if any"), max_length=32, required=False)

    field_order = ["symbol", "day", "kind", "value", "other_symbol", "reason", "everywhere"]

    def correction(self) -> Correction:
        return corrections.action(
            self.competition,
            self.by,
            symbol=self.cleaned_data["symbol"],
            day=self.cleaned_data["day"],
            kind=self.cleaned_data["kind"],
            value=self.cleaned_data["value"],
            other_symbol=self.cleaned_data["other_symbol"],
            everywhere=self.cleaned_data.get("everywhere", False),
        )


class UndoActionForm(CorrectionForm):
    def __init__(self, data: QueryDict | None, competition: Competition, by: User, action: CorporateAction) -> None:
        super().__init__(data)
        self.competition = competition
        self.by = by
        self.action = action

    def correction(self) -> Correction:
        return corrections.undo_action(self.competition, self.by, self.action)


class TradeForm(CorrectionForm):
    """About one order."""

    def __init__(self, data: QueryDict | None, order: Order) -> None:
        super().__init__(data)
        self.order = order


class VoidForm(TradeForm):
    def correction(self) -> Correction:
        return corrections.void(self.order)


class RestoreForm(TradeForm):
    def correction(self) -> Correction:
        return corrections.restore(self.order)


class RepriceForm(TradeForm):
    price = Price(label=_("The right price"))

    field_order = ["price", "reason"]

    def correction(self) -> Correction:
        return corrections.reprice(self.order, self.cleaned_data["price"])
