"""Explaining a suspension, suggesting how to end it, and ending it (A6)."""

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
from smg.market.gate import checks, splits, words
from smg.market.gate.doubts import Cause, Doubt, Fix, Step, fixes
from smg.market.gate.series import Series, Source
from smg.market.models import CorporateAction, DailyPrice, Security, Settlement, Suspension
from smg.market.view import memory
from smg.rules.facts import Fact
from smg.rules.money import Price, price_text
from smg.rules.prices import Quote
from smg.rules.schedule import Phase, day_of
from smg.rules.securities import Action, ActionKind, Bar, Kind

WHAT_COMES_NEXT = {
    Cause.JUMP: " It resumes by itself if the next day's prices agree.",
    Cause.UNREPORTED_SPLIT: " It resumes by itself only if the feed reports the split, or the price goes back.",
}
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
        assert self.kind is not None
        return Action(
            day, security, self.kind, self.amount, self.ratio, self.other, self.new_symbol, late_from=late_from
        )


RESUME = Resolution(wording.settlements.RESUME())


def ratio_figures(ratio: Fraction) -> dict[str, int | str]:
    """A split's `new` and `old`, as they are shown: 3 for 2, but 1.04 for 1 where it stands for a spin-off."""
    if splits.is_spin_off(ratio):
        return {"new": f"{float(ratio):g}", "old": 1}
    return {"new": ratio.numerator, "old": ratio.denominator}


def split(ratio: Fraction) -> Resolution:
    return Resolution(wording.settlements.SPLIT(**ratio_figures(ratio)), ActionKind.SPLIT, ratio=ratio)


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
    settled = Settlement.objects.filter(scope=None).values("suspension")
    return Suspension.objects.filter(scope=None).exclude(pk__in=settled).select_related("security").order_by("pk")


def recent_prices(security: Security, unsaved: Iterable[DailyPrice] = (), through: date = date.max) -> Series:
    """As the feed gave them, with those that a suspension hides."""
    stored = security.prices.filter(day__lte=through).order_by("-day")[:RECENT_DAYS]
    rows = {row.day: row for row in (*stored, *unsaved)}
    bars = [Bar(day, row.open, row.close) for day, row in sorted(rows.items())]
    volumes = {day: row.volume for day, row in rows.items() if row.volume}
    return Series(security.symbol, Kind(security.kind), bars, volumes)


def _doubt(suspension: Suspension) -> Doubt:
    """Of a jump, or of a reported action."""
    step = Step(
        suspension.day,
        suspension.last_price,
        suspension.new_price or None,
        suspension.amount,
        Fraction(suspension.ratio or 1),
    )
    if suspension.cause == Suspension.Cause.JUMP:
        return checks.jump(step, recent_prices(suspension.security, through=suspension.day))
    return Doubt(Cause.SPLIT if suspension.ratio else Cause.LARGE_DIVIDEND, step)


def evidence(suspension: Suspension) -> str:
    match suspension.cause:
        case Suspension.Cause.BY_HAND:
            return suspension.note
        case Suspension.Cause.SILENT:
            last = price_text(suspension.last_price)
            return f"It last traded at {last}, three trading days before. It was probably bought."
        case Suspension.Cause.REUSED:
            return (
                f"Another company now trades under its symbol. It last traded at {price_text(suspension.last_price)}. "
                "If it trades on under a new symbol, whoever runs the site can enter that."
            )
        case Suspension.Cause.LATE_SPLIT:
            return f"The feed has reported {words.a_split(Fraction(suspension.ratio))} late. It is being applied."
    doubt = _doubt(suspension)
    return words.evidence(doubt, Source.FEED) + WHAT_COMES_NEXT.get(doubt.cause, "")


def suggestions(suspension: Suspension) -> list[Resolution]:
    """The likeliest first."""
    match suspension.cause:
        case Suspension.Cause.BY_HAND:
            return [RESUME]
        case Suspension.Cause.SILENT | Suspension.Cause.REUSED:
            return [cash_out(suspension.last_price), RESUME]
        case Suspension.Cause.LATE_SPLIT:
            return [split(Fraction(suspension.ratio))]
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
    """Takes effect at a bell. Returns False if it was settled already, unless too late for this competition."""
    Suspension.objects.select_for_update().get(pk=suspension.pk)
    earlier = suspension.settlements.filter(Q(scope=None) | Q(scope=scope))
    if too_late_after:
        earlier = earlier.filter(takes_effect_at__lte=too_late_after)
    if earlier.exists():
        return False
    settlement = suspension.settlements.create(scope=scope, takes_effect_at=at, fact=resolution.fact, by=by)
    if resolution.kind:
        late_from = suspension.day if suspension.cause in ABOUT_ONE_DAY else None
        action = resolution.action(suspension.security_id, day_of(at), late_from)
        session = calendar.session_on(action.day)
        if session and at == session.closes_at:
            action = replace(action, phase=Phase.CLOSED)
        CorporateAction.of(action, settlement).save()
        if action.kind is ActionKind.SPLIT and late_from:
            _mend_dividends_since(action, settlement)
    memory.changed([suspension.security_id])
    return True


def _mend_dividends_since(split: Action, settlement: Settlement) -> None:
    """Dividends since a split's own day were for each new share, but were paid on the old ones. Post the difference."""
    paid = CorporateAction.objects.filter(
        security=split.security, kind=ActionKind.DIVIDEND, settlement=None, scope=None
    )
    for dividend in (row.action() for row in paid.filter(day__gt=split.ex_date)):
        if split.ex_date < dividend.ex_date < split.day:
            difference = replace(dividend, amount=dividend.amount * (split.ratio - 1), late_from=dividend.ex_date)
            CorporateAction.of(replace(difference, day=split.day, phase=split.phase), settlement).save()


def dealt_with_by_hand(security: Security, day: date, kinds: Collection[ActionKind]) -> set[int]:
    """The competitions whose owners have entered one of these actions themselves, for about that day."""
    own = security.actions.annotate(ex_date=Coalesce("late_from", "day"), owner=Coalesce("scope", "settlement__scope"))
    nearby = own.filter(kind__in=kinds, ex_date__range=(day - SAME_EVENT_WITHIN, day + SAME_EVENT_WITHIN))
    return set(nearby.exclude(owner=None).values_list("owner", flat=True))
