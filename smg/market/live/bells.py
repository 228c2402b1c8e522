"""What the feed gave for one security at an open or a close: screening it, and storing what can be believed."""

from datetime import date
from fractions import Fraction

from smg.market.gate import checks, dividends, splits
from smg.market.gate.doubts import Fix, Step
from smg.market.gate.splits import NO_SPLIT
from smg.market.live import late_actions, reported
from smg.market.live.record import SecurityRecord
from smg.market.models import DailyPrice
from smg.market.settlements import SAME_EVENT_WITHIN
from smg.rules.money import Price
from smg.rules.prices import is_jump
from smg.rules.schedule import Phase, Point
from smg.rules.securities import Action, ActionKind, Bar, Kind


class Bells(SecurityRecord):
    """Call `ring` for each open and close in order, then `save`, in one transaction.

    The caller decides when a price is final.
    """

    @property
    def is_silent(self) -> bool:
        """Whether it is suspended already for want of prices."""
        return self.suspensions.is_silent

    def actions_need_a_price(self, day: date) -> bool:
        """Whether the day has a new split or large dividend, which is judged only together with the open."""
        if self._splits_to_come(day):
            return True
        return any(
            dividends.is_too_large(new.dividend, ex_date, self.last_price, None, self.recent())
            for ex_date, new in self._new_actions(day, None).items()
            if ex_date > self.priced_on
        )

    def ring(self, point: Point, price: int | None, *, with_actions: bool = True) -> None:
        """Take a bell's price, if it has one, and the actions that are new by then."""
        is_held = False
        if with_actions:
            is_held = self._take_actions(point, price)
        if not price:
            return

        if not is_held and self.matters(point.day) and not self._settled_split_explains(point.day, price):
            self.suspensions.check_price(point, self.last_price, price, self.recent)

        row = self.bars.setdefault(point.day, DailyPrice(security=self.security, day=point.day))
        if point.phase is Phase.OPEN:
            row.open = price
        else:
            row.close = price
            row.volume = self.history.volumes.get(point.day)
        self.last_price = price

    def _take_actions(self, point: Point, price: int | None) -> bool:
        """Returns whether one of them suspended the security."""
        self.suspensions.forget_corrected(self.history)
        is_held = False
        for ex_date, new in self._new_actions(point.day, price).items():
            if ex_date <= self.priced_on or late_actions.showed_earlier(self, new.ratio, price):
                late_actions.take_late(self, ex_date, new, point)
            elif self._take_in_time(ex_date, new, point, price):
                is_held = True

        if self.security.kind == Kind.FUND:
            late_actions.take_late_gains(self, point)
        return is_held

    def did_not_trade(self, close: Point) -> None:
        """Call it after ringing a close that had no price. Three such days suspend the security."""
        if self.bars and self.matters(close.day):
            self.suspensions.silence(close, max(self.bars), self.last_price)

    def fill_gap(self, bar: Bar) -> bool:
        """Store an earlier day that the feed had left out, if it agrees with the day before or the day after."""
        earlier = self.security.prices.filter(day__lt=bar.day).order_by("-day").first()
        later = self.security.prices.filter(day__gt=bar.day).order_by("day").first()
        if not _agrees(bar, earlier) and not _agrees(bar, later):
            return False

        stored = self.bars.get(bar.day) or self.security.prices.filter(day=bar.day).first()
        row = stored or DailyPrice(security=self.security, day=bar.day)
        row.open = row.open or (bar.open if self.has_open else None)
        row.close = row.close or bar.close
        row.volume = row.volume or self.history.volumes.get(bar.day)
        self.bars[bar.day] = row
        return True

    def save(self) -> None:
        """Store the prices. Actions and suspensions were stored as they came."""
        DailyPrice.objects.bulk_create(
            self.bars.values(),
            update_conflicts=True,
            unique_fields=["security", "day"],
            update_fields=["open", "close", "volume"],
        )

    def _seen(self, kind: ActionKind) -> set[date]:
        """The ex-dates of the actions of this kind that are stored already, or held in a suspension."""
        return {action.ex_date for action in self.stored if action.kind is kind} | self.suspensions.doubted_days(kind)

    def _splits_to_come(self, day: date) -> dict[date, Fraction]:
        """The reported splits that no stored price shows yet, even one that repeats a neighboring day's."""
        unseen = reported.unseen(self.history.splits, self._seen(ActionKind.SPLIT), day)
        return {when: ratio for when, ratio in unseen.items() if when > self.priced_on}

    def _new_actions(self, day: date, price: int | None) -> dict[date, Fix]:
        """The reported dividends and splits that are new to the site, by ex-date, in order."""
        paid = reported.new(self.history.dividends, self._seen(ActionKind.DIVIDEND), day)
        split = reported.new(self.history.splits, self._seen(ActionKind.SPLIT), day)
        if price and is_jump(self.last_price, price):
            to_come = self._splits_to_come(day).items()
            split |= {when: ratio for when, ratio in to_come if splits.matches(self.last_price, price, ratio)}
        paid = {when: amount for when, amount in paid.items() if not self._is_a_held_spin_off(when, amount)}
        return {when: Fix(paid.get(when, 0), split.get(when, NO_SPLIT)) for when in sorted({*paid, *split})}

    def _is_a_held_spin_off(self, ex_date: date, amount: Price) -> bool:
        """Whether a dividend is a spin-off that a suspension offers to pay already."""
        return any(
            dividends.repeats_a_spin_off(
                ex_date, amount, suspension.day, suspension.reported_ratio, suspension.last_price
            )
            for suspension in self.suspensions.all
            if suspension.ratio
        )

    def _take_in_time(self, ex_date: date, new: Fix, point: Point, price: int | None) -> bool:
        """An action that no stored price shows yet. Returns whether it suspended the security."""
        if not self.last_price:
            return False  # it is from before the first price
        verdict = checks.judge(Step(ex_date, self.last_price, price, new.dividend, new.ratio), self.recent())
        held = self.hold(verdict.doubts, point)
        paid = verdict.dividend_as_settled
        if paid:
            self.store(Action(ex_date, self.security.pk, ActionKind.DIVIDEND, paid), point)
        if verdict.ratio != NO_SPLIT:
            self.store(Action(ex_date, self.security.pk, ActionKind.SPLIT, ratio=verdict.ratio), point)
        return held

    def _settled_split_explains(self, day: date, price: int) -> bool:
        """Whether the move is a split that was applied by hand before the price showed it."""
        return is_jump(self.last_price, price) and any(
            action.kind is ActionKind.SPLIT
            and action.late_from
            and abs(action.day - day) <= SAME_EVENT_WITHIN
            and splits.matches(self.last_price, price, action.ratio)
            for action in self.stored
        )


def _agrees(bar: Bar, neighbor: DailyPrice | None) -> bool:
    """Whether neither of the bar's prices is a jump away from the neighboring day's."""
    if neighbor is None or not neighbor.last_price:
        return False
    return not any(is_jump(neighbor.last_price, price) for price in (bar.open, bar.close) if price)
