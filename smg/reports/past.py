"""A team at any past instant, rebuilt from its ledger, and why its equity changed between two of them."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from django.db.models import Sum

from smg.reports.account import Account, account_from
from smg.reports.history import INCOME
from smg.rules.money import Cents
from smg.rules.portfolio import EntryKind, Portfolio, Position
from smg.rules.securities import Listing
from smg.trading.models import Team


def account_at(team: Team, instant: datetime) -> Account:
    portfolio = Portfolio(team.competition.starting_cash)
    sums = (
        team.entries.filter(at__lte=instant)
        .values_list("security")
        .annotate(Sum("cash"), Sum("quantity"), Sum("basis"), Sum("mark"))
    )
    for security, cash, quantity, basis, mark in sums:
        portfolio.cash += cash
        if security and quantity:
            portfolio.positions[security] = Position(quantity, basis, mark)
    return account_from(team, team.competition.view(instant), portfolio)


class Part(NamedTuple):
    listing: Listing
    amount: Cents


@dataclass
class Change:
    """The parts add up to the difference in equity, to the cent."""

    before: Account
    after: Account
    holdings: list[Part]  # from prices moving, largest gain first
    dividends: Cents
    interest: Cents
    fees: Cents  # negative

    @property
    def total(self) -> Cents:
        return self.after.valuation.equity - self.before.valuation.equity


def change_between(before: Account, after: Account) -> Change:
    by_security: Counter[int] = Counter()
    for account, sign in ((before, -1), (after, 1)):
        for holding in account.holdings:
            worth = holding.position.mark - holding.value if holding.short else holding.value
            by_security[holding.quote.listing.id] += sign * worth
    entries = after.team.entries.filter(at__gt=before.view.point.at, at__lte=after.view.point.at)
    dividends = interest = fees = 0
    for kind, security, cash, paid in entries.values_list("kind", "security").annotate(Sum("cash"), Sum("fees")):
        fees -= paid
        if kind == EntryKind.INTEREST:
            interest += cash
        elif kind in INCOME:
            dividends += cash
        elif security:
            by_security[security] += cash + paid
    quotes = after.view.quotes(by_security)
    parts = [Part(quotes[security].listing, amount) for security, amount in by_security.most_common()]
    return Change(before, after, parts, dividends, interest, fees)
