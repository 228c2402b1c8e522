"""What the live feed settles only after a competition's last close. Until it is published, that is a correction."""

from contextlib import suppress
from dataclasses import replace

from django.db.models import Exists, OuterRef, QuerySet

from smg.market import settlements, wall_clock
from smg.market.live.reported import LATE_ACTIONS_WITHIN
from smg.market.models import CorporateAction, Exemption, Market, Settlement, Suspension
from smg.oversight.corrections import Correction, posting
from smg.rules.facts import Fact
from smg.rules.schedule import Phase, day_of, midnight
from smg.rules.securities import ActionKind
from smg.trading import suspensions
from smg.trading.errors import Conflict
from smg.trading.models import Competition, LedgerEntry
from smg.wording import log as lines
from smg.wording.settlements import CONFIRMED


def post_all() -> None:
    """Such news is rare, so it is looked for first, and then the competitions that it missed."""
    now = wall_clock.now()
    since = now - LATE_ACTIONS_WITHIN
    ended = Competition.objects.filter(market__source=Market.Source.LIVE, ends_at__lte=now, published_at=None)

    confirmed = Settlement.objects.filter(scope=None, fact__code=CONFIRMED.name, takes_effect_at__gt=since)
    for settlement in confirmed.select_related("suspension__security"):
        suspension = settlement.suspension
        missed = ended.filter(ends_at__gt=suspension.starts_at, ends_at__lt=settlement.takes_effect_at)
        settled = suspension.settlements.exclude(scope=None).values("scope")
        for competition in _that_traded(suspension.security_id, missed.exclude(pk__in=settled)):
            _post(competition, _resumption(competition, suspension), CONFIRMED())

    live = CorporateAction.objects.filter(security__market__source=Market.Source.LIVE)
    from_the_feed = live.filter(kind=ActionKind.DIVIDEND, scope=None, settlement=None)
    for row in from_the_feed.filter(late_from__isnull=False, day__gt=day_of(since)).select_related("security"):
        action = row.action()
        missed = ended.filter(ends_at__gt=midnight(action.ex_date), ends_at__lt=midnight(action.day))
        for competition in _that_traded(row.security_id, missed.exclude(pk__in=row.exemptions.values("scope"))):
            _post(competition, _dividend(competition, row), lines.REPORTED_LATE())


def _that_traded(security: int, competitions: QuerySet[Competition]) -> QuerySet[Competition]:
    return competitions.filter(Exists(LedgerEntry.objects.filter(security=security, team__competition=OuterRef("pk"))))


def _post(competition: Competition, correction: Correction, reason: Fact) -> None:
    with suppress(Conflict):  # its teacher, or another process, got there first
        posting.post_for_the_site(Competition.objects.filter(pk=competition.pk), correction, reason)


def _resumption(competition: Competition, suspension: Suspension) -> Correction:
    def apply() -> None:
        _require_unpublished(competition)
        suspensions.settle_at(competition.ends_at, competition, suspension, settlements.RESUME, None)

    what = suspensions.log_line(suspension, settlements.RESUME)
    return Correction(what, day_of(competition.ends_at), apply, suspension.security_id)


def _dividend(competition: Competition, row: CorporateAction) -> Correction:
    """The feed's own is paid at an open that this competition never has, so it gets one on the ex-date."""
    action = row.action()

    def apply() -> None:
        _require_unpublished(competition)
        _, is_new = Exemption.objects.get_or_create(action=row, scope=competition.pk)
        entered = row.security.actions.filter(scope=competition.pk, kind=ActionKind.DIVIDEND, day=action.ex_date)
        if not is_new:
            raise Conflict("That dividend has been paid already.")
        if not entered.exists():
            own = CorporateAction.of(replace(action, day=action.ex_date, phase=Phase.OPEN, late_from=None))
            own.scope = competition.pk
            own.save()

    what = lines.PAID_LATE_DIVIDEND(symbol=row.security.symbol, amount=action.amount, day=action.ex_date)
    return Correction(what, action.ex_date, apply, row.security_id)


def _require_unpublished(competition: Competition) -> None:
    if Competition.objects.filter(pk=competition.pk, published_at__isnull=False).exists():
        raise Conflict("The results have just been published.")
