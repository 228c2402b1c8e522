"""Holding back data that looks wrong, and releasing it when later data settles the matter."""

from datetime import date, datetime, timedelta
from fractions import Fraction

from django.db.models import Exists, OuterRef

from smg.market import calendar, memory, reviews
from smg.market.models import Review, Security, Settlement
from smg.market.served import is_ordinary_split
from smg.rules.money import Price, rounded
from smg.rules.prices import is_jump
from smg.rules.schedule import Phase, Point
from smg.rules.securities import Action, ActionKind

SILENT_DAYS = 3
JUST_BEFORE = timedelta(microseconds=1)


def needs_a_price(action: Action, last_price: Price) -> bool:
    """A split or a large dividend is believed only if the price moves with it."""
    return action.kind is ActionKind.SPLIT or action.amount * 10 > last_price


class Doubts:
    """One security's site-wide reviews."""

    def __init__(self, security: Security, now: datetime) -> None:
        self.security, self.now = security, now
        settled = Exists(Settlement.objects.filter(review=OuterRef("pk"), scope=None))
        found = list(security.reviews.filter(scope=None).annotate(settled=settled))
        self.all: list[Review] = list(found)
        self.open: dict[str, Review] = {review.cause: review for review in found if not review.settled}

    @property
    def is_silent(self) -> bool:
        return Review.Cause.SILENT in self.open

    def doubted_days(self, kind: ActionKind) -> set[date]:
        return {review.day for review in self.all if (review.ratio if kind is ActionKind.SPLIT else review.amount)}

    @staticmethod
    def ordinary(actions: list[Action]) -> list[Action]:
        return [action for action in actions if action.kind is not ActionKind.SPLIT or is_ordinary_split(action.ratio)]

    def screen(
        self, point: Point, last: Price, price: int | None, actions: list[Action], priced_on: date
    ) -> list[Action]:
        """The actions that can be believed. Suspends the security if an action or the price cannot."""
        believed, expected, explained = [], last, False
        for action in actions:
            if self._explains_the_open_jump(action):
                continue
            after = action.price_after(expected)
            # A late action's effect is already in the last price, so only a small one can pass unchecked.
            late = action.day <= priced_on
            if not needs_a_price(action, expected) or (not late and self._fits(action, expected, after, price)):
                believed.append(action)
                expected = expected if late else after
            else:
                reported = (
                    {"ratio": str(action.ratio)}
                    if action.kind is ActionKind.SPLIT
                    else {"amount": rounded(action.amount)}
                )
                self.suspend(Review.Cause.ACTION, point.at - JUST_BEFORE, action.day, expected, price or 0, **reported)
                explained = True
        if price and not explained:
            self._check_price(point, expected, price)
        return believed

    @staticmethod
    def _fits(action: Action, before: Price, after: Price, price: int | None) -> bool:
        if action.kind is ActionKind.SPLIT:
            return is_ordinary_split(action.ratio) and not (price and is_jump(after, price))
        return bool(
            price and abs(price - Fraction(after)) < abs(price - Fraction(before)) and not is_jump(after, price)
        )

    def _explains_the_open_jump(self, action: Action) -> bool:
        """The feed has reported, late, the split that a jump was waiting for."""
        jump = self.open.get(Review.Cause.JUMP)
        if not jump or action.kind is not ActionKind.SPLIT or is_jump(jump.last_price / action.ratio, jump.new_price):
            return False
        jump.ratio, jump.day = str(action.ratio), action.day
        if is_ordinary_split(action.ratio):
            reviews.settle(jump, reviews.split(action.ratio), calendar.session_opening_after(self.now).opens_at)
        else:
            jump.cause = Review.Cause.ACTION
        jump.save()
        del self.open[Review.Cause.JUMP]
        return True

    def _check_price(self, point: Point, expected: Price, price: int) -> None:
        if self.is_silent:
            self._release(Review.Cause.SILENT, point, "Prices came back")
        if (jump := self.open.get(Review.Cause.JUMP)) is None:
            if is_jump(expected, price):
                self.suspend(Review.Cause.JUMP, point.at - JUST_BEFORE, point.day, expected, price)
        elif not is_jump(jump.last_price, price) and is_jump(jump.new_price, price):
            self._release(Review.Cause.JUMP, point, "The price went back, so the jump was left out")
        elif point.day > jump.day and point.phase is Phase.CLOSED and not is_jump(expected, price):
            self._release(Review.Cause.JUMP, point, "The next day's prices confirmed the move")

    def silence(self, point: Point, priced_on: date, last: Price) -> None:
        missed = len(calendar.sessions_between(priced_on + timedelta(days=1), point.day))
        raised = any(review.cause == Review.Cause.SILENT and review.day > priced_on for review in self.all)
        if missed >= SILENT_DAYS and not raised and self.security.positions.exists():
            self.suspend(Review.Cause.SILENT, point.at, point.day, last, 0)

    def suspend(self, cause: str, starts_at: datetime, day: date, last: Price, price: int, **reported: object) -> None:
        review = self.security.reviews.create(
            cause=cause, starts_at=starts_at, day=day, last_price=rounded(Fraction(last)), new_price=price, **reported
        )
        memory.changed([self.security.pk])
        self.all.append(review)
        self.open[cause] = review

    def _release(self, cause: str, point: Point, why: str) -> None:
        reviews.settle(self.open.pop(cause), reviews.Resolution(why), point.at)
