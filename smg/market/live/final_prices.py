"""Which prices of one security are final, going by the source's own stamps: from its daily bars, or else its quotes."""

from datetime import date, timedelta

from smg.market import calendar
from smg.market.live import timetable
from smg.market.live.feed_time import USUAL_LAG, Reach
from smg.market.live.source import History
from smg.market.live.timetable import QUIET_AFTER, STALE_OPEN_LASTS
from smg.market.models import QuotedDay, Tracking
from smg.rules.schedule import Session, day_of
from smg.rules.securities import EXCHANGE_TRADED

GAPS_WITHIN = timedelta(days=14)  # a day that the feed left out is looked for this long
CLOSING_TAKES = timedelta(minutes=1)


class FinalPrices:
    """Answers from one fetch of a history and from the stored quotes. A price that is not final yet is None."""

    def __init__(self, tracking: Tracking, history: History, reach: Reach) -> None:
        self.tracking = tracking
        self.history = history
        self.reach = reach
        self.kind = tracking.security.kind
        self.has_open = self.kind in EXCHANGE_TRADED
        self.last_bar_day = max(history.bars, default=date.min)
        self.quoted = {row.day: row for row in QuotedDay.objects.filter(security=tracking.pk)}

    def open(self, session: Session) -> int | None:
        if not self.has_open or self.reach.time < timetable.open_due(session, self.kind):
            return None
        return self._open_of_bar(session) or self._open_of_quote(session)

    def close(self, session: Session) -> int | None:
        if self.reach.time < timetable.close_due(session, self.kind):
            return None
        return self._close_of_bar(session) or self._close_of_quote(session) or self._close_of_next_quote(session)

    def covers(self, session: Session) -> bool:
        """Whether the history is recent enough to have that day's dividends and splits, with or without its bar."""
        as_of = self.history.as_of
        return self.last_bar_day >= session.day or (as_of is not None and as_of >= session.opens_at)

    def may_have_traded(self, session: Session) -> bool:
        """False if the latest trade that anything shows is from before that day."""
        quoted_at = self.tracking.quoted_at
        return self.covers(session) or (quoted_at is not None and quoted_at >= session.opens_at)

    def was_quoted_after(self, session: Session) -> bool:
        """Whether a quote has been asked for since that day's close fell due."""
        asked_at = self.tracking.asked_at
        return asked_at is not None and asked_at >= timetable.close_due(session, self.kind)

    def is_quiet(self, session: Session) -> bool:
        """Whether it traded that day, though by its quote not at the close."""
        row = self.quoted.get(session.day)
        return row is not None and self.has_open and row.traded_at < session.closes_at <= row.heard_at

    def _open_of_bar(self, session: Session) -> int | None:
        """For the first half hour, a bar can still show yesterday's open."""
        bar = self.history.bars.get(session.day)
        if bar is None:
            return None

        as_of = self.history.as_of
        fresh_from = session.opens_at + STALE_OPEN_LASTS
        market_traded_through = self.reach.traded_through
        if market_traded_through is None or self.last_bar_day > session.day:
            is_fresh = True
        elif as_of is None:
            is_fresh = market_traded_through >= fresh_from or self.reach.time >= fresh_from + USUAL_LAG
        else:
            is_fresh = as_of >= fresh_from or market_traded_through >= fresh_from + QUIET_AFTER
        return bar.open if is_fresh else None

    def _open_of_quote(self, session: Session) -> int | None:
        """A quote's open is believed once a trade from after the first half hour has been seen, or the day is over."""
        row = self.quoted.get(session.day)
        if row is None:
            return None
        fresh_from = session.opens_at + STALE_OPEN_LASTS
        is_fresh = row.traded_at >= fresh_from and row.heard_at >= timetable.open_due(session, self.kind)
        return row.open if is_fresh or row.heard_at >= session.closes_at else None

    def _close_of_bar(self, session: Session) -> int | None:
        """A bar's close is final once the source's stamps show that its day is over."""
        bar = self.history.bars.get(session.day)
        if bar is None:
            return None

        as_of = self.history.as_of
        if self.last_bar_day > session.day:
            return bar.close
        if as_of is None:
            # The stamps of quotes have held `reach` back. A source that has given none yet is asked for one first.
            has_stamps = self.reach.traded_through is not None
            is_over = day_of(self.reach.time) > session.day
            return bar.close if has_stamps or is_over or self.was_quoted_after(session) else None
        if as_of >= session.closes_at:
            return bar.close

        # A quiet stock's bar looks just like one that is stuck at midday, unless the quote shows a later trade.
        quoted_at = self.tracking.quoted_at
        is_last_trade = self.was_quoted_after(session) and (quoted_at is None or quoted_at <= as_of)
        is_quiet = self.has_open and is_last_trade and self.reach.time >= session.closes_at + QUIET_AFTER
        return bar.close if is_quiet else None

    def _close_of_quote(self, session: Session) -> int | None:
        """The day's last quote is its close if it traded at the bell, or if the stock had gone quiet by then."""
        row = self.quoted.get(session.day)
        if row is None or row.heard_at < timetable.close_due(session, self.kind):
            return None
        if row.traded_at >= session.closes_at:
            # A bare price from well after the bell may be a trade from after hours, so it is only a last resort.
            is_doubtful = self.has_open and not row.open and row.traded_at > session.closes_at + CLOSING_TAKES
            return None if is_doubtful and not self.tracking.misses else row.price

        as_of = self.history.as_of
        is_last_trade = as_of is None or as_of <= row.traded_at or day_of(as_of) > session.day
        is_quiet = self.has_open and is_last_trade and row.heard_at >= session.closes_at + QUIET_AFTER
        return row.price if is_quiet else None

    def _close_of_next_quote(self, session: Session) -> int | None:
        """The next day's quote gives its previous close."""
        following = calendar.session_opening_after(session.closes_at)
        row = self.quoted.get(following.day)
        if row is None or not row.previous_close or not self.covers(following):
            return None
        if following.day in self.history.splits or following.day in self.history.dividends:
            return None  # it may have been adjusted

        # After a day without trading, the previous close is that of the day before.
        day_before = timetable.last_closed(session.opens_at).day
        bar = self.history.bars.get(day_before)
        stored = self.tracking.security.prices.filter(day=day_before).values_list("close", flat=True).first()
        earlier = stored or (bar.close if bar else None)
        return row.previous_close if earlier and earlier != row.previous_close else None
