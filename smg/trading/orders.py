"""Entering and cancelling orders. Pages and API both come through here."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.db import transaction

from accounts.models import User
from smg.market.live import directory
from smg.market.live.source import FeedDown
from smg.market.view import clean_symbol
from smg.rules import day
from smg.rules.entry_checks import admit
from smg.rules.orders import Refusal, Side, Status
from smg.trading import access, books
from smg.trading.errors import Conflict
from smg.trading.models import Competition, Order, Team
from smg.trading.plans import plan_for

WAIT_FOR_CLOCK_SECONDS = 5.0
MAX_PENDING = 200


class Ticket(NamedTuple):
    side: Side
    symbol: str
    quantity: int
    limit: int | None = None
    note: str = ""


@contextmanager
def _team_at_rest(team_id: int, competition: Competition) -> Iterator[tuple[books.Stored, datetime]]:
    """Lock the team, then read the clock. While the clock is moving, wait for it without holding the lock."""
    deadline = time.monotonic() + WAIT_FOR_CLOCK_SECONDS
    while True:
        with transaction.atomic():
            locked = Team.objects.select_for_update(no_key=True).filter(pk=team_id)
            [(frozen, disqualified, *row)] = locked.values_list("frozen", "disqualified", *books.TEAM_COLUMNS)
            if frozen:
                raise Conflict("This portfolio is paused because of a fault in the site. Tell your teacher.")
            if disqualified:
                raise Conflict("This team is disqualified, so it cannot trade. Your teacher can tell you why.")
            competition.read_again()
            if not competition.advancing:
                stored = books.load_locked([row])[team_id]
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


def _pending_count(team: Team) -> int:
    return team.orders.filter(status=Status.PENDING).count()


def place_order(team: Team, user: User, ticket: Ticket, key: str = "") -> Order:
    """Store the order even if a rule rejects it. The same key again returns the first order."""
    access.require_trader(user, team.pk)
    competition = team.competition
    if user.is_student and not ticket.note.strip() and plan_for(competition, team.classroom).require_reason:
        raise ValidationError({"note": "Your teacher asks for a reason with every order. Say why in a few words."})
    symbol = look_up(competition, ticket.symbol)
    with _team_at_rest(team.pk, competition) as (stored, now):
        if key and (first := team.orders.filter(key=key).first()):
            return first
        view = competition.view(now)
        quote, quotes = view.quotes_with(symbol, stored.portfolio.positions)
        order = Order(team=team, entered_by=user, key=key, entered_at=now, **ticket._asdict())
        order.symbol, order.security_id = symbol, quote.listing.id if quote else None
        verdict = admit(
            ticket.side,
            symbol,
            ticket.quantity,
            quote,
            now=now,
            schedule=competition.schedule,
            rules=competition.rules,
            blocked=competition.blocked_ids(),
        )
        if isinstance(verdict, Refusal):
            order.status, order.settled_at = Status.REJECTED, now
            order.reason, order.message = verdict
        elif (verdict > now or competition.market.live) and _pending_count(team) >= MAX_PENDING:
            raise Conflict(f"A team can have {MAX_PENDING} orders waiting. Cancel one, or wait until they are priced.")
        else:
            order.due_at = verdict
        if order.at_once and competition.market.live:
            order.closes_at = competition.schedule.next_close(now)
        order.save()
        if order.at_once and not competition.market.live:
            stored.orders, portfolio = [books.as_rule_order(view.schedule, order)], stored.portfolio.copy()
            outcome = day.try_order(portfolio, stored.orders[0], quotes, view.point, competition.rules)
            books.save_books([(stored, day.Books(portfolio, [outcome]))])
            order.status, order.price, order.settled_at = outcome.status, outcome.price, outcome.settled_at
            order.reason, order.message = outcome.refusal or ("", "")
        return order


def cancel_order(order: Order, user: User) -> Order:
    access.require_trader(user, order.team_id)
    with _team_at_rest(order.team_id, order.team.competition) as (_, now):
        order.refresh_from_db()
        if order.status != Status.PENDING:
            raise Conflict(f"This order was already {order.status}, so it cannot be cancelled.")
        if order.forced:
            raise Conflict("Whoever runs the competition ordered this, so it cannot be cancelled.")
        if order.due_at and order.due_at <= now:
            raise Conflict(
                "It is too late to cancel: this order's time has come, and it is only waiting for its price."
            )
        order.status, order.settled_at, order.message = Status.CANCELLED, now, "Cancelled by your team."
        order.save(update_fields=["status", "settled_at", "message"])
        return order
