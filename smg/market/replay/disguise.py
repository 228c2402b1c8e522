"""A copy of a replay market that nobody can look up: other names, other price levels, other dates."""

from dataclasses import replace
from datetime import date, timedelta
from fractions import Fraction
from random import Random
from typing import Any

from smg.market import calendar
from smg.market.data import MarketData
from smg.rules.money import MAX_PRICE_DOLLARS, TICKS_PER_DOLLAR, Price, rounded
from smg.rules.securities import LISTED_EXCHANGES, ActionKind, Bar, Kind, Listing, is_cboe_etf

CONSONANTS = "BDFGKLMNPRSTVZ"
VOWELS = "AEIOU"
ENDINGS = {
    Kind.STOCK: ("Group", "Holdings", "Corp", "Company", "Works"),
    Kind.ETF: ("ETF",),
    Kind.FUND: ("Fund",),
    Kind.INDEX: ("Index",),
    Kind.TREASURY: ("Treasury Bond",),
    Kind.MUNICIPAL: ("City Bond",),
    Kind.CORPORATE: ("Company Bond",),
}


def disguise(real: MarketData, rng: Random) -> tuple[MarketData, dict[str, Any]]:
    """The disguised market, and the key to it."""
    days = _other_days(real, rng)
    scales = _scales(real, rng)
    names = _names(len(real.listings), rng)
    last = max(days)
    listings = []
    bars = {}
    key = []
    for listing, name in zip(rng.sample(real.listings, len(real.listings)), names, strict=True):
        scale = scales[listing.id]
        maturity = listing.maturity
        masked = Listing(
            listing.id,
            name.upper(),
            f"{name.title()} {rng.choice(ENDINGS[listing.kind])}",
            listing.kind,
            exchange=_exchange(listing),
            market_cap=listing.market_cap and round(listing.market_cap * rng.uniform(0.8, 1.25)),
            coupon=listing.coupon,
            maturity=maturity and _moved(maturity, days, last),
            rating=listing.rating,
            sector=listing.sector,
        )
        listings.append(masked)
        bars[listing.id] = [
            Bar(days[bar.day], *(price and _scaled(price, scale) for price in bar[1:]))
            for bar in real.bars.get(listing.id, ())
        ]
        key.append([masked.name, masked.symbol, listing.name, listing.symbol, f"{float(scale):.3g}"])
    actions = [
        replace(action, day=days[action.day], amount=action.amount * scales[action.security])
        for action in real.actions
        if action.kind is not ActionKind.RENAME
    ]
    index = next(real.bars[listing.id] for listing in real.listings if listing.kind is Kind.INDEX)
    dates = [[days[bar.day].isoformat(), bar.day.isoformat()] for bar in index]
    return MarketData(listings, bars, actions), {"securities": sorted(key), "days": dict(dates)}


def _exchange(listing: Listing) -> str:
    """No more than the rules need to tell whether it can be bought."""
    if is_cboe_etf(listing.kind, listing.exchange):
        return "Cboe"
    return "" if listing.exchange.upper() in LISTED_EXCHANGES else "OTC"


def _scaled(price: Price, scale: Fraction) -> int:
    """In whole cents above a dollar, since odd decimals would give the scale away."""
    exact = price * scale
    return max(rounded(exact) if scale == 1 or exact < TICKS_PER_DOLLAR else rounded(exact / 100) * 100, 1)


def _other_days(real: MarketData, rng: Random) -> dict[date, date]:
    used = [bar.day for bars in real.bars.values() for bar in bars] + [action.day for action in real.actions]
    sessions = calendar.sessions_between(min(used), max(used))
    room = (calendar.LAST_DAY - (max(used) - min(used)) - timedelta(days=400)).year
    start = date(min(rng.randint(2040, 2049), room), 1, 1) + timedelta(days=rng.randrange(365))
    later = calendar.sessions_between(
        start, min(start + (max(used) - min(used)) * 1.1 + timedelta(days=30), calendar.LAST_DAY)
    )
    return {session.day: other.day for session, other in zip(sessions, later, strict=False)}


def _moved(day: date, days: dict[date, date], last: date) -> date:
    nearest = min((known for known in days if known >= day), default=last)
    return days[nearest] + (day - nearest)


def _scales(real: MarketData, rng: Random) -> dict[int, Fraction]:
    """Each starts at $20 to $150. Bonds stay as they are, and both sides of a merger or spin-off share a scale."""
    scales = {}
    for listing in real.listings:
        closes = [bar.close for bar in real.bars.get(listing.id, ()) if bar.close]
        wanted = rng.uniform(20, 150) * (20 if listing.kind is Kind.INDEX else 1)
        scale = min(wanted / closes[0], MAX_PRICE_DOLLARS / 2 / max(closes)) * TICKS_PER_DOLLAR if closes else 1
        scales[listing.id] = Fraction(1 if listing.is_bond else f"{scale:.3g}")
    linked = [(action.security, action.other) for action in real.actions if action.other is not None]
    while unequal := [(one, other) for one, other in linked if scales[one] != scales[other]]:
        for one, other in unequal:
            scales[one] = scales[other] = min(scales[one], scales[other])
    return scales


def _names(count: int, rng: Random) -> list[str]:
    names: dict[str, None] = {}
    while len(names) < count:
        names["".join(rng.choice(letters) for letters in (CONSONANTS, VOWELS, "LMRVZ", VOWELS, "XQ", VOWELS))] = None
    return list(names)


def read_key(key: dict[str, Any], first_day: date, last_day: date) -> dict[str, Any]:
    """The securities, and the real dates of a stretch of the disguised market."""
    real = [day for shown, day in sorted(key["days"].items()) if first_day.isoformat() <= shown <= last_day.isoformat()]
    days = {"first_day": date.fromisoformat(real[0]), "last_day": date.fromisoformat(real[-1])} if real else {}
    return {"securities": key["securities"], **days}
