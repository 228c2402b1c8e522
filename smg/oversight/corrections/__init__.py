"""What can be corrected: a wrong price, a missed corporate action, a trade that should not stand."""

from collections.abc import Callable
from datetime import date
from typing import IO, Any, NamedTuple

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.db.models import Q, QuerySet

from accounts.models import User
from smg import wording
from smg.market import calendar, symbols
from smg.market.models import CorporateAction, DailyPrice, Exemption, Market, PriceCorrection, Security, Suspension
from smg.market.replay import files
from smg.market.settlements import Resolution
from smg.market.tables.reading import Table
from smg.rules import refusals
from smg.rules.day import CUT_TO_NOTHING
from smg.rules.facts import Code, Fact
from smg.rules.orders import Cancellation, Refusal, Status
from smg.rules.prices import Quote
from smg.rules.schedule import day_of
from smg.rules.securities import ENDINGS, EXCHANGE_TRADED, Action, ActionKind, Kind
from smg.trading import outcomes, suspensions
from smg.trading.errors import Conflict
from smg.trading.interventions import lock_to_intervene, log
from smg.trading.models import Competition, Order
from smg.trading.orders import look_up
from smg.wording import log as lines
from smg.wording import words

VOIDED = Refusal(Cancellation.VOIDED, refusals.VOIDED())


class Correction(NamedTuple):
    fact: Fact
    since: date
    apply: Callable[[], None]
    security: int | None = None  # whose holders are affected
    team: int | None = None  # or the one team that is
    everywhere: bool = False  # in every competition on the market
    of_the_index: bool = False  # which nobody holds, and every team is measured against

    @property
    def what(self) -> str:
        return words(self.fact)


def _find(competition: Competition, symbol: str) -> Quote:
    if (quote := competition.view().find(look_up(competition, symbol))) is None:
        raise ValidationError({"symbol": "Nothing in this competition trades under that symbol."})
    return quote


def may_correct_everywhere(competition: Competition, user: User) -> bool:
    return user.is_operator if competition.market.live else competition.market.owner_id == user.pk


def _check_reach(competition: Competition, by: User, everywhere: bool) -> None:
    if everywhere and not may_correct_everywhere(competition, by):
        raise PermissionDenied("Only the market's owner can change it for other competitions.")


def price(
    competition: Competition,
    by: User,
    symbol: str,
    day: date,
    opening: int | None,
    close: int | None,
    everywhere: bool = False,
) -> Correction:
    _check_reach(competition, by, everywhere)
    listing = _find(competition, symbol).listing
    session = calendar.session_on(day)
    now = competition.now
    if not opening and not close:
        raise ValidationError({"close": "Give the right open, the right close, or both."})
    if opening and listing.kind not in EXCHANGE_TRADED:
        raise ValidationError({"open": f"{listing.symbol} has only a closing price."})
    if not session or (session.closes_at if close else session.opens_at) > min(now, competition.ends_at):
        raise ValidationError({"day": "Choose a trading day whose price has been played."})

    def apply() -> None:
        new = {name: value for name, value in (("open", opening), ("close", close)) if value}
        here: dict[str, Any] = {"security_id": listing.id, "day": day}
        if not everywhere:
            PriceCorrection.objects.update_or_create(scope=competition.pk, **here, defaults=new)
            return
        if old := DailyPrice.objects.filter(**here).first():
            for published in published_on(competition.market):
                kept, _ = PriceCorrection.objects.get_or_create(scope=published, **here)
                kept.open = kept.open or old.open
                kept.close = kept.close or old.close
                kept.save()
        PriceCorrection.objects.filter(scope=competition.pk, **here).update(**new)
        if not DailyPrice.objects.filter(**here).update(**new):
            DailyPrice.objects.create(**here, **new)

    if opening and close:
        what = lines.CORRECTED_OPEN_AND_CLOSE(symbol=listing.symbol, open=opening, close=close, day=day)
    elif opening:
        what = lines.CORRECTED_OPEN(symbol=listing.symbol, open=opening, day=day)
    else:
        what = lines.CORRECTED_CLOSE(symbol=listing.symbol, close=close, day=day)
    return Correction(what, day, apply, listing.id, everywhere=everywhere, of_the_index=listing.kind is Kind.INDEX)


def published_on(market: Market) -> list[int]:
    """The competitions on a market that no correction may reach any more."""
    return list(market.competitions.exclude(published_at=None).values_list("pk", flat=True))


def _require_own_symbol(competition: Competition, security: Security, since: date, everywhere: bool) -> None:
    sharing = competition.market.competitions.filter(published_at=None) if everywhere else [competition]
    for one in sharing:
        suspensions.require_own_symbol(security, since, one.pk)


def action(
    competition: Competition,
    by: User,
    symbol: str,
    day: date,
    kind: ActionKind,
    value: str,
    other_symbol: str = "",
    everywhere: bool = False,
) -> Correction:
    """In the past or still to come."""
    _check_reach(competition, by, everywhere)
    session = calendar.session_on(day)
    if not session or not competition.starts_on <= day <= competition.ends_on:
        raise ValidationError({"day": "Choose a trading day in the competition."})
    holders = suspensions.holders_of(competition, symbol, session.opens_at)
    listing = (holders[0] if holders else _find(competition, symbol)).listing
    if listing.is_bond or listing.kind is Kind.INDEX:
        raise ValidationError({"symbol": "Only a stock, ETF or fund can have a corporate action."})
    if competition.market.live and everywhere and competition.now < session.opens_at <= competition.clock:
        raise Conflict("That day's open is still being played. Try again shortly.")
    resolution = suspensions.read_resolution(competition, listing.id, kind, value, other_symbol, session.opens_at)
    new = resolution.action(listing.id, day)
    scope = None if everywhere else competition.pk

    def apply() -> None:
        if kind is ActionKind.RENAME:
            _drop_spare_symbol(competition, new, scope)
        if any(_repeats(new, known) for known in competition.view(session.opens_at).actions(listing.id)):
            raise ValidationError({"kind": f"{listing.symbol} already has a {kind} on that day."})
        if kind not in (ActionKind.DIVIDEND, ActionKind.RENAME):
            _drop_turns(competition, new, everywhere)
        row = CorporateAction.of(new)
        row.scope = scope
        row.by_hand = True
        row.save()
        if everywhere:
            Exemption.objects.bulk_create(Exemption(action=row, scope=one) for one in published_on(competition.market))
        if kind is ActionKind.RENAME:
            _require_own_symbol(competition, row.security, day, everywhere)

    described = wording.settlements.PAY(amount=new.amount) if kind is ActionKind.DIVIDEND else resolution.fact
    return Correction(
        lines.ADDED_ACTION(symbol=listing.symbol, day=day, action=described),
        day,
        apply,
        listing.id,
        everywhere=everywhere,
    )


def _repeats(new: Action, known: Action) -> bool:
    another_company = new.kind is ActionKind.SPINOFF and new.other != known.other
    return known.kind is new.kind and known.ex_date == new.day and not another_company


def _drop_spare_symbol(competition: Competition, rename: Action, scope: int | None) -> None:
    """A second rename on one day replaces the first, so that two securities can swap symbols by way of a spare one."""
    entered = CorporateAction.objects.filter(security=rename.security, day=rename.day, by_hand=True)
    for earlier in entered.filter(kind=ActionKind.RENAME, scope=scope).exclude(new_symbol=rename.new_symbol):
        if scope is None:
            _keep_for_published(competition, earlier)
        earlier.delete()


def _drop_turns(competition: Competition, new: Action, everywhere: bool) -> None:
    """What an earlier version played for this company that day now counts the same shares as the new action."""
    unpublished = competition.market.competitions.filter(published_at=None).values_list("pk", flat=True)
    that_day = CorporateAction.objects.filter(scope__in=unpublished if everywhere else [competition.pk], day=new.day)
    delivered = that_day.filter(security=new.security).values("other")
    that_day.filter(Q(security__in=(new.security, new.other)) | Q(security__in=delivered)).update(turn=0)


def entered_by_hand(competition: Competition) -> QuerySet[CorporateAction]:
    shared = Q(scope=None, security__market=competition.market, day__lte=competition.view().point.day)
    return (
        CorporateAction.objects.filter(Q(scope=competition.pk) | shared, by_hand=True)
        .select_related("security")
        .order_by("-pk")
    )


def undo_action(competition: Competition, by: User, row: CorporateAction) -> Correction:
    _check_reach(competition, by, row.scope is None)
    what = lines.REMOVED_ACTION(kind=row.kind, symbol=row.security.symbol, day=row.day)

    def apply() -> None:
        stored = CorporateAction.objects.filter(pk=row.pk).first()
        if stored is None:
            raise Conflict("That action has been removed already.")
        if stored.scope is None:
            _keep_for_published(competition, stored)
        stored.delete()
        if row.kind in (ActionKind.RENAME, *ENDINGS):
            _require_own_symbol(competition, row.security, row.day, everywhere=row.scope is None)

    return Correction(what, row.day, apply, row.security_id, everywhere=row.scope is None)


def _keep_for_published(competition: Competition, shared: CorporateAction) -> None:
    exempt = set(shared.exemptions.values_list("scope", flat=True))
    for scope in set(published_on(competition.market)) - exempt:
        own = CorporateAction.of(shared.action())
        own.scope = scope
        own.by_hand = True
        own.save()


def settlement(competition: Competition, by: User, suspension: Suspension, resolution: Resolution) -> Correction:
    """A suspension that was still open at the last close, ended at that close (D5)."""

    def apply() -> None:
        suspensions.settle_at(competition.ends_at, competition, suspension, resolution, by)

    what = suspensions.log_line(suspension, resolution)
    return Correction(what, day_of(competition.ends_at), apply, suspension.security_id)


def void(order: Order) -> Correction:
    def apply() -> None:
        stored = _fill_of(order)
        _withhold(stored, VOIDED)

    return _of_a_trade(lines.VOIDED_TRADE, order, apply)


def restore(order: Order) -> Correction:
    """Bring a voided trade back, as far as the team's holdings now allow."""

    def apply() -> None:
        stored = Order.objects.get(pk=order.pk)
        if not stored.voided:
            raise Conflict("That trade is not voided. An order that was refused stays refused.")
        _withhold(stored, CUT_TO_NOTHING)

    return _of_a_trade(lines.RESTORED_TRADE, order, apply)


def reprice(order: Order, fill_price: int) -> Correction:
    def apply() -> None:
        stored = _fill_of(order)
        stored.corrected_price = fill_price
        _withhold(stored, CUT_TO_NOTHING)

    return _of_a_trade(lines.REPRICED_TRADE, order, apply, price=fill_price)


def _fill_of(order: Order) -> Order:
    stored = Order.objects.get(pk=order.pk)
    if stored.voided:
        raise Conflict("That trade is already voided.")
    if stored.status != Status.FILLED and stored.cut_to != 0:
        raise Conflict("That order has not filled, so there is no trade. An order that was refused stays refused.")
    return stored


def _withhold(order: Order, why: Refusal) -> None:
    """Take its fill away. The restatement that follows fills it again, unless it is voided."""
    assert order.settled_at is not None
    unsettled = outcomes.unsettled(order.team.competition.schedule, order)
    outcomes.record([unsettled.refused(Status.CANCELLED, why, order.settled_at)])


def _of_a_trade(code: Code, order: Order, apply: Callable[[], None], **figures: int) -> Correction:
    day = day_of(order.settled_at or order.entered_at)
    what = code(day=day, side=order.side, quantity=order.current_quantity, symbol=order.symbol, **figures)
    return Correction(what, day, apply, team=order.team_id)


def add_security(
    competition: Competition, by: User, symbol: str, reason: str, name: str = "", prices: IO[bytes] | None = None
) -> None:
    """On the live market it is looked up, and let in even if leveraged or thin. Elsewhere it needs its own prices."""
    quote = competition.view().find(symbol := look_up(competition, symbol))
    with transaction.atomic():
        competition = lock_to_intervene(competition)
        if competition.market.live:
            if quote is None:
                raise ValidationError({"symbol": "The feed has nothing under that symbol."})
            Competition.objects.filter(pk=competition.pk).update(
                allowed=sorted({*competition.allowed, quote.listing.id})
            )
            competition.blocked.remove(quote.listing.id)
        elif quote or not files.SYMBOL.fullmatch(symbol):
            raise ValidationError({"symbol": "Give a symbol that is not in this market yet."})
        elif not name or not prices:
            raise ValidationError({"prices": "Give its name, and a file with the columns date, open and close."})
        else:
            security = competition.market.securities.create(
                symbol=symbol, name=name, kind=Kind.STOCK, scope=competition.pk
            )
            if symbols.shared_symbol(security, day_of(competition.clock), competition.pk):
                raise ValidationError({"symbol": "Another security takes that symbol later. Choose a different one."})
            rows: dict[date, DailyPrice] = {}
            for row in Table("prices", prices, ["date", "open", "close"], files.MAX_ACTIONS):
                if (day := files.trading_day(row)) in rows:
                    row.refuse(f"There is already a price for {day}. Keep one row for each day.")
                rows[day] = DailyPrice(
                    security=security, day=day, open=files.read_price(row, "open"), close=files.read_price(row, "close")
                )
            DailyPrice.objects.bulk_create(rows.values())
        log(competition, by, lines.ADDED_SECURITY(symbol=symbol), reason)
