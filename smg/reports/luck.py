"""Luck or skill: a result beside what chance alone gave on the same market and dates."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction
from itertools import accumulate, pairwise
from random import Random
from statistics import fmean, pstdev

from django.core.cache import cache

from smg.rules import day
from smg.rules.entry_checks import check_security
from smg.rules.fill_checks import too_cheap_or_small
from smg.rules.money import to_cents
from smg.rules.orders import Side
from smg.rules.portfolio import Portfolio, Position
from smg.rules.securities import EXCHANGE_TRADED
from smg.rules.valuation import appraise
from smg.trading.models import Competition

PORTFOLIOS = 1000
MOST_STOCKS, FEWEST_STOCKS = 300, 4
SHARES = 1_000_000  # enough that rounding does not show
BARS = 20


@dataclass
class Chance:
    returns: list[float]  # in order
    picks: int
    stocks: int

    def percentile(self, result: Fraction | float) -> int:
        """How many in a hundred did worse. A tie counts as half."""
        below = bisect_left(self.returns, result) + bisect_right(self.returns, result)
        return round(50 * below / len(self.returns))

    @property
    def usual(self) -> tuple[Fraction, Fraction, Fraction]:
        """Nine in ten fall between the first and the last; the other is the middle one."""
        low, middle, high = (Fraction(self.returns[int(share * len(self.returns))]) for share in (0.05, 0.5, 0.95))
        return low, middle, high

    @property
    def table(self) -> list[tuple[Fraction, Fraction, int]]:
        return histogram(self.returns)


def histogram(returns: Sequence[float], marks: Sequence[float] = ()) -> list[tuple[Fraction, Fraction, int]]:
    """Equal ranges over sorted returns and any marks, each with how many of the returns fell in it."""
    low, high = min([returns[0], *marks]), max([returns[-1], *marks])
    width = max(high - low, 0.001) * 1.0001 / BARS
    edges = [Fraction(low + width * step) for step in range(BARS + 1)]
    return [(a, b, bisect_left(returns, b) - bisect_left(returns, a)) for a, b in pairwise(edges)]


def by_chance(competition: Competition, joined_at: datetime, picks: int) -> Chance | None:
    """Each random portfolio puts equal money into stocks drawn from a hat at the first open, and never trades again."""
    schedule = competition.schedule
    start, closed = schedule.next_open(max(joined_at, schedule.begins_at)), schedule.closed_by(competition.now)
    if start is None or not closed or closed[-1].closes_at < start:
        return None
    key = f"luck:{competition.pk}:{competition.created_at.timestamp()}:{start.timestamp()}:{closed[-1].day}"
    returns = cache.get_or_set(key, lambda: _holding_returns(competition, start, closed[-1].closes_at), 600) or []
    if len(returns) < FEWEST_STOCKS:
        return None
    rng, picks = Random(competition.pk), max(1, min(picks, len(returns) // 2))
    rules = competition.rules
    cost = float(rules.commission_rate) + picks * to_cents(rules.commission) / competition.starting_cash
    return Chance(sorted(fmean(rng.sample(returns, picks)) - cost for _ in range(PORTFOLIOS)), picks, len(returns))


def _holding_returns(competition: Competition, start: datetime, end: datetime) -> list[float]:
    """What holding each stock that could be bought would have earned, dividends, splits and failures included."""
    view, schedule, rules = competition.view(end), competition.schedule, competition.rules
    first, last = schedule.point(start), view.point
    stocks = view.securities().filter(kind__in=EXCHANGE_TRADED, prices__day=first.day)
    if competition.market.live:
        stocks = stocks.filter(tracking__final_through__gte=end)
    ids = list(stocks.order_by("pk").values_list("pk", flat=True))
    ids = sorted(Random(0).sample(ids, min(len(ids), MOST_STOCKS)))
    tape = view.tape(first.day, ids)
    moments = [moment for moment in day.moments_between(schedule, tape, start, end) if moment.actions]
    opening, closing, returns = tape.quotes(first), tape.quotes(last), []
    for quote in (opening[security] for security in ids):
        if quote.traded and not check_security(Side.BUY, quote, rules, ()) and not too_cheap_or_small(quote, rules):
            held = day.run(Portfolio(0, {quote.listing.id: Position(SHARES)}), [], moments, rules).portfolio
            returns.append(appraise(held, closing, rules).equity / quote.value(SHARES) - 1)
    return returns


def daily_returns(equities: Sequence[int]) -> list[float]:
    return [after / before - 1 for before, after in pairwise(equities) if before > 0]


def typical_day(equities: Sequence[int]) -> float:
    """Volatility: the standard deviation of daily returns."""
    return pstdev(daily_returns(equities) or [0.0])


def worst_drop(equities: Sequence[int]) -> float:
    """The largest fall from an earlier high, as a share of that high."""
    return max(
        (1 - equity / peak for equity, peak in zip(equities, accumulate(equities, max), strict=True) if peak > 0),
        default=0.0,
    )
