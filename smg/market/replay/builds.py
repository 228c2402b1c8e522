"""Building a replay market from the feed, a symbol at a time, so that it survives a rate limit or a restart."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from smg.market import calendar, wall_clock
from smg.market.gate.series import Series
from smg.market.live import directory, feed, lookups, naming
from smg.market.live.budget import Need
from smg.market.live.source import BENCHMARK, FeedDown, PriceSource, Profile, RateLimited
from smg.market.models import Build, BuildPart
from smg.market.replay import drafts
from smg.market.replay.proposals import propose
from smg.market.view.market_view import clean_symbol
from smg.rules.facts import Code
from smg.rules.schedule import day_of
from smg.rules.securities import Kind
from smg.wording import market as wording

LEAD_IN = timedelta(days=92)  # history for students to study on the first day
CLAIM_LASTS = timedelta(minutes=1)


class LeftOut(Exception):
    """A symbol cannot be in the market."""

    def __init__(self, reason: Code) -> None:
        self.reason = reason


@transaction.atomic
def start_build(owner: User, name: str, symbols: Iterable[str], first_day: date, last_day: date) -> Build:
    """Note what is to be fetched. The job that calls `continue_builds` does the fetching."""
    typed = [directory.spelled(clean_symbol(symbol)) for symbol in symbols]
    wanted = [symbol for symbol in dict.fromkeys(typed) if symbol != BENCHMARK]
    _check_symbols(wanted)
    _check_dates(first_day, last_day)

    build = owner.builds.create(name=name, first_day=first_day, last_day=last_day)
    BuildPart.objects.bulk_create(BuildPart(build=build, symbol=symbol) for symbol in [BENCHMARK, *wanted])
    return build


def _check_symbols(symbols: Sequence[str]) -> None:
    bad = [symbol[:20] for symbol in symbols if not directory.SYMBOL.fullmatch(symbol)]
    if bad:
        raise ValidationError({"symbols": _("These are not symbols: {symbols}.").format(symbols=", ".join(bad[:5]))})
    if not 1 <= len(symbols) <= Build.MAX_SYMBOLS:
        raise ValidationError({"symbols": _("Give from 1 to {most} symbols.").format(most=Build.MAX_SYMBOLS)})


def _check_dates(first_day: date, last_day: date) -> None:
    if not calendar.FIRST_DAY + LEAD_IN <= first_day < last_day:
        raise ValidationError({"first_day": _("Choose a day from 1972 on, and before the last day.")})

    is_too_long = (last_day - first_day).days > Build.MAX_YEARS * 366
    if is_too_long or last_day >= day_of(wall_clock.now()):
        sentence = _("Choose a day before today, within {years} years of the first.")
        raise ValidationError({"last_day": sentence.format(years=Build.MAX_YEARS)})


def continue_builds() -> None:
    """Fetch what is still missing, the oldest build first. Raises FeedDown when the feed or its budget gives out."""
    for build in Build.objects.being_fetched().order_by("pk"):
        for part in build.parts.filter(done=False).order_by("pk"):
            if _claim(part):
                _fetch_part(part, build)
        if not build.parts.filter(done=False).exists():
            _finish(build)


def _claim(part: BuildPart) -> bool:
    """So that two workers do not fetch the same symbol. A claim that is never finished runs out."""
    now = wall_clock.now()
    just_now = (now - CLAIM_LASTS, now + CLAIM_LASTS)  # the clock can be set back
    unclaimed = BuildPart.objects.filter(pk=part.pk, done=False).exclude(tried_at__range=just_now)
    return bool(unclaimed.update(tried_at=now))


def _fetch_part(part: BuildPart, build: Build) -> None:
    fetched = None
    reason = None
    with feed.calling(Need.BUILDS) as source:
        try:
            fetched = drafts.as_json(_fetch_or_leave_out(source, part.symbol, build))
        except LeftOut as left_out:
            reason = left_out.reason(symbol=part.symbol)

    # An update, since its owner may have stopped the build meanwhile.
    BuildPart.objects.filter(pk=part.pk).update(done=True, fetched=fetched, reason_left_out=reason)


def _fetch_or_leave_out(source: PriceSource, symbol: str, build: Build) -> Series:
    """Raises LeftOut if the fault is this symbol's, and FeedDown if it is the whole feed's."""
    try:
        return _fetch(source, symbol, build)
    except RateLimited:
        raise
    except FeedDown:
        source.history(BENCHMARK, day_of(wall_clock.now()))  # raises if the whole feed is down
        if symbol == BENCHMARK:
            return _fetch(source, symbol, build)
        raise LeftOut(wording.FEED_FAILED_ON_SYMBOL) from None


def _fetch(source: PriceSource, symbol: str, build: Build) -> Series:
    profile = _profile(source, symbol)
    first = build.first_day - LEAD_IN
    history = source.history(symbol, first)

    days = {session.day for session in calendar.sessions_between(first, build.last_day)}
    bars = [bar for day, bar in sorted(history.bars.items()) if day in days and bar.close]
    if len(bars) < 2:
        raise LeftOut(wording.NO_PRICES_IN_DATES)

    # Today's size and description would be wrong for the past, and would give the future away.
    return Series(
        symbol,
        profile.kind,
        bars,
        volumes=history.volumes,
        dividends={day: amount for day, amount in history.dividends.items() if first <= day <= build.last_day},
        splits=history.splits,  # later ones too, since the feed adjusts these prices for them
        name=profile.name,
        sector=profile.sector,
        exchange="" if lookups.is_listed(profile) else profile.exchange,
    )


def _profile(source: PriceSource, symbol: str) -> Profile:
    if symbol == BENCHMARK:
        return Profile(BENCHMARK, naming.benchmark_name(), Kind.INDEX, exchange="")

    profile = lookups.describe(source, symbol)
    if profile is None:
        raise LeftOut(wording.NOTHING_TRADES_TODAY)
    if not lookups.is_listed(profile, cboe_etfs=True):
        raise LeftOut(wording.NOT_LISTED)
    return profile


def _finish(build: Build) -> None:
    """Make the market at once if the gate has no doubt. Otherwise it waits for its owner in a preview."""
    unfinished = Build.objects.being_fetched().filter(pk=build.pk)
    found = drafts.series_of(build)
    if len(found) < 2 or found[0].kind is not Kind.INDEX:
        if unfinished.update(failure=wording.NO_PRICES_TO_BUILD_FROM()):
            build.parts.update(fetched=None)
        return

    proposal = propose(found, {})
    if proposal.questions or proposal.problems:
        unfinished.update(in_preview=True)
    else:
        drafts.make_market(build, proposal)
