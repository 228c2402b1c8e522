"""The competition's rules as a form, each with its explanation."""

from dataclasses import asdict
from decimal import Decimal
from typing import NamedTuple

from django import forms
from django.http import QueryDict
from django.utils.functional import Promise
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from smg.once.edits import EditForm
from smg.pages.shared.fields import Number
from smg.rules.settings import RANGES, InvalidSetting, Pricing, Ranking, Rules
from smg.wording import words

# People type these as percents, and the rules hold them as fractions of one.
PERCENTS = ("maintenance", "debit_rate", "credit_rate", "commission_rate", "max_position")
WHOLE_NUMBERS = ("margin_call_days", "min_market_cap", "min_shares")
GROUPS = [
    (_("The game"), ("starting_cash", "pricing", "ranking", "bonds", "standing_orders", "cboe_etfs")),
    (_("Borrowing"), ("margin", "leverage", "maintenance", "margin_call_days", "debit_rate", "credit_rate")),
    (_("Fees"), ("commission", "commission_rate", "sec_fee_rate")),
    (_("Limits on what teams buy"), ("min_price", "min_market_cap", "min_shares", "max_position")),
]


class FieldGroup(NamedTuple):
    title: str
    fields: list[forms.BoundField]


def _number(setting: str, *, label: Promise, help_text: Promise, required: bool = True) -> Number:
    """A field with the range and the decimal places that the rules allow for this setting."""
    low, high, places = RANGES[setting]
    if setting in PERCENTS:
        low *= 100
        high *= 100
        places -= 2

    out_of_range = format_lazy(
        _("Choose a value from {low} to {high}."),
        low=f"{low.normalize():,f}",
        high=f"{high.normalize():,f}",
    )
    return Number(
        label=label,
        help_text=help_text,
        required=required,
        min_value=low,
        max_value=high,
        decimal_places=places,
        error_messages={"min_value": out_of_range, "max_value": out_of_range},
    )


class RulesForm(forms.Form):
    """It starts from `rules`. Once it is valid, `rules` holds what was typed."""

    starting_cash = _number(
        "starting_cash",
        label=_("Starting cash ($)"),
        help_text=_("What every team begins with."),
    )
    pricing = forms.ChoiceField(
        label=_("Orders are priced"),
        choices=[(Pricing.REAL_TIME, _("At once")), (Pricing.END_OF_DAY, _("At the end of the day"))],
        help_text=_("At once fills while the market is open. End of day gives everyone the same closing price."),
    )
    ranking = forms.ChoiceField(
        label=_("Teams are ranked by"),
        choices=[(Ranking.EQUITY, _("Equity")), (Ranking.VS_BENCHMARK, _("Return against the index"))],
        help_text=_("Ranking against the index is fairer to teams that join late."),
    )
    bonds = forms.BooleanField(
        label=_("Allow bonds"),
        required=False,
        help_text=_("Teams may also buy the market's government and company bonds."),
    )
    standing_orders = forms.BooleanField(
        label=_("Allow standing orders"),
        required=False,
        help_text=_("Stops, trailing stops, and limits that wait for days. The Stock Market Game has none."),
    )
    cboe_etfs = forms.BooleanField(
        label=_("Allow ETFs listed on Cboe"),  # The refusal of such an ETF quotes this label.
        required=False,
        help_text=_("About a quarter of US ETFs are. The Stock Market Game allows only Nasdaq and the NYSE."),
    )

    margin = forms.BooleanField(
        label=_("Allow borrowing and short selling"),
        required=False,
        help_text=_("Turn this off for younger classes: teams can then spend only the cash they have."),
    )
    leverage = _number(
        "leverage",
        label=_("Leverage"),
        help_text=_("Dollars of stock that a team may hold for each dollar of equity."),
    )
    maintenance = _number(
        "maintenance",
        label=_("Maintenance (%)"),
        help_text=_("A margin call starts when equity falls below this share of the holdings."),
    )
    margin_call_days = _number(
        "margin_call_days",
        label=_("Days to meet a margin call"),
        help_text=_("After this many calendar days, holdings are sold for the team."),
    )
    debit_rate = _number(
        "debit_rate",
        label=_("Interest on borrowing (% a year)"),
        help_text=_("Charged each Saturday on negative cash."),
    )
    credit_rate = _number(
        "credit_rate",
        label=_("Interest on cash (% a year)"),
        help_text=_("Paid each Saturday, after a team's first trade."),
    )

    commission = _number(
        "commission",
        label=_("Commission ($ a trade)"),
        help_text=_("A flat fee on every trade."),
    )
    commission_rate = _number(
        "commission_rate",
        label=_("Commission (% of a trade)"),
        help_text=_("Added to the flat fee. Older games took 1 or 2."),
    )
    sec_fee_rate = _number(
        "sec_fee_rate",
        label=_("SEC fee ($ per million sold)"),
        help_text=_("Leave it empty for the real rate on each date."),
        required=False,
    )

    min_price = _number(
        "min_price",
        label=_("Lowest share price ($)"),
        help_text=_("Keeps teams out of penny stocks. They can always sell."),
    )
    min_market_cap = _number(
        "min_market_cap",
        label=_("Smallest company ($)"),
        help_text=_("The least that all of a company's shares must be worth together."),
    )
    min_shares = _number(
        "min_shares",
        label=_("Smallest order (shares)"),
        help_text=_("For buying and selling short."),
    )
    max_position = _number(
        "max_position",
        label=_("Most in one security (% of equity)"),
        help_text=_("Makes teams diversify. Leave it empty for no cap."),
        required=False,
    )

    def __init__(self, data: QueryDict | None, rules: Rules) -> None:
        initial = asdict(rules)
        for setting in PERCENTS:
            if initial[setting] is not None:
                initial[setting] *= 100
        super().__init__(data, initial=initial)
        self.rules = rules

    def groups(self) -> list[FieldGroup]:
        return [FieldGroup(str(title), self._fields_named(names)) for title, names in GROUPS]

    def _fields_named(self, names: tuple[str, ...]) -> list[forms.BoundField]:
        return [self[name] for name in names]

    def clean(self) -> None:
        """Each value is in its range by now. The rules check whether they fit together."""
        if self.errors:
            return

        settings = {setting: self.cleaned_data[setting] for setting in asdict(self.rules)}
        for setting in PERCENTS:
            if settings[setting] is not None:
                settings[setting] /= Decimal(100)
        for setting in WHOLE_NUMBERS:
            if settings[setting] is not None:
                settings[setting] = int(settings[setting])

        try:
            self.rules = Rules.from_json(settings)
        except InvalidSetting as error:
            self.add_error(error.name, words(error.fact))


class RulesEditForm(EditForm, RulesForm):
    """For a competition that exists, where someone else may be changing its rules too."""
