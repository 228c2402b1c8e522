"""A split that the live feed reported late: put on its own day, and every team that it touched restated."""

from contextlib import suppress
from datetime import datetime
from fractions import Fraction

from django.db.models import Q

from smg.market import calendar, settlements, wall_clock
from smg.market.gate import splits, words
from smg.market.models import AMOUNT_SCALE, CorporateAction, Exemption, Review, Settlement
from smg.oversight import posting
from smg.oversight.corrections import Correction, published_on
from smg.rules.schedule import Phase
from smg.rules.securities import Action, ActionKind
from smg.trading.errors import Conflict
from smg.trading.models import Competition, LedgerEntry

BY = "The price feed"
REASON = "The feed reported it late."
FOR_A_JUMP = (ActionKind.SPLIT, ActionKind.SPINOFF)


def restate_all() -> None:
    for review in settlements.open_site_wide().filter(cause=Review.Cause.LATE_SPLIT):
        with suppress(Conflict):
            _restate(review)


def _restate(review: Review) -> None:
    security = review.security
    ratio = Fraction(review.ratio)
    what = f"Applied {security.symbol}'s {words.split_text(ratio)} of {review.day}"
    traded = LedgerEntry.every.filter(security=security).values("team__competition")
    touched = Competition.objects.filter(pk__in=traded, published_at=None, ends_on__gte=review.day)
    correction = Correction(what, review.day, lambda: _apply(review), security.pk, everywhere=True)
    posting.post_for_the_site(touched, correction, BY, REASON)


def _apply(review: Review) -> None:
    """The suspensions that its jump caused are taken back whole, since their prices were right after all."""
    ratio = Fraction(review.ratio)
    published = set(published_on(review.security.market))
    exempt = published | settlements.dealt_with_by_hand(review.security, review.day, FOR_A_JUMP) | _paid_in_cash(review)
    if not settlements.settle(review, settlements.Resolution(settlements.split(ratio).summary), _next_open()):
        raise Conflict("That suspension has been settled already.")
    row = CorporateAction.of(Action(review.day, review.security_id, ActionKind.SPLIT, ratio=ratio, phase=_bell(review)))
    row.save()
    Exemption.objects.bulk_create(Exemption(action=row, scope=scope) for scope in exempt)
    if review.amount:
        _mend_dividend(review, exempt)
    of_its_jump = Q(review=review) | Q(review__cause=Review.Cause.JUMP, review__day=review.day)
    for settlement in Settlement.objects.filter(
        of_its_jump, review__security=review.security, scope=None, actions=None
    ):
        _keep_as_it_was(settlement, exempt)
        settlement.takes_effect_at = settlement.review.starts_at
        settlement.save()


def _next_open() -> datetime:
    return calendar.session_opening_after(wall_clock.now()).opens_at


def _bell(review: Review) -> Phase:
    """If the day's open was still at the old price, those who bought at it get the split too."""
    bar = review.security.prices.filter(day=review.day).first()
    shown = not bar or splits.is_shown(review.last_price, bar.open, Fraction(review.ratio))
    return Phase.OPEN if shown else Phase.CLOSED


def _paid_in_cash(review: Review) -> set[int]:
    """The competitions whose owners took its jump for a dividend."""
    paid = review.security.actions.filter(kind=ActionKind.DIVIDEND, late_from=review.day)
    return {scope for scope in paid.values_list("settlement__scope", flat=True) if scope}


def _mend_dividend(review: Review, exempt: set[int]) -> None:
    """The day's dividend was paid before anyone knew of the split, and turns out to be for each new share."""
    paid = review.security.actions.filter(kind=ActionKind.DIVIDEND, settlement=None, scope=None)
    for row in paid.filter(Q(day=review.day, late_from=None) | Q(late_from=review.day)):
        for scope in exempt:
            own = CorporateAction.of(row.action())
            own.scope = scope
            own.save()
        row.amount = review.amount * AMOUNT_SCALE
        row.save()


def _keep_as_it_was(settlement: Settlement, competitions: set[int]) -> None:
    for scope in competitions:
        kept = {"takes_effect_at": settlement.takes_effect_at, "summary": settlement.summary}
        settlement.review.settlements.get_or_create(scope=scope, defaults=kept)
