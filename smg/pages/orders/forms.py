"""What a student types on the order ticket."""

from collections.abc import Mapping
from datetime import date
from decimal import Decimal

from django import forms
from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from smg.pages.orders.conditions_form import ConditionsForm, conditions_as_typed
from smg.pages.shared.fields import Number
from smg.rules.money import MAX_QUANTITY, to_cents
from smg.rules.orders import Reason, Side
from smg.rules.schedule import day_of
from smg.ticket.placing import Shown, Wanted
from smg.trading.models import Competition, Order

SIDES_WITHOUT_MARGIN = [(Side.BUY, _("Buy")), (Side.SELL, _("Sell"))]
SIDES = [*SIDES_WITHOUT_MARGIN, (Side.SHORT, _("Sell short")), (Side.COVER, _("Cover"))]
LONGEST_KEY = 100


class Unit(TextChoices):
    SHARES = "shares", _("Shares")
    DOLLARS = "dollars", _("Dollars")


class TicketForm(ConditionsForm):
    """It is previewed while it is half filled in, so an empty field is not an error."""

    side = forms.ChoiceField(label=_("What to do"), choices=SIDES, widget=forms.RadioSelect)
    symbol = forms.CharField(
        label=_("Company or symbol"),
        max_length=100,
        required=False,
        widget=forms.TextInput({"autocomplete": "off", "spellcheck": "false"}),
    )
    unit = forms.ChoiceField(label=_("Counted in"), choices=Unit, widget=forms.RadioSelect)
    amount = Number(label=_("How many?"), required=False)
    note = forms.CharField(
        label=_("Why this trade?"),
        max_length=Order._meta.get_field("note").max_length,
        required=False,
        widget=forms.TextInput({"data-keep-typed": True}),
    )

    def __init__(self, sent: Mapping[str, str], competition: Competition) -> None:
        super().__init__({"side": Side.BUY, "unit": Unit.SHARES, **sent}, today=day_of(competition.clock))
        if not competition.rules.margin:
            # A short sale is only left off the page. If a link asks for one, the rules say why it is refused.
            self.fields["side"].widget.choices = SIDES_WITHOUT_MARGIN

    def clean_amount(self) -> Decimal | None:
        """A quantity must be whole, and dollars must come to whole cents."""
        amount: Decimal | None = self.cleaned_data["amount"]
        if amount is None:
            return None
        in_shares = self.cleaned_data.get("unit") == Unit.SHARES

        if amount <= 0:
            raise forms.ValidationError(_("Type a number above 0. To get rid of shares, choose Sell."))
        if amount > MAX_QUANTITY:
            raise forms.ValidationError(_("That is too many. Type at most {most:,}.").format(most=MAX_QUANTITY))
        if in_shares and "$" in self.data["amount"]:
            raise forms.ValidationError(_("To count in dollars, choose Dollars. Or else leave out the $."))
        if in_shares and amount != int(amount):
            raise forms.ValidationError(_("Shares come whole. Try {whole:,}.").format(whole=max(int(amount), 1)))
        if amount != round(amount, 2):
            raise forms.ValidationError(_("Type dollars and cents, such as 250.50."))
        return amount

    @property
    def typed_name(self) -> str:
        """What was typed for the company, even if another field has an error."""
        self.is_valid()
        return str(self.cleaned_data.get("symbol", ""))

    def wanted(self, symbol: str) -> Wanted | None:
        """The order for the symbol that the typed name was found to mean. None until there is one to preview."""
        if not self.is_valid() or self.cleaned_data["amount"] is None or self.prompt:
            return None
        side = Side(self.cleaned_data["side"])
        amount = self.cleaned_data["amount"]
        wanted = Wanted(side, symbol, limit=self.limit_price(), conditions=self.conditions())

        if self.cleaned_data["unit"] == Unit.DOLLARS:
            return wanted._replace(dollars=to_cents(amount))
        return wanted._replace(quantity=int(amount))


class PlaceOrderForm(TicketForm):
    """The ticket, as its last button sends it."""

    place = forms.CharField(max_length=100, required=False)
    form_key = forms.CharField(max_length=LONGEST_KEY, required=False)

    def clean_place(self) -> Shown:
        return Shown.from_text(self.cleaned_data["place"])


def values_to_try_again(order: Order, today: date) -> dict[str, str]:
    """An order that was refused or has expired, as it would be typed on the ticket."""
    values = {"side": order.side, "symbol": order.symbol, "note": order.note}
    values |= conditions_as_typed(order, today)
    if order.reason == Reason.CORPORATE_ACTION:  # Its shares and prices are not what they were.
        return values | {"stop": "", "limit": ""}
    return values | {"amount": f"{order.current_quantity:,}"}
