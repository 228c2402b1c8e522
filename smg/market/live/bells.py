"""What the feed gave for one security at an open or a close: screening it, and storing what can be believed."""

from dataclasses import replace
from datetime import date, datetime, timedelta

from smg.market import calendar, memory
from smg.market.live.source import History
from smg.market.live.suspects import Doubts, needs_a_price
from smg.market.models import CorporateAction, DailyPrice, Security
from smg.rules.money import Price
from smg.rules.prices import is_jump
from smg.rules.schedule import Phase, Point
from smg.rules.securities import EXCHANGE_TRADED, Action, ActionKind, Bar, Kind

LATE_ACTIONS_WITHIN = timedelta(days=14)
SAME_ACTION_WITHIN = timedelta(days=3)  # the feed sometimes corrects an ex-date


class Bells:
    """Ring the bells in order, then `save`, in one transaction. The caller decides when a price is final.

    Nobody held the security before `matters_from`, so earlier prices are only history and need no checks.
    """

    def __init__(self, security: Security, history: History, now: datetime, matters_from: date) -> None:
        self.security = security
        self.history = history
        self.now = now
        self.matters_from = matters_from
        self.has_open = security.kind in EXCHANGE_TRADED
        self.doubts = Doubts(security, now)
        last_bar = security.prices.order_by("-day").first()
        self.stored = [row.action() for row in security.actions.filter(settlement__scope=None, scope=None)]
        self.last_price: Price = (last_bar.close or last_bar.open or 0) if last_bar else 0
        for action in sorted(self.stored, key=lambda action: action.sequence):
            if last_bar and action.ex_date > last_bar.day:
                self.last_price = action.price_after(self.last_price)
        self.bars: dict[date, DailyPrice] = {last_bar.day: last_bar} if last_bar else {}

    @property
    def is_silent(self) -> bool:
        """Whether it is suspended already for want of prices."""
        return self.doubts.is_silent

    def actions_need_a_price(self, day: date) -> bool:
        """Whether the day has a new split or large dividend, which is judged only together with the open."""
        return any(needs_a_price(action, self.last_price) for action in self._new_actions(day))

    def ring(self, point: Point, price: int | None, *, with_actions: bool = True) -> None:
        """Take a bell's price, if it has one, and the actions that are new by then."""
        actions = self._new_actions(point.day) if with_actions else []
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
                row.close = price
                row.volume = self.history.volumes.get(point.day)
            self.last_price = price

    def did_not_trade(self, close: Point) -> None:
        """After ringing a close that had no price."""
        if self.bars and close.day >= self.matters_from and self.security.kind != Kind.INDEX:
            self.doubts.silence(close, max(self.bars), self.last_price)

    def fill_gap(self, bar: Bar) -> bool:
        """Store an earlier day that the feed had left out, if it agrees with the day before or the day after."""
        earlier = self.security.prices.filter(day__lt=bar.day).order_by("-day").first()
        later = self.security.prices.filter(day__gt=bar.day).order_by("day").first()
        beside = [price for row in (earlier, later) if row and (price := row.close or row.open)]
        prices = [price for price in (bar.open, bar.close) if price]
        if not any(all(not is_jump(known, price) for price in prices) for known in beside):
            return False
        stored = self.bars.get(bar.day) or self.security.prices.filter(day=bar.day).first()
        row = stored or DailyPrice(security=self.security, day=bar.day)
        row.open = row.open or (bar.open if self.has_open else None)
        row.close = row.close or bar.close
        row.volume = row.volume or self.history.volumes.get(bar.day)
        self.bars[bar.day] = row
        return True

    def save(self) -> None:
        DailyPrice.objects.bulk_create(
            self.bars.values(),
            update_conflicts=True,
            unique_fields=["security", "day"],
            update_fields=["open", "close", "volume"],
        )
        memory.changed([self.security.pk])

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
