"""Moving teams' books between the database and the pure rules, many teams at a time.

This is the inner loop of every close, so it reads and writes plain rows and builds no models.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from smg.common import bulk
from smg.rules import day
from smg.rules import orders as order_rules
from smg.rules.money import Cents, rounded
from smg.rules.portfolio import Entry, Portfolio, Position, QuantityChange
from smg.rules.schedule import Schedule
from smg.trading import models, outcomes
from smg.trading.models import LedgerEntry, Order, Statement, Team
from smg.trading.outcomes import Terms

HOLDING = Position._fields
LARGEST_AMOUNT = 2**55  # leaves room in 64 bits for a week of balances


@dataclass(slots=True)
class Stored:
    """A team's books as they were read. Move `done_through` on before saving."""

    team: int
    done_through: datetime
    portfolio: Portfolio
    orders: list[order_rules.Order]


class TeamRow(NamedTuple):
    """The columns of a team that hold its books. The id is last, as `bulk.update` wants its key."""

    done_through: datetime
    cash: Cents
    first_fill_on: date | None
    credit_cent_days: int
    debit_cent_days: int
    margin_call_since: date | None
    id: int

    @classmethod
    def of(cls, team: int, done_through: datetime, portfolio: Portfolio) -> "TeamRow":
        return cls(
            done_through,
            portfolio.cash,
            portfolio.first_fill_on,
            portfolio.credit_cent_days,
            portfolio.debit_cent_days,
            portfolio.margin_call_since,
            team,
        )

    def stored(self) -> Stored:
        """With no positions or orders yet."""
        portfolio = Portfolio(
            self.cash, {}, self.first_fill_on, self.credit_cent_days, self.debit_cent_days, self.margin_call_since
        )
        return Stored(self.id, self.done_through, portfolio, [])


class PositionRow(NamedTuple):
    quantity: int
    basis: Cents
    mark: Cents
    team: int
    security: int


class EntryRow(NamedTuple):
    """The columns of a ledger entry that say what happened. A restatement compares these."""

    team: int
    kind: str
    rule: str
    at: datetime
    day: date
    security: int | None
    order: int | None
    cash: Cents
    quantity: int
    basis: Cents
    mark: Cents
    fees: Cents
    gain: Cents
    price: int | None
    inputs: dict[str, int | str]

    @classmethod
    def of(cls, team: int, entry: Entry) -> "EntryRow":
        return cls(
            team,
            entry.kind,
            entry.rule,
            entry.at,
            entry.day,
            entry.security,
            entry.order,
            entry.cash,
            entry.quantity,
            entry.basis,
            entry.mark,
            entry.fees,
            entry.gain,
            None if entry.price is None else rounded(entry.price),
            entry.inputs,
        )


def team_rows(teams: QuerySet[Team]) -> list[TeamRow]:
    return list(map(TeamRow._make, teams.values_list(*TeamRow._fields)))


def load_portfolios(teams: QuerySet[Team]) -> dict[int, Stored]:
    """By team id. It is one query, so that cash and positions agree even without a lock."""
    position_columns = [f"positions__{name}" for name in ("security", *HOLDING)]
    found: dict[int, Stored] = {}
    for team, *columns, security, quantity, basis, mark in teams.values_list("pk", *TeamRow._fields, *position_columns):
        if team not in found:
            found[team] = TeamRow._make(columns).stored()
        if security is not None:
            found[team].portfolio.positions[security] = Position(quantity, basis, mark)
    return found


def load_locked(teams: Iterable[TeamRow]) -> dict[int, Stored]:
    """The same for teams whose locks the caller holds, which is quicker."""
    found = {team.id: team.stored() for team in teams}
    held = {team: stored.portfolio.positions for team, stored in found.items()}
    new = tuple.__new__  # Calling Position would run Python for each of millions.
    for team, security, quantity, basis, mark in bulk.select(
        models.Position, ("team", "security", *HOLDING), team=found
    ):
        held[team][security] = new(Position, (quantity, basis, mark))
    return found


def load_orders(schedule: Schedule, found: dict[int, Stored]) -> dict[int, Stored]:
    """Add each team's pending orders, in the order that they were entered."""
    pending = Order.objects.pending().filter(team__in=bulk.among(found)).order_by("pk")
    for terms in map(Terms._make, pending.values_list(*Terms._fields)):
        found[terms.team_id].orders.append(outcomes.unsettled(schedule, terms))
    return found


def load_recent_changes(found: dict[int, Stored], securities: Collection[int], since: date) -> None:
    """Add what a dividend that is reported late needs, to find who held the shares on its ex-date."""
    entries = LedgerEntry.objects.filter(team__in=list(found), security__in=securities, day__gte=since)
    for entry in entries.exclude(quantity=0).values_list("team", "security", "day", "quantity", named=True):
        portfolio = found[entry.team].portfolio
        portfolio.recent = [*portfolio.recent, QuantityChange(entry.security, entry.day, entry.quantity)]


def check_storable(books: day.Books) -> None:
    """Raises OverflowError if an amount would not fit its column. A position that no entry names has not changed."""
    portfolio = books.portfolio
    amounts = [portfolio.cash]
    for entry in portfolio.entries:
        amounts += portfolio.positions.get(entry.security or 0, ())
    for statement in books.statements:
        amounts.append(statement.long_value + statement.short_value)
    for order in books.orders:
        amounts.append(order.quantity)

    if max(amounts) > LARGEST_AMOUNT or min(amounts) < -LARGEST_AMOUNT:
        raise OverflowError("an amount is too large to store")


def save_books(changes: Iterable[tuple[Stored, day.Books]]) -> None:
    """Post the entries together with the progress made. The caller holds the teams' locks in a transaction."""
    batch = _Batch()
    for stored, books in changes:
        batch.add(stored, books)
    batch.write()


@dataclass(slots=True)
class _Batch:
    """The rows that some teams' new books add, change and delete, gathered so that each table is written once."""

    teams: list[TeamRow] = field(default_factory=list)
    entries: list[EntryRow] = field(default_factory=list)
    statements: list[bulk.Row] = field(default_factory=list)
    opened: list[PositionRow] = field(default_factory=list)
    changed: list[PositionRow] = field(default_factory=list)
    closed: list[bulk.Row] = field(default_factory=list)
    orders: list[tuple[order_rules.Order, order_rules.Order]] = field(default_factory=list)  # before and after

    def add(self, stored: Stored, books: day.Books) -> None:
        team = stored.team
        self.teams.append(TeamRow.of(team, stored.done_through, books.portfolio))
        for statement in books.statements:
            self.statements.append((team, *statement))
        for entry in books.portfolio.entries:
            self.entries.append(EntryRow.of(team, entry))

        if stored.portfolio.positions != books.portfolio.positions:
            self._add_positions(team, before=stored.portfolio.positions, after=books.portfolio.positions)
        if stored.orders:
            self.orders += zip(stored.orders, books.orders, strict=True)

    def _add_positions(self, team: int, before: dict[int, Position], after: dict[int, Position]) -> None:
        for security in before.keys() - after.keys():
            self.closed.append((team, security))
        for security, position in after.items() - before.items():
            rows = self.changed if security in before else self.opened
            rows.append(PositionRow(position.quantity, position.basis, position.mark, team, security))

    def write(self) -> None:
        now = timezone.now()
        bulk.insert(LedgerEntry, (*EntryRow._fields, "posted_at"), [(*entry, now) for entry in self.entries])
        bulk.insert(Statement, ("team", *day.Statement._fields), self.statements)
        bulk.insert(models.Position, PositionRow._fields, self.opened)
        bulk.update(models.Position, HOLDING, ("team", "security"), self.changed)
        bulk.delete(models.Position, ("team", "security"), self.closed)
        outcomes.record_changes(self.orders)
        bulk.update(Team, TeamRow._fields[:-1], ("id",), self.teams)
