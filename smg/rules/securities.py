"""What a market holds: securities, their daily prices and their corporate actions."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from smg.rules.facts import Code, Fact, Unit
from smg.rules.money import Price
from smg.rules.schedule import Phase


class Kind(StrEnum):
    STOCK = "stock"
    ETF = "etf"
    FUND = "fund"
    TREASURY = "treasury"
    MUNICIPAL = "municipal"
    CORPORATE = "corporate"
    INDEX = "index"


class Barred(StrEnum):
    """Why a security is too risky to buy or sell short, unless the competition lets it in (O5)."""

    LEVERAGED = "leveraged"  # an ETF that multiplies or inverts the market's moves
    THIN = "thin"  # fewer than THIN_VOLUME of its shares trade on an average day


THIN_VOLUME = 10_000
SHARES = Code("shares", count=Unit.COUNT)
FACE_VALUE = Code("face_value", dollars=Unit.DOLLARS)
BONDS = frozenset({Kind.TREASURY, Kind.MUNICIPAL, Kind.CORPORATE})
# These have an opening price. Everything else is priced at the close only.
EXCHANGE_TRADED = frozenset({Kind.STOCK, Kind.ETF})
LISTED_EXCHANGES = frozenset({"", "NASDAQ", "NYSE", "NYSE ARCA", "NYSE AMERICAN"})
# Cboe lists US ETFs on its BZX exchange, which was BATS. Any other word, such as Europe, means another market.
CBOE_NAMES = frozenset({"CBOE", "BZX", "BATS", "BTS"})
CBOE_WORDS = CBOE_NAMES | {"US", "EXCHANGE", "EQUITIES", "GLOBAL", "MARKETS", "TRADING", "INC"}
LOWEST_PRICE = Fraction(1)
GOOD_RATINGS = ("AAA", "AA+", "AA", "AA-", "A+", "A", "A-", "BBB+", "BBB")
RATINGS = (*GOOD_RATINGS, "BBB-", "BB+", "BB", "BB-", "B+", "B", "B-", "CCC+", "CCC", "CCC-", "CC", "C", "D")


def is_cboe_etf(kind: Kind, exchange: str) -> bool:
    """Whether it is an ETF on Cboe's US exchange, which counts as listed only where `cboe_etfs` is on (O5)."""
    words = set(re.findall(r"[A-Z]+", exchange.upper().replace(".", "")))
    return kind == Kind.ETF and words <= CBOE_WORDS and not words.isdisjoint(CBOE_NAMES)


@dataclass(frozen=True, slots=True)
class Listing:
    """A security's facts. The id never changes; the symbol and name can."""

    id: int
    symbol: str
    name: str
    kind: Kind
    exchange: str = ""
    market_cap: int | None = None  # dollars
    coupon: Decimal | None = None  # percent a year
    maturity: date | None = None
    rating: str = ""
    sector: str = ""
    description: str = ""
    barred: str = ""  # empty, or one of Barred
    model_priced: bool = False

    @property
    def is_bond(self) -> bool:
        return self.kind in BONDS

    @property
    def can_have_standing_orders(self) -> bool:
        """Funds and bonds cannot (O5)."""
        return not self.is_bond and self.kind is not Kind.FUND

    @property
    def step(self) -> int:
        """The smallest tradable quantity: one share, or so many dollars of face."""
        if not self.is_bond:
            return 1
        return 100 if self.kind is Kind.TREASURY else 1000

    def amount(self, quantity: int) -> Fact:
        """A quantity in this security's own unit, ready to be put into words."""
        return FACE_VALUE(dollars=quantity) if self.is_bond else SHARES(count=quantity)


def is_offered(listing: Listing, short_list: Collection[int]) -> bool:
    """Whether a short list of companies and funds lets teams buy this. An empty one is no list at all."""
    return not short_list or listing.is_bond or listing.id in short_list


class Bar(NamedTuple):
    """One day's prices, as traded, in ten-thousandths of a dollar. On the live market the close comes later."""

    day: date
    open: int | None
    close: int | None


class ActionKind(StrEnum):
    """In the order that actions of one day take effect."""

    DIVIDEND = "dividend"
    SPINOFF = "spinoff"
    EXCHANGE = "exchange"
    CASH_OUT = "cash_out"
    SPLIT = "split"
    RENAME = "rename"


# After either of these, a security no longer trades. Both at one bell are a merger that pays shares and cash.
ENDINGS = (ActionKind.EXCHANGE, ActionKind.CASH_OUT)


@dataclass(frozen=True, slots=True)
class Action:
    """A corporate action: something that a company does to its shares, such as a dividend or a split."""

    day: date
    security: int
    kind: ActionKind
    # Per share: the dividend, the cash-out price, or the price of the security that is delivered.
    amount: Price = 0
    ratio: Fraction = Fraction(1)  # new shares for each old one
    other: int | None = None  # the security that an exchange or spin-off delivers
    new_symbol: str = ""
    new_name: str = ""
    # A live feed can report an action too late for the open of its ex-date. It then takes effect at a later bell.
    phase: Phase = Phase.OPEN
    late_from: date | None = None
    # A bell's actions all count the same holdings, unless they have different turns: then each sees what the last
    # one left. Only days that version 0.1.0.dev0 played have turns, so that their books come out the same again.
    turn: int = 0

    @property
    def ex_date(self) -> date:
        """The first day on which a buyer no longer gets it."""
        return self.late_from or self.day

    @property
    def sequence(self) -> tuple[date, int, int, date, int, int, int]:
        """Sort by this to put actions in the order that they take effect."""
        rank = list(ActionKind).index(self.kind)
        return self.day, self.phase, self.turn, self.ex_date, rank, self.security, self.other or 0

    @property
    def worth(self) -> Price:
        """What a holder gets for each share, in cash or in the other security."""
        return self.amount * self.ratio

    def price_after(self, price: Price) -> Price:
        """What the action leaves of an older price, which is never zero (V1)."""
        match self.kind:
            case ActionKind.DIVIDEND:
                return max(Fraction(price - self.amount), LOWEST_PRICE)
            case ActionKind.SPINOFF:
                return max(price - self.worth, LOWEST_PRICE)
            case ActionKind.SPLIT:
                return price / self.ratio
        return price


class PricedAction(NamedTuple):
    action: Action
    price: Price  # of its security, just before it
