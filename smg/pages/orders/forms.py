"""What a student types on the order ticket."""

from decimal import Decimal
from typing import Any

from django import forms

from smg.pages.shared.fields import Number
from smg.reports.preview import Preview, preview_order
from smg.rules.money import MAX_PRICE_DOLLARS, MAX_QUANTITY, to_cents, to_price
from smg.rules.orders import Side
from smg.trading.models import Team

SIDE_LABELS = {Side.BUY: "Buy", Side.SELL: "Sell", Side.SHORT: "Sell short", Side.COVER: "Cover"}


class TicketForm(forms.Form):
    side = forms.ChoiceField(choices=SIDE_LABELS.items(), widget=forms.RadioSelect)
    symbol = forms.CharField(
        label="Company or symbol",
        max_length=100,
        required=False,
        widget=forms.TextInput({"autocomplete": "off", "spellcheck": "false"}),
    )
    amount = Number(label="How many?", required=False)
    unit = forms.ChoiceField(choices=[("shares", "Shares"), ("dollars", "Dollars")], widget=forms.RadioSelect)
    limit = Number(
        label="Limit price",
        required=False,
        min_value=Decimal("0.0001"),
        max_value=MAX_PRICE_DOLLARS,
        decimal_places=4,
        help_text="The most you will pay, or the least you will take.",
        error_messages={"min_value": "A limit must be above $0. Leave it empty to take any price."},
    )
    note = forms.CharField(
        label="Why this trade?", max_length=1000, required=False, widget=forms.TextInput({"data-keep-typed": True})
    )

    def clean(self) -> dict[str, Any]:
        amount = self.cleaned_data.get("amount")
        in_shares = self.cleaned_data.get("unit") == "shares"
        if amount is None:
            return self.cleaned_data
        if amount <= 0:
            self.add_error("amount", "Type a number above 0. To get rid of shares, choose Sell.")
        elif amount > MAX_QUANTITY:
            self.add_error("amount", f"That is too many. Type at most {MAX_QUANTITY:,}.")
        elif in_shares and "$" in str(self.data["amount"]):
            self.add_error("amount", "To count in dollars, choose Dollars. Or else leave out the $.")
        elif in_shares and amount != int(amount):
            self.add_error("amount", f"Shares come whole. Try {int(amount) or 1:,}.")
        elif amount != round(amount, 2):
            self.add_error("amount", "Type dollars and cents, such as 250.50.")
        return self.cleaned_data

    def limit_price(self) -> int | None:
        return to_price(self.cleaned_data["limit"]) if self.cleaned_data["limit"] else None

    def terms(self) -> tuple[Any, ...]:
        """The order as it was typed, without its reason."""
        sent = self.cleaned_data
        return sent["side"], sent["symbol"], sent["unit"], float(sent["amount"]), self.limit_price()

    def preview(self, team: Team) -> Preview | None:
        if not self.is_valid() or not (sent := self.cleaned_data)["symbol"] or not sent["amount"]:
            return None
        size = {"quantity": int(sent["amount"])} if sent["unit"] == "shares" else {"dollars": to_cents(sent["amount"])}
        return preview_order(team, Side(sent["side"]), sent["symbol"], limit=self.limit_price(), **size)
