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
    """What the team held at an instant, at the prices of that instant."""
    return account_after(team, team.entries.filter(at__lte=instant), instant)


def account_after(team: Team, entries: QuerySet[LedgerEntry], priced_at: datetime) -> Account:
    """What these entries made of the starting cash."""
    portfolio = Portfolio(team.competition.starting_cash)
    by_security = entries.values("security").annotate(
        all_cash=Sum("cash"), held=Sum("quantity"), all_basis=Sum("basis"), all_marks=Sum("mark")
    )
    for sums in by_security:
        portfolio.cash += sums["all_cash"]
        if sums["security"] and sums["held"]:
            portfolio.positions[sums["security"]] = Position(sums["held"], sums["all_basis"], sums["all_marks"])
    return account_from(team, team.competition.view(priced_at), portfolio)


class PriceEffect(NamedTuple):
    """What one security's price did to equity while the team held it."""

    listing: Listing
    amount: Cents


@dataclass
class Change:
    """Why equity changed between two accounts. The parts add up to the difference in equity, to the cent."""

    before: Account
    after: Account
    holdings: list[PriceEffect]  # largest gain first
    dividends: Cents
    interest: Cents
    fees: Cents  # negative

    @property
    def total(self) -> Cents:
        return self.after.valuation.equity - self.before.valuation.equity


def change_between(before: Account, after: Account) -> Change:
    """Break down the change between two accounts of one team, by the instants of their prices."""
    entries = after.team.entries.filter(at__gt=before.view.point.at, at__lte=after.view.point.at)
    return change_from(entries, before, after)


def change_from(entries: QuerySet[LedgerEntry], before: Account, after: Account) -> Change:
    """Break down the change, given the entries that lead from one account to the other.

    A security's part is the change in what it is worth, plus the cash that trading it brought in, before fees.
    """
    by_security = _worth_by_security(after)
    by_security.subtract(_worth_by_security(before))
    by_security.update(_handed_over(entries))

    dividends = 0
    interest = 0
    fees = 0
    for sums in entries.values("kind", "security").annotate(all_cash=Sum("cash"), all_fees=Sum("fees")):
        fees -= sums["all_fees"]
        if sums["kind"] == EntryKind.INTEREST:
            interest += sums["all_cash"]
        elif sums["kind"] in INCOME:
            dividends += sums["all_cash"]
        elif sums["security"]:
            by_security[sums["security"]] += sums["all_cash"] + sums["all_fees"]

    quotes = after.view.quotes(by_security)
    effects = [PriceEffect(quotes[security].listing, amount) for security, amount in by_security.most_common()]
    return Change(before, after, effects, dividends, interest, fees)


def _worth_by_security(account: Account) -> Counter[int]:
    """What each holding adds to equity."""
    worth: Counter[int] = Counter()
    for holding in account.holdings:
        if holding.short:
            worth[holding.listing.id] = holding.position.mark - holding.value
        else:
            worth[holding.listing.id] = holding.value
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
