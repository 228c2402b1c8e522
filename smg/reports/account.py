"""A team's portfolio at current prices."""

from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from django.db.models import QuerySet

from smg.market.view.market_view import MarketView
from smg.reports.calculation import price_each
from smg.reports.margin_call import MarginCall, margin_call_of
from smg.rules.margin_forecast import deadline
from smg.rules.money import TICKS_PER_CENT, TICKS_PER_DOLLAR, Cents, divide, price_text
from smg.rules.portfolio import Portfolio, Position
from smg.rules.prices import Quote, Quotes
from smg.rules.ranking import benchmark_day, growth
from smg.rules.valuation import Valuation, appraise
from smg.trading import books
from smg.trading.models import Competition, Team

LARGEST_PERCENT = 1000


@dataclass
class Holding:
    quote: Quote
    position: Position

    @property
    def short(self) -> bool:
        return self.position.quantity < 0

    @property
    def size(self) -> int:
        return abs(self.position.quantity)

    @property
    def value(self) -> Cents:
        return self.quote.value(self.size)

    @property
    def accrued(self) -> Cents:
        """The part of a bond's value that is interest."""
        return self.quote.accrued(self.size)

    @property
    def price_text(self) -> str:
        """To as many decimals as it takes to give the value."""
        if self.quote.listing.is_bond:
            return price_text(self.quote.price)
        return price_each(self.size, self.quote.price, self.value).text

    @property
    def cost(self) -> Cents:
        """What a long cost, or what a short was sold for, after fees."""
        return -self.position.basis if self.short else self.position.basis

    @property
    def cost_each(self) -> int:
        """As a price, to the cent: per share, or per 100 of face."""
        per = TICKS_PER_DOLLAR if self.quote.listing.is_bond else TICKS_PER_CENT
        return divide(self.cost * per, self.size * TICKS_PER_CENT) * TICKS_PER_CENT

    @property
    def gain(self) -> Cents:
        return self.cost - self.value if self.short else self.value - self.cost

    @property
    def gain_ratio(self) -> Fraction | None:
        return Fraction(self.gain, self.cost) if self.cost > 0 else None


@dataclass
class HoldingGroup:
    """What a team owns, or else what it is short. The two are never added together."""

    holdings: list[Holding]

    @property
    def value(self) -> Cents:
        return sum(holding.value for holding in self.holdings)

    @property
    def gain(self) -> Cents:
        return sum(holding.gain for holding in self.holdings)

    @property
    def with_percents(self) -> list[tuple[Holding, int]]:
        whole = self.value or 1
        return [(holding, divide(100 * holding.value, whole)) for holding in self.holdings]


class CurvePoint(NamedTuple):
    day: date
    equity: Cents
    benchmark: Cents  # what the starting cash would be had it moved with the index


@dataclass
class Account:
    team: Team
    view: MarketView
    portfolio: Portfolio
    valuation: Valuation
    holdings: list[Holding]

    @property
    def gain(self) -> Cents:
        return self.valuation.equity - self.team.competition.starting_cash

    @property
    def percent_return(self) -> Fraction:
        return growth(self.team.competition.starting_cash, self.valuation.equity)

    @property
    def longs(self) -> HoldingGroup:
        return HoldingGroup([holding for holding in self.holdings if not holding.short])

    @property
    def shorts(self) -> HoldingGroup:
        return HoldingGroup([holding for holding in self.holdings if holding.short])

    @property
    def invested(self) -> Cents:
        return self.valuation.long_value + self.valuation.short_value

    @property
    def largest(self) -> Holding | None:
        return self.holdings[0] if self.holdings else None

    @property
    def largest_percent(self) -> int | None:
        """How much of the equity rides on one thing. None with too little equity for a percent to mean anything."""
        if self.largest is None:
            return 0
        equity = self.valuation.equity
        if equity <= 0 or 100 * self.largest.value > LARGEST_PERCENT * equity:
            return None
        return divide(100 * self.largest.value, equity)

    @property
    def unrealized(self) -> Cents:
        return sum(holding.gain for holding in self.holdings)

    @cached_property
    def benchmark_day(self) -> date:
        return benchmark_day(self.view.schedule, self.team.joined_at)

    @property
    def benchmark_return(self) -> Fraction:
        return growth(self.view.benchmark.on(self.benchmark_day), self.view.benchmark.on(self.view.point.day))

    @property
    def margin_deadline(self) -> date | None:
        """The close at which an open margin call is enforced, if the competition lasts that long."""
        since = self.portfolio.margin_call_since
        if since is None:
            return None
        session = deadline(since, self.view.point.at, self.view.schedule, self.valuation.rules)
        return session.day if session else None

    @cached_property
    def margin_call(self) -> MarginCall | None:
        """This plays the days ahead, so it is for one team's pages and not for lists of teams."""
        return margin_call_of(self.team) if self.portfolio.margin_call_since else None

    def curve(self) -> list[CurvePoint]:
        """Equity and the benchmark at every close since the team's start."""
        cash = self.team.competition.starting_cash
        index = self.view.benchmark
        equities = dict(self.team.statements.values_list("day", "equity"))
        days = [session.day for session in self.view.schedule.closed_by(self.view.point.at)]
        days = [day for day in days if day <= index.bars[-1].day or day in equities]
        days = [day for day in days if day >= self.benchmark_day]
        if self.benchmark_day < self.view.schedule.starts_on:
            days.insert(0, index.bars[0].day)
        start = index.on(self.benchmark_day)
        return [CurvePoint(day, equities.get(day, cash), divide(cash * index.on(day), start)) for day in days]


def account_of(team: Team) -> Account:
    """As of the instant that the team's books have reached, so that prices and holdings always agree."""
    stored = books.load_portfolios(Team.objects.filter(pk=team.pk))[team.pk]
    return account_from(team, team.view(stored.done_through), stored.portfolio)


def accounts_of(competition: Competition, teams: QuerySet[Team]) -> list[Account]:
    """Many at once, in a fixed number of queries."""
    stored = books.load_portfolios(teams)
    view = competition.view(competition.now)
    quotes = view.quotes({security for held in stored.values() for security in held.portfolio.positions})
    accounts = []
    for team in teams.select_related("classroom").order_by("classroom__name", "name", "pk"):
        team.competition = competition
        if team.pk in stored:
            accounts.append(account_from(team, view, stored[team.pk].portfolio, quotes))
    return accounts


def account_from(team: Team, view: MarketView, portfolio: Portfolio, quotes: Quotes | None = None) -> Account:
    quotes = view.quotes(portfolio.positions) if quotes is None else quotes
    holdings = [Holding(quotes[security], position) for security, position in portfolio.positions.items()]
    holdings.sort(key=lambda holding: (-holding.value, holding.quote.listing.symbol))
    return Account(team, view, portfolio, appraise(portfolio, quotes, team.competition.rules), holdings)
