"""Playing teams again after a correction. Their fills stand; all that followed from them is worked out again.

The ledger is never edited. Each entry that no longer holds gets a reversal, and each new entry is added.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from math import inf
from typing import NamedTuple

from django.db.models import Max, Min, Q
from django.utils import timezone

from smg.common import bulk
from smg.rules import day
from smg.rules import orders as order_rules
from smg.rules.moments import Moment, moments_between
from smg.rules.orders import Cancellation, Status
from smg.rules.portfolio import Portfolio
from smg.rules.schedule import Phase, Schedule
from smg.trading import books, outcomes, stop_restatement
from smg.trading.books import EntryRow, Stored
from smg.trading.catch_up import TEAMS_PER_CHUNK
from smg.trading.models import Competition, LedgerEntry, Order, Team
from smg.trading.outcomes import Outcome


class Posted(NamedTuple):
    """An entry that stands in the ledger."""

    id: int
    row: EntryRow


class Adjustment(NamedTuple):
    """An entry that the ledger needs."""

    row: EntryRow
    revision: int
    reverses: int | None = None  # the id of the entry that it undoes


@dataclass
class History:
    """What is stored of one team's play so far."""

    fills: list[Order] = field(default_factory=list)
    entries: list[Posted] = field(default_factory=list)
    statements: list[day.Statement] = field(default_factory=list)
    revision: int = 0  # that of its latest restatement


def restate(competition: Competition, ids: Collection[int]) -> set[int]:
    """Post what it takes to bring these teams' books into line. Returns the ids of those that changed.

    The caller holds their locks. Each is played again from the start, so days before the correction come out the same.
    """
    changed: set[int] = set()
    ordered = sorted(ids)
    for start in range(0, len(ordered), TEAMS_PER_CHUNK):
        teams = Team.objects.filter(pk__in=ordered[start : start + TEAMS_PER_CHUNK])
        changed |= _restate_chunk(competition, books.load_portfolios(teams))
        stop_restatement.restate(competition, Order.objects.filter(team__in=teams))
    return changed


def _restate_chunk(competition: Competition, chunk: dict[int, Stored]) -> set[int]:
    histories = _load_histories(competition, chunk)
    moments = _moments(competition, histories.values(), through=max(stored.done_through for stored in chunk.values()))
    opens = {session.day: session.opens_at for session in competition.schedule.sessions}

    adjustments = []
    new_books = []
    new_outcomes = []
    for team, stored in chunk.items():
        history = histories[team]
        fills = [_kept_fill(competition.schedule, order, opens) for order in history.fills]
        due = [moment for moment in moments if moment.point.at <= stored.done_through]
        replayed = day.run(Portfolio(competition.starting_cash), fills, due, competition.rules)
        books.check_storable(replayed)

        needed = _adjustments(history, [EntryRow.of(team, entry) for entry in replayed.portfolio.entries])
        if needed or history.statements != replayed.statements:
            adjustments += needed
            # A copy has no entries, which would otherwise be posted a second time.
            new_books.append((stored, day.Books(replayed.portfolio.copy(), [], replayed.statements)))
        for order, tried in zip(history.fills, replayed.orders, strict=True):
            if Outcome.of(tried) != Outcome.stored_on(order):
                new_outcomes.append(tried)

    changed = {stored.team for stored, _ in new_books}
    competition.statements_of(changed).delete()
    _post(adjustments)
    outcomes.record(new_outcomes)
    books.save_books(new_books)
    return changed


def _load_histories(competition: Competition, ids: Collection[int]) -> dict[int, History]:
    histories = {team: History() for team in ids}
    for order in _fills(ids):
        histories[order.team_id].fills.append(order)

    for pk, *columns in LedgerEntry.objects.filter(team__in=ids).values_list("pk", *EntryRow._fields):
        row = EntryRow._make(columns)
        histories[row.team].entries.append(Posted(pk, row))

    statements = competition.statements_of(ids).order_by("day")
    for team, *columns in statements.values_list("team", *day.Statement._fields):
        histories[team].statements.append(day.Statement._make(columns))

    for team, revision in LedgerEntry.every.filter(team__in=ids).values_list("team").annotate(Max("revision")):
        histories[team].revision = revision
    return histories


def _fills(ids: Collection[int]) -> list[Order]:
    """In the order that they were first posted. One that was cut to nothing is tried again too."""
    entries = LedgerEntry.every.filter(team__in=ids).exclude(order=None)
    first_posted = dict(entries.values_list("order").annotate(Min("pk")))
    standing = Order.objects.filter(Q(status=Status.FILLED) | Q(reason=Cancellation.CUT_TO_NOTHING), team__in=ids)
    return sorted(standing, key=lambda order: first_posted.get(order.pk, inf))


def _moments(competition: Competition, histories: Iterable[History], through: datetime) -> list[Moment]:
    """From the competition's start, with the prices of everything that these teams have traded."""
    securities: set[int] = set()
    for history in histories:
        securities.update(order.security_id for order in history.fills if order.security_id)
    tape = competition.view(through).tape(competition.starts_on, securities)
    return moments_between(competition.schedule, tape, competition.schedule.begins_at, through)


def _kept_fill(schedule: Schedule, order: Order, opens: dict[date, datetime]) -> order_rules.Order:
    """The order as one that fills unchecked, at the bell whose price it had."""
    assert order.settled_at is not None
    point = schedule.point(order.settled_at)
    return replace(
        outcomes.unsettled(schedule, order),
        due_at=opens[point.day] if point.phase is Phase.OPEN else point.at,
        entered=(date.max, Phase.NIGHT),  # as filled, so no split rescales it again
        filled_at=order.settled_at,
        standing=None,
    )


def _adjustments(history: History, wanted: list[EntryRow]) -> list[Adjustment]:
    """A reversal of each posted entry that is not wanted, then each wanted entry that is not posted."""
    revision = history.revision + 1
    unmatched = defaultdict(list)
    for posted in history.entries:
        unmatched[_identity(posted.row)].append(posted)

    additions = []
    for row in wanted:
        alike = unmatched.get(_identity(row))
        if alike:
            alike.pop()
        else:
            additions.append(Adjustment(row, revision))

    reversals = []
    for left_over in unmatched.values():
        reversals += [Adjustment(_opposite(posted.row), revision, reverses=posted.id) for posted in left_over]
    return reversals + additions


def _identity(row: EntryRow) -> tuple[object, ...]:
    """Equal for equal rows. A row itself cannot be a key, since its inputs are a dict."""
    return tuple(frozenset(value.items()) if isinstance(value, dict) else value for value in row)


def _opposite(row: EntryRow) -> EntryRow:
    return row._replace(
        cash=-row.cash,
        quantity=-row.quantity,
        basis=-row.basis,
        mark=-row.mark,
        fees=-row.fees,
        gain=-row.gain,
    )


def _post(adjustments: list[Adjustment]) -> None:
    now = timezone.now()
    rows = [(*adjustment.row, adjustment.revision, adjustment.reverses, now) for adjustment in adjustments]
    bulk.insert(LedgerEntry, (*EntryRow._fields, "revision", "reverses", "posted_at"), rows)
