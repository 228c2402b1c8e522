"""An owner suspending a security, or settling a suspension, for one competition (A6)."""

import re
from dataclasses import replace
from datetime import date, datetime
from fractions import Fraction

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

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
    ordered = Order.objects.in_competition(competition).values("security")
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
    """Stop all trading in a security, in this competition alone, until the suspension is settled."""
    competition = lock_to_intervene(competition)
    if competition.has_ended:
        raise Conflict(_("The competition is over, so nothing trades. Correct a price instead."))
    quote = competition.view().find(clean_symbol(symbol))
    now = competition.clock
    if quote is None or quote.listing.kind is Kind.INDEX or quote.ended:
        raise ValidationError({"symbol": _("Nothing in this competition trades under that symbol.")})
    if quote.suspended:
        raise ValidationError({"symbol": _("{symbol} is suspended already.").format(symbol=quote.listing.symbol)})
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
    """End a suspension for one competition, or with None for the whole live market.

    It takes effect at the next open, or at the last close if no open is left. After that close it is a correction.
    """
    if competition is None:
        bell = calendar.session_opening_after(wall_clock.now()).opens_at
    else:
        competition = lock_to_intervene(competition)
        if competition.has_ended:
            raise Conflict(_("The competition has just ended, so this would change its last close. Look at it again."))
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
    """End a suspension at a given bell. The caller is in a transaction, and restates any team that has passed it."""
    scope = competition.pk if competition else None
    if competition:
        suspension.settlements.filter(scope=scope, takes_effect_at__gt=competition.ends_at).delete()
    too_late_after = competition.ends_at if competition else None
    if not settlements.settle(suspension, resolution, bell, scope, by, too_late_after):
        raise Conflict(_("That suspension has been settled already."))
    if resolution.kind is ActionKind.RENAME:
        require_own_symbol(suspension.security, day_of(bell), scope)


def require_own_symbol(security: Security, since: date, scope: int | None) -> None:
    """Raises ValidationError if another security has the same symbol on any day from this one on."""
    symbol = symbols.shared_symbol(security, since, scope)
    if symbol:
        message = _(
            "Two securities would both trade as {symbol}. Each needs its own. "
            "If a merger or a rename frees the symbol that day, enter that first."
        )
        raise ValidationError({"other_symbol": message.format(symbol=symbol)})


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
        return settlements.rename(_read_new_symbol(competition, other_symbol))
    if kind is ActionKind.DIVIDEND:
        return settlements.pay(_read_dollars(value))
    if kind is ActionKind.CASH_OUT:
        return settlements.cash_out(_read_dollars(value))

    ratio = read_ratio(value)
    if ratio is None:
        raise ValidationError({"value": _("Give new shares to old, such as 2:1.")})
    if kind is ActionKind.SPLIT:
        return settlements.split(ratio)

    viewer = competition or live.running().first()
    other = _delivered(viewer, security, other_symbol, at) if viewer else None
    if not other or not other.price or other.ended or other.listing.kind not in EXCHANGE_TRADED:
        raise ValidationError({"other_symbol": _("Give the symbol of the stock that holders receive.")})
    return settlements.give_shares(kind, ratio, other)


def _read_new_symbol(competition: Competition | None, text: str) -> str:
    if competition and competition.market.live:
        raise ValidationError({"kind": _("On the live market, only whoever runs the site can change a symbol.")})
    symbol = clean_symbol(text)
    if not SYMBOL.fullmatch(symbol):
        raise ValidationError({"other_symbol": _("Give the new symbol.")})
    return symbol


def _read_dollars(text: str) -> Fraction:
    """As a price, which may have more decimals than prices do."""
    dollars = DOLLARS.fullmatch(text)
    if not dollars:
        raise ValidationError({"value": _("Give dollars a share, such as 12.50.")})
    return Fraction(dollars[1]) * TICKS_PER_DOLLAR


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
    priced_at = min(bell, now) if competition.market.live else bell
    for holder in holders_of(competition, symbol, bell):
        security = holder.listing.id
        if security != giver:
            priced = competition.view(priced_at).quotes([security])[security]
            return replace(priced, listing=holder.listing)
    return None
