"""Correcting the past: a wrong price, a missed corporate action, a trade that should not stand."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from datetime import date
from typing import IO, Any, NamedTuple

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.db.models import Q, QuerySet

from accounts.models import User
from smg.market import calendar, files, memory
from smg.market.models import CorporateAction, DailyPrice, PriceCorrection
from smg.market.tables import Table
from smg.reports.account import accounts_of
from smg.rules.money import Cents, money_text, price_text
from smg.rules.orders import Status
from smg.rules.prices import Quote
from smg.rules.schedule import day_of, midnight
from smg.rules.securities import EXCHANGE_TRADED, ActionKind, Kind
from smg.trading import ranks, suspensions
from smg.trading.errors import Conflict
from smg.trading.interventions import lock_to_intervene, log
from smg.trading.models import Competition, LedgerEntry, Order, Team
from smg.trading.orders import look_up
from smg.trading.restatement import restate


class Correction(NamedTuple):
    what: str
    since: date
    apply: Callable[[], None]
    security: int | None = None  # whose holders are affected
    team: int | None = None  # or the one team that is
    everywhere: bool = False  # in every competition on the market


@dataclass
class Change:
    team: Team
    before: Cents
    after: Cents
    cut: list[Order] = field(default_factory=list)

    @property
    def difference(self) -> Cents:
        return self.after - self.before


def carry_out(
    competition: Competition, by: User, correction: Correction, reason: str, *, confirmed: bool
) -> list[Change]:
    """Who changes by how much in this competition. Unless it is confirmed, all of it is then rolled back."""
    with transaction.atomic():
        sharing = competition.market.competitions.filter(published_at=None) if correction.everywhere else ()
        reached = [lock_to_intervene(one) for one in sorted({competition, *sharing}, key=lambda one: one.pk)]
        for one in reached:
            list(one.teams.order_by("pk").select_for_update(no_key=True).values_list("pk"))
        affected = {one: _affected(one, correction) for one in reached}
        before = {one: _equities(one, ids) for one, ids in affected.items()}
        correction.apply()
        memory.changed([correction.security] if correction.security else [])
        changes = {one: _restate(one, by, correction, reason, before[one]) for one in reached}
        transaction.set_rollback(not confirmed)
    return changes[competition]


def _affected(competition: Competition, correction: Correction) -> set[int]:
    if correction.team:
        return {correction.team}
    traded = LedgerEntry.every.filter(team__competition=competition, security=correction.security)
    return set(traded.values_list("team", flat=True).distinct())


def _equities(competition: Competition, ids: Collection[int]) -> dict[Team, Cents]:
    return {
        account.team: account.valuation.equity
        for account in accounts_of(competition, competition.teams.filter(pk__in=ids))
    }


def _restate(
    competition: Competition, by: User, correction: Correction, reason: str, before: dict[Team, Cents]
) -> list[Change]:
    ids = [team.pk for team in before]
    cut_already = set(Order.objects.filter(team__in=ids, cut_to__isnull=False).values_list("pk", "cut_to"))
    restated = restate(competition, ids)
    changes = {
        team.pk: Change(team, before[team], equity)
        for team, equity in _equities(competition, ids).items()
        if team.pk in restated or equity != before[team]
    }
    for order in Order.objects.filter(team__in=restated, status=Status.FILLED, cut_to__isnull=False).select_related(
        "security"
    ):
        if (order.pk, order.cut_to) not in cut_already:
            changes[order.team_id].cut.append(order)
    ranks.rewrite_ranks(competition, midnight(correction.since))
    Competition.objects.filter(pk=competition.pk).update(flagged_through=None)
    log(competition, by, correction.what, reason)
    for change in changes.values():
        cuts = "".join(
            f" An order to {order.side} {order.quantity:,} {order.symbol} was cut to {order.cut_to:,}."
            for order in change.cut
        )
        what = f"{correction.what}. Equity went from {money_text(change.before)} to {money_text(change.after)}.{cuts}"
        log(competition, by, what, reason, change.team)
    return sorted(changes.values(), key=lambda change: -abs(change.difference))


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
    listing, session, now = _find(competition, symbol).listing, calendar.session_on(day), competition.now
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
        if old := DailyPrice.objects.filter(**here).values("open", "close").first():
            for published in competition.market.competitions.exclude(published_at=None):
                PriceCorrection.objects.get_or_create(scope=published.pk, **here, defaults=old)
        PriceCorrection.objects.filter(scope=competition.pk, **here).update(**new)
        if not DailyPrice.objects.filter(**here).update(**new):
            DailyPrice.objects.create(**here, **new)

    parts = [f"{name} to {price_text(value)}" for name, value in (("open", opening), ("close", close)) if value]
    return Correction(
        f"Corrected {listing.symbol}'s {' and '.join(parts)} on {day}", day, apply, listing.id, everywhere=everywhere
    )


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
    listing, session = _find(competition, symbol).listing, calendar.session_on(day)
    if listing.is_bond or listing.kind is Kind.INDEX:
        raise ValidationError({"symbol": "Only a stock, ETF or fund can have a corporate action."})
    if not session or not competition.starts_on <= day <= competition.ends_on:
        raise ValidationError({"day": "Choose a trading day in the competition."})
    if competition.market.live and everywhere and competition.now < session.opens_at <= competition.clock:
        raise Conflict("That day's open is still being played. Try again shortly.")
    resolution = suspensions.read_resolution(
        competition, listing.id, kind, value, other_symbol, min(session.opens_at, competition.clock)
    )

    def apply() -> None:
        known = competition.view(session.opens_at).actions(listing.id)
        if any(other.kind is kind and other.ex_date == day for other in known):
            raise ValidationError({"kind": f"{listing.symbol} already has a {kind} on that day."})
        row = CorporateAction.of(resolution.action(listing.id, day))
        row.scope, row.by_hand = None if everywhere else competition.pk, True
        row.save()

    return Correction(
        f"Added an action for {listing.symbol} on {day}: {resolution.summary.removesuffix(', and resume')}",
        day,
        apply,
        listing.id,
        everywhere=everywhere,
    )


def entered_by_hand(competition: Competition) -> QuerySet[CorporateAction]:
    shared = Q(scope=None, security__market=competition.market, day__lte=competition.view().point.day)
    return (
        CorporateAction.objects.filter(Q(scope=competition.pk) | shared, by_hand=True)
        .select_related("security")
        .order_by("-pk")
    )


def undo_action(competition: Competition, by: User, row: CorporateAction) -> Correction:
    _check_reach(competition, by, row.scope is None)
    what = f"Removed the {row.kind} of {row.security.symbol} on {row.day}"

    def apply() -> None:
        CorporateAction.objects.filter(pk=row.pk).delete()

    return Correction(what, row.day, apply, row.security_id, everywhere=row.scope is None)


def trade(order: Order, *, void: bool, fill_price: int | None = None) -> Correction:
    """Void a fill, bring a voided one back, or give it another price."""

    def apply() -> None:
        orders = Order.objects.filter(pk=order.pk)
        if void:
            changed = orders.filter(status=Status.FILLED).update(
                status=Status.CANCELLED, voided=True, price=None, cut_to=None, message="This trade was voided."
            )
        elif fill_price:
            changed = orders.filter(status=Status.FILLED).update(quote=fill_price)
        else:
            changed = orders.filter(voided=True).update(status=Status.FILLED, voided=False, message="")
        if not changed:
            raise Conflict("That order is not in a state for this. An order that was refused stays refused.")

    verb = "Voided" if void else f"Repriced to {price_text(fill_price)}" if fill_price else "Restored"
    day = day_of(order.settled_at or order.entered_at)
    return Correction(
        f"{verb} the order of {day} to {order.side} {order.quantity:,} {order.symbol}", day, apply, team=order.team_id
    )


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
            rows: dict[date, DailyPrice] = {}
            for row in Table("prices", prices, ["date", "open", "close"], files.MAX_ACTIONS):
                if (day := files.trading_day(row)) in rows:
                    row.refuse(f"There is already a price for {day}. Keep one row for each day.")
                rows[day] = DailyPrice(
                    security=security, day=day, open=files.read_price(row, "open"), close=files.read_price(row, "close")
                )
            DailyPrice.objects.bulk_create(rows.values())
        log(competition, by, f"Added {symbol}", reason)
