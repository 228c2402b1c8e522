"""Re-running teams after a correction. Their fills stand; all that followed from them is worked out again."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from datetime import date, datetime
from math import inf
from typing import Any

from django.db.models import Max, Min, Q
from django.utils import timezone

from smg.common import bulk
from smg.rules import day
from smg.rules import orders as order_rules
from smg.rules.orders import Cancellation, Status
from smg.rules.portfolio import Portfolio
from smg.rules.schedule import Phase
from smg.trading import books, outcomes
from smg.trading.catch_up import TEAMS_PER_CHUNK
from smg.trading.models import Competition, LedgerEntry, Order, Team
from smg.trading.outcomes import Outcome

COLUMNS = (*books.ENTRY_COLUMNS, "price")
AMOUNTS = ("cash", *books.HOLDING, "fees", "gain")
INPUTS = COLUMNS.index("inputs")


def restate(competition: Competition, ids: Collection[int]) -> set[int]:
    """Post what it takes to bring these teams' books into line. Returns those that changed.

    The caller holds their locks. Each is played again from the start, so days before the correction come out the same.
    """
    changed: set[int] = set()
    ordered = sorted(ids)
    for start in range(0, len(ordered), TEAMS_PER_CHUNK):
        chunk = books.load_portfolios(Team.objects.filter(pk__in=ordered[start : start + TEAMS_PER_CHUNK]))
        changed |= _restate_chunk(competition, chunk)
    return changed


def _fills(ids: Collection[int]) -> dict[int, list[Order]]:
    """In the order that they were first posted. One that was cut to nothing is tried again too."""
    entries = LedgerEntry.every.filter(team__in=ids).exclude(order=None)
    first_posted = dict(entries.values_list("order").annotate(Min("pk")))
    standing = Order.objects.filter(Q(status=Status.FILLED) | Q(reason=Cancellation.CUT_TO_NOTHING), team__in=ids)
    found = defaultdict(list)
    for order in sorted(standing, key=lambda order: first_posted.get(order.pk, inf)):
        found[order.team_id].append(order)
    return found


def _standing(competition: Competition, order: Order, opens: dict[date, datetime]) -> order_rules.Order:
    assert order.settled_at is not None
    point = competition.schedule.point(order.settled_at)
    return replace(
        outcomes.unsettled(competition.schedule, order),
        due_at=opens[point.day] if point.phase is Phase.OPEN else point.at,
        entered=(date.max, Phase.NIGHT),  # as filled, so no split rescales it again
        filled_at=order.settled_at,
    )


def _restate_chunk(competition: Competition, chunk: dict[int, books.Stored]) -> set[int]:
    schedule = competition.schedule
    fills = _fills(chunk)
    through = max(stored.done_through for stored in chunk.values())
    securities = {order.security_id or 0 for orders in fills.values() for order in orders}
    tape = competition.view(through).tape(competition.starts_on, securities)
    moments = day.moments_between(schedule, tape, schedule.begins_at, through)
    opens = {session.day: session.opens_at for session in schedule.sessions}
    posted = defaultdict(list)
    statements = defaultdict(list)
    for team, pk, *row in LedgerEntry.objects.filter(team__in=chunk).values_list("team", "pk", *COLUMNS):
        posted[team].append((pk, tuple(row)))
    for team, *row in competition.statements_of(chunk).order_by("day").values_list("team", *day.Statement._fields):
        statements[team].append(tuple(row))
    revisions = dict(LedgerEntry.every.filter(team__in=chunk).values_list("team").annotate(Max("revision")))
    entries = []
    saves = []
    orders = []
    now = timezone.now()
    for team, stored in chunk.items():
        standing = [_standing(competition, order, opens) for order in fills[team]]
        due = [moment for moment in moments if moment.point.at <= stored.done_through]
        result = day.run(Portfolio(competition.starting_cash), standing, due, competition.rules)
        books.check_storable(result)
        corrections = _corrections(posted[team], [books.entry_row(entry) for entry in result.portfolio.entries])
        if corrections or statements[team] != result.statements:
            entries += [(*row, team, now, revisions.get(team, 0) + 1) for row in corrections]
            saves.append((stored, day.Books(result.portfolio.copy(), [], result.statements)))
        for order, tried in zip(fills[team], result.orders, strict=True):
            if Outcome.of(tried) != Outcome.stored_on(order):
                orders.append(tried)

    changed = {stored.team for stored, _ in saves}
    competition.statements_of(changed).delete()
    bulk.insert(LedgerEntry, (*COLUMNS, "reverses", "team", "posted_at", "revision"), entries)
    outcomes.record(orders)
    books.save_books(saves)
    return changed


def _corrections(posted: list[tuple[int, tuple[Any, ...]]], wanted: list[tuple[Any, ...]]) -> list[tuple[Any, ...]]:
    """A reversal of each entry that no longer holds, and each new one. The last value is the entry reversed."""

    def identity(row: tuple[Any, ...]) -> tuple[Any, ...]:
        return *row[:INPUTS], *sorted(row[INPUTS].items()), row[-1]

    unmatched = defaultdict(list)
    for pk, row in posted:
        unmatched[identity(row)].append((pk, row))
    new = [(*row, None) for row in wanted if not (unmatched[identity(row)] and unmatched[identity(row)].pop())]
    reversals = [
        (*(-value if name in AMOUNTS else value for name, value in zip(COLUMNS, row, strict=True)), pk)
        for rows in unmatched.values()
        for pk, row in rows
    ]
    return reversals + new
