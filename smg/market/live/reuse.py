"""A ticker can pass to another company. That company is a new security, and never takes over anyone's holding."""

from dataclasses import replace
from datetime import date, timedelta
from fractions import Fraction
from itertools import chain, count
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q

from smg.market import calendar, wall_clock
from smg.market.gate.splits import times_apart
from smg.market.live import timetable, watched
from smg.market.live.source import History, Profile
from smg.market.live.suspending import SILENT_DAYS, Suspensions
from smg.market.models import CorporateAction, Market, QuotedDay, Security, Tracking
from smg.market.view import names
from smg.rules.schedule import day_of
from smg.rules.securities import ENDINGS, Action, ActionKind, Kind

CLOSES_COMPARED = 5
SAME_CLOSE = Fraction(101, 100)
LEGAL_FORMS = {"inc", "incorporated", "corp", "corporation", "co", "company", "ltd", "limited", "plc"}
LEGAL_WORDS = LEGAL_FORMS | {"the", "common", "stock", "shares"}


class Holder(NamedTuple):
    """A security that has gone by a symbol, or is about to."""

    security: Security
    freed_on: date | None = None  # None while the symbol is still its own
    was_renamed: bool = False


def holders(market: Market, symbol: str) -> list[Holder]:
    """Every security that has gone by the symbol. Only site-wide changes count, not one competition's own."""
    site_wide = CorporateAction.objects.filter(settlement__scope=None, scope=None)
    named = Q(symbol=symbol) | Q(pk__in=site_wide.filter(new_symbol=symbol).values("security"))
    found = {security.pk: Holder(security) for security in market.securities.filter(named, scope=None)}
    if not found:
        return []
    last_open = next(timetable.sessions_back_from(wall_clock.now())).day
    for change in site_wide.filter(security__in=found, kind__in=(ActionKind.RENAME, *ENDINGS)).order_by("day", "pk"):
        holder = found[change.security_id]
        if change.new_symbol == symbol:
            found[change.security_id] = Holder(holder.security)
        elif holder.freed_on is None and change.day <= last_open:
            found[change.security_id] = Holder(holder.security, change.day, change.kind == ActionKind.RENAME)
    return list(found.values())


def same_company(one: str, other: str) -> bool:
    """Whether two names agree, apart from words such as Inc."""

    def core(name: str) -> str:
        return "".join(word for word in names.plain(name).split() if word not in LEGAL_WORDS)

    return core(one) == core(other)


def own_history(profile: Profile, history: History, former: list[Holder]) -> History | None:
    """What of a freed symbol's history is the newcomer's. None if the feed still means the former holder."""
    for holder in former:
        assert holder.freed_on is not None
        if holder.was_renamed and same_company(profile.name, holder.security.name):
            return None
        if _has_its_closes(history, holder.security, before=holder.freed_on):
            history = _from(holder.freed_on, history)
            if not history.bars:
                return None
    return history


def _from(first: date, history: History) -> History:
    return replace(
        history,
        bars={day: bar for day, bar in history.bars.items() if day >= first},
        dividends={day: amount for day, amount in history.dividends.items() if day > first},
        splits={day: ratio for day, ratio in history.splits.items() if day > first},
    )


def _has_its_closes(history: History, security: Security, before: date = date.max) -> bool:
    """Whether the history agrees with any of the security's last few stored closes."""
    stored = security.prices.filter(day__lt=before).exclude(close=None).order_by("-day")[:CLOSES_COMPARED]
    for row in stored:
        bar = history.bars.get(row.day)
        if row.close and bar and bar.close and times_apart(row.close, bar.close) <= SAME_CLOSE:
            return True
    return False


def is_in_question(security: Security, history: History) -> bool:
    """Whether the history may be another company's: new prices after a silence, or a past that is not ours."""
    last = security.prices.exclude(close=None).order_by("-day").values_list("day", flat=True).first()
    new_days = [day for day in history.bars if last and day > last]
    if security.kind == Kind.INDEX or not last or not new_days:
        return False
    silent_days = len(calendar.sessions_between(last + timedelta(days=1), min(new_days) - timedelta(days=1)))
    return silent_days >= SILENT_DAYS or not _has_its_closes(history, security)


@transaction.atomic
def retire(security: Security, symbol: str) -> None:
    """Free the symbol. Its holders keep what they had, at its last price, until someone says what became of it."""
    tracking = Tracking.objects.select_for_update().get(pk=security.pk)
    if watched.feed_symbols([tracking])[security.pk] != symbol:
        return  # another process has just done it

    now = wall_clock.now()
    spare = _spare_symbol(security.market, symbol)
    last_open = next(timetable.sessions_back_from(now)).day
    CorporateAction.of(Action(last_open, security.pk, ActionKind.RENAME, new_symbol=spare)).save()
    QuotedDay.objects.filter(security=security).delete()
    Tracking.objects.filter(pk=security.pk).update(quote=None, quoted_at=None)

    last = security.prices.order_by("-day").first()
    if last and security.positions.exists():
        Suspensions(security, now).note_reuse(tracking.final_through, day_of(now), last.last_price)


def _spare_symbol(market: Market, symbol: str) -> str:
    """ACME.OLD, or if that is taken ACME.OLD2, and so on."""
    first = f"{symbol[:10]}.OLD"
    spares = chain([first], (f"{first}{number}" for number in count(2)))
    return next(spare for spare in spares if not holders(market, spare))
