"""A team at any past instant, rebuilt from its ledger, and why its equity changed between two of them."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction
from typing import NamedTuple

from django.db.models import QuerySet, Sum

from smg.reports.account import Account, account_from
from smg.reports.history import INCOME
from smg.rules.money import Cents, value_of
from smg.rules.portfolio import EntryKind, Portfolio, Position
from smg.rules.securities import Listing
from smg.trading.models import LedgerEntry, Team


def account_at(team: Team, instant: datetime) -> Account:
    return account_after(team, team.entries.filter(at__lte=instant), instant)


def account_after(team: Team, entries: QuerySet[LedgerEntry], priced_at: datetime) -> Account:
    """What these entries made of the starting cash."""
    portfolio = Portfolio(team.competition.starting_cash)
    sums = entries.values_list("security").annotate(Sum("cash"), Sum("quantity"), Sum("basis"), Sum("mark"))
    for security, cash, quantity, basis, mark in sums:
        portfolio.cash += cash
        if security and quantity:
            portfolio.positions[security] = Position(quantity, basis, mark)
    return account_from(team, team.competition.view(priced_at), portfolio)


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
    entries = after.team.entries.filter(at__gt=before.view.point.at, at__lte=after.view.point.at)
    return change_from(entries, before, after)


def change_from(entries: QuerySet[LedgerEntry], before: Account, after: Account) -> Change:
    """The entries are those that lead from one account to the other."""
    by_security = _worth_by_security(after)
    by_security.subtract(_worth_by_security(before))
    by_security.update(_handed_over(entries))
    dividends = 0
    interest = 0
    fees = 0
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


def _worth_by_security(account: Account) -> Counter[int]:
    """What each holding adds to equity."""
    worth: Counter[int] = Counter()
    for holding in account.holdings:
        worth[holding.quote.listing.id] = holding.position.mark - holding.value if holding.short else holding.value
    return worth


def _handed_over(entries: QuerySet[LedgerEntry]) -> Counter[int]:
    """Shares from a merger or spin-off are no gain on the new company: their value came out of the old one."""
    swaps = list(entries.filter(kind__in=(EntryKind.EXCHANGE, EntryKind.SPINOFF)))
    old_companies = {(entry.at, -_carried(entry)): entry.security_id for entry in swaps if not entry.inputs}
    moved: Counter[int] = Counter()
    for entry in swaps:
        old_company = old_companies.get((entry.at, _carried(entry)))
        if entry.inputs and old_company and entry.security_id:
            shares = Fraction(entry.inputs["held"] * entry.inputs["new"], entry.inputs["old"])
            value = value_of(shares, entry.price or 0)
            moved[old_company] += value
            moved[entry.security_id] -= value
    return moved


def _carried(entry: LedgerEntry) -> Cents:
    """The cost that came from another security. It is all that ties the two halves of a merger or spin-off together."""
    return entry.cash + entry.basis + entry.mark - entry.gain
