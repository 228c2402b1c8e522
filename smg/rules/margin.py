"""Margin calls and forced sales (M1, M2)."""

from bisect import bisect_left
from datetime import date, timedelta

from smg.rules.money import Cents
from smg.rules.orders import Side
from smg.rules.portfolio import Portfolio
from smg.rules.prices import Quotes
from smg.rules.schedule import Point
from smg.rules.settings import Rules
from smg.rules.trades import trade
from smg.rules.valuation import Valuation, appraise

# Values, fees and maintenance are each rounded, so selling one more share can leave a team this much worse off.
ROUNDING_NOISE = 8


def enforced_from(call_date: date, rules: Rules) -> date:
    """The first day at whose close a call that has not been met leads to forced sales."""
    return call_date + timedelta(days=rules.margin_call_days)


def review_margin(portfolio: Portfolio, quotes: Quotes, point: Point, rules: Rules) -> Valuation:
    """Start, enforce or end a margin call at a close. Returns the portfolio's value afterwards."""
    valuation = appraise(portfolio, quotes, rules)
    if _is_short_of_margin(portfolio, valuation):
        portfolio.margin_call_since = portfolio.margin_call_since or point.day
        if point.day >= enforced_from(portfolio.margin_call_since, rules):
            _force_sales(portfolio, quotes, point, rules)
            valuation = appraise(portfolio, quotes, rules)
        if _is_short_of_margin(portfolio, valuation):
            return valuation

    portfolio.margin_call_since = None
    return valuation


def _is_short_of_margin(portfolio: Portfolio, valuation: Valuation) -> bool:
    """A team with nothing left to sell has no call, even if it is in debt."""
    return valuation.cushion < 0 and bool(portfolio.positions)


def _force_sales(portfolio: Portfolio, quotes: Quotes, point: Point, rules: Rules) -> None:
    """Close as little as will meet the call, from the largest position down."""

    def largest_first(security: int) -> tuple[Cents, str]:
        return -quotes[security].value(portfolio.positions[security].quantity), quotes[security].listing.symbol

    for security in sorted(portfolio.positions, key=largest_first):
        before = appraise(portfolio, quotes, rules)
        if before.cushion >= 0:
            return
        if not quotes[security].traded:
            continue

        side = Side.SELL if portfolio.positions[security].quantity > 0 else Side.COVER
        quantity = _fewest_to_cure(portfolio, side, security, quotes, point, rules)
        trade(portfolio, side, quantity, quotes[security], point, rules)
        portfolio.entries[-1].inputs.update(equity=before.equity, maintenance=before.maintenance)


def _fewest_to_cure(portfolio: Portfolio, side: Side, security: int, quotes: Quotes, point: Point, rules: Rules) -> int:
    """The least of one position that meets the call, or else all of it."""

    def cushion_after(quantity: int) -> Cents:
        trial = portfolio.copy()
        trade(trial, side, quantity, quotes[security], point, rules)
        return appraise(trial, quotes, rules).cushion

    held = abs(portfolio.positions[security].quantity)
    step = quotes[security].listing.step
    sizes = range(step, held, step)

    # Bisection lands near the answer; rounding means that a slightly smaller sale may cure the call too.
    index = bisect_left(sizes, True, key=lambda quantity: cushion_after(quantity) >= 0)
    fewest = sizes[index] if index < len(sizes) else held
    for quantity in reversed(sizes[:index]):
        cushion = cushion_after(quantity)
        if cushion < -ROUNDING_NOISE:
            break
        if cushion >= 0:
            fewest = quantity
    return fewest
