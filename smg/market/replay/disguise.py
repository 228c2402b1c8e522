"""A copy of a replay market that nobody can look up: other names, other price levels, other dates."""

from dataclasses import replace
from datetime import date, timedelta
from fractions import Fraction
from random import Random, SystemRandom
from typing import NamedTuple

from django.utils.translation import gettext as _

from accounts.models import User
from smg.market import calendar
from smg.market.data import DisguiseKey, MarketData
from smg.market.models import Market
from smg.market.store import load_market, save_market
from smg.rules.money import MAX_PRICE_DOLLARS, TICKS_PER_DOLLAR, rounded
from smg.rules.securities import LISTED_EXCHANGES, ActionKind, Bar, Kind, Listing, is_cboe_etf

LONGEST_REAL_NAME = 85  # which leaves room to say that it is disguised
TICKS_PER_CENT = TICKS_PER_DOLLAR // 100
FIRST_YEARS = (2040, 2049)
FIRST_PRICES = (20, 150)  # dollars
INDEX_MULTIPLE = 20
# A made-up name takes one letter from each of these, as in BAMOXE.
NAME_LETTERS = ("BDFGKLMNPRSTVZ", "AEIOU", "LMRVZ", "AEIOU", "XQ", "AEIOU")
NAME_ENDINGS = {
    Kind.STOCK: ("Group", "Holdings", "Corp", "Company", "Works"),
    Kind.ETF: ("ETF",),
    Kind.FUND: ("Fund",),
    Kind.INDEX: ("Index",),
    Kind.TREASURY: ("Treasury Bond",),
    Kind.MUNICIPAL: ("City Bond",),
    Kind.CORPORATE: ("Company Bond",),
}

# The disguised day for each real one.
Days = dict[date, date]


class KeyEntry(NamedTuple):
    """What one disguised security really is. Keys are stored with these fields in this order."""

    name: str
    symbol: str
    real_name: str
    real_symbol: str
    scale: str  # what its prices were multiplied by


class Key(NamedTuple):
    """The key to a stretch of a disguised market, with that stretch's real dates."""

    securities: list[KeyEntry]
    first_day: date | None
    last_day: date | None


def save_disguised_copy(real: Market, owner: User) -> Market:
    data, key = disguise(load_market(real), SystemRandom())
    name = _("{name}, disguised").format(name=real.name[:LONGEST_REAL_NAME])
    return save_market(name[: Market.LONGEST_NAME], Market.Source.REPLAY, owner, data, key)


def read_key(stored: DisguiseKey, first_day: date, last_day: date) -> Key:
    """The key for the disguised days from `first_day` to `last_day`."""
    securities = [KeyEntry(*entry) for entry in stored["securities"]]
    real_days = [
        date.fromisoformat(real)
        for disguised, real in stored["days"].items()
        if first_day <= date.fromisoformat(disguised) <= last_day
    ]
    return Key(securities, min(real_days, default=None), max(real_days, default=None))


def disguise(real: MarketData, rng: Random) -> tuple[MarketData, DisguiseKey]:
    """The disguised market, and the key to it."""
    days = _other_days(real, rng)
    scales = _scales(real, rng)
    names = _names(len(real.listings), rng)
    shuffled = rng.sample(real.listings, len(real.listings))

    masked = MarketData(listings=[], bars={})
    entries = []
    for listing, name in zip(shuffled, names, strict=True):
        scale = scales[listing.id]
        mask = _masked_listing(listing, name, days, rng)
        masked.listings.append(mask)
        masked.bars[listing.id] = [
            Bar(days[bar.day], _scaled(bar.open, scale), _scaled(bar.close, scale))
            for bar in real.bars.get(listing.id, ())
        ]
        entries.append(KeyEntry(mask.name, mask.symbol, listing.name, listing.symbol, f"{float(scale):.3g}"))

    masked.actions = [
        replace(action, day=days[action.day], amount=action.amount * scales[action.security])
        for action in real.actions
        if action.kind is not ActionKind.RENAME
    ]

    real_days = {days[bar.day].isoformat(): bar.day.isoformat() for bar in real.index_bars()}
    return masked, DisguiseKey(securities=[list(entry) for entry in sorted(entries)], days=real_days)


def _masked_listing(listing: Listing, name: str, days: Days, rng: Random) -> Listing:
    ending = rng.choice(NAME_ENDINGS[listing.kind])
    market_cap = listing.market_cap
    if market_cap:
        market_cap = round(market_cap * rng.uniform(0.8, 1.25))

    return Listing(
        id=listing.id,
        symbol=name.upper(),
        name=f"{name.title()} {ending}",
        kind=listing.kind,
        exchange=_exchange(listing),
        market_cap=market_cap,
        coupon=listing.coupon,
        maturity=_moved(listing.maturity, days) if listing.maturity else None,
        rating=listing.rating,
        sector=listing.sector,
    )


def _exchange(listing: Listing) -> str:
    """No more than the rules need to tell whether it can be bought."""
    if is_cboe_etf(listing.kind, listing.exchange):
        return "Cboe"
    return "" if listing.exchange.upper() in LISTED_EXCHANGES else "OTC"


def _scaled(price: int | None, scale: Fraction) -> int | None:
    """In whole cents above a dollar, since odd decimals would give the scale away."""
    if not price:
        return price
    exact = price * scale
    if scale == 1 or exact < TICKS_PER_DOLLAR:
        return max(rounded(exact), 1)
    return rounded(exact / TICKS_PER_CENT) * TICKS_PER_CENT


def _other_days(real: MarketData, rng: Random) -> Days:
    """Lay the trading days, one for one, onto those from a random day in the 2040s."""
    used = [action.day for action in real.actions]
    for bars in real.bars.values():
        used += [bar.day for bar in bars]
    sessions = calendar.sessions_between(min(used), max(used))
    length = max(used) - min(used)

    last_year_with_room = (calendar.LAST_DAY - length - timedelta(days=400)).year
    year = min(rng.randint(*FIRST_YEARS), last_year_with_room)
    start = date(year, 1, 1) + timedelta(days=rng.randrange(365))
    end = min(start + length * 1.1 + timedelta(days=30), calendar.LAST_DAY)  # with room for more holidays
    later = calendar.sessions_between(start, end)
    return {session.day: other.day for session, other in zip(sessions, later, strict=False)}


def _moved(day: date, days: Days) -> date:
    """The disguised date for any day, even one after the market's last."""
    nearest = min((known for known in days if known >= day), default=max(days))
    return days[nearest] + (day - nearest)


def _scales(real: MarketData, rng: Random) -> dict[int, Fraction]:
    """What each security's prices are multiplied by. Both sides of a merger or spin-off share a scale."""
    scales = {listing.id: _scale(listing, real, rng) for listing in real.listings}

    linked = [(action.security, action.other) for action in real.actions if action.other is not None]
    while any(scales[giver] != scales[delivered] for giver, delivered in linked):
        for giver, delivered in linked:
            shared = min(scales[giver], scales[delivered])
            scales[giver] = shared
            scales[delivered] = shared
    return scales


def _scale(listing: Listing, real: MarketData, rng: Random) -> Fraction:
    """One that starts it at $20 to $150, to three digits. Bonds stay as they are."""
    first_price = rng.uniform(*FIRST_PRICES)
    if listing.kind is Kind.INDEX:
        first_price *= INDEX_MULTIPLE

    closes = [bar.close for bar in real.bars.get(listing.id, ()) if bar.close]
    if listing.is_bond or not closes:
        return Fraction(1)
    scale = min(first_price / closes[0], MAX_PRICE_DOLLARS / 2 / max(closes)) * TICKS_PER_DOLLAR
    return Fraction(f"{scale:.3g}")


def _names(count: int, rng: Random) -> list[str]:
    names: dict[str, None] = {}  # a set that keeps its order
    while len(names) < count:
        name = "".join(rng.choice(letters) for letters in NAME_LETTERS)
        names[name] = None
    return list(names)
