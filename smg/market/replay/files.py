"""A replay market from three CSV files. The format is in docs/markets.md."""

import re
from collections import Counter
from dataclasses import replace
from datetime import date
from decimal import Decimal
from fractions import Fraction
from typing import IO

from smg.market import calendar
from smg.market.data import MarketData
from smg.market.replay.file_symbols import Change, FileSymbols
from smg.market.tables.reading import Row, Table, column_name
from smg.market.view.market_view import clean_symbol
from smg.rules.money import MAX_PRICE_DOLLARS, TICKS_PER_DOLLAR, price_text
from smg.rules.prices import Tape
from smg.rules.schedule import Phase
from smg.rules.securities import BONDS, ENDINGS, EXCHANGE_TRADED, RATINGS, Action, ActionKind, Bar, Kind, Listing

MAX_SECURITIES = 5_000
MAX_PRICES = 1_000_000
MAX_ACTIONS = 100_000
MAX_ACTIONS_EACH = 500
DEEPEST_SPINOFFS = 6
SYMBOL = re.compile(r"[A-Z0-9^][A-Z0-9.^_=-]{0,15}")
# A spreadsheet takes 2:1 for a time of day, and saves it as 02:01:00.
RATIO = re.compile(r"(\d{1,7}(?:\.\d{1,6})?) ?: ?(\d{1,7}(?:\.\d{1,6})?)(?::00)?(?: AM)?", re.ASCII)


def read_market(securities: IO[bytes], prices: IO[bytes], actions: IO[bytes] | None) -> MarketData:
    """Raises BadFile, naming the file, the line and the cause, at the first fault."""
    listing_table = Table("securities", securities, ["symbol", "name", "kind"], MAX_SECURITIES)
    price_table = Table("prices", prices, ["date", "symbol", "open", "close"], MAX_PRICES)
    listing_table.companion = price_table
    action_rows: list[Row] = []
    if actions is not None and actions.read(1):
        actions.seek(0)
        action_table = Table("actions", actions, ["date", "symbol", "kind", "value"], MAX_ACTIONS)
        action_table.companion = price_table
        action_rows = sorted(action_table, key=trading_day)
        for symbol, count in Counter(clean_symbol(row["symbol"]) for row in action_rows).most_common(1):
            if count > MAX_ACTIONS_EACH:
                action_table.refuse(f"{symbol[:16]} has more than {MAX_ACTIONS_EACH} actions. Use fewer years.")
    reader = _Reader(read_listings(listing_table))
    indexes = [listing for listing in reader.listings.values() if listing.kind is Kind.INDEX]
    if len(indexes) != 1:
        listing_table.refuse("Add one row of kind index: it is the benchmark that teams are compared with.")
    reader.read_renames(action_rows)
    reader.read_prices(price_table)
    if len(reader.bars.get(indexes[0].id, ())) < 2:
        price_table.refuse(f"The index, {indexes[0].symbol}, needs a close on at least two days.")
    reader.read_actions([row for row in action_rows if _action_kind(row) is not ActionKind.RENAME])
    reader.symbols.check_freed(reader.bars, reader.actions)
    return MarketData(list(reader.listings.values()), reader.bars, reader.actions, volumes=reader.volumes)


def read_symbol(row: Row, column: str = "symbol") -> str:
    if not SYMBOL.fullmatch(symbol := clean_symbol(row.text(column))):
        row.refuse_cell(column, "must be up to 16 letters, digits, dots or dashes.")
    return symbol


def trading_day(row: Row) -> date:
    day = row.date("date")
    if not calendar.FIRST_DAY <= day <= calendar.LAST_DAY:
        row.refuse_cell("date", f"must be from {calendar.FIRST_DAY.year} to {calendar.LAST_DAY.year}.")
    if not calendar.session_on(day):
        row.refuse(f"The New York Stock Exchange was closed on {day:%A, %B %d, %Y}. Correct or remove this row.")
    return day


def read_ratio(text: str) -> Fraction | None:
    parts = RATIO.fullmatch(text)
    return Fraction(parts[1]) / Fraction(parts[2]) if parts and Fraction(parts[1]) and Fraction(parts[2]) else None


def read_price(row: Row, column: str) -> int:
    return int(row.number(column, Decimal("0.0001"), MAX_PRICE_DOLLARS, 4) * TICKS_PER_DOLLAR)


def read_listings(table: Table) -> list[Listing]:
    listings: dict[str, Listing] = {}
    for row in table:
        if (symbol := read_symbol(row)) in listings:
            row.refuse(f"{symbol} is listed twice.")
        if (kind := column_name(row.text("kind"))) not in list(Kind):
            row.refuse_cell("kind", f"is not one of {', '.join(Kind)}.")
        if kind == Kind.INDEX and any(listing.kind is Kind.INDEX for listing in listings.values()):
            row.refuse("This is a second index. A market has exactly one, its benchmark.")
        listing = Listing(
            len(listings),
            symbol,
            row.text("name"),
            Kind(kind),
            exchange=row.text("exchange", 40, required=False),
            market_cap=int(row.number("market_cap", 0, 10**15, 2)) if row["market_cap"] else None,
            sector=row.text("sector", 60, required=False),
            description=row.text("description", 500, required=False),
        )
        listings[symbol] = _with_bond_terms(listing, row) if kind in BONDS else listing
    return list(listings.values())


def _with_bond_terms(listing: Listing, row: Row) -> Listing:
    rating = row["rating"].upper().replace("−", "-").replace("–", "-")
    if rating in ("NR", "UNRATED"):
        rating = ""
    if rating and rating not in RATINGS:
        row.refuse_cell("rating", "is not on the scale from AAA to D. Leave it empty for an unrated bond.")
    if not 1900 < (maturity := row.date("maturity")).year < 2200:
        row.refuse_cell("maturity", "must be between the years 1900 and 2200.")
    return replace(listing, coupon=row.number("coupon", 0, 100, 6), maturity=maturity, rating=rating)


def _action_kind(row: Row) -> ActionKind:
    kind = column_name(row.text("kind")).replace("spin_off", "spinoff")
    if kind not in list(ActionKind):
        row.refuse_cell("kind", f"is not one of {', '.join(ActionKind)}.")
    return ActionKind(kind)


class _Reader:
    def __init__(self, listings: list[Listing]) -> None:
        self.symbols = FileSymbols(listings)
        self.listings = self.symbols.listings
        self.bars: dict[int, list[Bar]] = {}
        self.volumes: dict[tuple[int, date], int] = {}
        self.actions: list[Action] = []

    def read_renames(self, rows: list[Row]) -> None:
        """From all of the actions, in date order, since a merger frees a symbol too."""
        changes = []
        for row in rows:
            if (kind := _action_kind(row)) is ActionKind.RENAME:
                changes.append(Change(trading_day(row), row, read_symbol(row, "other_symbol")))
            elif kind in ENDINGS:
                changes.append(Change(trading_day(row), row))
        self.actions += self.symbols.follow(changes)

    def read_prices(self, table: Table) -> None:
        found: dict[int, dict[date, Bar]] = {}
        for row in table:
            day = trading_day(row)
            listing = self.symbols.priced(row, day)
            opening = read_price(row, "open") if listing.kind in EXCHANGE_TRADED else None
            bars = found.setdefault(listing.id, {})
            if day in bars:
                row.refuse(f"{listing.symbol} already has a price for {day}. Keep one row for each day.")
            bars[day] = Bar(day, opening, read_price(row, "close"))
            if row["volume"]:
                self.volumes[listing.id, day] = int(row.number("volume", 0, 10**15, 6))
        self.bars = {key: sorted(bars.values()) for key, bars in found.items()}

    def read_actions(self, rows: list[Row]) -> None:
        read = sorted(((self._action(row), row) for row in rows), key=lambda pair: pair[0].sequence)
        actions = self._valued([action for action, _ in read])
        rows = [row for _, row in read]
        self._check_conflicts(actions, rows)
        self._check_prices(actions, rows)
        self.actions += actions

    def _valued(self, actions: list[Action]) -> list[Action]:
        """Delivered shares are worth their open, or else their last price after any actions since (V1)."""
        for _ in range(DEEPEST_SPINOFFS):  # One that did not open is worth less by any spin-off of its own.
            tape = Tape(self.listings.values(), self.bars, actions)
            valued = [_with_price(action, tape) for action in actions]
            if valued == actions:
                break
            actions = valued
        return actions

    def _check_conflicts(self, actions: list[Action], rows: list[Row]) -> None:
        seen: set[object] = set()
        ended_on: dict[int, date] = {}
        buyers: dict[int, int] = {}
        for action, row in zip(actions, rows, strict=True):
            symbol = self.listings[action.security].symbol
            # A fund can pay income and capital gains on one day, and a company can spin off two others.
            repeatable = action.kind in (ActionKind.DIVIDEND, ActionKind.SPINOFF)
            key = action if repeatable else (action.day, action.security, action.kind)
            if key in seen:
                row.refuse(f"{symbol} already has this {action.kind} on {action.day}. Remove one of the rows.")
            seen.add(key)
            for security in (action.security, action.other):
                if security is not None and ended_on.get(security, action.day) < action.day:
                    gone = self.listings[security].symbol
                    row.refuse(f"{gone} has already been cashed out or merged by {action.day}.")
            if action.kind in ENDINGS:
                ended_on[action.security] = action.day
            if action.kind is ActionKind.EXCHANGE and action.other is not None:
                if _last_buyer(buyers, action.other) == action.security:
                    row.refuse(f"{symbol} merges into a company that merges into it. Remove one of the rows.")
                buyers[action.security] = action.other

    def _check_prices(self, actions: list[Action], rows: list[Row]) -> None:
        tape = Tape(self.listings.values(), self.bars, actions)
        for action, row in zip(actions, rows, strict=True):
            if action.other is not None and not 0 < action.amount <= MAX_PRICE_DOLLARS * TICKS_PER_DOLLAR:
                other = self.listings[action.other].symbol
                row.refuse(f"{other} has no price by the open of {action.day}, so its shares cannot be valued.")
            if action.kind is ActionKind.DIVIDEND:
                price = tape.quote(action.security, action.day, Phase.NIGHT).price
                if 0 < price <= action.amount:
                    whose = f"{self.listings[action.security].symbol}'s price of {price_text(price)}"
                    row.refuse(f"This dividend is not below {whose}. Give dollars a share.")

    def _action(self, row: Row) -> Action:
        day = trading_day(row)
        kind = _action_kind(row)
        listing = self.symbols.before_the_open(row, day)
        if listing.is_bond or listing.kind is Kind.INDEX:
            row.refuse(f"{listing.symbol} is not a stock, ETF or fund, so it cannot have a {kind}.")
        action = Action(day, listing.id, kind)
        if kind in (ActionKind.DIVIDEND, ActionKind.CASH_OUT):
            least = Decimal("0.00000001") if kind is ActionKind.DIVIDEND else 0
            return replace(action, amount=Fraction(row.number("value", least, MAX_PRICE_DOLLARS, 8)) * TICKS_PER_DOLLAR)
        if (ratio := read_ratio(row.text("value"))) is None:
            row.refuse_cell("value", "is not a ratio of new shares to old, such as 2:1.")
        if kind is ActionKind.SPLIT:
            if ratio == 1:
                row.refuse_cell("value", "changes nothing. A split gives new:old shares, such as 2:1.")
            return replace(action, ratio=ratio)
        other = self.symbols.delivered(row, day, listing)
        if other is listing or other.is_bond or other.kind is Kind.INDEX:
            row.refuse_cell("other_symbol", "must be another stock, ETF or fund.")
        return replace(action, ratio=ratio, other=other.id)


def _with_price(action: Action, tape: Tape) -> Action:
    if action.other is None:
        return action
    return replace(action, amount=tape.quote(action.other, action.day, Phase.OPEN).price)


def _last_buyer(buyers: dict[int, int], security: int) -> int:
    while security in buyers:
        security = buyers[security]
    return security
