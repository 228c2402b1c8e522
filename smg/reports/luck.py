"""Luck or skill: a result beside what chance alone gave on the same market and dates."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction
from hashlib import sha256
from itertools import accumulate, pairwise
from random import Random
from statistics import fmean, pstdev
from typing import NamedTuple

from django.core.cache import cache
from django.db.models import Q

from smg.market.models import CorporateAction
from smg.market.view.market_view import MarketView
from smg.rules import day
from smg.rules.entry_checks import check_security
from smg.rules.fill_checks import too_cheap_or_small
from smg.rules.money import to_cents
from smg.rules.orders import Side
from smg.rules.portfolio import Portfolio, Position
from smg.rules.schedule import day_of
from smg.rules.securities import EXCHANGE_TRADED
from smg.rules.settings import Rules
from smg.rules.valuation import appraise
from smg.trading.models import Competition

PORTFOLIOS = 1000
MOST_STOCKS = 300
FEWEST_STOCKS = 4
SHARES = 1_000_000  # enough that rounding does not show
BARS = 20
KEPT_SECONDS = 3600
WIPED_OUT = 0.01  # of the starting cash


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
    low = min([returns[0], *marks])
    high = max([returns[-1], *marks])
    width = max(high - low, 0.001) * 1.0001 / BARS
    edges = [Fraction(low + width * step) for step in range(BARS + 1)]
    return [(a, b, bisect_left(returns, b) - bisect_left(returns, a)) for a, b in pairwise(edges)]


def by_chance(competition: Competition, joined_at: datetime, picks: int) -> Chance | None:
    """Each random portfolio puts equal money into stocks drawn from a hat at the first open, and never trades again."""
    schedule = competition.schedule
    start = schedule.next_open(max(joined_at, schedule.begins_at))
    closed = schedule.closed_by(competition.now)
    if start is None or not closed or closed[-1].closes_at < start:
        return None
    returns = _remembered_returns(competition, start, closed[-1].closes_at)
    if len(returns) < FEWEST_STOCKS:
        return None
    rng = Random(competition.pk)
    picks = max(1, min(picks, len(returns) // 2))
    rules = competition.rules
    cost = float(rules.commission_rate) + picks * to_cents(rules.commission) / competition.starting_cash
    return Chance(sorted(fmean(rng.sample(returns, picks)) - cost for _ in range(PORTFOLIOS)), picks, len(returns))


def _remembered_returns(competition: Competition, start: datetime, end: datetime) -> list[float]:
    """Filed under all that they rest on, so that a correction, suspension or change of rules counts at once."""
    view = competition.view(end)
    ids = _stocks_in_the_hat(view, start, end)
    rests_on = (
        competition.pk,
        start.timestamp(),
        end.timestamp(),
        competition.rules,
        competition.allow_barred,
        competition.allowed,
        _state_of(view, ids, competition.rules),
    )
    key = f"luck:{sha256(repr(rests_on).encode()).hexdigest()}"
    return cache.get_or_set(key, lambda: _holding_returns(view, ids, start, competition.rules), KEPT_SECONDS) or []


def _stocks_in_the_hat(view: MarketView, start: datetime, end: datetime) -> list[int]:
    stocks = view.securities().filter(kind__in=EXCHANGE_TRADED, prices__day=day_of(start))
    if view.market.live:
        stocks = stocks.filter(tracking__final_through__gte=end)
    ids = list(stocks.order_by("pk").values_list("pk", flat=True))
    return sorted(Random(0).sample(ids, min(len(ids), MOST_STOCKS)))


def _state_of(view: MarketView, ids: list[int], rules: Rules) -> list[tuple[int, int, str, bool]]:
    """Of these stocks, and of any that mergers and spin-offs deliver. A size and a bar change with no new revision."""
    delivered = CorporateAction.objects.filter(security__market=view.market).exclude(other=None).values("other")
    securities = view.securities().filter(Q(pk__in=ids) | Q(pk__in=delivered)).order_by("pk")
    return [
        (key, revision, barred, size is not None and size < rules.min_market_cap)
        for key, revision, barred, size in securities.values_list("pk", "revision", "barred", "market_cap")
    ]


def _holding_returns(view: MarketView, ids: list[int], start: datetime, rules: Rules) -> list[float]:
    """What holding each stock that could be bought would have earned, dividends, splits and failures included."""
    first = view.schedule.point(start)
    tape = view.tape(first.day, ids)
    moments = [moment for moment in day.moments_between(view.schedule, tape, start, view.point.at) if moment.actions]
    opening = tape.quotes(first)
    closing = tape.quotes(view.point)
    returns = []
    for security in ids:
        quote = opening[security]
        if quote.traded and not check_security(Side.BUY, quote, rules, ()) and not too_cheap_or_small(quote, rules):
            held = day.run(Portfolio(0, {security: Position(SHARES)}), [], moments, rules).portfolio
            returns.append(appraise(held, closing, rules).equity / quote.value(SHARES) - 1)
    return returns


class Ride(NamedTuple):
    """Both in percent."""

    typical_day: float
    worst_drop: float


def ride_of(equities: Sequence[int]) -> Ride | None:
    """None if the equity was all but wiped out, since a percent of nearly nothing says nothing."""
    if min(equities) <= WIPED_OUT * equities[0]:
        return None
    return Ride(100 * typical_day(equities), 100 * worst_drop(equities))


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
