"""Rebuilding every balance and position from the ledger, and naming what differs."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from typing import Any

from django.db import transaction

from smg.market.models import Security
from smg.rules.day import SATURDAY
from smg.rules.money import money_text, price_text
from smg.rules.orders import Side, Status
from smg.rules.portfolio import NO_POSITION, Position
from smg.rules.schedule import day_of
from smg.trading import books
from smg.trading.models import Competition, LedgerEntry, Order

TEAMS_AT_ONCE = 200  # Their whole ledgers are read while their orders wait.


def audit() -> Iterator[str]:
    for competition in Competition.objects.order_by("pk"):
        ids = list(competition.teams.order_by("pk").values_list("pk", flat=True))
        for start in range(0, len(ids), TEAMS_AT_ONCE):
            yield from audit_teams(competition, ids[start : start + TEAMS_AT_ONCE])


def _by_team(rows: Any, *fields: str) -> dict[int, list[Any]]:
    grouped = defaultdict(list)
    for row in rows.values_list("team", *fields, named=True):
        grouped[row.team].append(row)
    return grouped


def audit_teams(competition: Competition, ids: list[int]) -> list[str]:
    with transaction.atomic():  # the locks keep a running site from changing these teams between the reads
        teams = competition.teams.filter(pk__in=ids)
        frozen = dict(teams.order_by("pk").select_for_update(no_key=True).values_list("pk", "frozen"))
        stored = books.load_portfolios(teams)
        ledger = LedgerEntry.every.filter(team__in=ids).order_by("at", "pk")
        entries = _by_team(ledger, "kind", "at", "security", "order", "reverses", "pk", "cash", "price", *books.HOLDING)
        statements = _by_team(competition.statements_of(ids), "day", "cash", "long_value", "equity")
        filled = _by_team(Order.objects.filter(team__in=ids, status=Status.FILLED), "pk", "filled_quantity", "price")
    found = []
    for team, kept in stored.items():
        problems = [
            *(["is frozen, because its day could not be run"] if frozen[team] else []),
            *_check_cash(competition, kept, entries[team], statements[team]),
            *_check_positions(kept, entries[team]),
            *_check_orders(filled[team], entries[team]),
        ]
        found += [f"Competition {competition.pk}, team {team}: {problem}" for problem in problems]
    return found


def _differs(what: str, kept: int, rebuilt: int) -> Iterator[str]:
    if kept != rebuilt:
        gap = money_text(kept - rebuilt)
        yield f"{what} is {money_text(kept)}, but the ledger gives {money_text(rebuilt)} (off by {gap})"


def _check_cash(
    competition: Competition, kept: books.Stored, entries: Sequence[Any], statements: Sequence[Any]
) -> Iterator[str]:
    moves: Counter[date] = Counter()
    for entry in entries:
        moves[day_of(entry.at)] += entry.cash
    yield from _differs("cash", kept.portfolio.cash, competition.starting_cash + moves.total())
    undone = {key for entry in entries if entry.reverses for key in (entry.pk, entry.reverses)}
    first_fill = next(
        (day_of(entry.at) for entry in entries if entry.kind in list(Side) and entry.pk not in undone), None
    )
    if first_fill != kept.portfolio.first_fill_on:
        yield f"the first fill is dated {kept.portfolio.first_fill_on}, but the ledger gives {first_fill}"
    today = competition.schedule.point(kept.done_through).day
    balances = {}
    cash = competition.starting_cash
    day = first_fill
    while day and day <= today:
        cash += moves[day]
        balances[day] = cash
        day += timedelta(days=1)
    for statement in statements:
        rebuilt = balances.get(statement.day, competition.starting_cash)
        yield from _differs(f"cash on {statement.day}", statement.cash, rebuilt)
        yield from _differs(f"equity on {statement.day}", statement.equity, rebuilt + statement.long_value)
    saturday = today - timedelta(days=(today.weekday() - SATURDAY) % 7)
    unpaid = [
        cash for day, cash in balances.items() if saturday <= day < today and kept.done_through < competition.ends_at
    ]
    yield from _differs("cash earning interest", kept.portfolio.credit_cent_days, sum(max(cash, 0) for cash in unpaid))
    yield from _differs("debt owing interest", kept.portfolio.debit_cent_days, sum(max(-cash, 0) for cash in unpaid))


def _check_positions(kept: books.Stored, entries: Sequence[Any]) -> Iterator[str]:
    rebuilt: dict[int, Position] = defaultdict(Position)
    for entry in entries:
        if entry.security is not None:
            quantity, basis, mark = rebuilt[entry.security]
            rebuilt[entry.security] = Position(quantity + entry.quantity, basis + entry.basis, mark + entry.mark)
    for security in sorted(rebuilt.keys() | kept.portfolio.positions.keys()):
        have = kept.portfolio.position(security)
        want = rebuilt.get(security, NO_POSITION)
        if have != want:
            symbol = Security.objects.get(pk=security).symbol
            if have.quantity != want.quantity:
                yield f"the quantity of {symbol} is {have.quantity:,}, but the ledger gives {want.quantity:,}"
            yield from _differs(f"the cost basis of {symbol}", have.basis, want.basis)
            yield from _differs(f"the mark of {symbol}", have.mark, want.mark)


def _check_orders(filled: Sequence[Any], entries: Sequence[Any]) -> Iterator[str]:
    posted: Counter[int] = Counter()
    for entry in entries:
        posted[entry.order] += entry.quantity if entry.order else 0
    claimed = {order.pk: order.filled_quantity for order in filled}
    for order in sorted(key for key in claimed.keys() | posted.keys() if key):
        if (marked := claimed.get(order, 0)) != abs(posted[order]):
            yield f"order {order} is marked as filling {marked:,}, but the ledger gives {abs(posted[order]):,}"
    reversed_entries = {entry.reverses for entry in entries}
    prices = {entry.order: entry.price for entry in entries if not entry.reverses and entry.pk not in reversed_entries}
    for fill in filled:
        if (price := prices.get(fill.pk)) not in (None, fill.price):
            yield f"order {fill.pk} is priced at {price_text(fill.price)}, but the ledger gives {price_text(price)}"
