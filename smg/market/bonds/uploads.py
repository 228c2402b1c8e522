"""A live competition's own list of bonds, and the prices that its owner uploads for them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, timedelta
from typing import IO

from django.db import transaction
from django.utils.translation import gettext as _

from smg.market import wall_clock
from smg.market.live import feed_time
from smg.market.live.timetable import JUST_BEFORE
from smg.market.models import DailyPrice, Market, Security, Tracking
from smg.market.replay.file_cells import read_price, trading_day
from smg.market.replay.file_securities import read_listings
from smg.market.tables import MarketTable
from smg.market.view.market_view import clean_symbol
from smg.rules.schedule import day_of, midnight
from smg.rules.securities import Listing

MAX_BONDS = 500
MAX_PRICES = 100_000
HISTORY = timedelta(days=30)  # of model prices before a bond is added, for its chart


def read_bond_list(source: IO[bytes]) -> list[Listing]:
    """Raises BadFile unless the file lists bonds, and nothing else."""
    table = MarketTable("bonds", source, ["symbol", "name", "kind", "coupon", "maturity"], MAX_BONDS)
    listings = read_listings(table)
    if not listings:
        table.refuse(_("The bond list has no rows below its header. Add a row for each bond."))
    for listing, row in zip(listings, table, strict=True):
        if not listing.is_bond:
            row.refuse_cell("kind", _("The {column} “{value}” is not a bond. Use treasury, municipal or corporate."))
    return listings


@transaction.atomic
def add_bonds(market: Market, scope: int, bonds: Sequence[Listing]) -> None:
    """Add those that the competition does not have yet. They have model prices until real ones are uploaded."""
    known = set(market.securities.filter(scope=scope).values_list("symbol", flat=True))
    new = [replace(bond, model_priced=True) for bond in bonds if bond.symbol not in known]
    securities = Security.objects.bulk_create(Security.of(bond, market, scope) for bond in new)

    start = midnight(day_of(wall_clock.now()) - HISTORY)
    Tracking.objects.bulk_create(
        Tracking(security=bond, checked_through=start, final_through=start, next_fetch_at=start) for bond in securities
    )


@transaction.atomic
def upload_prices(market: Market, scope: int, source: IO[bytes]) -> int:
    """Store the prices for days that have not been played, and return how many those are.

    A bond that is in the file is no longer priced by the model.
    """
    tracked = Tracking.objects.select_for_update(of=["self"]).filter(security__market=market, security__scope=scope)
    trackings = list(tracked.select_related("security").order_by("pk"))
    prices = _read_prices(source, {tracking.security.symbol: tracking.pk for tracking in trackings})

    last_played = {tracking.pk: day_of(tracking.final_through - JUST_BEFORE) for tracking in trackings}
    unplayed = [price for price in prices if price.day > last_played[price.security_id]]
    DailyPrice.objects.bulk_create(
        unplayed, update_conflicts=True, unique_fields=["security", "day"], update_fields=["close"]
    )
    Security.objects.filter(pk__in={price.security_id for price in prices}).update(model_priced=False)
    tracked.update(next_fetch_at=feed_time.reach().time)
    return len(unplayed)


def _read_prices(source: IO[bytes], bonds_by_symbol: Mapping[str, int]) -> list[DailyPrice]:
    table = MarketTable("prices", source, ["date", "symbol", "close"], MAX_PRICES)
    prices: dict[tuple[int, date], DailyPrice] = {}
    for row in table:
        bond = bonds_by_symbol.get(clean_symbol(row.text("symbol")))
        if bond is None:
            row.refuse_cell("symbol", _("The {column} “{value}” is not one of this competition's bonds."))

        day = trading_day(row)
        if (bond, day) in prices:
            sentence = _("{symbol} already has a price for {day}. Keep one row for each day.")
            row.refuse(sentence.format(symbol=row["symbol"], day=day))
        prices[bond, day] = DailyPrice(security_id=bond, day=day, close=read_price(row, "close"))

    if not prices:
        table.refuse(_("The file has no rows below its header. Add a row for each price."))
    return list(prices.values())
