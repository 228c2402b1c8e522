"""One round of bringing opens, closes and actions up to date, as far as the budget goes, the most needed first.

A security's history has everything, so a small site asks for nothing else. A large one asks for each history once a
day, for its dividends and splits, and takes the prices that fall due later from batches of quotes.
"""

from collections.abc import Collection, Mapping
from datetime import date, datetime, timedelta
from itertools import islice
from typing import NamedTuple, cast

from django.db import transaction
from django.db.models import Count, Q, QuerySet

from smg.market import wall_clock
from smg.market.live import budget, feed, feed_time, histories, quotes, timetable, watched
from smg.market.live.budget import Need
from smg.market.live.ingest import LONGEST_WAIT, Ingest
from smg.market.live.source import History, WholeDays
from smg.market.models import FeedState, Tracking
from smg.rules.schedule import Session
from smg.rules.securities import Kind

# Histories stop when this much of the hour's budget is gone, which leaves room for quotes, and by day for searches.
HISTORIES_BY_DAY = 0.75
HISTORIES_AT_MOST = 0.9
SYMBOLS_PER_HOURLY_REQUEST = 10  # that these shares can check between the open and midnight, with some to spare
FEW = 1 / 12  # of the hour's budget
DAY_NOT_READY_WAIT = timedelta(minutes=10)
WHOLE_DAY_GAPS_WITHIN = 5  # trading days


def _is_checked(tracking: Tracking) -> bool:
    """Whether the dividends and splits are known for the first day that is not final."""
    return tracking.checked_through >= timetable.session_after(tracking.final_through).opens_at


class Turn(NamedTuple):
    """Securities whose histories are equally pressing, and how much of the hour's budget may go on them."""

    trackings: QuerySet[Tracking]
    need: Need
    share: float


class Round:
    """`waiting` has each security of a team with an order that is due, and the bells at which it is itself ordered."""

    def __init__(self, waiting: Mapping[int, Collection[datetime]]) -> None:
        self.waiting = waiting
        self.reach = feed_time.reach()
        self.time = self.reach.time
        self.source = feed.source()
        self.per_hour = budget.per_hour(self.source)
        self.few = max(int(FEW * self.per_hour), 1)
        self.by_whole_days = hasattr(self.source, "whole_day")

    def run(self) -> None:
        """Fetch and store what is due, until it is done or the budget says to stop."""
        capacity = None if self.by_whole_days else SYMBOLS_PER_HOURLY_REQUEST * self.per_hour
        if feed.state().capacity != capacity:
            FeedState.objects.update(capacity=capacity)

        self._undo_waits_from_a_wrong_clock()
        self._open_funds()
        if self.by_whole_days:
            self._take_whole_days()
        else:
            if self._due().count() > self.few or not budget.has_room(HISTORIES_AT_MOST, Need.CLOSES, self.source):
                self._take_quotes(self._due())
            self._take_histories(self._due())
        # A bar that is missing is confirmed from the quote.
        self._take_quotes(watched.securities().filter(misses__gt=0))

    def _due(self) -> QuerySet[Tracking]:
        return watched.securities().filter(watched.due(self.reach)).order_by("next_fetch_at", "pk")

    def _undo_waits_from_a_wrong_clock(self) -> None:
        """With a price overdue, no wait or claim is ever set to end later than this."""
        stuck = Tracking.objects.filter(watched.overdue(self.time), next_fetch_at__gt=self.reach.clock + LONGEST_WAIT)
        if stuck.exists():
            stuck.update(next_fetch_at=self.time)

    def _open_funds(self) -> None:
        """A fund has no open, so that takes no request."""
        for fund in self._due().filter(security__kind=Kind.FUND):
            if not _is_checked(fund):
                self._ingest(fund, None, wall_clock.now())

    def _take_quotes(self, trackings: QuerySet[Tracking]) -> None:
        """Each is asked about once for each price that falls due."""
        unasked = Q(asked_at=None) | Q(asked_at__gt=self.time + feed_time.LEEWAY)
        unasked |= Q(security__kind=Kind.FUND, asked_at__lt=timetable.last_turning_point(self.time, Kind.FUND))
        unasked |= ~Q(security__kind=Kind.FUND) & Q(asked_at__lt=timetable.last_turning_point(self.time, Kind.STOCK))
        wanted = iter(sorted(trackings.filter(unasked), key=lambda tracking: tracking.pk not in self.waiting))
        size = quotes.batch_size()
        while batch := list(islice(wanted, size)):
            need = Need.ORDERS if batch[0].pk in self.waiting else Need.CLOSES
            if not budget.may_start(need, self.source):
                return
            quotes.ask(batch, need)
            for tracking in filter(_is_checked, batch):
                self._ingest(tracking, None, wall_clock.now())

    def _take_histories(self, due: QuerySet[Tracking]) -> None:
        for_orders = due.filter(pk__in=self.waiting)
        being_looked_at = due.filter(watched.looked_at())
        held = due.filter(pk__in=watched.needed())
        is_trading_hours = timetable.is_open(self.time - timetable.CLOSE_AFTER) or timetable.is_open(self.time)
        turns = (
            Turn(for_orders, Need.ORDERS, HISTORIES_AT_MOST),
            Turn(being_looked_at.exclude(pk__in=watched.needed()), Need.SEARCHES, HISTORIES_AT_MOST),
            Turn(held, Need.CLOSES, HISTORIES_BY_DAY if is_trading_hours else HISTORIES_AT_MOST),
            Turn(due.exclude(released_on=None), Need.BUILDS, HISTORIES_BY_DAY),
        )
        for trackings, need, share in turns:
            if not budget.has_room(share, need, self.source):
                continue
            for tracking in trackings[: self.per_hour]:
                if not budget.has_room(share, need, self.source):
                    break
                if histories.claim(tracking, self.reach.clock):
                    fetched = histories.ask(tracking, need)
                    self._ingest(tracking, fetched.history, fetched.asked_at)

    def _take_whole_days(self) -> None:
        """The oldest day first. A security that is alone in being far behind, or has a gap, is asked for by itself."""
        days: dict[Session, list[Tracking]] = {}
        left_out = self._due().filter(misses__gt=0).values_list("pk", flat=True)[: self.few]
        alone = {*left_out, *self._with_gaps()}
        for tracking in self._due().exclude(pk__in=alone):
            days.setdefault(timetable.session_after(tracking.final_through), []).append(tracking)

        latest = next(timetable.sessions_back_from(self.time))
        while days and budget.may_start(Need.CLOSES, self.source):
            session = min(days)
            trackings = days.pop(session)
            is_cheaper_one_by_one = len(trackings) < (latest.day - session.day).days
            if is_cheaper_one_by_one or not self._take_whole_day(session.day, trackings):
                alone.update(tracking.pk for tracking in trackings)
                continue

            done = self._due().filter(pk__in=[tracking.pk for tracking in trackings], final_through=session.closes_at)
            moved_on = list(done)
            if moved_on:
                days.setdefault(timetable.session_after(session.closes_at), []).extend(moved_on)
        self._take_histories(self._due().filter(pk__in=alone))

    def _with_gaps(self) -> list[int]:
        """A few securities that are otherwise up to date, but lack a bar in the last week."""
        last_close = timetable.last_closed(self.time)
        earlier = islice(timetable.sessions_back_from(last_close.opens_at), 1, 1 + WHOLE_DAY_GAPS_WITHIN)
        days = [session.day for session in earlier]
        bars = Count("security__prices__day", filter=Q(security__prices__day__in=days))
        caught_up = self._due().filter(final_through__gte=timetable.last_closed(last_close.opens_at).closes_at)
        return list(caught_up.annotate(bars=bars).filter(bars__lt=len(days)).values_list("pk", flat=True)[: self.few])

    def _take_whole_day(self, day: date, trackings: list[Tracking]) -> bool:
        """Returns whether they are dealt with for now."""
        symbols = watched.feed_symbols(trackings)
        asked_at = wall_clock.now()
        with feed.calling(Need.CLOSES) as source:
            found = cast(WholeDays, source).whole_day(day, set(symbols.values()))
        asked_at = min(asked_at, wall_clock.now())
        if not found:
            # Either the day is not ready, or none of them traded. Only each one's own history can tell.
            alone = {key for key in symbols if key in self.waiting or len(symbols) <= self.few}
            later = self.reach.clock + DAY_NOT_READY_WAIT
            Tracking.objects.filter(pk__in=symbols.keys() - alone).update(next_fetch_at=later)
            return False
        for tracking in trackings:
            self._ingest(tracking, found.get(symbols[tracking.pk], History()), asked_at, day)
        return True

    def _ingest(self, tracking: Tracking, history: History | None, now: datetime, through: date = date.max) -> None:
        ordered_at = self.waiting.get(tracking.pk, ())
        awaited = tracking.pk in self.waiting
        with transaction.atomic():
            Ingest(tracking.pk, history, now, ordered_at=ordered_at, awaited=awaited, through=through).run()
