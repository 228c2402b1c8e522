"""A live competition's own bonds: priced from uploads, or from Treasury yields and a spread by rating."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, replace
from datetime import date, timedelta
from typing import IO

from django.db import transaction
from django.utils.translation import gettext as _

from smg.market import calendar, wall_clock
from smg.market.bonds.example_bonds import Curve, model_price
from smg.market.live import feed, feed_time, watched
from smg.market.live.budget import Need
from smg.market.live.histories import claim
from smg.market.live.ingest import MISSES_BEFORE_SILENT
from smg.market.live.timetable import CLOSE_AFTER, next_morning
from smg.market.models import DailyPrice, Market, Security, Tracking
from smg.market.replay import files
from smg.market.replay.file_cells import read_price, trading_day
from smg.market.replay.file_securities import read_listings
from smg.market.tables.reading import BadFile, Table
from smg.market.view import memory
from smg.market.view.market_view import clean_symbol
from smg.rules.schedule import day_of, midnight
from smg.rules.securities import BONDS, Listing

MAX_BONDS = 500
HISTORY = timedelta(days=30)
RETRY = timedelta(minutes=10)


@transaction.atomic
def add_bonds(market: Market, scope: int, bonds: Sequence[Listing]) -> int:
    """Adds those that the competition does not have yet, and returns how many."""
    start = midnight(day_of(wall_clock.now()) - HISTORY)
    have = set(market.securities.filter(scope=scope).values_list("symbol", flat=True))
    new = Security.objects.bulk_create(
        Security(market=market, scope=scope, **asdict(replace(bond, model_priced=True)) | {"id": None})
        for bond in bonds
        if bond.symbol not in have
    )
    Tracking.objects.bulk_create(
        Tracking(security=bond, checked_through=start, final_through=start, next_fetch_at=start) for bond in new
    )
    return len(new)


def read_bond_list(source: IO[bytes]) -> list[Listing]:
    table = Table("bonds", source, ["symbol", "name", "kind", "coupon", "maturity"], MAX_BONDS)
    listings = read_listings(table)
    if not listings:
        table.refuse("The bond list has no rows below its header. Add a row for each bond.")
    for listing, row in zip(listings, table, strict=True):
        if not listing.is_bond:
            row.refuse_cell("kind", _("The {column} “{value}” is not a bond. Use treasury, municipal or corporate."))
    return listings


@transaction.atomic
def upload_prices(market: Market, scope: int, source: IO[bytes]) -> int:
    """A bond with uploaded prices is no longer priced by the model. Days that have been played stay as they were."""
    tracked = Tracking.objects.select_for_update(of=["self"]).filter(security__market=market, security__scope=scope)
    bonds = {tracking.security.symbol: tracking for tracking in tracked.select_related("security").order_by("pk")}
    prices: dict[tuple[int, date], int] = {}
    for row in Table("prices", source, ["date", "symbol", "close"], files.MAX_ACTIONS):
        if (tracking := bonds.get(clean_symbol(row.text("symbol")))) is None:
            row.refuse_cell("symbol", _("The {column} “{value}” is not one of this competition's bonds."))
        if (key := (tracking.pk, trading_day(row))) in prices:
            row.refuse(f"{row['symbol']} already has a price for {key[1]}. Keep one row for each day.")
        prices[key] = read_price(row, "close")
    if not prices:
        raise BadFile("prices", None, "The file has no rows below its header. Add a row for each price.")
    final = {tracking.pk: day_of(tracking.final_through - timedelta(microseconds=1)) for tracking in bonds.values()}
    rows = [
        DailyPrice(security_id=key, day=day, close=price) for (key, day), price in prices.items() if day > final[key]
    ]
    DailyPrice.objects.bulk_create(
        rows, update_conflicts=True, unique_fields=["security", "day"], update_fields=["close"]
    )
    Security.objects.filter(pk__in={key for key, _day in prices}).update(model_priced=False)
    memory.changed({key for key, _day in prices})
    tracked.update(next_fetch_at=feed_time.reach().time)
    return len(rows)


def sync_bonds(scopes: Collection[int]) -> None:
    """One set of yields prices every competition's bonds."""
    reach = feed_time.reach()
    waiting = Tracking.objects.filter(watched.due(reach), security__kind__in=BONDS, security__scope__in=scopes)
    due = [tracking for tracking in waiting.select_related("security") if claim(tracking, reach.clock)]
    curves: dict[date, Curve] = {}
    if modelled := [tracking.final_through for tracking in due if tracking.security.model_priced]:
        with feed.calling(Need.CLOSES) as source:
            curves = source.treasury_yields(day_of(min(modelled)))
    for tracking in due:
        _close_days(tracking.pk, curves, reach)


@transaction.atomic
def _close_days(security: int, curves: dict[date, Curve], reach: feed_time.Reach) -> None:
    now = reach.time
    tracking = Tracking.objects.select_for_update(of=["self"]).select_related("security").get(pk=security)
    bond = tracking.security
    first = day_of(tracking.final_through)
    priced = set(bond.prices.filter(day__gte=first).values_list("day", flat=True))
    for session in calendar.sessions_between(first, day_of(now) + timedelta(days=14)):
        day = session.day
        if session.closes_at <= tracking.final_through:
            continue
        if now < session.closes_at + CLOSE_AFTER:
            tracking.next_fetch_at = session.closes_at + CLOSE_AFTER
            tracking.misses = 0
            break
        matured = bond.maturity is not None and bond.maturity <= day
        if bond.model_priced and day in curves and not matured and day not in priced:
            bond.prices.create(day=day, close=model_price(bond.listing(), day, curves[day]))
        elif day not in priced and not matured:
            # The bond market has holidays of its own. Yields that are only late are waited for.
            sure = not bond.model_priced or tracking.misses >= MISSES_BEFORE_SILENT or day < max(curves, default=day)
            if now < next_morning(day) or not sure:
                tracking.next_fetch_at = reach.clock + RETRY
                tracking.misses = tracking.misses + 1
                break
        tracking.checked_through = tracking.final_through = session.closes_at
    tracking.save()
    memory.changed([security])
