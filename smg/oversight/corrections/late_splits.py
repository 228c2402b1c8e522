"""A split that the live feed reported late: put on its own day, and every team that it touched restated."""

from contextlib import suppress
from datetime import datetime
from fractions import Fraction

from django.db.models import Q
from django.utils.translation import gettext as _

from smg.market import calendar, settlements, wall_clock
from smg.market.gate import splits
from smg.market.gate.words import ratio_figures
from smg.market.models import AMOUNT_SCALE, CorporateAction, Settlement, Suspension
from smg.oversight.corrections import posting
from smg.oversight.corrections.correction import Correction
from smg.oversight.corrections.reach import exempt_from, give_own_copy, published_on
from smg.rules.schedule import Phase
from smg.rules.securities import Action, ActionKind
from smg.trading.errors import Conflict
from smg.trading.models import Competition, LedgerEntry, Order
from smg.wording import log as lines

# An owner who entered one of these by hand has explained the split's jump already.
EXPLAIN_A_JUMP = (ActionKind.SPLIT, ActionKind.SPINOFF)


def restate_all() -> None:
    """The market cannot restate teams, so it leaves each late split as a suspension, for this to pick up."""
    for suspension in settlements.open_site_wide().filter(cause=Suspension.Cause.LATE_SPLIT):
        with suppress(Conflict):  # another process got there first
            _restate(suspension)


def _restate(suspension: Suspension) -> None:
    security = suspension.security
    figures = ratio_figures(Fraction(suspension.ratio))
    correction = Correction(
        lines.APPLIED_LATE_SPLIT(symbol=security.symbol, day=suspension.day, **figures),
        since=suspension.day,
        apply=lambda: _apply(suspension),
        security=security.pk,
        everywhere=True,
    )

    traded = LedgerEntry.every.filter(security=security).values("team__competition")
    waiting = Order.objects.pending().standing().filter(security=security).values("team__competition")
    touched = Competition.objects.filter(
        Q(pk__in=traded) | Q(pk__in=waiting), published_at=None, ends_on__gte=suspension.day
    )
    posting.post_for_the_site(touched, correction, lines.REPORTED_LATE())


def _apply(suspension: Suspension) -> None:
    ratio = Fraction(suspension.ratio)
    exempt = _left_as_they_are(suspension)

    # The settlement has no action of its own, which would split the shares at the next open.
    resolution = settlements.Resolution(settlements.split(ratio).fact)
    if not settlements.settle(suspension, resolution, _next_open()):
        raise Conflict(_("That suspension has been settled already."))

    split = Action(suspension.day, suspension.security_id, ActionKind.SPLIT, ratio=ratio, phase=_bell(suspension))
    row = CorporateAction.of(split)
    row.save()
    exempt_from(row, exempt)

    if suspension.amount:
        _fix_dividend(suspension, exempt)
    _take_back_suspensions(suspension, exempt)


def _left_as_they_are(suspension: Suspension) -> set[int]:
    """The competitions that are published, or whose owners have dealt with the jump in their own way."""
    published = published_on(suspension.security.market)
    by_hand = settlements.dealt_with_by_hand(suspension.security, suspension.day, EXPLAIN_A_JUMP)
    return published | by_hand | _paid_in_cash(suspension)


def _next_open() -> datetime:
    return calendar.session_opening_after(wall_clock.now()).opens_at


def _bell(suspension: Suspension) -> Phase:
    """If the day's open was still at the old price, those who bought at it get the split too."""
    bar = suspension.security.prices.filter(day=suspension.day).first()
    shown = not bar or splits.is_shown(suspension.last_price, bar.open, Fraction(suspension.ratio))
    return Phase.OPEN if shown else Phase.CLOSED


def _paid_in_cash(suspension: Suspension) -> set[int]:
    """The competitions whose owners took its jump for a dividend."""
    paid = suspension.security.actions.filter(kind=ActionKind.DIVIDEND, late_from=suspension.day)
    return {scope for scope in paid.values_list("settlement__scope", flat=True) if scope}


def _fix_dividend(suspension: Suspension, exempt: set[int]) -> None:
    """The day's dividend was paid before anyone knew of the split, and turns out to be for each new share."""
    paid = suspension.security.actions.filter(kind=ActionKind.DIVIDEND, settlement=None, scope=None)
    for row in paid.filter(Q(day=suspension.day, late_from=None) | Q(late_from=suspension.day)):
        give_own_copy(row.action(), exempt)
        row.amount = suspension.amount * AMOUNT_SCALE
        row.save()


def _take_back_suspensions(suspension: Suspension, exempt: set[int]) -> None:
    """Those that the split's jump caused end as they begin, since the prices that they hid were right after all."""
    of_its_jump = Q(suspension=suspension) | Q(suspension__cause=Suspension.Cause.JUMP, suspension__day=suspension.day)
    site_wide = Settlement.objects.filter(suspension__security=suspension.security, scope=None, actions=None)
    for settlement in site_wide.filter(of_its_jump):
        as_it_was = {"takes_effect_at": settlement.takes_effect_at, "fact": settlement.fact}
        for scope in exempt:
            settlement.suspension.settlements.get_or_create(scope=scope, defaults=as_it_was)
        settlement.takes_effect_at = settlement.suspension.starts_at
        settlement.save()
