"""Moving teams' books between the database and the pure rules, many teams at a time."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import lru_cache
from operator import attrgetter
from typing import Any

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast
from django.utils import timezone

from smg.common import bulk
from smg.rules import orders as order_rules
from smg.rules import portfolio as portfolio_rules
from smg.rules.day import Books
from smg.rules.money import rounded
from smg.rules.orders import Status
from smg.rules.portfolio import Portfolio
from smg.rules.schedule import Schedule
from smg.trading import outcomes
from smg.trading.models import LedgerEntry, Order, Position, Statement, Team

BALANCES = ("cash", "first_fill_on", "credit_cent_days", "debit_cent_days", "margin_call_since")
# Teams share a few values of `done_through`, so it comes as text and each is parsed once.
TEAM_COLUMNS = ("pk", Cast("done_through", TextField()), *BALANCES)
HOLDING = ("quantity", "basis", "mark")
ENTRY_COLUMNS = ("kind", "rule", "at", "day", "security", "order", "cash", *HOLDING, "fees", "gain", "inputs")
LARGEST_AMOUNT = 2**55  # leaves room in 64 bits for a week of balances
_balances = attrgetter(*BALANCES)
_entry_values = attrgetter(*ENTRY_COLUMNS)


@dataclass(slots=True)
class Stored:
    """A team's books as they were read. Move `done_through` on before saving."""

    team: int
    done_through: datetime
    portfolio: Portfolio
    orders: list[order_rules.Order]


def load_portfolios(teams: QuerySet[Team]) -> dict[int, Stored]:
    """One query, so that cash and positions agree even without a lock."""
    found: dict[int, Stored] = {}
    for row in teams.values_list(*TEAM_COLUMNS, *(f"positions__{name}" for name in ("security", *HOLDING))):
        *team, security, quantity, basis, mark = row
        if row[0] not in found:
            found[row[0]] = _stored(*team)
        if security is not None:
            found[row[0]].portfolio.positions[security] = portfolio_rules.Position(quantity, basis, mark)
    return found


def load_locked(rows: Iterable[Sequence[Any]]) -> dict[int, Stored]:
    """From the TEAM_COLUMNS of teams whose locks the caller holds, which is quicker."""
    found = {row[0]: _stored(*row) for row in rows}
    held = {team: stored.portfolio.positions for team, stored in found.items()}
    new = tuple.__new__
    for row in bulk.select(Position, ("team", "security", *HOLDING), team=found):
        held[row[0]][row[1]] = new(portfolio_rules.Position, row[2:])  # calling Position would run Python for each
    return found


def _stored(team: int, done_through: str, cash: int, *balances: Any) -> Stored:
    return Stored(team, _instant(done_through), Portfolio(cash, {}, *balances), [])


@lru_cache(100)
def _instant(stored: str) -> datetime:
    return datetime.fromisoformat(stored).replace(tzinfo=UTC)  # Django keeps both databases in UTC.


def load_orders(schedule: Schedule, found: dict[int, Stored]) -> dict[int, Stored]:
    pending = Order.objects.filter(status=Status.PENDING, team__in=bulk.among(found))
    for order in pending.order_by("pk").values_list(*outcomes.TERMS, named=True):
        found[order.team_id].orders.append(outcomes.unsettled(schedule, order))
    return found


def load_recent_changes(found: dict[int, Stored], securities: Collection[int], since: date) -> None:
    """What a dividend that is reported late needs, to find who held the shares on its ex-date."""
    entries = LedgerEntry.objects.filter(team__in=list(found), security__in=securities, day__gte=since).exclude(
        quantity=0
    )
    for team, security, day, quantity in entries.values_list("team", "security", "day", "quantity"):
        portfolio = found[team].portfolio
        portfolio.recent = [*portfolio.recent, (security or 0, day, quantity)]


def check_storable(books: Books) -> None:
    """Positions change only by entries, so one that no entry names is as it was stored."""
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


def entry_row(entry: portfolio_rules.Entry, *more: Any) -> tuple[Any, ...]:
    """The values of ENTRY_COLUMNS, the price, then any more."""
    return *_entry_values(entry), None if entry.price is None else rounded(entry.price), *more


def save_books(changes: Iterable[tuple[Stored, Books]]) -> None:
    """Post the entries together with the progress made. The caller holds the teams' locks in a transaction."""
    rows: dict[str, list[tuple[Any, ...]]] = defaultdict(list)
    changed_orders = []
    posted_at = timezone.now()
    for stored, books in changes:
        team = stored.team
        before = stored.portfolio.positions
        after = books.portfolio.positions
        rows["teams"].append((*_balances(books.portfolio), stored.done_through, team))
        for statement in books.statements:
            rows["statements"].append((team, *statement))
        for entry in books.portfolio.entries:
            rows["entries"].append(entry_row(entry, team, posted_at))
        if before != after:
            rows["closed"] += [(team, security) for security in before.keys() - after.keys()]
            for security, position in after.items() - before.items():
                rows["changed" if security in before else "opened"].append((*position, team, security))
        if stored.orders:
            for was, order in zip(stored.orders, books.orders, strict=True):
                if order != was:
                    changed_orders.append(order)
    bulk.insert(LedgerEntry, (*ENTRY_COLUMNS, "price", "team", "posted_at"), rows["entries"])
    bulk.insert(Statement, ("team", "day", "cash", "long_value", "short_value", "equity"), rows["statements"])
    bulk.insert(Position, (*HOLDING, "team", "security"), rows["opened"])
    bulk.update(Position, HOLDING, ("team", "security"), rows["changed"])
    bulk.delete(Position, ("team", "security"), rows["closed"])
    outcomes.record(changed_orders)
    bulk.update(Team, (*BALANCES, "done_through"), ("id",), rows["teams"])
