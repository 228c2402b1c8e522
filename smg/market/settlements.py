"""Explaining why a security is suspended, suggesting how to end that, and ending it (A6)."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from datetime import date, datetime, timedelta
from fractions import Fraction
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q, QuerySet
from django.db.models.functions import Coalesce

from accounts.models import User
from smg import wording
from smg.market import calendar
from smg.market.gate import checks, words
from smg.market.gate.doubts import Cause, Doubt, Fix, Step, fixes
from smg.market.gate.series import Series, Source
from smg.market.models import CorporateAction, DailyPrice, Security, Settlement, Suspension
from smg.rules.facts import Fact
from smg.rules.money import Price
from smg.rules.prices import Quote
from smg.rules.schedule import Phase, day_of
from smg.rules.securities import Action, ActionKind, Kind

# What settles one of these belongs to the suspension's own day, however much later it is settled.
ABOUT_ONE_DAY = (Suspension.Cause.JUMP, Suspension.Cause.ACTION, Suspension.Cause.LATE_SPLIT)
SAME_EVENT_WITHIN = timedelta(days=3)  # the feed sometimes corrects an ex-date
RECENT_DAYS = 90  # enough to show a security's usual volume


class Resolution(NamedTuple):
    """What is done for holders when trading resumes."""

    fact: Fact
    kind: ActionKind | None = None
    amount: Price = 0
    ratio: Fraction = Fraction(1)
    other: int | None = None
    new_symbol: str = ""

    @property
    def summary(self) -> str:
        return wording.words(self.fact)

    def action(self, security: int, day: date, late_from: date | None = None) -> Action:
        """The corporate action that carries it out, for one that does more than resume trading."""
        assert self.kind is not None
        return Action(
            day, security, self.kind, self.amount, self.ratio, self.other, self.new_symbol, late_from=late_from
        )


RESUME = Resolution(wording.settlements.RESUME())


def split(ratio: Fraction) -> Resolution:
    return Resolution(wording.settlements.SPLIT(**words.ratio_figures(ratio)), ActionKind.SPLIT, ratio=ratio)


def pay(amount: Price) -> Resolution:
    return Resolution(wording.settlements.PAY_AND_RESUME(amount=amount), ActionKind.DIVIDEND, amount)


def cash_out(price: Price) -> Resolution:
    return Resolution(wording.settlements.CASH_OUT(price=price), ActionKind.CASH_OUT, price)


def rename(symbol: str) -> Resolution:
    return Resolution(wording.settlements.RENAME(symbol=symbol), ActionKind.RENAME, new_symbol=symbol)


def give_shares(kind: ActionKind, ratio: Fraction, other: Quote) -> Resolution:
    """An exchange or a spin-off, which delivers shares of the other security."""
    code = wording.settlements.EXCHANGE if kind is ActionKind.EXCHANGE else wording.settlements.SPIN_OFF
    fact = code(new=ratio.numerator, symbol=other.listing.symbol, old=ratio.denominator)
    return Resolution(fact, kind, other.price, ratio, other.listing.id)


def open_site_wide() -> QuerySet[Suspension]:
    """The suspensions that hold for the whole site, and that it has not settled."""
    settled = Settlement.objects.filter(scope=None).values("suspension")
    return Suspension.objects.filter(scope=None).exclude(pk__in=settled).select_related("security").order_by("pk")


def recent_prices(security: Security, unsaved: Iterable[DailyPrice] = (), through: date = date.max) -> Series:
    """A live security's latest prices as the feed gave them, even those that a suspension hides."""
    stored = security.prices.filter(day__lte=through).order_by("-day")[:RECENT_DAYS]
    rows = {row.day: row for row in (*stored, *unsaved)}
    bars = [rows[day].bar() for day in sorted(rows)]
    volumes = {day: row.volume for day, row in rows.items() if row.volume}
    return Series(security.symbol, Kind(security.kind), bars, volumes)


def _doubt(suspension: Suspension) -> Doubt:
    """The gate's doubt, worked out again from a suspension for a jump or for a reported action."""
    step = Step(
        day=suspension.day,
        before=suspension.last_price,
        after=suspension.new_price or None,
        dividend=suspension.amount,
        ratio=suspension.reported_ratio,
    )
    if suspension.cause == Suspension.Cause.JUMP:
        return checks.jump(step, recent_prices(suspension.security, through=suspension.day))
    return Doubt(Cause.SPLIT if suspension.ratio else Cause.LARGE_DIVIDEND, step)


def evidence(suspension: Suspension) -> str | Fact:
    """Why it is suspended, as the log keeps it: the note that someone typed, or else a fact."""
    match suspension.cause:
        case Suspension.Cause.BY_HAND:
            return suspension.note
        case Suspension.Cause.SILENT:
            return wording.doubts.SILENT(price=suspension.last_price)
        case Suspension.Cause.REUSED:
            return wording.doubts.SYMBOL_REUSED(price=suspension.last_price)
        case Suspension.Cause.LATE_SPLIT:
            return wording.doubts.LATE_SPLIT(split=words.split_fact(suspension.reported_ratio))

    doubt = _doubt(suspension)
    sentences = words.evidence_facts(doubt, Source.FEED)
    if doubt.cause is Cause.JUMP:
        sentences.append(wording.doubts.RESUMES_IF_CONFIRMED())
    elif doubt.cause is Cause.UNREPORTED_SPLIT:
        sentences.append(wording.doubts.RESUMES_IF_EXPLAINED())
    return wording.doubts.EVIDENCE(sentences=sentences)


def evidence_text(suspension: Suspension) -> str:
    """Why it is suspended, in words for whoever must settle it."""
    why = evidence(suspension)
    return why if isinstance(why, str) else wording.words(why)


def suggestions(suspension: Suspension) -> list[Resolution]:
    """The ways to end a suspension that are worth offering, the likeliest first."""
    match suspension.cause:
        case Suspension.Cause.BY_HAND:
            return [RESUME]
        case Suspension.Cause.SILENT | Suspension.Cause.REUSED:
            return [cash_out(suspension.last_price), RESUME]
        case Suspension.Cause.LATE_SPLIT:
            return [split(suspension.reported_ratio)]
    return [_resolution(fix) for fix in fixes(_doubt(suspension))]


def _resolution(fix: Fix) -> Resolution:
    if fix.ratio != 1:
        return split(fix.ratio)
    return pay(fix.dividend) if fix.dividend else RESUME


@transaction.atomic
def settle(
    suspension: Suspension,
    resolution: Resolution,
    at: datetime,
    scope: int | None = None,
    by: User | None = None,
    too_late_after: datetime | None = None,
) -> bool:
    """End a suspension at the bell `at`, for one competition or, with no `scope`, for the whole site.

    Returns False if it was settled already. A settlement that takes effect after `too_late_after` does not count.
    """
    Security.objects.select_for_update(no_key=True).get(pk=suspension.security_id)
    earlier = suspension.settlements.filter(Q(scope=None) | Q(scope=scope))
    if too_late_after:
        earlier = earlier.filter(takes_effect_at__lte=too_late_after)
    if earlier.exists():
        return False

    settlement = suspension.settlements.create(scope=scope, takes_effect_at=at, fact=resolution.fact, by=by)
    if resolution.kind:
        _add_action(settlement, resolution)
    return True


def _add_action(settlement: Settlement, resolution: Resolution) -> None:
    suspension = settlement.suspension
    late_from = suspension.day if suspension.cause in ABOUT_ONE_DAY else None
    action = resolution.action(suspension.security_id, day_of(settlement.takes_effect_at), late_from)

    session = calendar.session_on(action.day)
    if session and settlement.takes_effect_at == session.closes_at:
        action = replace(action, phase=Phase.CLOSED)
    CorporateAction.of(action, settlement).save()

    if action.kind is ActionKind.SPLIT and late_from:
        _top_up_dividends_since(action, settlement)


def _top_up_dividends_since(split: Action, settlement: Settlement) -> None:
    """Dividends since a split's own day were for each new share, but were paid on the old ones. Post the difference."""
    paid = CorporateAction.objects.filter(
        security=split.security, kind=ActionKind.DIVIDEND, settlement=None, scope=None
    )
    for dividend in (row.action() for row in paid.filter(day__gt=split.ex_date)):
        if split.ex_date < dividend.ex_date < split.day:
            top_up = replace(
                dividend,
                amount=dividend.amount * (split.ratio - 1),
                day=split.day,
                phase=split.phase,
                late_from=dividend.ex_date,
            )
            CorporateAction.of(top_up, settlement).save()


def dealt_with_by_hand(security: Security, day: date, kinds: Collection[ActionKind]) -> set[int]:
    """The competitions whose owners have entered one of these actions themselves, for about that day."""
    own = security.actions.annotate(ex_date=Coalesce("late_from", "day"), owner=Coalesce("scope", "settlement__scope"))
    nearby = own.filter(kind__in=kinds, ex_date__range=(day - SAME_EVENT_WITHIN, day + SAME_EVENT_WITHIN))
    return set(nearby.exclude(owner=None).values_list("owner", flat=True))
