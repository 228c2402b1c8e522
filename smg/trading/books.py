"""Moving teams' books between the database and the pure rules, many teams at a time."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from smg.market import bulk
from smg.rules import orders as order_rules
from smg.rules import portfolio as portfolio_rules
from smg.rules.day import Books
from smg.rules.money import rounded
from smg.rules.orders import Side, Status
from smg.rules.portfolio import Portfolio
from smg.rules.schedule import Schedule
from smg.trading.models import LedgerEntry, Order, Position, Statement, Team

BALANCES = ("cash", "first_fill_on", "credit_cent_days", "debit_cent_days", "margin_call_since")
HOLDING = ("quantity", "basis", "mark")
ENTRY_COLUMNS = ("kind", "rule", "at", "day", "security", "order", "cash", *HOLDING, "fees", "gain", "inputs")
OUTCOME = ("quantity", "limit", "status", "price", "settled_at")
LARGEST_AMOUNT = 2**55  # leaves room in 64 bits for a week of balances


@dataclass
class Stored:
    """A team's books as they were read. Move `done_through` on before saving."""

    team: int
    done_through: datetime
    portfolio: Portfolio
    orders: list[order_rules.Order]


def load_portfolios(teams: QuerySet[Team]) -> dict[int, Stored]:
    """One query, so that cash and positions agree even without a lock."""
    found: dict[int, Stored] = {}
    holding = [f"positions__{name}" for name in ("security", *HOLDING)]
    for row in teams.values_list("pk", "done_through", *BALANCES, *holding):
        team, done_through, cash, first_fill_on, credit, debit, call, security, *position = row
        if team not in found:
            found[team] = Stored(team, done_through, Portfolio(cash, {}, first_fill_on, credit, debit, call), [])
        if security is not None:
            found[team].portfolio.positions[security] = portfolio_rules.Position(*position)
    return found


def load_books(schedule: Schedule, team_ids: Collection[int]) -> dict[int, Stored]:
    found = load_portfolios(Team.objects.filter(pk__in=team_ids))
    for order in Order.objects.filter(team__in=team_ids, status=Status.PENDING).order_by("pk"):
        found[order.team_id].orders.append(as_rule_order(schedule, order))
    return found


def as_rule_order(schedule: Schedule, order: Order) -> order_rules.Order:
    due_at = order.quoted_at or order.closes_at or order.due_at
    assert order.security_id is not None
    assert due_at is not None
    entered = schedule.point(order.entered_at)[1:]
    return order_rules.Order(
        order.pk,
        Side(order.side),
        order.security_id,
        order.quantity,
        due_at,
        order.limit,
        entered,
        order.quote,
        order.forced,
    )


def load_recent_changes(found: dict[int, Stored], securities: Collection[int], since: date) -> None:
    """What a dividend that is reported late needs, to find who held the shares on its ex-date."""
    entries = LedgerEntry.objects.filter(team__in=list(found), security__in=securities, day__gte=since).exclude(
        quantity=0
    )
    for team, security, day, quantity in entries.values_list("team", "security", "day", "quantity"):
        portfolio = found[team].portfolio
        portfolio.recent = [*portfolio.recent, (security or 0, day, quantity)]


def check_storable(books: Books) -> None:
    amounts = [books.portfolio.cash, *(amount for held in books.portfolio.positions.values() for amount in held)]
    amounts += [statement.long_value + statement.short_value for statement in books.statements]
    amounts += [order.quantity for order in books.orders]
    if max(map(abs, amounts)) > LARGEST_AMOUNT:
        raise OverflowError("an amount is too large to store")


def entry_row(entry: portfolio_rules.Entry) -> tuple[Any, ...]:
    """The values of ENTRY_COLUMNS, then the price."""
    return *(getattr(entry, name) for name in ENTRY_COLUMNS), None if entry.price is None else rounded(entry.price)


def save_books(changes: Iterable[tuple[Stored, Books]]) -> None:
    """Post the entries together with the progress made. The caller holds the teams' locks in a transaction."""
    rows: dict[str, list[tuple[Any, ...]]] = defaultdict(list)
    posted_at = timezone.now()
    for stored, books in changes:
        team, before, after = stored.team, stored.portfolio.positions, books.portfolio.positions
        rows["teams"].append((*(getattr(books.portfolio, name) for name in BALANCES), stored.done_through, team))
        rows["statements"] += [(team, *statement) for statement in books.statements]
        for entry in books.portfolio.entries:
            rows["entries"].append((*entry_row(entry), team, posted_at))
        if before != after:
            rows["closed"] += [(team, security) for security in before.keys() - after.keys()]
            for security, position in after.items():
                if position != before.get(security):
                    rows["changed" if security in before else "opened"].append((*position, team, security))
        for was, order in zip(stored.orders, books.orders, strict=True):
            if order != was:
                outcome = (getattr(order, name) for name in OUTCOME)
                rows["orders"].append((*outcome, *(order.refusal or ("", "")), order.id))
    bulk.insert(LedgerEntry, [*ENTRY_COLUMNS, "price", "team", "posted_at"], rows["entries"])
    bulk.insert(Statement, ["team", "day", "cash", "long_value", "short_value", "equity"], rows["statements"])
    bulk.insert(Position, [*HOLDING, "team", "security"], rows["opened"])
    bulk.update(Position, HOLDING, ["team", "security"], rows["changed"])
    bulk.delete(Position, ["team", "security"], rows["closed"])
    bulk.update(Order, [*OUTCOME, "reason", "message"], ["id"], rows["orders"])
    bulk.update(Team, [*BALANCES, "done_through"], ["id"], rows["teams"])
