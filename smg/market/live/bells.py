"""What the feed gave for one security at an open or a close: screening it, and storing what can be believed."""

from dataclasses import replace
from datetime import date, datetime
from fractions import Fraction

from smg.market import calendar, memory, reviews
from smg.market.gate import checks, dividends, splits
from smg.market.gate.doubts import Cause, Doubt, Fix, Step, fixes
from smg.market.gate.splits import NO_SPLIT
from smg.market.gate.timeline import Timeline
from smg.market.live import reported
from smg.market.live.source import History
from smg.market.live.suspects import Doubts
from smg.market.models import CorporateAction, DailyPrice, Exemption, Security
from smg.market.reviews import SAME_EVENT_WITHIN
from smg.market.series import Series
from smg.rules.money import Price
from smg.rules.prices import is_jump
from smg.rules.schedule import Phase, Point
from smg.rules.securities import EXCHANGE_TRADED, Action, ActionKind, Bar, Kind


class Bells:
    """Ring the bells in order, then `save`, in one transaction. The caller decides when a price is final.

    Nobody held the security before `matters_from`, so a doubt about an earlier day suspends nothing.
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
        return any(self._needs_a_price(ex_date, new) for ex_date, new in self._new_actions(day).items())

    def ring(self, point: Point, price: int | None, *, with_actions: bool = True) -> None:
        """Take a bell's price, if it has one, and the actions that are new by then."""
        priced_on = max(self.bars, default=date.min)
        if with_actions:
            self.doubts.forget_corrected(self.history)
        actions = self._new_actions(point.day) if with_actions else {}
        held = False
        for ex_date, new in actions.items():
            if ex_date <= priced_on:
                self._take_late(ex_date, new, point)
            else:
                held |= self._take_in_time(ex_date, new, point, price)
        if price and not held and self._matters(point.day) and not self._settled_split_explains(point.day, price):
            self.doubts.check_price(point, self.last_price, price, self._recent)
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
        if self.bars and self._matters(close.day):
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

    def _matters(self, day: date) -> bool:
        return day >= self.matters_from and self.security.kind != Kind.INDEX

    def _seen(self, kind: ActionKind) -> set[date]:
        return {action.ex_date for action in self.stored if action.kind is kind} | self.doubts.doubted_days(kind)

    def _new_actions(self, day: date) -> dict[date, Fix]:
        """By ex-date, in order."""
        paid = reported.new(self.history.dividends, self._seen(ActionKind.DIVIDEND), day)
        split = reported.new(self.history.splits, self._seen(ActionKind.SPLIT), day)
        paid = {when: amount for when, amount in paid.items() if not self._is_a_held_spin_off(when, amount)}
        return {when: Fix(paid.get(when, 0), split.get(when, NO_SPLIT)) for when in sorted({*paid, *split})}

    def _is_a_held_spin_off(self, ex_date: date, amount: Price) -> bool:
        """Its review offers to pay it already."""
        return any(
            dividends.repeats_a_spin_off(ex_date, amount, review.day, Fraction(review.ratio), review.last_price)
            for review in self.doubts.all
            if review.ratio
        )

    def _recent(self) -> Series:
        series = reviews.recent_prices(self.security, self.bars.values())
        paid = [action for action in self.stored if action.kind is ActionKind.DIVIDEND and action.amount > 0]
        series.dividends = self.history.dividends | {action.ex_date: Fraction(action.amount) for action in paid}
        return series

    def _needs_a_price(self, ex_date: date, new: Fix) -> bool:
        if ex_date <= max(self.bars, default=date.min):
            return False
        if new.ratio != NO_SPLIT:
            return True
        return dividends.is_too_large(new.dividend, ex_date, self.last_price, None, self._recent())

    def _take_in_time(self, ex_date: date, new: Fix, point: Point, price: int | None) -> bool:
        """An action that no stored price shows yet. Returns whether it suspended the security."""
        if not self.last_price:
            return False  # it is from before the first price
        verdict = checks.judge(Step(ex_date, self.last_price, price, *new), self._recent())
        held = self._hold(verdict.doubts, point)
        if paid := verdict.dividend_as_settled:
            self._store(Action(ex_date, self.security.pk, ActionKind.DIVIDEND, paid), point)
        if verdict.ratio != NO_SPLIT:
            self._store(Action(ex_date, self.security.pk, ActionKind.SPLIT, ratio=verdict.ratio), point)
        return held

    def _take_late(self, ex_date: date, new: Fix, point: Point) -> None:
        """Judged by the stored prices around its ex-date, together with all else that is reported for that day."""
        series = self._recent()
        timeline = Timeline(replace(series, dividends={}))
        if not timeline.covers(ex_date):
            return
        step = timeline.step(timeline.where_it_shows(ex_date, new.ratio, SAME_EVENT_WITHIN))
        step = step._replace(dividend=self.history.dividends.get(ex_date, 0))
        step = step._replace(ratio=self.history.splits.get(ex_date, NO_SPLIT))
        verdict = checks.judge(step, series)
        if checks.is_one_spin_off(step) and not (new.dividend and new.ratio != NO_SPLIT):
            return  # its other listing has been dealt with
        if new.ratio != NO_SPLIT:
            self._take_late_split(step, verdict, point, was_paid=not new.dividend)
        if new.dividend:
            self._hold([doubt for doubt in verdict.doubts if doubt.cause is Cause.LARGE_DIVIDEND], point)
            paid = verdict.dividend_as_settled
            if paid and not self.doubts.explain_by_dividend(ex_date, paid):
                self._store(Action(ex_date, self.security.pk, ActionKind.DIVIDEND, paid), point)

    def _take_late_split(self, step: Step, verdict: checks.Verdict, point: Point, *, was_paid: bool) -> None:
        if verdict.ratio != NO_SPLIT:
            right = verdict.dividend_as_settled
            self.doubts.confirm_late_split(step, point, right if was_paid and right != step.dividend else 0)
        for doubt in verdict.doubts:
            if doubt.cause is not Cause.SPLIT:
                continue
            by_price = fixes(doubt)[0].ratio
            if by_price not in (NO_SPLIT, step.ratio) and not self.doubts.is_held_near(step.day):
                # Teams have traded since, so only a restatement can be right. Feed and price agree that it split.
                self.doubts.confirm_late_split(step._replace(ratio=by_price), point)
            else:
                self._hold([doubt], point)

    def _hold(self, doubts: list[Doubt], point: Point) -> bool:
        held = [doubt for doubt in doubts if doubt.needs_a_person and not doubt.is_a_jump]
        for doubt in held:
            if self._matters(doubt.step.day) or self.doubts.is_held_near(doubt.step.day):
                self.doubts.hold(doubt, point)
        return bool(held)

    def _settled_split_explains(self, day: date, price: int) -> bool:
        """A split that was applied by hand before the price showed it must not be suggested again."""
        return is_jump(self.last_price, price) and any(
            action.kind is ActionKind.SPLIT
            and action.late_from
            and abs(action.day - day) <= SAME_EVENT_WITHIN
            and splits.matches(self.last_price, price, action.ratio)
            for action in self.stored
        )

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
        row = CorporateAction.of(action)
        row.save()
        if action.late_from and action.kind is ActionKind.DIVIDEND:
            is_large = action.amount >= self.last_price * dividends.LARGE
            kinds = [ActionKind.DIVIDEND, ActionKind.SPINOFF] if is_large else []
            paid_by_hand = reviews.dealt_with_by_hand(self.security, action.ex_date, kinds)
            Exemption.objects.bulk_create(Exemption(action=row, scope=scope) for scope in paid_by_hand)
