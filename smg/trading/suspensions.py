"""An owner suspending a security, or settling a suspension, for one competition (A6)."""

import re
from dataclasses import replace
from datetime import date, datetime
from fractions import Fraction

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q, QuerySet

from accounts.models import User
from smg.market import calendar, settlements, symbols, wall_clock
from smg.market.models import Security, Suspension
from smg.market.replay.file_cells import SYMBOL, read_ratio
from smg.market.view.market_view import clean_symbol
from smg.rules.facts import Fact
from smg.rules.money import TICKS_PER_DOLLAR, rounded
from smg.rules.prices import Quote
from smg.rules.schedule import day_of, midnight
from smg.rules.securities import EXCHANGE_TRADED, ActionKind, Kind
from smg.trading import live
from smg.trading.errors import Conflict
from smg.trading.interventions import lock_to_intervene, log
from smg.trading.models import Competition, Order, Position
from smg.trading.orders import look_up
from smg.wording import log as lines

DOLLARS = re.compile(r"\$?(\d{1,7}(?:\.\d{1,6})?|\.\d{1,6})", re.ASCII)


def open_suspensions(competition: Competition) -> QuerySet[Suspension]:
    """Its own, and those of the site's that touch its teams. One that ends only after the last close is still open."""
    held = Position.objects.filter(team__competition=competition).values("security")
    ordered = Order.objects.filter(team__competition=competition).values("security")
    touching = Q(scope=competition.pk) | Q(security__in=held) | Q(security__in=ordered)
    unsettled = Q(settlement=None) | Q(ends_at__gt=competition.ends_at)
    found = competition.view().suspensions().filter(touching, unsettled, starts_at__lt=competition.ends_at)
    return found.select_related("security").order_by("pk")


def held_and_suspended(competition: Competition) -> list[str]:
    """The symbols whose suspension keeps some team's value from being final (D5)."""
    held = Position.objects.filter(team__competition=competition, team__ranked=True).values("security")
    return sorted(
        {suspension.security.symbol for suspension in open_suspensions(competition).filter(security__in=held)}
    )


@transaction.atomic
def suspend(competition: Competition, symbol: str, reason: str, by: User) -> Suspension:
    competition = lock_to_intervene(competition)
    if competition.has_ended:
        raise Conflict("The competition is over, so nothing trades. Correct a price instead.")
    quote = competition.view().find(clean_symbol(symbol))
    now = competition.clock
    if quote is None or quote.listing.kind is Kind.INDEX or quote.ended:
        raise ValidationError({"symbol": "Nothing in this competition trades under that symbol."})
    if quote.suspended:
        raise ValidationError({"symbol": f"{quote.listing.symbol} is suspended already."})
    log(competition, by, lines.SUSPENDED(symbol=quote.listing.symbol), reason)
    return Suspension.objects.create(
        security_id=quote.listing.id,
        scope=competition.pk,
        cause=Suspension.Cause.BY_HAND,
        starts_at=now,
        day=day_of(now),
        last_price=rounded(quote.price),
        note=reason,
    )


@transaction.atomic
def settle(
    competition: Competition | None, suspension: Suspension, resolution: settlements.Resolution, by: User
) -> None:
    """For one competition, or with None for the whole live market.

    It takes effect at the next open, or at the last close if no open is left. After that close it is a correction.
    """
    if competition is None:
        bell = calendar.session_opening_after(wall_clock.now()).opens_at
    else:
        competition = lock_to_intervene(competition)
        if competition.has_ended:
            raise Conflict("The competition has just ended, so this would change its last close. Look at it again.")
        log(competition, by, log_line(suspension, resolution), settlements.evidence(suspension))
        bell = competition.schedule.next_open(max(competition.clock, competition.target)) or competition.ends_at
    settle_at(bell, competition, suspension, resolution, by)


def log_line(suspension: Suspension, resolution: settlements.Resolution) -> Fact:
    """What the log says when a suspension ends this way."""
    return lines.ENDED_SUSPENSION(symbol=suspension.security.symbol, resolution=resolution.fact)


def settle_at(
    bell: datetime,
    competition: Competition | None,
    suspension: Suspension,
    resolution: settlements.Resolution,
    by: User | None,
) -> None:
    """The caller is in a transaction, and restates any team that has passed that bell."""
    scope = competition.pk if competition else None
    if competition:
        suspension.settlements.filter(scope=scope, takes_effect_at__gt=competition.ends_at).delete()
    too_late_after = competition.ends_at if competition else None
    if not settlements.settle(suspension, resolution, bell, scope, by, too_late_after):
        raise Conflict("That suspension has been settled already.")
    if resolution.kind is ActionKind.RENAME:
        require_own_symbol(suspension.security, day_of(bell), scope)


def require_own_symbol(security: Security, since: date, scope: int | None) -> None:
    if symbol := symbols.shared_symbol(security, since, scope):
        advice = "Each needs its own. If a merger or a rename frees the symbol that day, enter that first."
        raise ValidationError({"other_symbol": f"Two securities would both trade as {symbol}. {advice}"})


def read_resolution(
    competition: Competition | None,
    security: int,
    kind: ActionKind,
    value: str,
    other_symbol: str,
    at: datetime | None = None,
) -> settlements.Resolution:
    """A corporate action as it is typed, with the value written as in an actions file.

    `at` is the bell that it takes effect at, if that is not the next open.
    """
    if kind is ActionKind.RENAME:
        if competition and competition.market.live:
            raise ValidationError({"kind": "On the live market, only whoever runs the site can change a symbol."})
        if not SYMBOL.fullmatch(symbol := clean_symbol(other_symbol)):
            raise ValidationError({"other_symbol": "Give the new symbol."})
        return settlements.rename(symbol)
    if kind in (ActionKind.DIVIDEND, ActionKind.CASH_OUT):
        if not (dollars := DOLLARS.fullmatch(value)):
            raise ValidationError({"value": "Give dollars a share, such as 12.50."})
        return (settlements.pay if kind is ActionKind.DIVIDEND else settlements.cash_out)(
            Fraction(dollars[1]) * TICKS_PER_DOLLAR
        )
    if (ratio := read_ratio(value)) is None:
        raise ValidationError({"value": "Give new shares to old, such as 2:1."})
    if kind is ActionKind.SPLIT:
        return settlements.split(ratio)
    viewer = competition or live.running().first()
    other = _delivered(viewer, security, other_symbol, at) if viewer else None
    if not other or not other.price or other.ended or other.listing.kind not in EXCHANGE_TRADED:
        raise ValidationError({"other_symbol": "Give the symbol of the stock that holders receive."})
    return settlements.give_shares(kind, ratio, other)


def holders_of(competition: Competition, symbol: str, bell: datetime) -> list[Quote]:
    """What a symbol can mean in an action. First is the security that had it at the close before, as in a file."""
    symbol = look_up(competition, symbol)
    now = competition.clock
    found = [competition.view(min(at, now)).find(symbol) for at in (midnight(day_of(bell)), bell, now)]
    return sorted(filter(None, found), key=lambda quote: quote.ended)


def _delivered(competition: Competition, giver: int, symbol: str, at: datetime | None) -> Quote | None:
    """At its price at the bell, after any split that morning. On the live market that price may not be known yet."""
    now = competition.clock
    bell = at or competition.schedule.next_open(max(now, competition.target)) or now
    for holder in holders_of(competition, symbol, bell):
        if (security := holder.listing.id) != giver:
            priced = competition.view(min(bell, now) if competition.market.live else bell).quotes([security])[security]
            return replace(priced, listing=holder.listing)
    return None
