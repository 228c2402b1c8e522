"""Rebuilding every balance and position from the ledger, and naming what differs. The words are for the operator."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import NamedTuple

from django.db import transaction

from smg.market.models import Security
from smg.rules import day as day_rules
from smg.rules.money import Cents, money_text, price_text
from smg.rules.orders import Side, Status
from smg.rules.portfolio import NO_POSITION, Position
from smg.rules.schedule import day_of
from smg.trading import books
from smg.trading.models import Competition, LedgerEntry, Order

TEAMS_AT_ONCE = 200  # Their whole ledgers are read while their orders wait.
TRADES = frozenset(Side)


class Entry(NamedTuple):
    pk: int
    team: int
    kind: str
    at: datetime
    security: int | None
    order: int | None
    reverses: int | None
    cash: Cents
    price: int | None
    quantity: int
    basis: Cents
    mark: Cents


class Fill(NamedTuple):
    pk: int
    team: int
    filled_quantity: int
    price: int


@dataclass
class Records:
    """One team's ledger, with everything else that is stored about it and must agree."""

    stored: books.Stored
    frozen: bool
    entries: list[Entry] = field(default_factory=list)  # with the reversals, and what they reverse
    statements: list[day_rules.Statement] = field(default_factory=list)
    fills: list[Fill] = field(default_factory=list)

    def standing_entries(self) -> list[Entry]:
        undone = {entry.reverses for entry in self.entries}
        return [entry for entry in self.entries if not entry.reverses and entry.pk not in undone]


def audit() -> Iterator[str]:
    """A line for each problem on the whole site."""
    for competition in Competition.objects.order_by("pk"):
        ids = list(competition.teams.order_by("pk").values_list("pk", flat=True))
        for start in range(0, len(ids), TEAMS_AT_ONCE):
            yield from audit_teams(competition, ids[start : start + TEAMS_AT_ONCE])


def audit_teams(competition: Competition, ids: list[int]) -> list[str]:
    found = []
    for team, records in _load(competition, ids).items():
        for problem in _problems(competition, records):
            found.append(f"Competition {competition.pk}, team {team}: {problem}")
    return found


@transaction.atomic
def _load(competition: Competition, ids: list[int]) -> dict[int, Records]:
    """The locks keep a running site from changing these teams between the reads."""
    teams = competition.teams.filter(pk__in=ids)
    frozen = dict(teams.order_by("pk").select_for_update(no_key=True).values_list("pk", "frozen"))
    records = {team: Records(stored, frozen[team]) for team, stored in books.load_portfolios(teams).items()}
    ids = list(records)

    ledger = LedgerEntry.every.filter(team__in=ids).order_by("at", "pk")
    for entry in map(Entry._make, ledger.values_list(*Entry._fields)):
        records[entry.team].entries.append(entry)
    for team, *columns in competition.statements_of(ids).values_list("team", *day_rules.Statement._fields):
        records[team].statements.append(day_rules.Statement._make(columns))
    filled = Order.objects.filter(team__in=ids, status=Status.FILLED)
    for fill in map(Fill._make, filled.values_list(*Fill._fields)):
        records[fill.team].fills.append(fill)
    return records


def _problems(competition: Competition, records: Records) -> Iterator[str]:
    if records.frozen:
        yield "is frozen, because its day could not be run"
    yield from _check_cash(competition, records)
    yield from _check_positions(records)
    yield from _check_fills(records)


def _differs(what: str, stored: Cents, rebuilt: Cents) -> Iterator[str]:
    if stored != rebuilt:
        gap = money_text(stored - rebuilt)
        yield f"{what} is {money_text(stored)}, but the ledger gives {money_text(rebuilt)} (off by {gap})"


def _check_cash(competition: Competition, records: Records) -> Iterator[str]:
    portfolio = records.stored.portfolio
    moves: Counter[date] = Counter()
    for entry in records.entries:
        moves[day_of(entry.at)] += entry.cash
    yield from _differs("cash", portfolio.cash, competition.starting_cash + moves.total())

    first_fill = next((day_of(entry.at) for entry in records.standing_entries() if entry.kind in TRADES), None)
    if first_fill != portfolio.first_fill_on:
        yield f"the first fill is dated {portfolio.first_fill_on}, but the ledger gives {first_fill}"

    today = competition.schedule.point(records.stored.done_through).day
    balances = _daily_balances(competition.starting_cash, moves, first_fill, today) if first_fill else {}
    for statement in records.statements:
        cash = balances.get(statement.day, competition.starting_cash)
        yield from _differs(f"cash on {statement.day}", statement.cash, cash)
        yield from _differs(f"equity on {statement.day}", statement.equity, cash + statement.long_value)

    # Interest is posted every Saturday, and at the last close.
    unpaid = []
    if records.stored.done_through < competition.ends_at:
        saturday = today - timedelta(days=(today.weekday() - day_rules.SATURDAY) % 7)
        unpaid = [cash for day, cash in balances.items() if saturday <= day < today]
    yield from _differs("cash earning interest", portfolio.credit_cent_days, sum(max(cash, 0) for cash in unpaid))
    yield from _differs("debt owing interest", portfolio.debit_cent_days, sum(max(-cash, 0) for cash in unpaid))


def _daily_balances(cash: Cents, moves: Counter[date], first: date, last: date) -> dict[date, Cents]:
    """The cash at the end of each calendar day."""
    balances = {}
    day = first
    while day <= last:
        cash += moves[day]
        balances[day] = cash
        day += timedelta(days=1)
    return balances


def _check_positions(records: Records) -> Iterator[str]:
    rebuilt: dict[int, Position] = defaultdict(Position)
    for entry in records.entries:
        if entry.security is not None:
            held = rebuilt[entry.security]
            rebuilt[entry.security] = Position(
                held.quantity + entry.quantity, held.basis + entry.basis, held.mark + entry.mark
            )

    portfolio = records.stored.portfolio
    for security in sorted(rebuilt.keys() | portfolio.positions.keys()):
        stored = portfolio.position(security)
        right = rebuilt.get(security, NO_POSITION)
        if stored == right:
            continue
        symbol = Security.objects.get(pk=security).symbol
        if stored.quantity != right.quantity:
            yield f"the quantity of {symbol} is {stored.quantity:,}, but the ledger gives {right.quantity:,}"
        yield from _differs(f"the cost basis of {symbol}", stored.basis, right.basis)
        yield from _differs(f"the mark of {symbol}", stored.mark, right.mark)


def _check_fills(records: Records) -> Iterator[str]:
    posted: Counter[int] = Counter()
    for entry in records.entries:
        if entry.order:
            posted[entry.order] += entry.quantity

    claimed = {fill.pk: fill.filled_quantity for fill in records.fills}
    for order in sorted(claimed.keys() | posted.keys()):
        quantity = claimed.get(order, 0)
        if quantity != abs(posted[order]):
            yield f"order {order} is marked as filling {quantity:,}, but the ledger gives {abs(posted[order]):,}"

    prices = {entry.order: entry.price for entry in records.standing_entries()}
    for fill in records.fills:
        price = prices.get(fill.pk)
        if price is not None and price != fill.price:
            yield f"order {fill.pk} is priced at {price_text(fill.price)}, but the ledger gives {price_text(price)}"
