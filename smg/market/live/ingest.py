"""Taking one security's history from the feed, bell by bell: each price once it is final, each action once."""

from datetime import date, datetime, time, timedelta

from smg.market import calendar
from smg.market.live.bells import Bells
from smg.market.live.source import History
from smg.market.models import Tracking
from smg.rules.schedule import EASTERN, Phase, Point, Session, day_of
from smg.rules.securities import EXCHANGE_TRADED, Kind

# How long after a bell the feed can be believed.
ACTIONS_AFTER = timedelta(minutes=2)
OPEN_AFTER = timedelta(minutes=35)  # until about 10:00 it may show yesterday's open
CLOSE_AFTER = timedelta(minutes=20)
FUND_CLOSE_AFTER = timedelta(hours=5)
STALE_OPEN_LASTS = timedelta(minutes=30)
LONGEST_LAG = timedelta(hours=2)  # after this, an old last trade means a quiet stock and not a late feed
NEXT_MORNING = time(6)
MISSES_BEFORE_SILENT = 2


def next_morning(day: date) -> datetime:
    return datetime.combine(day + timedelta(days=1), NEXT_MORNING, EASTERN)


class Ingest:
    """Run inside a transaction. `others_through` is the last day on which the rest of the market has prices."""

    def __init__(self, security: int, history: History, now: datetime, others_through: date = date.min) -> None:
        self.tracking = Tracking.objects.select_for_update(of=["self"]).select_related("security").get(pk=security)
        self.security, self.history, self.now, self.others_through = (
            self.tracking.security,
            history,
            now,
            others_through,
        )
        self.has_open = self.security.kind in EXCHANGE_TRADED
        # Nobody held it before this day, so earlier prices are only history and need no checks.
        self.matters_from = self.tracking.needed_since or day_of(now)
        self.bells = Bells(self.security, history, now, self.matters_from)

    def run(self) -> None:
        tracking = self.tracking
        for session in calendar.sessions_between(day_of(tracking.final_through), day_of(self.now)):
            if not (self._open(session) and self._close(session)):
                break
        self.bells.save()
        due = self._next_due()
        tracking.misses = tracking.misses + 1 if due <= self.now else 0
        wait = min(timedelta(minutes=2) * 2 ** min(tracking.misses - 1, 10), timedelta(minutes=30))
        tracking.next_fetch_at = self.now + wait if tracking.misses else due
        tracking.save(update_fields=["checked_through", "final_through", "misses", "next_fetch_at"])

    def _close_after(self) -> timedelta:
        return FUND_CLOSE_AFTER if self.security.kind == Kind.FUND else CLOSE_AFTER

    def _next_due(self) -> datetime:
        final = self.tracking.final_through
        session = calendar.session_on(day_of(final))
        if session and session.opens_at <= final < session.closes_at:
            return session.closes_at + self._close_after()
        opens_at = calendar.session_opening_after(final).opens_at
        return opens_at + (ACTIONS_AFTER if self.tracking.checked_through < opens_at else OPEN_AFTER)

    def _feed_has_reached(self, instant: datetime) -> bool:
        as_of = self.history.as_of
        return as_of is None or as_of >= instant or self.now >= instant + LONGEST_LAG

    def _silent_today(self, day: date) -> bool:
        return self.tracking.misses >= MISSES_BEFORE_SILENT and self.others_through >= day

    def _did_not_trade(self, day: date) -> bool:
        if day < self.matters_from and self.history.bars and self.now >= next_morning(day):
            return True
        return self._silent_today(day) and (self.now >= next_morning(day) or self.bells.is_silent)

    def _open(self, session: Session) -> bool:
        """Returns whether the open is final."""
        tracking, point = self.tracking, Point(session.opens_at, session.day, Phase.OPEN)
        if tracking.final_through >= point.at:
            return True
        if self.now < point.at + ACTIONS_AFTER:
            return False
        bar, in_time = self.history.bars.get(point.day), tracking.checked_through < point.at
        settled = self.now >= point.at + OPEN_AFTER and self._feed_has_reached(point.at + STALE_OPEN_LASTS)
        price = bar.open if bar and self.has_open and settled else None
        if not self.has_open:
            final = bool(self.history.bars) or self._silent_today(point.day)
        else:
            final = bool(price) or self._did_not_trade(point.day) or (bool(bar) and self._has_closed(session))
        if not final:
            # Teams need not wait for the open itself unless they have an order at it, or a split needs checking.
            heard = bool(bar) or (self._silent_today(point.day) and self.now >= point.at + OPEN_AFTER)
            if heard and in_time and not self.bells.actions_need_a_price(point.day):
                self.bells.ring(point, None)
                tracking.checked_through = point.at
            return False
        self.bells.ring(point, price, with_actions=in_time)
        tracking.checked_through = tracking.final_through = point.at
        return True

    def _has_closed(self, session: Session) -> bool:
        return self.now >= session.closes_at + self._close_after() and self._feed_has_reached(session.closes_at)

    def _close(self, session: Session) -> bool:
        point, bar = Point(session.closes_at, session.day, Phase.CLOSED), self.history.bars.get(session.day)
        if self.tracking.final_through >= point.at:
            return True
        price = bar.close if bar else None
        if not self._has_closed(session) or not (price or self._did_not_trade(point.day)):
            return False
        self.bells.ring(point, price)
        if not price:
            self.bells.did_not_trade(point)
        self.tracking.checked_through = self.tracking.final_through = point.at
        return True
