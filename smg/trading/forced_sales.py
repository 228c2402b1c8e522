"""Blocking an unfit security and closing every position in it (T5), and calling that off."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from smg.market.view.market_view import clean_symbol
from smg.rules import refusals
from smg.rules.orders import Cancellation, Reason, Refusal, Side
from smg.rules.securities import EXCHANGE_TRADED, Kind, Listing
from smg.trading import outcomes
from smg.trading.catch_up import lock_teams
from smg.trading.errors import Conflict
from smg.trading.interventions import lock_to_intervene, log
from smg.trading.models import Competition, Order, Position, Team
from smg.wording import log as lines


def waiting(competition: Competition) -> QuerySet[Order]:
    """The forced sales whose bell has not been played."""
    return Order.objects.in_competition(competition).pending().filter(forced=True)


@transaction.atomic
def force_sale(competition: Competition, by: User, symbol: str, reason: str) -> int:
    """Block a security, and close every team's position in it at the next bell. Returns how many teams hold it."""
    competition = lock_to_intervene(competition)
    lock_teams(competition.teams.all())
    listing = _listing(competition, symbol)
    now = competition.clock
    schedule = competition.schedule
    due_at = schedule.next_bell(now) if listing.kind in EXCHANGE_TRADED else schedule.next_close(now)
    if due_at is None:
        raise Conflict(_("The competition is over. Void the trades instead."))

    competition.blocked.add(listing.id)
    opening = Order.objects.filter(team__competition=competition, security=listing.id, side__in=(Side.BUY, Side.SHORT))
    why = Refusal(Reason.BLOCKED, refusals.OVERTAKEN_BY_BLOCK(symbol=listing.symbol))
    outcomes.cancel_pending(schedule, opening, why, now)

    already_ordered = waiting(competition).filter(security=listing.id).values("team")
    held = Position.objects.filter(team__competition=competition, security=listing.id).exclude(team__in=already_ordered)
    positions = list(held.select_related("team"))
    for position in positions:
        position.team.orders.create(
            side=Side.SELL if position.quantity > 0 else Side.COVER,
            symbol=listing.symbol,
            security_id=listing.id,
            quantity=abs(position.quantity),
            entered_at=now,
            due_at=due_at,
            forced=True,
        )
        log(competition, by, lines.ORDERED_POSITION_CLOSED(symbol=listing.symbol), reason, position.team)
    log(competition, by, lines.FORCED_SALE(symbol=listing.symbol), reason)
    return len(positions)


@transaction.atomic
def call_off(competition: Competition, by: User, symbol: str, reason: str) -> int:
    """Cancel a forced sale before its bell. The security stays blocked. Returns how many teams keep their positions."""
    competition = lock_to_intervene(competition)
    lock_teams(competition.teams.all())
    listing = _listing(competition, symbol)
    sales = waiting(competition).filter(security=listing.id, due_at__gt=competition.clock)
    teams = list(Team.objects.filter(orders__in=sales))
    if not teams:
        message = _("No forced sale of {symbol} is waiting. One that has happened can be voided.")
        raise Conflict(message.format(symbol=listing.symbol))

    why = Refusal(Cancellation.CALLED_OFF, refusals.SALE_CALLED_OFF())
    outcomes.cancel_pending(competition.schedule, sales, why, competition.clock)

    line = lines.CALLED_SALE_OFF(symbol=listing.symbol)
    for team in teams:
        log(competition, by, line, reason, team)
    log(competition, by, line, reason)
    return len(teams)


def _listing(competition: Competition, symbol: str) -> Listing:
    quote = competition.view().find(clean_symbol(symbol))
    if quote is None or quote.listing.kind is Kind.INDEX:
        raise ValidationError({"symbol": _("Nothing in this competition trades under that symbol.")})
    return quote.listing
