"""What the live feed settles only after a competition's last close. Until it is published, that is a correction."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import gettext as _

from smg.market import settlements, wall_clock
from smg.market.live.reported import LATE_ACTIONS_WITHIN
from smg.market.models import CorporateAction, Exemption, Market, Settlement
from smg.oversight.corrections import actions, posting
from smg.oversight.corrections.correction import Correction
from smg.oversight.corrections.reach import give_own_copy
from smg.rules.facts import Fact
from smg.rules.schedule import Phase, day_of, midnight
from smg.rules.securities import ActionKind
from smg.trading.errors import Conflict
from smg.trading.models import Competition, LedgerEntry
from smg.wording import log as lines
from smg.wording.settlements import CONFIRMED


def post_all() -> None:
    """Such news is rare, so it is looked for first, and then the competitions that it missed."""
    now = wall_clock.now()
    since = now - LATE_ACTIONS_WITHIN
    ended = Competition.objects.filter(market__source=Market.Source.LIVE, ends_at__lte=now, published_at=None)
    _resume_confirmed_moves(ended, since)
    _pay_late_dividends(ended, since)


def _resume_confirmed_moves(ended: QuerySet[Competition], since: datetime) -> None:
    """A price jumped and was suspended at the last close, and the next day's prices showed that it was real."""
    confirmed = Settlement.objects.filter(scope=None, fact__code=CONFIRMED.name, takes_effect_at__gt=since)
    for settlement in confirmed.select_related("suspension__security"):
        suspension = settlement.suspension
        missed = ended.filter(ends_at__gt=suspension.starts_at, ends_at__lt=settlement.takes_effect_at)
        settled = suspension.settlements.exclude(scope=None).values("scope")
        for competition in _that_traded(suspension.security_id, missed.exclude(pk__in=settled)):
            _post(competition, actions.settlement(competition, None, suspension, settlements.RESUME), CONFIRMED())


def _pay_late_dividends(ended: QuerySet[Competition], since: datetime) -> None:
    """A dividend's ex-date was in the competition, and the feed reported it only after the end."""
    late = CorporateAction.objects.filter(
        security__market__source=Market.Source.LIVE,
        kind=ActionKind.DIVIDEND,
        scope=None,
        settlement=None,
        late_from__isnull=False,
        day__gt=day_of(since),
    )
    for row in late.select_related("security"):
        action = row.action()
        missed = ended.filter(ends_at__gt=midnight(action.ex_date), ends_at__lt=midnight(action.day))
        for competition in _that_traded(row.security_id, missed.exclude(pk__in=row.exemptions.values("scope"))):
            _post(competition, _dividend(competition, row), lines.REPORTED_LATE())


def _that_traded(security: int, competitions: QuerySet[Competition]) -> QuerySet[Competition]:
    return competitions.filter(Exists(LedgerEntry.objects.filter(security=security, team__competition=OuterRef("pk"))))


def _post(competition: Competition, correction: Correction, reason: Fact) -> None:
    stored = Competition.objects.filter(pk=competition.pk)

    def apply_unless_published() -> None:
        if stored.exclude(published_at=None).exists():
            raise Conflict(_("The results have just been published."))
        correction.apply()

    with suppress(Conflict):  # its teacher, or another process, got there first
        posting.post_for_the_site(stored, correction._replace(apply=apply_unless_published), reason)


def _dividend(competition: Competition, row: CorporateAction) -> Correction:
    """The feed's own is paid at an open that this competition never has, so it gets one on the ex-date."""
    action = row.action()

    def apply() -> None:
        _exemption, is_new = Exemption.objects.get_or_create(action=row, scope=competition.pk)
        if not is_new:
            raise Conflict(_("That dividend has been paid already."))

        by_hand = row.security.actions.filter(scope=competition.pk, kind=ActionKind.DIVIDEND, day=action.ex_date)
        if not by_hand.exists():
            on_time = replace(action, day=action.ex_date, phase=Phase.OPEN, late_from=None)
            give_own_copy(on_time, [competition.pk])

    fact = lines.PAID_LATE_DIVIDEND(symbol=row.security.symbol, amount=action.amount, day=action.ex_date)
    return Correction(fact, since=action.ex_date, apply=apply, security=row.security_id)
