"""Taking one security's prices from the feed, bell by bell: each price once it is final, each action once."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date, datetime, timedelta

from django.db.models import Q

from smg.market import calendar
from smg.market.live import feed_time, timetable
from smg.market.live.bells import Bells
from smg.market.live.final_prices import GAPS_WITHIN, FinalPrices
from smg.market.live.source import History
from smg.market.live.timetable import ACTIONS_AFTER, OPEN_AFTER, QUIET_AFTER, next_morning
from smg.market.models import FeedState, Tracking
from smg.rules.prices import is_jump
from smg.rules.schedule import Phase, Point, Session, day_of
from smg.rules.securities import EXCHANGE_TRADED, Bar, Kind

MISSES_BEFORE_SILENT = 2  # fetches in a row that lacked a price
FIRST_WAIT = timedelta(minutes=2)  # after a miss; each one after it waits four times as long
LONGEST_WAIT = timedelta(hours=2)
LONGEST_WAIT_FOR_THE_INDEX = timedelta(minutes=10)  # its stamps tell when everything else is due
ORDERS_WAIT = timedelta(days=1)  # for a price that is missing although the security may have traded
RANKS_WAIT = timedelta(hours=1)  # for the index's close


class Ingest:
    """Takes one security as far as one answer from the feed allows. Run it inside a transaction.

    `history` was asked for at `now`, or is None to go by quotes alone. `ordered_at` has the bells at which orders
    wait for its price, and it is `awaited` if a team with an order holds it. A history of one day takes it no further
    than that day, `through`.
    """

    def __init__(
        self,
        security: int,
        history: History | None,
        now: datetime,
        *,
        ordered_at: Collection[datetime] = (),
        awaited: bool = False,
        through: date = date.max,
    ) -> None:
        self.tracking = Tracking.objects.select_for_update(of=["self"]).select_related("security").get(pk=security)
        self.kind = self.tracking.security.kind
        self.has_history = history is not None
        self.now = now
        self.ordered_at = ordered_at
        self.awaited = awaited
        self.through = through

        reach = feed_time.reach(now, history)
        self.time = reach.time
        self.clock = reach.clock
        history = history or History()
        self.prices = FinalPrices(self.tracking, history, reach)
        volumes = {day: row.volume for day, row in self.prices.quoted.items() if row.volume}
        # Nobody held it before this day, so earlier prices are only history and need no checks.
        self.matters_from = min(self.tracking.needed_since or date.max, day_of(min([self.time, *ordered_at])))
        history = replace(history, volumes=volumes | history.volumes)
        self.bells = Bells(self.tracking.security, history, now, self.matters_from)

    def run(self) -> None:
        """Store each open and close that has become final, in order, and note when to ask again."""
        tracking = self.tracking
        if self.has_history:
            self._fill_gaps()
        for session in calendar.sessions_between(day_of(tracking.final_through), min(day_of(self.time), self.through)):
            if not self._open(session):
                break
            if not self._close(session):
                break

        self.bells.save()
        self._plan_next_fetch()
        tracking.save(update_fields=["checked_through", "final_through", "misses", "missing_since", "next_fetch_at"])

    def _open(self, session: Session) -> bool:
        """Take the day's actions and its open, or as much of them as is known. Returns whether the open is final."""
        tracking = self.tracking
        point = Point(session.opens_at, session.day, Phase.OPEN)
        if tracking.final_through >= point.at:
            return True
        if self.time < point.at + ACTIONS_AFTER:
            return False
        if self.kind not in EXCHANGE_TRADED:
            # It has no open, and its actions come with its close.
            tracking.pass_bell(point.at)
            return True

        needs_actions = tracking.checked_through < point.at
        if needs_actions and not self._knows_the_actions(session):
            return False
        price = self.prices.open(session)
        if not self.has_history and self._needs_history(price):
            return False

        if price or self._open_will_not_come(session):
            if not price and point.at in self.ordered_at:
                price = self.prices.close(session)  # the day's only known price, which nobody could have seen
            self.bells.ring(point, price, with_actions=needs_actions)
            tracking.pass_bell(point.at)
            return True

        # Teams need not wait for the open itself unless they have an order at it, or a split needs checking.
        if needs_actions and not self.bells.actions_need_a_price(point.day):
            self.bells.ring(point, None)
            tracking.checked_through = point.at
        return False

    def _knows_the_actions(self, session: Session) -> bool:
        """Only a history has the day's dividends and splits. A security that has gone silent is taken to have none."""
        if not self.has_history:
            return False
        has_given_up = self._is_silent() and self.time >= session.opens_at + OPEN_AFTER
        return self.prices.covers(session) or has_given_up

    def _close(self, session: Session) -> bool:
        """Returns whether the close is final."""
        tracking = self.tracking
        point = Point(session.closes_at, session.day, Phase.CLOSED)
        if tracking.final_through >= point.at:
            return True

        price = self.prices.close(session)
        if not self.has_history and self._needs_history(price):
            return False
        if not price and not self._close_will_not_come(session):
            return False

        self.bells.ring(point, price)
        if not price:
            self.bells.did_not_trade(point)
        tracking.pass_bell(point.at)
        return True

    def _needs_history(self, quoted: int | None) -> bool:
        """Whether a quoted price is not enough to go on, until the history has been tried once.

        Only a history has a fund's dividend, or the split that would explain a jump.
        """
        if not quoted or self.bells.is_silent:  # after a silence, the symbol may be another company's
            return True
        if self.tracking.misses:
            return False
        return self.kind not in EXCHANGE_TRADED or is_jump(self.bells.last_price, quoted)

    def _is_silent(self) -> bool:
        """Whether the last few fetches have all lacked something that was due."""
        return self.tracking.misses >= MISSES_BEFORE_SILENT

    def _has_waited_a_day(self) -> bool:
        since = self.tracking.missing_since
        return since is not None and self.time >= since + ORDERS_WAIT

    def _open_will_not_come(self, session: Session) -> bool:
        """Whether to stop waiting for an open. An order for it makes the site wait a day longer."""
        if not self.prices.close(session):
            return self._close_will_not_come(session)
        return session.opens_at not in self.ordered_at or self._has_waited_a_day()

    def _close_will_not_come(self, session: Session) -> bool:
        """Whether to stop waiting for a close, and take it that the security did not trade."""
        prices = self.prices
        is_morning = self.time >= next_morning(session.day)
        if session.day < self.matters_from and is_morning and prices.history.bars:
            return True

        if not prices.was_quoted_after(session):
            return False
        if self.kind == Kind.INDEX:
            return self.tracking.misses > 0 and self.time >= session.closes_at + RANKS_WAIT
        if not self._is_silent():
            return False

        if not prices.may_have_traded(session):
            return is_morning or self.bells.is_silent
        is_ordered = session.opens_at in self.ordered_at or session.closes_at in self.ordered_at
        return self._has_waited_a_day() if is_ordered else is_morning

    def _fill_gaps(self) -> None:
        """Store any day that was given up on and has now come. Every history reaches back over those days."""
        final = self.tracking.final_through
        since = day_of(final) - GAPS_WITHIN
        stored = {row.day: row for row in self.tracking.security.prices.filter(day__gte=since)}
        for session in calendar.sessions_between(since, day_of(final)):
            row = stored.get(session.day)
            if session.closes_at > final:
                break
            opening = None if row and row.open else self.prices.open(session)
            close = None if row and row.close else self.prices.close(session)
            if not opening and not close:
                continue

            was_filled = self.bells.fill_gap(Bar(session.day, opening, close))
            if was_filled and self.kind == Kind.INDEX:
                later = Q(rerank_from=None) | Q(rerank_from__gt=session.day)
                FeedState.objects.filter(later).update(rerank_from=session.day)

    def _plan_next_fetch(self) -> None:
        """Ask again when something next falls due, or, if something is overdue, after a wait that grows."""
        tracking = self.tracking
        # The index is asked by the clock, since only an answer can show that the feed has got further.
        time = self.now if self.kind == Kind.INDEX else self.time
        clock = self.now if self.kind == Kind.INDEX else self.clock

        session = timetable.session_after(tracking.final_through)
        due = self._due(session)
        if due > time or session.day > self.through:
            tracking.next_fetch_at = due
            tracking.misses = 0
            tracking.missing_since = None
        elif self.has_history:
            longest = LONGEST_WAIT_FOR_THE_INDEX if self.kind == Kind.INDEX else LONGEST_WAIT
            wait = min(FIRST_WAIT * 4 ** min(tracking.misses, 10), longest)
            tracking.next_fetch_at = min(clock + wait, timetable.next_turning_point(clock, self.kind))
            tracking.misses += 1
            tracking.missing_since = min(tracking.missing_since or time, time)

    def _due(self, session: Session) -> datetime:
        """When there is next something to learn about the first session that is not final."""
        tracking = self.tracking
        if tracking.checked_through < session.opens_at:
            needs_the_open = self.prices.covers(session) and self.kind in EXCHANGE_TRADED
            return session.opens_at + (OPEN_AFTER if needs_the_open else ACTIONS_AFTER)
        open_due = timetable.open_due(session, self.kind)
        if tracking.final_through < session.opens_at and (self.awaited or self.time < open_due):
            return open_due
        if self.prices.is_quiet(session) and not self.has_history:
            return session.closes_at + QUIET_AFTER
        return timetable.close_due(session, self.kind)
