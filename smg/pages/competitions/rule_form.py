"""The competition's settings as a form, each with its explanation."""

from dataclasses import asdict
from decimal import Decimal
from typing import Any

from django import forms

from smg.pages.shared.fields import Number
from smg.rules.settings import RANGES, InvalidSetting, Pricing, Ranking, Rules
from smg.wording import words

PERCENTS = ("maintenance", "debit_rate", "credit_rate", "commission_rate", "max_position")
WHOLE = ("margin_call_days", "min_market_cap", "min_shares")
GROUPS = {
    "The game": ("starting_cash", "pricing", "ranking", "bonds", "cboe_etfs"),
    "Borrowing": ("margin", "leverage", "maintenance", "margin_call_days", "debit_rate", "credit_rate"),
    "Fees": ("commission", "commission_rate", "sec_fee_rate"),
    "Limits on what teams buy": ("min_price", "min_market_cap", "min_shares", "max_position"),
}


def _number(name: str, label: str, help_text: str, *, required: bool = True) -> Number:
    low, high, places = RANGES[name]
    if name in PERCENTS:
        low = low * 100
        high = high * 100
        places = places - 2
    span = f"Choose a value from {low.normalize():,f} to {high.normalize():,f}."
    return Number(
        label=label,
        help_text=help_text,
        required=required,
        min_value=low,
        max_value=high,
        decimal_places=places,
        error_messages={"min_value": span, "max_value": span},
    )


class RulesForm(forms.Form):
    starting_cash = _number("starting_cash", "Starting cash ($)", "What every team begins with.")
    pricing = forms.ChoiceField(
        label="Orders are priced",
        choices=[(Pricing.REAL_TIME, "At once"), (Pricing.END_OF_DAY, "At the end of the day")],
        help_text="At once fills while the market is open. End of day gives everyone the same closing price.",
    )
    ranking = forms.ChoiceField(
        label="Teams are ranked by",
        choices=[(Ranking.EQUITY, "Equity"), (Ranking.VS_BENCHMARK, "Return against the index")],
        help_text="Ranking against the index is fairer to teams that join late.",
    )
    bonds = forms.BooleanField(
        label="Allow bonds", required=False, help_text="Teams may also buy the market's government and company bonds."
    )
    cboe_etfs = forms.BooleanField(
        label="Allow ETFs listed on Cboe",
        required=False,
        help_text="About a quarter of US ETFs are. The Stock Market Game allows only Nasdaq and the NYSE.",
    )
    margin = forms.BooleanField(
        label="Allow borrowing and short selling",
        required=False,
        help_text="Turn this off for younger classes: teams can then spend only the cash they have.",
    )
    leverage = _number("leverage", "Leverage", "Dollars of stock that a team may hold for each dollar of equity.")
    maintenance = _number(
        "maintenance", "Maintenance (%)", "A margin call starts when equity falls below this share of the holdings."
    )
    margin_call_days = _number(
        "margin_call_days",
        "Days to meet a margin call",
        "After this many calendar days, holdings are sold for the team.",
    )
    debit_rate = _number("debit_rate", "Interest on borrowing (% a year)", "Charged each Saturday on negative cash.")
    credit_rate = _number(
        "credit_rate", "Interest on cash (% a year)", "Paid each Saturday, after a team's first trade."
    )
    commission = _number("commission", "Commission ($ a trade)", "A flat fee on every trade.")
    commission_rate = _number(
        "commission_rate", "Commission (% of a trade)", "Added to the flat fee. Older games took 1 or 2."
    )
    sec_fee_rate = _number(
        "sec_fee_rate", "SEC fee ($ per million sold)", "Leave it empty for the real rate on each date.", required=False
    )
    min_price = _number("min_price", "Lowest share price ($)", "Keeps teams out of penny stocks. They can always sell.")
    min_market_cap = _number(
        "min_market_cap", "Smallest company ($)", "The least that all of a company's shares must be worth together."
    )
    min_shares = _number("min_shares", "Smallest order (shares)", "For buying and selling short.")
    max_position = _number(
        "max_position",
        "Most in one security (% of equity)",
        "Makes teams diversify. Leave it empty for no cap.",
        required=False,
    )

    def __init__(self, data: Any, rules: Rules) -> None:
        initial = {name: value and value * 100 if name in PERCENTS else value for name, value in asdict(rules).items()}
        super().__init__(data, initial=initial)
        self.rules = rules

    def groups(self) -> list[tuple[str, list[forms.BoundField]]]:
        return [(title, [self[name] for name in names]) for title, names in GROUPS.items()]

    def clean(self) -> dict[str, Any]:
        sent = self.cleaned_data
        if not self.errors:
            values = sent | {name: sent[name] / Decimal(100) for name in PERCENTS if sent[name] is not None}
            values |= {name: int(sent[name]) for name in WHOLE}
            try:
                self.rules = Rules.from_json(values)
            except InvalidSetting as error:
                self.add_error(error.name, words(error.fact))
        return sent
