"""Entering and cancelling orders. Pages and API both come through here."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction

from accounts.models import User
from smg.market.live import directory
from smg.market.live.source import FeedDown
from smg.market.view.market_view import clean_symbol
from smg.rules import day, refusals
from smg.rules.entry_checks import admit
from smg.rules.orders import Cancellation, Refusal, Side, Status
from smg.trading import access, books, outcomes
from smg.trading.errors import Conflict
from smg.trading.models import Competition, Order, Team
from smg.trading.outcomes import Outcome
from smg.trading.plans import plan_for

WAIT_FOR_CLOCK_SECONDS = 5.0
MAX_PENDING = 200


class Ticket(NamedTuple):
    side: Side
    symbol: str
    quantity: int
    limit: int | None = None
    note: str = ""
    worst_price: int | None = None


@contextmanager
def _team_at_rest(team: Team) -> Iterator[tuple[books.Stored, datetime]]:
    """Lock the team, then read the clock. While the clock is moving, wait for it without holding the lock."""
    competition = team.competition
    deadline = time.monotonic() + WAIT_FOR_CLOCK_SECONDS
    while True:
        with transaction.atomic():
            locked = Team.objects.select_for_update(no_key=True).filter(pk=team.pk)
            row = next(iter(locked.values_list("frozen", "disqualified", "withdrawn", *books.TEAM_COLUMNS)), None)
            if row is None:
                raise Conflict("This team is no longer in the competition.")
            team.frozen, team.disqualified, team.withdrawn, *columns = row
            competition.read_again()
            if team.why_it_cannot_trade:
                raise Conflict(team.why_it_cannot_trade)
            if not competition.advancing:
                stored = books.load_locked([columns])[team.pk]
                team.done_through = stored.done_through
                yield stored, max(competition.clock, stored.done_through)
                return
        if time.monotonic() > deadline:
            raise Conflict("The clock is moving, so nothing was changed. Try again in a moment.")
        time.sleep(0.05)


def look_up(competition: Competition, text: str) -> str:
    """The symbol as the market writes it. On the live market, a new one joins first."""
    symbol = clean_symbol(text)
    if (
        not competition.market.live
        or competition.market.securities.filter(scope=competition.pk, symbol=symbol).exists()
    ):
        return symbol
    try:
        directory.join(competition.market, symbol := directory.spelled(symbol))
    except FeedDown:
        raise Conflict(f"{symbol} is new here, and cannot be looked up just now. Try again in a few minutes.") from None
    return symbol


def place_order(
    team: Team, user: User, ticket: Ticket, key: str = "", check_preview: Callable[[], None] | None = None
) -> Order:
    """Store the order even if a rule rejects it. The same key again returns the first order.

    `check_preview` is called once nothing else can change the team's books, and raises to stop the order.
    """
    access.require_trader(user, team.pk)
    competition = team.competition
    ticket = ticket._replace(symbol=clean_symbol(ticket.symbol))
    try:
        if user.is_student and not ticket.note.strip() and plan_for(competition, team.classroom).require_reason:
            raise ValidationError({"note": "Your teacher asks for a reason with every order. Say why in a few words."})
        ticket = ticket._replace(symbol=look_up(competition, ticket.symbol))
        with _team_at_rest(team) as (stored, now):
            if first := _sent_before(team, ticket, key):
                return first
            if check_preview:
                check_preview()
            order = Order(team=team, entered_by=user, key=key, entered_at=now, **ticket._asdict())
            _enter(order, stored)
            return order
    except (Conflict, ValidationError):
        # A repeat gets the first answer, whatever has happened to the team since.
        if first := _sent_before(team, ticket, key):
            return first
        raise
    except IntegrityError:
        access.require_trader(user, team.pk)  # they may have been erased while the order waited for its team
        raise


def _sent_before(team: Team, ticket: Ticket, key: str) -> Order | None:
    first = team.orders.filter(key=key).first() if key else None
    if first is None:
        return None
    sent = (ticket.side, ticket.symbol, ticket.quantity, ticket.limit, ticket.note)
    if sent != (first.side, first.symbol, first.quantity, first.limit, first.note):
        raise Conflict(f"This was sent before as a different order, number {first.pk}. Nothing new was entered.")
    return first


def _enter(order: Order, stored: books.Stored) -> None:
    """Save the order, with its outcome if that is known at once."""
    competition = order.team.competition
    schedule = competition.schedule
    live = competition.market.live
    now = order.entered_at
    view = competition.view(now)
    quote, quotes = view.quotes_with(order.symbol, stored.portfolio.positions)
    order.security_id = quote.listing.id if quote else None
    verdict = admit(
        Side(order.side),
        order.symbol,
        order.quantity,
        quote,
        now=now,
        schedule=schedule,
        rules=competition.rules,
        blocked=competition.blocked_ids(),
    )
    if isinstance(verdict, Refusal):
        order.save()
        rejected = outcomes.unsettled(schedule, order).refused(Status.REJECTED, verdict, now)
        outcomes.record([rejected])
        Outcome.of(rejected).copy_to(order)
        return

    order.due_at = verdict
    will_wait = live or not order.at_once
    if will_wait and order.team.orders.filter(status=Status.PENDING).count() >= MAX_PENDING:
        raise Conflict(f"A team can have {MAX_PENDING} orders waiting. Cancel one, or wait until they are priced.")
    if live and order.at_once:
        order.closes_at = schedule.next_close(now)
    order.save()
    if not will_wait:
        stored.orders = [outcomes.unsettled(schedule, order)]
        portfolio = stored.portfolio.copy()
        tried = day.try_order(portfolio, stored.orders[0], quotes, view.point, competition.rules)
        books.save_books([(stored, day.Books(portfolio, [tried]))])
        Outcome.of(tried).copy_to(order)


def cancel_order(order: Order, user: User) -> Order:
    access.require_trader(user, order.team_id)
    team = order.team
    with _team_at_rest(team) as (_, now):
        order.refresh_from_db()
        if order.status != Status.PENDING:
            raise Conflict(f"This order was already {order.status}, so it cannot be cancelled.")
        if order.forced:
            raise Conflict("Whoever runs the competition ordered this, so it cannot be cancelled.")
        if order.due_at and order.due_at <= now:
            raise Conflict(
                "It is too late to cancel: this order's time has come, and it is only waiting for its price."
            )
        why = Refusal(Cancellation.BY_TEAM, refusals.CANCELED_BY_TEAM())
        outcomes.cancel_pending(team.competition.schedule, team.orders.filter(pk=order.pk), why, now)
        order.refresh_from_db()
        return order
