"""Entering and canceling orders. Pages and API both come through here."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import User
from smg.market.live import directory
from smg.market.live.source import FeedDown
from smg.market.view.market_view import clean_symbol
from smg.rules import day, settling, standing
from smg.rules.entry_checks import admit
from smg.rules.orders import NO_CONDITIONS, Conditions, Refusal, Side, Status
from smg.rules.prices import Quotes
from smg.rules.schedule import Point
from smg.trading import access, books, live_stops, outcomes
from smg.trading.books import TeamRow
from smg.trading.errors import Conflict
from smg.trading.models import Competition, Order, Team
from smg.trading.plans import plan_for

WAIT_FOR_CLOCK_SECONDS = 5.0
MAX_PENDING = 200
ALREADY_SETTLED = {
    Status.FILLED: gettext_lazy("This order was already filled, so it cannot be canceled."),
    Status.REJECTED: gettext_lazy("This order was already rejected, so it cannot be canceled."),
    Status.CANCELLED: gettext_lazy("This order was already canceled."),
}


class Ticket(NamedTuple):
    """An order as a student filled it in."""

    side: Side
    symbol: str
    quantity: int
    limit: int | None = None
    note: str = ""
    worst_price: int | None = None
    conditions: Conditions = NO_CONDITIONS

    def columns(self) -> dict[str, object]:
        """As an order stores it."""
        terms = self._asdict()
        del terms["conditions"]
        return terms | self.conditions._asdict()


def place_order(
    team: Team, user: User, ticket: Ticket, key: str = "", check_preview: Callable[[], None] | None = None
) -> Order:
    """Store the order, even if a rule rejects it. The same key again returns the first order.

    `check_preview` is called once nothing else can change the team's books, and raises to stop the order.
    """
    access.require_trader(user, team.pk)
    ticket = ticket._replace(symbol=clean_symbol(ticket.symbol))
    try:
        if not ticket.note.strip() and needs_reason(team, user):
            message = _("Your teacher asks for a reason with every order. Say why in a few words.")
            raise ValidationError({"note": message})
        ticket = ticket._replace(symbol=look_up(team.competition, ticket.symbol))
        with _team_at_rest(team) as (stored, now):
            first = _sent_before(team, ticket, key)
            if first:
                return first
            if check_preview:
                check_preview()
            order = Order(team=team, entered_by=user, key=key, entered_at=now, **ticket.columns())
            _enter(order, stored)
            return order
    except (Conflict, ValidationError):
        # A repeat gets the first answer, whatever has happened to the team since.
        first = _sent_before(team, ticket, key)
        if first:
            return first
        raise
    except IntegrityError:
        access.require_trader(user, team.pk)  # they may have been erased while the order waited for its team
        raise


def cancel_order(order: Order, user: User) -> Order:
    """Cancel a pending order for its team. Raises Conflict if it is too late, or the order is a forced sale.

    A standing order whose latest test is still waiting for its price is left `canceling`: that test may yet end it.
    """
    access.require_trader(user, order.team_id)
    team = order.team
    with _team_at_rest(team) as (_stored, now):
        order.refresh_from_db()
        if order.status != Status.PENDING:
            raise Conflict(str(ALREADY_SETTLED[Status(order.status)]))
        if order.forced:
            raise Conflict(_("Whoever runs the competition ordered this, so it cannot be canceled."))
        if order.canceling:
            raise Conflict(_("This order is already being canceled."))
        if not order.can_be_canceled_at(now):
            raise Conflict(
                _("It is too late to cancel: this order's time has come, and it is only waiting for its price.")
            )

        just_this = team.orders.filter(pk=order.pk)
        outstanding = live_stops.outstanding_test(order, now) if order.is_standing else None
        if outstanding:
            just_this.update(cancel_after=outstanding)
        else:
            outcomes.cancel_pending(team.competition.schedule, just_this, standing.CANCELED_BY_TEAM, now)
        order.refresh_from_db()
        return order


def needs_reason(team: Team, user: User) -> bool:
    """Whether the class's teacher asks this person to say why with every order."""
    return user.is_student and plan_for(team.competition, team.classroom).require_reason


def look_up(competition: Competition, text: str) -> str:
    """The symbol as the market writes it. On the live market, a symbol that is new is first fetched from the feed."""
    symbol = clean_symbol(text)
    market = competition.market
    if not market.live or market.securities.filter(scope=competition.pk, symbol=symbol).exists():
        return symbol

    symbol = directory.spelled(symbol)
    try:
        directory.join(market, symbol)
    except FeedDown:
        message = _("{symbol} is new here, and cannot be looked up just now. Try again in a few minutes.")
        raise Conflict(message.format(symbol=symbol)) from None
    return symbol


@contextmanager
def _team_at_rest(team: Team) -> Iterator[tuple[books.Stored, datetime]]:
    """Lock the team, then read the clock. While the clock is moving, wait for it without holding the lock."""
    competition = team.competition
    deadline = time.monotonic() + WAIT_FOR_CLOCK_SECONDS
    while True:
        with transaction.atomic():
            row = _lock(team)
            competition.read_again()
            if team.why_it_cannot_trade:
                raise Conflict(team.why_it_cannot_trade)
            if not competition.advancing:
                stored = books.load_locked([row])[team.pk]
                yield stored, max(competition.clock, stored.done_through)
                return
        if time.monotonic() > deadline:
            raise Conflict(_("The clock is moving, so nothing was changed. Try again in a moment."))
        time.sleep(0.05)


def _lock(team: Team) -> TeamRow:
    """It also reads again whatever can stop the team from trading."""
    locked = Team.objects.select_for_update(no_key=True).filter(pk=team.pk)
    rows = list(locked.values_list("frozen", "disqualified", "withdrawn", *TeamRow._fields))
    if not rows:
        raise Conflict(_("This team is no longer in the competition."))

    team.frozen, team.disqualified, team.withdrawn, *columns = rows[0]
    row = TeamRow._make(columns)
    team.done_through = row.done_through
    return row


def _sent_before(team: Team, ticket: Ticket, key: str) -> Order | None:
    """The order that has this key already. Raises Conflict if it was for something else."""
    first = team.orders.filter(key=key).first() if key else None
    if first is None:
        return None

    sent_first = Ticket(
        Side(first.side), first.symbol, first.quantity, first.limit, first.note, ticket.worst_price, first.conditions
    )
    if ticket != sent_first:
        message = _("This was sent before as a different order, number {number}. Nothing new was entered.")
        raise Conflict(message.format(number=first.pk))
    return first


def _enter(order: Order, stored: books.Stored) -> None:
    """Save the order, with its outcome if that is known at once."""
    competition = order.team.competition
    view = competition.view(order.entered_at)
    quote, quotes = view.quotes_with(order.symbol, stored.portfolio.positions)
    order.security_id = quote.listing.id if quote else None

    side = Side(order.side)
    verdict = admit(
        side,
        order.symbol,
        order.quantity,
        quote,
        now=order.entered_at,
        schedule=competition.schedule,
        rules=competition.rules,
        blocked=competition.blocked_ids() if side.opens else (),  # What is blocked can still be closed.
        short_list=competition.short_list,
        standing=order.is_standing,
    )
    if isinstance(verdict, Refusal):
        _reject(order, verdict)
        return

    order.due_at = verdict
    if order.at_once and not competition.market.live:
        _price_now(order, stored, quotes, view.point)
    else:
        _leave_pending(order)


def _reject(order: Order, refusal: Refusal) -> None:
    order.save()
    unsettled = outcomes.unsettled(order.team.competition.schedule, order)
    rejected = unsettled.refused(Status.REJECTED, refusal, order.entered_at)
    outcomes.record([rejected])
    outcomes.copy_to(order, rejected)


def _price_now(order: Order, stored: books.Stored, quotes: Quotes, point: Point) -> None:
    competition = order.team.competition
    order.save()
    unsettled = outcomes.unsettled(competition.schedule, order)
    stored.orders = [unsettled]

    portfolio = stored.portfolio.copy()
    tried = settling.try_or_wait(portfolio, unsettled, quotes, point, competition.rules)
    if tried.status is Status.PENDING:
        _check_room_to_wait(order)
    books.save_books([(stored, day.Books(portfolio, [tried]))])
    outcomes.copy_to(order, tried)


def _leave_pending(order: Order) -> None:
    _check_room_to_wait(order)
    if order.at_once and not order.is_standing:  # It waits for a live quote, and gets the close if none comes.
        order.closes_at = order.team.competition.schedule.next_close(order.entered_at)
    order.save()


def _check_room_to_wait(order: Order) -> None:
    if order.team.orders.pending().exclude(pk=order.pk).count() >= MAX_PENDING:
        message = _("A team can have {most} orders waiting. Cancel one, or wait until they are priced.")
        raise Conflict(message.format(most=MAX_PENDING))
