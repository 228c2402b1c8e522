"""Equity, buying power and minimum maintenance (V4 to V6)."""

from dataclasses import dataclass
from fractions import Fraction

from smg.rules.money import TICKS_PER_CENT, Cents, divide, rounded
from smg.rules.portfolio import Portfolio
from smg.rules.prices import Quotes
from smg.rules.securities import Kind
from smg.rules.settings import Rules, exact, ratio

BOND_MARGIN_PERCENT = {Kind.TREASURY: 4, Kind.MUNICIPAL: 10, Kind.CORPORATE: 25}


@dataclass(slots=True)
class Valuation:
    """What a portfolio is worth at some prices, and what that lets it borrow."""

    rules: Rules
    cash: Cents
    long_value: Cents
    short_value: Cents
    equity: Cents
    shares_value: Cents  # stocks, ETFs, funds and shorts
    bond_margin: int  # hundredths of a cent

    @property
    def unmarked(self) -> Cents:
        """What the shorts have gained since they were last marked."""
        return self.equity - self.cash - self.long_value

    @property
    def requirement(self) -> Fraction:
        """The equity, in cents, that the positions tie up."""
        return self.shares_value / exact(self.rules.leverage) + Fraction(self.bond_margin, 100)

    @property
    def buying_power(self) -> Cents:
        if not self.rules.margin:
            return max(self.cash, 0)
        return max(rounded(exact(self.rules.leverage) * (self.equity - self.requirement)), 0)

    @property
    def maintenance(self) -> Cents:
        """The least equity that avoids a margin call."""
        top, bottom = ratio(self.rules.maintenance)
        return divide(100 * top * self.shares_value + bottom * self.bond_margin, 100 * bottom)

    @property
    def cushion(self) -> Cents:
        """How far equity is above minimum maintenance."""
        return self.equity - self.maintenance


def appraise(portfolio: Portfolio, quotes: Quotes, rules: Rules) -> Valuation:
    """Value a portfolio at these prices."""
    long_value = 0
    short_value = 0
    marks = 0
    bond_value = 0
    bond_margin = 0
    for security, (quantity, _, mark) in portfolio.positions.items():
        quote = quotes[security]
        price = quote.share_price
        if quantity > 0 and price:  # nearly every holding, so value_of is written out
            long_value += (quantity * price + TICKS_PER_CENT // 2) // TICKS_PER_CENT
            continue

        value = quote.value(quantity)
        if quantity < 0:
            short_value += value
            marks += mark
            continue
        long_value += value
        percent = BOND_MARGIN_PERCENT.get(quote.listing.kind)
        if percent:
            bond_value += value
            bond_margin += percent * value

    equity = portfolio.cash + long_value + marks - short_value
    shares_value = long_value - bond_value + short_value
    return Valuation(rules, portfolio.cash, long_value, short_value, equity, shares_value, bond_margin)
