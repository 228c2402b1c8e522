"""A split that the live feed reported late: put on its own day, and every team that it touched restated."""

from contextlib import suppress
from datetime import datetime
from fractions import Fraction

from django.db.models import Q

from smg.market import calendar, settlements, wall_clock
from smg.market.gate import splits
from smg.market.models import AMOUNT_SCALE, CorporateAction, Exemption, Settlement, Suspension
from smg.oversight.corrections import Correction, posting, published_on
from smg.rules.schedule import Phase
from smg.rules.securities import Action, ActionKind
from smg.trading.errors import Conflict
from smg.trading.models import Competition, LedgerEntry
from smg.wording import log as lines

FOR_A_JUMP = (ActionKind.SPLIT, ActionKind.SPINOFF)


def restate_all() -> None:
    for suspension in settlements.open_site_wide().filter(cause=Suspension.Cause.LATE_SPLIT):
        with suppress(Conflict):
            _restate(suspension)


def _restate(suspension: Suspension) -> None:
    security = suspension.security
    ratio = Fraction(suspension.ratio)
    what = lines.APPLIED_LATE_SPLIT(symbol=security.symbol, day=suspension.day, **settlements.ratio_figures(ratio))
    traded = LedgerEntry.every.filter(security=security).values("team__competition")
    touched = Competition.objects.filter(pk__in=traded, published_at=None, ends_on__gte=suspension.day)
    correction = Correction(what, suspension.day, lambda: _apply(suspension), security.pk, everywhere=True)
    posting.post_for_the_site(touched, correction, lines.REPORTED_LATE())


def _apply(suspension: Suspension) -> None:
    """The suspensions that its jump caused are taken back whole, since their prices were right after all."""
    ratio = Fraction(suspension.ratio)
    published = set(published_on(suspension.security.market))
    exempt = (
        published
        | settlements.dealt_with_by_hand(suspension.security, suspension.day, FOR_A_JUMP)
        | _paid_in_cash(suspension)
    )
    if not settlements.settle(suspension, settlements.Resolution(settlements.split(ratio).fact), _next_open()):
        raise Conflict("That suspension has been settled already.")
    row = CorporateAction.of(
        Action(suspension.day, suspension.security_id, ActionKind.SPLIT, ratio=ratio, phase=_bell(suspension))
    )
    row.save()
    Exemption.objects.bulk_create(Exemption(action=row, scope=scope) for scope in exempt)
    if suspension.amount:
        _mend_dividend(suspension, exempt)
    of_its_jump = Q(suspension=suspension) | Q(suspension__cause=Suspension.Cause.JUMP, suspension__day=suspension.day)
    for settlement in Settlement.objects.filter(
        of_its_jump, suspension__security=suspension.security, scope=None, actions=None
    ):
        _keep_as_it_was(settlement, exempt)
        settlement.takes_effect_at = settlement.suspension.starts_at
        settlement.save()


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


def _mend_dividend(suspension: Suspension, exempt: set[int]) -> None:
    """The day's dividend was paid before anyone knew of the split, and turns out to be for each new share."""
    paid = suspension.security.actions.filter(kind=ActionKind.DIVIDEND, settlement=None, scope=None)
    for row in paid.filter(Q(day=suspension.day, late_from=None) | Q(late_from=suspension.day)):
        for scope in exempt:
            own = CorporateAction.of(row.action())
            own.scope = scope
            own.save()
        row.amount = suspension.amount * AMOUNT_SCALE
        row.save()


def _keep_as_it_was(settlement: Settlement, competitions: set[int]) -> None:
    for scope in competitions:
        kept = {"takes_effect_at": settlement.takes_effect_at, "fact": settlement.fact}
        settlement.suspension.settlements.get_or_create(scope=scope, defaults=kept)
