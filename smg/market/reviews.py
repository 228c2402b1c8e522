"""Explaining a suspension, suggesting how to end it, and ending it (A6)."""

from dataclasses import replace
from datetime import date, datetime
from fractions import Fraction
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q, QuerySet

from accounts.models import User
from smg.market import calendar, memory
from smg.market.models import CorporateAction, Review, Settlement
from smg.market.served import is_ordinary_split
from smg.rules.money import Price, price_text, rounded
from smg.rules.prices import is_jump
from smg.rules.schedule import Phase, day_of
from smg.rules.securities import Action, ActionKind

COMMON_SPLITS = [
    Fraction(3, 2),
    *(Fraction(n) ** sign for n in (2, 3, 4, 5, 8, 10, 15, 20, 25, 50) for sign in (1, -1)),
]


class Resolution(NamedTuple):
    """What is done for holders when trading resumes."""

    summary: str
    kind: ActionKind | None = None
    amount: Price = 0
    ratio: Fraction = Fraction(1)
    other: int | None = None
    new_symbol: str = ""

    def action(self, security: int, day: date, late_from: date | None = None) -> Action:
        assert self.kind is not None
        return Action(
            day, security, self.kind, self.amount, self.ratio, self.other, self.new_symbol, late_from=late_from
        )


RESUME = Resolution("Resume trading, and change no holdings")


def split(ratio: Fraction) -> Resolution:
    return Resolution(f"Apply a {ratio.numerator}-for-{ratio.denominator} split", ActionKind.SPLIT, ratio=ratio)


def pay(amount: Price) -> Resolution:
    return Resolution(f"Pay holders {price_text(amount)} a share, and resume", ActionKind.DIVIDEND, amount)


def cash_out(price: Price) -> Resolution:
    return Resolution(f"Close every position at {price_text(price)} a share", ActionKind.CASH_OUT, price)


def open_site_wide() -> QuerySet[Review]:
    settled = Settlement.objects.filter(scope=None).values("review")
    return Review.objects.filter(scope=None).exclude(pk__in=settled).select_related("security").order_by("pk")


def evidence(review: Review) -> str:
    moved = f"The price went from {price_text(review.last_price)} to {price_text(review.new_price)}"
    if review.cause == Review.Cause.JUMP:
        return f"{moved}, and no split or dividend explains it. It resumes by itself if the next day's prices agree."
    if review.cause == Review.Cause.SILENT:
        return f"It last traded at {price_text(review.last_price)}, three trading days before. It was probably bought."
    if review.cause == Review.Cause.BY_HAND:
        return review.note
    moved = f" {moved}." if review.new_price else ""
    if not review.ratio:
        return f"The feed reports a very large dividend of {price_text(review.amount)} a share.{moved}"
    ratio = Fraction(review.ratio)
    remark = "late, or without a matching price" if is_ordinary_split(ratio) else "which usually means a spin-off"
    return f"The feed reports a {ratio.numerator}-for-{ratio.denominator} split, {remark}.{moved}"


def suggestions(review: Review) -> list[Resolution]:
    """The likeliest first."""
    if review.cause == Review.Cause.SILENT:
        return [cash_out(review.last_price), RESUME]
    if review.cause == Review.Cause.JUMP:
        fall = Fraction(review.last_price, review.new_price)
        close = [split(ratio) for ratio in COMMON_SPLITS if abs(fall / ratio - 1) < Fraction(3, 100)]
        return [*close, RESUME]
    if review.cause == Review.Cause.BY_HAND:
        return [RESUME]
    if not review.ratio:
        return [RESUME, pay(review.amount)]
    ratio = Fraction(review.ratio)
    if not is_ordinary_split(ratio) and ratio > 1:
        return [pay(rounded(review.last_price * (1 - 1 / ratio))), RESUME, split(ratio)]
    jumps = review.security.reviews.filter(cause=Review.Cause.JUMP, day=review.day)
    matched = any(not is_jump(jump.last_price / ratio, jump.new_price) for jump in jumps)
    unmoved = review.new_price and is_jump(review.last_price / ratio, review.new_price)
    return [RESUME, split(ratio)] if unmoved and not matched else [split(ratio), RESUME]


@transaction.atomic
def settle(
    review: Review,
    resolution: Resolution,
    at: datetime,
    scope: int | None = None,
    by: User | None = None,
    too_late_after: datetime | None = None,
) -> bool:
    """Takes effect at a bell. Returns False if it was settled already, unless too late for this competition."""
    Review.objects.select_for_update().get(pk=review.pk)
    earlier = review.settlements.filter(Q(scope=None) | Q(scope=scope))
    if too_late_after:
        earlier = earlier.filter(takes_effect_at__lte=too_late_after)
    if earlier.exists():
        return False
    settlement = review.settlements.create(scope=scope, takes_effect_at=at, summary=resolution.summary, by=by)
    if resolution.kind:
        late_from = review.day if review.cause in (Review.Cause.JUMP, Review.Cause.ACTION) else None
        action = resolution.action(review.security_id, day_of(at), late_from)
        session = calendar.session_on(action.day)
        if session and at == session.closes_at:
            action = replace(action, phase=Phase.CLOSED)
        CorporateAction.of(action, settlement).save()
    memory.changed([review.security_id])
    return True
