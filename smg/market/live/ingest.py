"""Taking one security's history from the feed, bell by bell: each price once it is final, each action once."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta

from smg.market import calendar, memory
from smg.market.live.source import History
from smg.market.live.suspects import Doubts, needs_a_price
from smg.market.models import CorporateAction, DailyPrice, Tracking
from smg.rules.money import Price
from smg.rules.schedule import EASTERN, Phase, Point, Session, day_of
from smg.rules.securities import EXCHANGE_TRADED, Action, ActionKind, Kind

# How long after a bell the feed can be believed.
ACTIONS_AFTER = timedelta(minutes=2)
OPEN_AFTER = timedelta(minutes=35)  # until about 10:00 it may show yesterday's open
CLOSE_AFTER = timedelta(minutes=20)
FUND_CLOSE_AFTER = timedelta(hours=5)
STALE_OPEN_LASTS = timedelta(minutes=30)
LONGEST_LAG = timedelta(hours=2)  # after this, an old last trade means a quiet stock and not a late feed
NEXT_MORNING = time(6)
MISSES_BEFORE_SILENT = 2
LATE_ACTIONS_WITHIN = timedelta(days=14)
SAME_ACTION_WITHIN = timedelta(days=3)  # the feed sometimes corrects an ex-date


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
        self.doubts = Doubts(self.security, now)
        self.last_bar = self.security.prices.order_by("-day").first()
        self.stored = [row.action() for row in self.security.actions.filter(settlement__scope=None, scope=None)]
        self.last_price: Price = (self.last_bar.close or self.last_bar.open or 0) if self.last_bar else 0
        for action in sorted(self.stored, key=lambda action: action.sequence):
            if self.last_bar and action.ex_date > self.last_bar.day:
                self.last_price = action.price_after(self.last_price)
        self.bars: dict[date, DailyPrice] = {self.last_bar.day: self.last_bar} if self.last_bar else {}

    def run(self) -> None:
        tracking = self.tracking
        for session in calendar.sessions_between(day_of(tracking.final_through), day_of(self.now)):
            if not (self._open(session) and self._close(session)):
                break
        DailyPrice.objects.bulk_create(
            self.bars.values(),
            update_conflicts=True,
            unique_fields=["security", "day"],
            update_fields=["close", "volume"],
        )
        memory.changed([self.security.pk])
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
        return self._silent_today(day) and (self.now >= next_morning(day) or self.doubts.is_silent)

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
        actions = self._new_actions(point.day) if in_time else []
        if not final:
            # Teams need not wait for the open itself unless they have an order at it, or a split needs checking.
            heard = bool(bar) or (self._silent_today(point.day) and self.now >= point.at + OPEN_AFTER)
            if heard and in_time and not any(needs_a_price(action, self.last_price) for action in actions):
                self._bell(point, None, actions)
                tracking.checked_through = point.at
            return False
        self._bell(point, price, actions)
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
        self._bell(point, price, self._new_actions(point.day))
        if not price and self.bars and point.day >= self.matters_from and self.security.kind != Kind.INDEX:
            self.doubts.silence(point, max(self.bars), self.last_price)
        self.tracking.checked_through = self.tracking.final_through = point.at
        return True

    def _new_actions(self, day: date) -> list[Action]:
        found = []
        for kind, reported in ((ActionKind.DIVIDEND, self.history.dividends), (ActionKind.SPLIT, self.history.splits)):
            seen = {action.ex_date for action in self.stored if action.kind is kind} | self.doubts.doubted_days(kind)
            moved = seen - reported.keys()
            for ex_date, size in reported.items():
                repeat = ex_date in seen or any(abs(ex_date - other) <= SAME_ACTION_WITHIN for other in moved)
                if not repeat and day - LATE_ACTIONS_WITHIN <= ex_date <= day:
                    action = Action(ex_date, self.security.pk, kind)
                    found.append(
                        replace(action, ratio=size) if kind is ActionKind.SPLIT else replace(action, amount=size)
                    )
        return found

    def _bell(self, point: Point, price: int | None, actions: list[Action]) -> None:
        if not price and not (point.phase is Phase.CLOSED or self.has_open):
            actions = [action for action in actions if not needs_a_price(action, self.last_price)]
        if point.day >= self.matters_from and self.security.kind != Kind.INDEX:
            actions = self.doubts.screen(point, self.last_price, price, actions, max(self.bars, default=date.min))
        else:
            actions = self.doubts.ordinary(actions)
        for action in actions:
            self._store(action, point)
        if price:
            row = self.bars.setdefault(point.day, DailyPrice(security=self.security, day=point.day))
            if point.phase is Phase.OPEN:
                row.open = price
            else:
                row.close, row.volume = price, self.history.volumes.get(point.day)
            self.last_price = price

    def _store(self, action: Action, point: Point) -> None:
        if action.day > max(self.bars, default=date.max):
            self.last_price = action.price_after(self.last_price)
        on_time = action.day == point.day and point.phase is Phase.OPEN
        if not on_time and point.day >= self.matters_from:
            if action.kind is ActionKind.DIVIDEND and (self.has_open or action.day < point.day):
                # Whoever held it on the ex-date is owed, and may already be past any bell but a future one.
                action = replace(action, day=calendar.session_opening_after(self.now).day, late_from=action.day)
            else:
                action = replace(action, day=point.day, phase=point.phase, late_from=action.day)
        self.stored.append(action)
        CorporateAction.of(action).save()
