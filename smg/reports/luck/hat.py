"""The stocks that random portfolios are picked from, and what holding each one earned."""

from datetime import datetime
from random import Random
from typing import NamedTuple

from django.db.models import Q

from smg.common.cache import RevisionCache
from smg.market.models import CorporateAction
from smg.market.view.market_view import MarketView
from smg.rules import day
from smg.rules.fill_checks import why_not_buyable
from smg.rules.moments import moments_between
from smg.rules.portfolio import Portfolio, Position
from smg.rules.prices import Quote
from smg.rules.schedule import day_of
from smg.rules.securities import EXCHANGE_TRADED
from smg.rules.settings import Rules
from smg.rules.valuation import appraise
from smg.trading.models import Competition

MOST_STOCKS = 300
SHARES = 1_000_000  # enough that rounding does not show
HATS_REMEMBERED = 200

_returns: RevisionCache[list[float]] = RevisionCache(HATS_REMEMBERED)


class _SecurityState(NamedTuple):
    """A security's size, and whether it is barred, can change without a new revision."""

    pk: int
    revision: int
    barred: str
    too_small: bool


def stock_returns(competition: Competition, start: datetime, end: datetime) -> list[float]:
    """What each stock that could be bought at `start` earned by `end`, dividends, splits and failures included."""
    view = competition.view(end)
    rules = competition.rules
    stocks = _stocks(competition, view, start, end)

    # All that the returns rest on, so that a correction, a suspension or a change of rules counts at once.
    revision = (rules, competition.allow_barred, tuple(competition.allowed), _states(view, stocks, rules))
    return _returns.get((competition.pk, start, end), revision, lambda: _holding_returns(view, stocks, start, rules))


def _stocks(competition: Competition, view: MarketView, start: datetime, end: datetime) -> list[int]:
    priced = competition.offered(view.securities()).filter(kind__in=EXCHANGE_TRADED, prices__day=day_of(start))
    if view.market.live:
        priced = priced.filter(tracking__final_through__gte=end)
    ids = list(priced.order_by("pk").values_list("pk", flat=True))
    return sorted(Random(0).sample(ids, min(len(ids), MOST_STOCKS)))


def _states(view: MarketView, stocks: list[int], rules: Rules) -> tuple[_SecurityState, ...]:
    """Of these stocks, and of any that mergers and spin-offs deliver."""
    delivered = CorporateAction.objects.filter(security__market=view.market).exclude(other=None).values("other")
    securities = view.securities().filter(Q(pk__in=stocks) | Q(pk__in=delivered)).order_by("pk")

    states = []
    for pk, revision, barred, market_cap in securities.values_list("pk", "revision", "barred", "market_cap"):
        too_small = market_cap is not None and market_cap < rules.min_market_cap
        states.append(_SecurityState(pk, revision, barred, too_small))
    return tuple(states)


def _holding_returns(view: MarketView, stocks: list[int], start: datetime, rules: Rules) -> list[float]:
    first = view.schedule.point(start)
    tape = view.tape(first.day, stocks)
    moments = moments_between(view.schedule, tape, start, view.point.at)
    with_actions = [moment for moment in moments if moment.actions]
    opening = tape.quotes(first)
    closing = tape.quotes(view.point)

    returns = []
    for stock in stocks:
        if _could_be_bought(opening[stock], rules):
            bought = Portfolio(0, {stock: Position(SHARES)})
            held = day.run(bought, [], with_actions, rules).portfolio
            returns.append(appraise(held, closing, rules).equity / opening[stock].value(SHARES) - 1)
    return returns


def _could_be_bought(quote: Quote, rules: Rules) -> bool:
    return quote.traded and why_not_buyable(quote, rules) is None
