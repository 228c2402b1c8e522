"""What the live market needs from a feed. Name another class with these methods in SMG_PRICE_SOURCE."""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date, datetime
from fractions import Fraction
from typing import NamedTuple, Protocol

from smg.market.example_bonds import Curve
from smg.rules.securities import Bar, Kind

# Symbols are written as the exchanges write them (BRK.B). The S&P 500 goes by this one.
BENCHMARK = "SPX"


class FeedDown(Exception):
    """The feed gave no usable answer."""


class RateLimited(FeedDown):
    pass


class Profile(NamedTuple):
    symbol: str
    name: str
    kind: Kind
    exchange: str  # NASDAQ, NYSE, NYSE Arca, NYSE American, OTC, or the name of any other
    market_cap: int | None = None
    average_volume: int | None = None
    leveraged: bool = False  # or inverse
    sector: str = ""
    description: str = ""


class Tick(NamedTuple):
    price: int  # ten-thousandths of a dollar
    at: datetime  # of the trade, not of the request
    market_cap: int | None = None
    average_volume: int | None = None


@dataclass
class History:
    """As traded, never adjusted. Today's bar may be unfinished; the caller decides when a price is final."""

    bars: dict[date, Bar] = field(default_factory=dict)
    volumes: dict[date, int] = field(default_factory=dict)
    dividends: dict[date, Fraction] = field(default_factory=dict)  # ten-thousandths of a dollar a share
    splits: dict[date, Fraction] = field(default_factory=dict)  # new shares for each old one
    as_of: datetime | None = None  # the time of its latest trade, which shows how late the feed is running


class PriceSource(Protocol):
    """Any method may raise FeedDown or RateLimited."""

    def search(self, text: str) -> list[Profile]:
        """Stocks, ETFs and funds that match a name or symbol, best first. Only the first four fields are used."""

    def describe(self, symbol: str) -> Profile | None:
        """None if no stock, ETF or fund trades under the symbol."""

    def quotes(self, symbols: Collection[str]) -> dict[str, Tick]:
        """The latest trade of each symbol that has one."""

    def history(self, symbol: str, since: date) -> History:
        """From that day to today. Empty if the feed has nothing."""

    def treasury_yields(self, since: date) -> dict[date, Curve]:
        """Each day's closing yields, as (years to maturity, yearly rate) in order."""
