"""Suspending a security while the gate doubts its data, and releasing it when later data settles the matter."""

from collections.abc import Callable
from datetime import date, datetime, timedelta

from django.db.models import Exists, OuterRef

from smg import wording
from smg.market import calendar, settlements
from smg.market.gate import checks, splits
from smg.market.gate.doubts import Cause, Doubt, Step
from smg.market.gate.series import Series
from smg.market.live.source import History
from smg.market.live.timetable import JUST_BEFORE
from smg.market.models import Security, Settlement, Suspension
from smg.market.settlements import SAME_EVENT_WITHIN
from smg.rules.facts import Fact
from smg.rules.money import Price, rounded
from smg.rules.prices import is_jump
from smg.rules.schedule import Phase, Point
from smg.rules.securities import ActionKind

SILENT_DAYS = 3
PRICE_FOLLOWS_WITHIN = timedelta(days=14)
CORRECTED_BY = 50  # more than the two readings of a dividend on a split's day differ
WITHOUT_PRICES = (Suspension.Cause.SILENT, Suspension.Cause.REUSED)


class Suspensions:
    """One live security's site-wide suspensions: `all` that it has had, and those still `open`."""

    def __init__(self, security: Security, now: datetime) -> None:
        self.security = security
        self.now = now
        settled = Exists(Settlement.objects.filter(suspension=OuterRef("pk"), scope=None))
        found = list(security.suspensions.filter(scope=None).annotate(settled=settled))
        self.all: list[Suspension] = list(found)
        self.open: list[Suspension] = [suspension for suspension in found if not suspension.settled]

    def _open(self, cause: str) -> Suspension | None:
        return next((suspension for suspension in self.open if suspension.cause == cause), None)

    @property
    def is_silent(self) -> bool:
        """Whether it is suspended for want of prices."""
        return any(suspension.cause in WITHOUT_PRICES for suspension in self.open)

    def doubted_days(self, kind: ActionKind) -> set[date]:
        """The ex-dates of the splits, or of the dividends, that it has been suspended for."""
        if kind is ActionKind.SPLIT:
            return {suspension.day for suspension in self.all if suspension.ratio}
        return {suspension.day for suspension in self.all if suspension.amount}

    def hold(self, doubt: Doubt, point: Point) -> None:
        """Suspend it for a reported split or dividend that a person must judge."""
        step = doubt.step
        if doubt.cause is Cause.SPLIT:
            self._suspend_for_a_split(Suspension.Cause.ACTION, step, point, ratio=str(step.ratio))
        else:
            self._suspend_for(Suspension.Cause.ACTION, step, point, amount=rounded(step.dividend))

    def confirm_late_split(self, step: Step, point: Point, dividend: Price = 0) -> None:
        """Teams have played past the split, so it waits for `smg.oversight.corrections.late_splits` to restate them.

        `dividend` is what that day's should have been for each old share, if the split shows that it was paid wrongly.
        """
        cause = Suspension.Cause.LATE_SPLIT
        self._suspend_for_a_split(cause, step, point, ratio=str(step.ratio), amount=rounded(dividend))

    def _suspend_for_a_split(self, cause: str, step: Step, point: Point, **reported: object) -> None:
        """If the split was reported late, the security may be suspended for its jump already."""
        jump = self._jump_near(step.day)
        if jump:
            self._change(jump, cause=cause, day=step.day, **reported)
        else:
            self._suspend_for(cause, step, point, **reported)

    def _suspend_for(self, cause: str, step: Step, point: Point, **reported: object) -> None:
        self.suspend(cause, point.at - JUST_BEFORE, step.day, step.before, step.after, **reported)

    def forget_corrected(self, history: History) -> None:
        """If the feed has changed a doubted figure, only the move is still in doubt, and the figure is new again."""
        for suspension in self.open:
            is_for_an_action = suspension.cause == Suspension.Cause.ACTION
            if is_for_an_action and suspension.new_price and _is_corrected(suspension, history):
                self._change(suspension, cause=Suspension.Cause.JUMP, ratio="", amount=0)

    def is_held_near(self, day: date) -> bool:
        """Whether it is suspended for a jump on about that day."""
        return self._jump_near(day) is not None

    def explain_by_dividend(self, day: date, amount: Price) -> bool:
        """End the suspension of a jump that was a large dividend. Returns whether there was one."""
        jump = self._jump_near(day)
        if jump is None or amount >= jump.last_price or is_jump(jump.last_price - amount, jump.new_price):
            return False
        self._change(jump, day=day, amount=rounded(amount))
        settlements.settle(jump, settlements.pay(amount), calendar.session_opening_after(self.now).opens_at)
        self.open.remove(jump)
        return True

    def check_price(self, point: Point, expected: Price, price: int, recent: Callable[[], Series]) -> None:
        """Suspend it if a bell's price jumps from what was `expected`, or release it if the price settles a jump."""
        silent = self._open(Suspension.Cause.SILENT)
        if silent:
            self._release(silent, point, wording.settlements.TRADES_AGAIN())

        jump = self._open(Suspension.Cause.JUMP)
        if jump is None:
            if is_jump(expected, price):
                self._jumped(point, expected, price)
        elif not is_jump(jump.last_price, price) and is_jump(jump.new_price, price):
            self._release(jump, point, wording.settlements.WENT_BACK())
        elif point.day > jump.day and point.phase is Phase.CLOSED:
            doubt = checks.jump(Step(jump.day, jump.last_price, jump.new_price), recent())
            if not doubt.needs_a_person and not is_jump(expected, price):
                self._release(jump, point, wording.settlements.CONFIRMED())

    def _jumped(self, point: Point, expected: Price, price: int) -> None:
        """A jump may be the split that it is already suspended for, showing at last."""
        for suspension in self.open:
            waiting = suspension.cause == Suspension.Cause.ACTION and point.day - suspension.day <= PRICE_FOLLOWS_WITHIN
            ratio = suspension.reported_ratio
            if waiting and ratio != 1 and splits.is_ordinary(ratio) and splits.is_shown(expected, price, ratio):
                self._release(suspension, point, wording.settlements.SPLIT_SHOWN_LATER())
                self.confirm_late_split(Step(point.day, expected, price, ratio=ratio), point)
                return
        self.suspend(Suspension.Cause.JUMP, point.at - JUST_BEFORE, point.day, expected, price)

    def silence(self, point: Point, priced_on: date, last: Price) -> None:
        """Suspend a holding that has had no price for three trading days, once."""
        missed = len(calendar.sessions_between(priced_on + timedelta(days=1), point.day))
        was_suspended_for_it = any(
            suspension.cause in WITHOUT_PRICES and suspension.day > priced_on for suspension in self.all
        )
        if missed >= SILENT_DAYS and not was_suspended_for_it and self.security.positions.exists():
            self.suspend(Suspension.Cause.SILENT, point.at, point.day, last, 0)

    def note_reuse(self, since: datetime, day: date, last: Price) -> None:
        """Another company has taken its symbol, so prices will not come back by themselves."""
        silent = self._open(Suspension.Cause.SILENT)
        if silent:
            self._change(silent, cause=Suspension.Cause.REUSED)
        else:
            self.suspend(Suspension.Cause.REUSED, since, day, last, 0)

    def suspend(
        self, cause: str, starts_at: datetime, day: date, last: Price, price: Price | None, **reported: object
    ) -> None:
        """`reported` is the `ratio` or `amount` that the feed gave, if the suspension is about one."""
        suspension = self.security.suspensions.create(
            cause=cause,
            starts_at=starts_at,
            day=day,
            last_price=rounded(last),
            new_price=rounded(price or 0),
            **reported,
        )
        self.all.append(suspension)
        self.open.append(suspension)

    def _jump_near(self, day: date) -> Suspension | None:
        jump = self._open(Suspension.Cause.JUMP)
        return jump if jump and abs(jump.day - day) <= SAME_EVENT_WITHIN else None

    @staticmethod
    def _change(suspension: Suspension, **values: object) -> None:
        for name, value in values.items():
            setattr(suspension, name, value)
        suspension.save()

    def _release(self, suspension: Suspension, point: Point, why: Fact) -> None:
        settlements.settle(suspension, settlements.Resolution(why), point.at)
        self.open.remove(suspension)


def _is_corrected(suspension: Suspension, history: History) -> bool:
    """Whether the feed now gives another figure for the split or dividend that it was suspended for."""
    if suspension.ratio:
        return history.splits.get(suspension.day, suspension.reported_ratio) != suspension.reported_ratio
    dividend = history.dividends.get(suspension.day) or suspension.amount
    return splits.times_apart(dividend, suspension.amount) > CORRECTED_BY
