"""A replay market from three CSV files: securities, prices and actions. The format is in docs/markets.md."""

from collections import Counter
from datetime import date
from typing import IO

from django.utils.translation import gettext as _

from accounts.models import User
from smg.common.tables.reading import Row, Table
from smg.market.data import MarketData
from smg.market.models import Market
from smg.market.replay.file_actions import read_other_actions, read_renames
from smg.market.replay.file_cells import MAX_COUNT, read_price, trading_day
from smg.market.replay.file_securities import read_listings
from smg.market.replay.file_symbols import FileSymbols
from smg.market.store import save_market
from smg.market.tables import MarketTable
from smg.market.view.market_view import clean_symbol
from smg.rules.securities import EXCHANGE_TRADED, Bar, Kind

MAX_SECURITIES = 5_000
MAX_PRICES = 1_000_000
MAX_ACTIONS = 100_000
MAX_ACTIONS_EACH = 500


def upload_market(
    owner: User, name: str, securities: IO[bytes], prices: IO[bytes], actions: IO[bytes] | None = None
) -> Market:
    """Save the files as a replay market, or raise BadFile and save nothing."""
    data = read_market(securities, prices, actions)
    return save_market(name, Market.Source.REPLAY, owner, data)


def read_market(securities: IO[bytes], prices: IO[bytes], actions: IO[bytes] | None) -> MarketData:
    """Raises BadFile, naming the file, the line and the cause, at the first fault."""
    listing_table = MarketTable("securities", securities, ["symbol", "name", "kind"], MAX_SECURITIES)
    price_table = MarketTable("prices", prices, ["date", "symbol", "open", "close"], MAX_PRICES)
    listing_table.companion = price_table
    action_rows = _action_rows(actions, price_table)

    listings = read_listings(listing_table)
    index = next((listing for listing in listings if listing.kind is Kind.INDEX), None)
    if index is None:
        listing_table.refuse(_("Add one row of kind index: it is the benchmark that teams are compared with."))

    # Renames come first, since they decide which security each later row means.
    symbols = FileSymbols(listings)
    renames = read_renames(action_rows, symbols)

    data = _read_prices(price_table, symbols)
    if len(data.bars.get(index.id, ())) < 2:
        price_table.refuse(_("The index, {symbol}, needs a close on at least two days.").format(symbol=index.symbol))

    data.actions = renames + read_other_actions(action_rows, symbols, data.bars)
    symbols.check_freed(data.bars, data.actions)
    return data


def _action_rows(source: IO[bytes] | None, price_table: Table) -> list[Row]:
    """In date order. The file may be missing or empty."""
    if source is None or not source.read(1):
        return []
    source.seek(0)

    table = MarketTable("actions", source, ["date", "symbol", "kind", "value"], MAX_ACTIONS)
    table.companion = price_table
    rows = sorted(table, key=trading_day)

    counts = Counter(clean_symbol(row["symbol"]) for row in rows)
    for symbol, count in counts.most_common(1):
        if count > MAX_ACTIONS_EACH:
            sentence = _("{symbol} has more than {most} actions. Use fewer years.")
            table.refuse(sentence.format(symbol=symbol[:16], most=MAX_ACTIONS_EACH))
    return rows


def _read_prices(table: Table, symbols: FileSymbols) -> MarketData:
    """The market so far: its securities with their prices and volumes, and no actions yet."""
    found: dict[int, dict[date, Bar]] = {}
    volumes = {}
    for row in table:
        day = trading_day(row)
        listing = symbols.priced(row, day)
        opening = read_price(row, "open") if listing.kind in EXCHANGE_TRADED else None

        by_day = found.setdefault(listing.id, {})
        if day in by_day:
            sentence = _("{symbol} already has a price for {day}. Keep one row for each day.")
            row.refuse(sentence.format(symbol=listing.symbol, day=day))
        by_day[day] = Bar(day, opening, read_price(row, "close"))
        if row["volume"]:
            volumes[listing.id, day] = int(row.number("volume", 0, MAX_COUNT, places=6))

    bars = {security: sorted(by_day.values()) for security, by_day in found.items()}
    return MarketData(list(symbols.listings.values()), bars, volumes=volumes)
